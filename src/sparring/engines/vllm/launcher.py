"""Which GPUs training takes, given SPARRING_GPUS, SPARRING_LAUNCHER and the batches that a step has."""

import os
import re
import shlex
import shutil

from sparring.engines.vllm import machine, settings
from sparring.process.errors import SparringError

LAUNCHER = "SPARRING_LAUNCHER"
_NODE_SCRIPT = "slurm-node.sh"


def launcher() -> list[str]:
    """The user's command that starts training's processes, or nothing."""
    try:
        return shlex.split(os.environ.get(LAUNCHER, ""))
    except ValueError as error:
        raise SparringError(f"Cannot read {LAUNCHER}: {error}. Write it as you would in a shell.") from None


def offered_gpus() -> tuple[int, ...]:
    """A launcher is there to use several, so it is offered all unless SPARRING_GPUS names some."""
    every = tuple(range(machine.gpu_count())) if launcher() else ()
    return settings.assigned_gpus().get("training") or every or (0,)


def processes_per_node(gpus: int, accumulation_steps: int) -> int:
    """The most that can share a step's batches equally."""
    nodes = _nodes()
    check_shares(nodes, accumulation_steps)
    return max(count for count in range(1, gpus + 1) if accumulation_steps % (nodes * count) == 0)


def check_shares(processes: int, accumulation_steps: int) -> None:
    if accumulation_steps % processes:
        raise SparringError(
            f"{processes} processes cannot share accumulation_steps: {accumulation_steps}. Launch a number "
            "that divides it (each node runs at least one), or raise it under training, which changes the "
            "effective batch."
        )


def check_launcher(accumulation_steps: int) -> None:
    """Check the launcher without running it, which on a login node would submit a job."""
    if not (words := launcher()):
        return
    if not shutil.which(words[0]):
        raise SparringError(f'There is no program "{words[0]}". Correct {LAUNCHER}, or unset it.')
    count = re.search(r"--(?:num[_-]processes|nproc[_-]per[_-]node)[= ]([1-9][0-9]*)", " ".join(words))
    check_shares(int(count[1]) if count else _nodes(), accumulation_steps)


def _nodes() -> int:
    on_every_node = any(word.endswith(_NODE_SCRIPT) for word in launcher())
    return int(os.environ.get("SLURM_NNODES") or 1) if on_every_node else 1
