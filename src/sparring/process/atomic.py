"""Writes files whole or not at all."""

import json
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sparring.process.errors import SparringError, writing

DRAFTS = ".*.draft"


@contextmanager
def publishing(path: Path) -> Iterator[Path]:
    """Yield a draft to write as a file or a folder, then rename it, so that no reader meets half of it.

    A kill leaves the draft behind. Git and DVC ignore its name, and `sparring mend` removes it.
    """
    draft, old = (path.with_name(f".{path.name}.{secrets.token_hex(4)}.draft") for _ in range(2))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            if draft.is_dir() and path.is_dir():
                path.rename(old)
            draft.replace(path)
        finally:
            remove(draft)
            remove(old)


def check_new(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SparringError(f"{folder} exists and is not an empty folder. Name a new one.")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill, and move it in if all went well, so that a failure leaves nothing behind."""
    check_new(folder)
    # On the same disk: merged weights may not fit in the system's temporary folder.
    beside = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    with writing(folder), tempfile.TemporaryDirectory(dir=beside, prefix=".", suffix=".draft") as draft:
        yield Path(draft)
        folder.mkdir(parents=True, exist_ok=True)
        for path in list(Path(draft).iterdir()):
            path.rename(folder / path.name)


def copy_paths(source: Path, target: Path, names: Iterable[str]) -> None:
    """Copy those of the files and folders that exist, without compiled files or drafts."""
    for name in names:
        if (source / name).is_dir():
            litter = shutil.ignore_patterns("__pycache__", DRAFTS)
            shutil.copytree(source / name, target / name, ignore=litter, dirs_exist_ok=True)
        elif (source / name).exists():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, target / name)


def remove(path: Path) -> None:
    """A file or a folder, if it is there. A link is removed and not followed."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    with publishing(path) as draft:
        draft.write_text(json.dumps(value, indent=2, allow_nan=False) + "\n", encoding="utf-8")
