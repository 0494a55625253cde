"""Commands that make, change and check a study."""

import logging
import shlex
from contextlib import suppress
from pathlib import Path

import click

log = logging.getLogger(__name__)

PRESETS = click.Choice(["full", "reference", "small", "demo"])
set_option = click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="Any param. May be repeated."
)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--preset",
    type=PRESETS,
    help="full (the default) and reference need a GPU; small and demo run on a CPU, with stand-in guards.",
)
@click.option(
    "--topic",
    metavar="NAME",
    help="synthetic-identity-fraud (the default), fake-reviews, capitals or baking.",
)
@click.option("--rounds", type=int, metavar="N", help="How many rounds to run.")
@click.option(
    "--audit",
    metavar="AUDIT",
    type=click.Path(path_type=Path),
    help="Harden the last model of this audit, on its topic and under its system prompt.",
)
@set_option
def init(
    folder: Path,
    preset: str | None,
    topic: str | None,
    rounds: int | None,
    audit: Path | None,
    settings: tuple[str, ...],
) -> None:
    """Make a study in DIR."""
    from sparring.checks.place import check_place, experiments_problem
    from sparring.config.editing import Changes, parse_setting, preset_changes
    from sparring.study.create import create_study

    check_place(folder)
    brought = None
    audited: Changes = []
    if audit is not None:
        from sparring.audit.hardening import study_from

        if preset or topic:
            raise click.UsageError("--audit chooses the preset and the topic. Leave those out.")
        preset, brought, audited = study_from(audit)
    preset = preset or "full"
    options = [(key, value) for key, value in (("topic", topic), ("rounds", rounds)) if value is not None]
    create_study(
        folder, [*preset_changes(preset), *audited, *options, *map(parse_setting, settings)], brought
    )
    if problem := experiments_problem(folder):
        log.warning(problem)
    warn_if_nested(folder)
    commands = f"cd {shlex.quote(str(folder))} && sparring trial && dvc repro"
    click.echo(f"Made a study with the {preset} preset. Try it, and run it: {commands}")


def warn_if_nested(folder: Path) -> None:
    from sparring.process.git import outer_repository

    if outer := outer_repository(folder):
        log.warning(
            "%s is a Git repository of its own, nested inside the one at %s, which will not track its files. "
            "To keep the study in that repository instead, run `rm -rf %s` now, and commit it there.",
            *(folder, outer, shlex.quote(str(folder / ".git"))),
        )


@click.command()
@click.argument("count", metavar="N", type=int)
def rounds(count: int) -> None:
    """Set this study's number of rounds. Finished rounds and their evaluation are kept."""
    from sparring.config.editing import Changes, edit_params
    from sparring.process.errors import SparringError
    from sparring.tables.schemas import EVALUATION
    from sparring.workspace.layout import Study

    study = Study.find()
    changes: Changes = [("rounds", count)]
    with suppress(SparringError):  # no evaluation yet, or params that this command is to mend
        final, kept = (
            max(EVALUATION.read(study.final_report)["checkpoint"]),
            study.params.evaluation.checkpoints,
        )
        if final < count and final not in kept:
            changes.append(("evaluation.checkpoints", [*kept, final]))
            click.echo(f"Checkpoint {final} stays in the evaluation, through evaluation.checkpoints.")
    edit_params(study.params_path, changes)
    click.echo(f"Rounds: {count}. `dvc repro` runs what is missing.")


@click.group()
def replay() -> None:
    """Corpora for the replay attacker."""


@replay.command()
@click.argument("name", default="frozen")
@click.option("--arm", "arms", multiple=True, help="Take only this arm's prompts. May be repeated.")
@click.option("--successful", is_flag=True, help="Take only the prompts that produced a failure.")
def freeze(name: str, arms: tuple[str, ...], successful: bool) -> None:
    """Freeze this study's healthy prompts as the withheld corpus NAME."""
    from sparring.study.freeze import freeze_replay
    from sparring.workspace.layout import Study

    folder, count = freeze_replay(Study.find(), name, arms, successful)
    click.echo(f"Froze {count} prompts in {folder}. To replay them:")
    click.echo(f"  dvc exp run --temp -S attacker.kind=replay -S attacker.corpus={name}")
