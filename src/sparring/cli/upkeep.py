"""Commands that look after a study between runs."""

import click


@click.command()
def mend() -> None:
    """Repair what a killed run has left in DVC and Git."""
    from sparring.study.mend import mend as mend_study
    from sparring.workspace.layout import Study

    lines = [f"Mended: {damage.what}; {damage.remedy}." for damage in mend_study(Study.find())]
    click.echo("\n".join(lines) or "Nothing to mend.")


@click.command()
def download() -> None:
    """Fetch this study's models, for a run with no internet."""
    from sparring.engines.download import download as download_model
    from sparring.engines.pins import write_pins
    from sparring.engines.pooling import read_pooling
    from sparring.inputs.models import ROLES, resolve_models
    from sparring.workspace.layout import Study

    study = Study.find()
    pins = resolve_models(study)
    for pin in dict.fromkeys(pins.values()):
        click.echo(f"{pin.name} at {pin.revision[:12]}: {pin.weight_bytes / 1e9:.1f} GB")
        download_model(pin)
    read_pooling(pins["embedder"])  # the cache then also knows which of its files do not exist
    write_pins(study, pins, set(pins) & set(ROLES))
    click.echo("The study now runs with HF_HUB_OFFLINE=1.")


@click.group(invoke_without_command=True)
@click.pass_context
def cache(context: click.Context) -> None:
    """Show this study's cache of model calls and trained adapters, or outside a study the audits'."""
    if context.invoked_subcommand:
        return
    from tabulate import tabulate

    from sparring.study.cache import describe_cache
    from sparring.workspace.layout import Study, user_cache

    folder = study.cache if (study := Study.around()) else user_cache()
    rows = [(part.name, part.count, part.size_bytes / 1e6) for part in describe_cache(folder)]
    click.echo(f"{folder}\n{tabulate(rows, ['', 'count', 'MB'], floatfmt='.1f')}")


@cache.command()
@click.confirmation_option(prompt="A stage that reruns will have to repeat all of its model work. Go on?")
def clear() -> None:
    """Empty the cache. The study's outputs stay."""
    from sparring.study.cache import clear_cache
    from sparring.workspace.layout import Study, user_cache

    folder = study.cache if (study := Study.around()) else user_cache()
    clear_cache(folder, study)
    click.echo(f"Cleared the cache in {folder}.")
