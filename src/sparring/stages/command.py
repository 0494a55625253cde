"""What every stage does around its own work."""

import functools
import time
from collections.abc import Callable
from pathlib import Path

import click

from sparring.inputs.digests import refresh_digests
from sparring.process.errors import explaining
from sparring.process.lifetime import end_with_dvc
from sparring.process.memory import keep_freed_memory
from sparring.process.terminal import log_to_terminal
from sparring.process.warm import stage_started
from sparring.workspace.activity import running
from sparring.workspace.layout import Study
from sparring.workspace.stage_state import reporting
from sparring.workspace.timings import record_timing, reset_timing, stage_name

round_option = click.option("--round", "round_", type=click.IntRange(min=0), required=True)


def stage(run: Callable[..., None]) -> click.Command:
    """Make a command of `run(study, **options)`."""

    @functools.wraps(run)
    def command(**options: int | str) -> None:
        end_with_dvc()
        log_to_terminal()
        keep_freed_memory()
        reset_timing()
        started = stage_started()
        study, step, part = Study(Path()), run.__name__, next(iter(options.values()), None)
        # Twice, so that the stage's record holds the explained error.
        with explaining(), running(study), reporting(study, stage_name(step, part), started), explaining():
            study.check_version()
            refresh_digests(study, stage_name(step, part))
            run(study, **options)
            record_timing(study, step, part, time.time() - started)

    return click.command()(command)
