"""Runs a training job: in this process, or under `accelerate launch` where the environment asks for more."""

import logging
import os
import shlex
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import sparring
from sparring.core.errors import SparringError
from sparring.core.timings import model_time
from sparring.training.job import CURVES, Job

log = logging.getLogger(__name__)

LAUNCHER = "SPARRING_LAUNCHER"
JOB_FILE, ERROR_FILE = "job.json", "error.txt"
_VISIBLE = "CUDA_VISIBLE_DEVICES"


def run_job(job: Job, environment: Mapping[str, str]) -> None:
    """`environment` names the GPUs that training may use."""
    gpus = environment.get(_VISIBLE, "").split(",") if job.engine.device in ("cuda", "auto") else [""]
    if launcher := os.environ.get(LAUNCHER):
        _launch(shlex.split(launcher), job, environment)
        return
    steps = job.params.accumulation_steps
    used = gpus[: max(count for count in range(1, len(gpus) + 1) if steps % count == 0)]
    if len(used) < len(gpus):
        log.info("Using %d of %d GPUs: their number must divide accumulation_steps.", len(used), len(gpus))
    if any(used):
        environment = {**environment, _VISIBLE: ",".join(used)}
    if len(used) > 1:
        accelerate = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_machines=1"]
        port = f"--main_process_port={_free_port()}"
        _launch([*accelerate, f"--num_processes={len(used)}", port], job, environment)
    elif used[0] not in ("", os.environ.get(_VISIBLE, "0").split(",")[0]):
        # CUDA reads the variable once, so this process may be bound to the first GPU already.
        _launch([sys.executable], job, environment)
    else:
        with _environment(environment):
            from sparring.engines.device import free_memory
            from sparring.training.fit import fit

            fit(job)
            free_memory()  # in the adaptive suite, a server takes the GPU back while this process lives on


def _launch(launcher: list[str], job: Job, environment: Mapping[str, str]) -> None:
    (job.folder / JOB_FILE).write_text(job.model_dump_json())
    error, log_path = job.folder / ERROR_FILE, job.folder / "launch.log"
    error.unlink(missing_ok=True)
    # The workers must run the same copy of the library as this process.
    paths = [str(Path(sparring.__file__).resolve().parents[1]), os.environ.get("PYTHONPATH")]
    worker = ["-m", "sparring.training.worker", str(job.folder), socket.gethostname(), str(os.getpid())]
    with log_path.open("wb") as output, model_time():
        done = subprocess.run(
            [*launcher, *worker],
            env={**os.environ, **environment, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    if done.returncode or not (job.result / CURVES).is_file():
        if error.is_file():
            raise SparringError(error.read_text())
        raise SparringError(
            f"Training under `{shlex.join(launcher)}` gave no adapter (exit status {done.returncode}). "
            f"Its output is in {log_path}. The next run goes on from the last checkpoint."
        )


def _free_port() -> int:
    """accelerate's default is fixed, and two experiments may train at once."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(before)
