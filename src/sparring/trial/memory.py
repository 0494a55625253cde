"""The peak memory of a trial's processes."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

_POLL_SECONDS = 0.5


@dataclass
class Peak:
    """`gpu_bytes` is of the fullest GPU, with whatever else runs on it. None where there is no GPU to ask."""

    ram_bytes: int = 0
    gpu_bytes: int | None = None


@contextmanager
def watching(marker: tuple[str, str], gpus: bool) -> Iterator[Peak]:
    """`marker` is a variable in the environment of all those processes. A server has left its parent."""
    peak, ended = Peak(), threading.Event()

    def watch() -> None:
        while True:
            peak.ram_bytes = max(peak.ram_bytes, _ram_bytes(marker))
            if gpus and (used := _gpu_bytes()) is not None:
                peak.gpu_bytes = max(peak.gpu_bytes or 0, used)
            if ended.wait(_POLL_SECONDS):
                return

    (thread := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield peak
    finally:
        ended.set()
        thread.join()


def _ram_bytes(marker: tuple[str, str]) -> int:
    total = 0
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if marker in process.environ().items():
                total += process.memory_info().rss
    return total


def _gpu_bytes() -> int | None:
    if not shutil.which("nvidia-smi"):
        return None
    command = ["nvidia-smi", "--query-gpu=memory.used", "--format=csv,noheader,nounits"]
    if visible := os.environ.get("CUDA_VISIBLE_DEVICES"):
        command.append(f"--id={visible}")
    done = subprocess.run(command, capture_output=True, text=True)
    mebibytes = [int(line) for line in done.stdout.splitlines() if line.strip().isdecimal()]
    return max(mebibytes) << 20 if mebibytes else None
