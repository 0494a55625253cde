"""The run that servers and the warm process belong to, and its claim on GPUs against other runs."""

import json
import os
import shutil
import socket
import stat
import tempfile
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil
from filelock import FileLock

from sparring.process.atomic import write_json
from sparring.process.errors import SparringError
from sparring.process.lifetime import find_dvc

_CLAIM = "claim.json"


def identify(process: psutil.Process) -> str:
    """Process ids are reused, so the time since boot is added. Unlike the date, no clock change moves it."""
    return f"{process.pid}-{round((process.create_time() - psutil.boot_time()) * 100)}"


def living(identity: str) -> psutil.Process | None:
    with suppress(psutil.Error, ValueError):
        process = psutil.Process(int(identity.partition("-")[0]))
        if identify(process) == identity and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


@dataclass(frozen=True)
class Run:
    """Lasts as long as its owner: the `dvc` above this stage, or else this process."""

    owner_pid: int
    folder: Path

    @classmethod
    def current(cls) -> Self:
        owner = find_dvc() or psutil.Process()
        return cls(owner.pid, _private_folder() / identify(owner))

    @property
    def ends_with_this_process(self) -> bool:
        return self.owner_pid == os.getpid()

    def open(self) -> None:
        if not living(self.folder.name):
            raise SparringError("The dvc that started this stage has ended. Run `dvc repro` again.")
        with self._lock():
            for other in self.folder.parent.iterdir():
                if other.is_dir() and not _active(other):
                    shutil.rmtree(other, ignore_errors=True)
            self.folder.mkdir(exist_ok=True)

    def record_path(self, keeper: str) -> Path:
        return self.folder / f"{keeper}.server"

    def records(self) -> list[Path]:
        return sorted(self.folder.glob("*.server"))

    def claim(self, uuids: Collection[str]) -> str | None:
        """Take all of these GPUs or none, so that no two runs wait on each other. Say who is in the way."""
        with self._lock():
            for other in self.folder.parent.iterdir():
                if other != self.folder and _claimed(other) & set(uuids) and _active(other):
                    return f"Another run (process {other.name.partition('-')[0]}) is using the GPU."
            write_json(self.folder / _CLAIM, sorted(_claimed(self.folder) | set(uuids)))
        return None

    def end(self) -> None:
        with self._lock():
            shutil.rmtree(self.folder, ignore_errors=True)

    def _lock(self) -> FileLock:
        return FileLock(self.folder.with_name("lock"))


def _active(folder: Path) -> bool:
    """A killed run holds its GPUs until the last of its servers has gone."""
    return any(map(living, [folder.name, *(record.stem for record in folder.glob("*.server"))]))


def _claimed(folder: Path) -> set[str]:
    return set(json.loads((folder / _CLAIM).read_bytes())) if (folder / _CLAIM).is_file() else set()


def _private_folder() -> Path:
    """The folder for keys and sockets. It is outside the study, since studies share GPUs."""
    folder = Path(tempfile.gettempdir(), f"sparring-{os.getuid()}-{socket.gethostname()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise SparringError(f"{folder} is not private to you. Remove it, or set TMPDIR to another folder.")
    return folder
