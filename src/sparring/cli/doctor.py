"""The check before a run, as a command."""

import click


@click.command()
def doctor() -> None:
    """Check params, topic, model access, GPU memory and disk."""
    from sparring.checks.preflight import check_study
    from sparring.study.mend import check_undamaged
    from sparring.workspace.layout import Study

    check_undamaged(Study.find())
    for role, pin in check_study(Study.find()).items():
        click.echo(f"{role}: {pin.name} at {pin.revision[:12]}")
    click.echo("Ready for `sparring trial`, and then `dvc repro`.")
