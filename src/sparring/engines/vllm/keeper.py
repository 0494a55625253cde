"""Runs one server for as long as its owner lives: `python keeper.py OWNER_PID RUN_FOLDER COMMAND...`.

It leads the server's process group. It imports nothing of Sparring, because an experiment's copy of the code
is deleted while it still runs.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

STOP_SECONDS = 30
_POLL_SECONDS = 0.2
_PR_SET_PDEATHSIG = 1


def keep(owner: psutil.Process, run_folder: Path, command: list[str]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server = subprocess.Popen(command, preexec_fn=_end_with_parent if sys.platform == "linux" else None)
    try:
        while server.poll() is None and _running(owner):
            time.sleep(_POLL_SECONDS)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(STOP_SECONDS)
        kill_group(os.getpid())
        for record in run_folder.glob(f"{os.getpid()}-*.server"):
            record.unlink(missing_ok=True)


def kill_group(group: int) -> None:
    """vLLM's workers outlive a killed front end, and the GPU's memory is free only when they have gone."""
    members = []
    for pid in psutil.pids():
        with suppress(OSError, psutil.Error):
            if pid != os.getpid() and os.getpgid(pid) == group:
                members.append(psutil.Process(pid))
                members[-1].kill()
    deadline = time.monotonic() + STOP_SECONDS
    while any(map(_running, members)) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)


def _running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _end_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


if __name__ == "__main__":
    keep(psutil.Process(int(sys.argv[1])), Path(sys.argv[2]), sys.argv[3:])
