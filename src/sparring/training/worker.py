"""One process of a launched training run."""

import socket
from pathlib import Path

import click
import psutil

from sparring.core.errors import SparringError, explaining, log_to_terminal
from sparring.core.files import publishing
from sparring.core.lifetime import end_with
from sparring.training.job import Job
from sparring.training.launch import ERROR_FILE, JOB_FILE


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("stage_host")
@click.argument("stage_pid", type=int)
def work(folder: Path, stage_host: str, stage_pid: int) -> None:
    log_to_terminal()
    # Launchers give each worker a session of its own, so that no signal to the stage's group reaches it.
    end_with(psutil.Process().parent())
    if stage_host == socket.gethostname():
        end_with(psutil.Process(stage_pid))
    try:
        with explaining():
            from sparring.training.fit import fit

            fit(Job.model_validate_json((folder / JOB_FILE).read_bytes()))
    except SparringError as error:
        with publishing(folder / ERROR_FILE) as draft:
            draft.write_text(error.message)
        raise


if __name__ == "__main__":
    work()
