"""Runs training jobs in other processes, so that each sees only its own GPUs and frees them by ending."""

import json
import logging
import os
import shlex
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

import sparring
from sparring.engines.vllm.launcher import launcher, processes_per_node
from sparring.process.errors import SparringError
from sparring.training import messages
from sparring.training.job import CURVES, JOB_FILE, Job
from sparring.workspace.timings import model_time

log = logging.getLogger(__name__)

_VISIBLE = "CUDA_VISIBLE_DEVICES"
_STOP_SECONDS = 60
# As in the stages: glibc would hand each large tensor back to the kernel, which slows training on a CPU.
_KEEP_FREED_MEMORY = {
    "MALLOC_TRIM_THRESHOLD_": str(1024 << 20),
    "MALLOC_TOP_PAD_": str(256 << 20),
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
}


class Worker:
    """One process, started for the first job, serves the next ones too: its imports take seconds.

    Several processes are launched for each job, since a launcher need not pass our input on to them.
    """

    def __init__(self, logs: Path) -> None:
        self._log_path = logs / f"training-{os.getpid()}.log"
        self._process: subprocess.Popen[bytes] | None = None
        self._started_with: tuple[list[str], dict[str, str]] | None = None

    def run(self, job: Job, environment: Mapping[str, str], on_step: Callable[[int, int], None]) -> None:
        """`environment` names the GPUs that training may use. Step 0 is reported once the model is loaded."""
        (job.folder / JOB_FILE).write_text(job.model_dump_json())
        command, environment = launch_command(job, environment)
        try:
            if command or (command, environment) != self._started_with or not self._alive():
                self.stop()
                self._start(command, environment, job)
            self._follow(command, job, on_step)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.terminate()
            try:
                process.communicate(timeout=_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def _alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def _start(self, command: list[str], environment: dict[str, str], job: Job) -> None:
        # The worker must run the same copy of the library as this process.
        paths = [str(Path(sparring.__file__).resolve().parents[1]), os.environ.get("PYTHONPATH")]
        own = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "PYTHONUNBUFFERED": "1"}
        worker = ["-m", "sparring.training.worker", socket.gethostname(), str(os.getpid())]
        self._started_with = command, environment
        self._process = subprocess.Popen(
            [*command, *worker, str(job.folder)] if command else [sys.executable, *worker],
            env={**_KEEP_FREED_MEMORY, **os.environ, **environment, **own},
            stdin=subprocess.DEVNULL if command else subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def _follow(self, command: list[str], job: Job, on_step: Callable[[int, int], None]) -> None:
        """Copy the output to the log, and act on the messages in it, until the job is over."""
        process, error = self._process, None
        assert process and process.stdout
        if process.stdin:
            with suppress(BrokenPipeError):  # its output says why it ended
                os.write(process.stdin.fileno(), json.dumps(str(job.folder)).encode() + b"\n")
        self._log_path.parent.mkdir(parents=True, exist_ok=True)
        with self._log_path.open("ab", buffering=0) as output, ExitStack() as timing:
            for line in process.stdout:
                output.write(line)
                match messages.read(line):
                    case ["begun"]:
                        timing.enter_context(model_time())
                    case ["step", step, total]:
                        on_step(step, total)
                    case ["note", text]:
                        log.info(text)
                    case ["error", text]:
                        error = error or text
                    case ["crash", text]:
                        error = error or self._failure(command, text)
                    case ["done"] if not command:
                        return
        if (status := process.wait()) or not (job.result / CURVES).is_file():
            killed = status == -signal.SIGKILL
            how = "it was killed, perhaps for lack of RAM" if killed else f"exit status {status}"
            raise SparringError(error or self._failure(command, how))

    def _failure(self, command: list[str], how: str) -> str:
        under = f" under `{shlex.join(command)}`" if command else ""
        return (
            f"Training{under} gave no adapter ({how}). Its output is in {self._log_path}. "
            "The next run goes on from the last checkpoint."
        )


def launch_command(job: Job, environment: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
    """The launcher, or nothing for a single process, and the environment that names the GPUs in use."""
    command = launcher()
    if not command and job.engine.device not in ("cuda", "auto"):
        return [], dict(environment)
    offered = environment.get(_VISIBLE, "").split(",")
    used = offered[: processes_per_node(len(offered), job.params.accumulation_steps)]
    if len(used) < len(offered):
        log.info("Using %d of %d GPUs: their number must divide accumulation_steps.", len(used), len(offered))
    if not command and len(used) > 1:
        command = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_machines=1"]
        command += [f"--num_processes={len(used)}", f"--main_process_port={free_port()}"]
    # srun replaces CUDA's variable, so jobs/slurm-node.sh reads a copy.
    gpus = dict.fromkeys((_VISIBLE, "SPARRING_TRAINING_GPUS"), ",".join(used)) if any(used) else {}
    return command, {**environment, **gpus}


def free_port() -> int:
    """accelerate's default is fixed, and two experiments may train at once."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])
