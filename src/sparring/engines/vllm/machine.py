"""This machine's GPUs and RAM."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from sparring.config.params import EngineParams
from sparring.engines.vllm.placement import Device
from sparring.engines.vllm.settings import check_visible
from sparring.process.errors import SparringError

_CGROUPS, _OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
# In a process of its own, because asking for free memory takes some of it until the process ends.
_PROBE = """
import json, sys, torch
def describe(index):
    gpu = torch.cuda.get_device_properties(index)
    try:
        free = torch.cuda.mem_get_info(index)[0] if str(index) in sys.argv[1:] else gpu.total_memory
    except RuntimeError:
        free = 0
    return str(gpu.uuid), gpu.total_memory, free
print(json.dumps([describe(index) for index in range(torch.cuda.device_count())]))
"""


def uses_gpus(engine: EngineParams) -> bool:
    if engine.device != "auto":
        return engine.device == "cuda"
    from sparring.engines.device import pick_device

    return pick_device(engine) == "cuda"


def cpu_dtype(engine: EngineParams) -> str:
    """vLLM's own `auto` would take bfloat16 even where the CPU must emulate it."""
    from sparring.engines.device import pick_dtype

    return str(pick_dtype(engine)).removeprefix("torch.")


def gpu_count() -> int:
    """How many are visible. Counting takes none of their memory."""
    if (listed := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return len(listed.split(",")) if listed else 0
    import torch

    return torch.cuda.device_count()


def find_gpus(gpus: Sequence[int], measure_free: bool = False) -> dict[int, tuple[str, Device]]:
    """Each GPU with its UUID, which is the same in every job. Unless it is measured, all memory is free."""
    command = [sys.executable, "-c", _PROBE, *map(str, gpus if measure_free else ())]
    probe = subprocess.run(command, capture_output=True, text=True)
    if probe.returncode:
        cause = probe.stderr.strip().rpartition("\n")[2]
        raise SparringError(f"Cannot list the GPUs ({cause}). Check the driver with `nvidia-smi`.")
    found = json.loads(probe.stdout.splitlines()[-1])
    check_visible(tuple(gpus), len(found))
    return {gpu: (found[gpu][0], Device(f"GPU {gpu}", *found[gpu][1:])) for gpu in gpus}


def release_own_gpu_memory() -> None:
    """A stage that has run an entailment guard still holds what a waking server needs."""
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        from sparring.engines.device import free_memory

        free_memory()


def ram_as_devices(gpus: Sequence[int]) -> dict[int, Device]:
    return dict.fromkeys(gpus, Device("the CPU", ram_bytes(), ram_bytes(), can_sleep=False))


def ram_bytes() -> int:
    """A cluster job or a container may use less than the machine has."""
    return min([psutil.virtual_memory().total, *_cgroup_limits()])


def available_ram_bytes() -> int:
    return psutil.virtual_memory().available


def _cgroup_limits() -> Iterator[int]:
    for line in _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else ():
        _, controller, group = line.split(":", 2)
        if name := {"": "memory.max", "memory": "memory.limit_in_bytes"}.get(controller):
            own = Path(group.lstrip("/"))
            for folder in (own, *own.parents):
                with suppress(OSError, ValueError):  # no such file, or "max"
                    yield int((_CGROUPS / controller / folder / name).read_text())
