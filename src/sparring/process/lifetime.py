"""Ends a process when the one that it works for has ended, however that one died."""

import os
import threading
import time
from contextlib import suppress
from typing import NoReturn

import psutil

_POLL_SECONDS = 0.1

_adopted_dvc: psutil.Process | None = None


def end_with(owner: psutil.Process | None) -> None:
    """End this process when `owner` ends. None means that it has ended already."""
    if owner is None:
        end_now()
    else:
        threading.Thread(target=_watch, args=[owner], daemon=True).start()


def end_with_dvc() -> None:
    """A stage outlives a killed dvc, and would write into the outputs of the next run."""
    if "DVC_STAGE" in os.environ and not _adopted_dvc:
        end_with(find_dvc())


def work_for(dvc: psutil.Process) -> None:
    """For a process that outlives its parent, after which dvc is no longer among its ancestors."""
    global _adopted_dvc
    end_with(_adopted_dvc := dvc)


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def find_dvc() -> psutil.Process | None:
    """dvc names the stage in its children's environment, so it is the nearest ancestor without that name."""
    if _adopted_dvc:
        return _adopted_dvc
    for parent in psutil.Process().parents() if "DVC_STAGE" in os.environ else ():
        with suppress(psutil.Error):
            environment = parent.environ()
            if all(environment.get(name) == os.environ.get(name) for name in ("DVC_STAGE", "DVC_ROOT")):
                continue
        # If dvc died while this process was starting, that ancestor is the system's init.
        with suppress(psutil.Error):
            program = " ".join([parent.name(), *parent.cmdline()[:1]]).lower()
            return parent if "dvc" in program or "python" in program else None
    return None


def _watch(owner: psutil.Process) -> None:
    while is_alive(owner):
        time.sleep(_POLL_SECONDS)
    end_now()


def end_now() -> NoReturn:
    for child in psutil.Process().children():
        # A child with a session of its own, such as a model server, sees to its own end.
        with suppress(psutil.Error, OSError):
            if os.getsid(child.pid) == os.getsid(0):
                child.terminate()
    os._exit(1)
