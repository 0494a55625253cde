"""Real faults: a disk with no room, a flipped bit, and processes to kill."""

import contextlib
import os
import resource
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil

from sparring.process.lifetime import is_alive


@contextlib.contextmanager
def file_size_limit(size):
    """The system refuses a write past this size, part-way through, as it does on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def flip_a_bit(path, position=None):
    content = bytearray(path.read_bytes())
    content[len(content) // 2 if position is None else position] ^= 1
    path.write_bytes(content)


def wait_until(condition, process=None):
    """The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 600
    while not (found := condition()):
        assert process is None or process.poll() is None, f"it ended first:\n{process.log.read_text()}"
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for_end(processes):
    wait_until(lambda: not any(map(is_alive, processes)))


@contextlib.contextmanager
def started(folder, log, *command, **env):
    """A command in a group of its own, of which nothing outlives the block."""
    base = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with log.open("w") as output:
        process = psutil.Popen(
            list(map(str, command)),
            cwd=folder,
            env=base | env,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    process.log = log
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def stand_ins(folder, **programs):
    """Write shell scripts, and return a PATH that finds them first."""
    (folder / "bin").mkdir(exist_ok=True)
    for name, script in programs.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / "bin" / name).chmod(0o755)
    return os.pathsep.join([str(folder / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])
