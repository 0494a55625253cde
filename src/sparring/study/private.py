"""Versions withheld inputs with DVC, for the private remote alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml import YAML

from sparring.config.fields import PrivateName
from sparring.config.loading import validate
from sparring.process.atomic import publishing
from sparring.process.errors import SparringError
from sparring.workspace.layout import Study


def withhold_file(study: Study, file: Path) -> Path:
    path = study.private / validate(file.name, PrivateName, f"The name '{file.name}'")
    if not path.suffix or path.suffix == ".dvc" or path.name == "README.md":
        raise SparringError(
            f"{file} is neither a prompt set nor templates. Its extension must say its format."
        )
    if not path.exists():
        with publishing(path) as draft:
            shutil.copyfile(file, draft)
    elif path.read_bytes() != file.read_bytes():
        raise SparringError(f"{path} exists, and results may rest on it. Edit it there, or rename yours.")
    add_privately(study, path)
    # Left where it is, the next `git add` would publish it.
    if (original := file.parent.resolve() / file.name).is_relative_to(study.root.resolve()) and not (
        original.is_relative_to(study.private.resolve())
    ):
        file.unlink()
    return path


@contextmanager
def keep_from_git(folder: Path) -> Iterator[None]:
    """Have Git ignore a folder before it is written, so that a kill cannot leave it for the next commit."""
    ignored = folder.with_name(".gitignore")
    before = ignored.read_text(encoding="utf-8") if ignored.is_file() else ""
    ignored.parent.mkdir(parents=True, exist_ok=True)
    ignored.write_text("".join(f"{line}\n" for line in (*before.splitlines(), f"/{folder.name}")), "utf-8")
    try:
        yield
    except BaseException:
        if not folder.exists():  # a later topic of that name may be meant for Git
            ignored.write_text(before, encoding="utf-8")
        raise


def add_privately(study: Study, path: Path) -> None:
    """`dvc add` cannot name an output's remote, but keeps one that its file already names."""
    from dvc.repo import Repo

    YAML().dump({"outs": [{"path": path.name, "remote": "private"}]}, path.with_name(f"{path.name}.dvc"))
    # Staged, because a queued experiment sees no untracked file.
    with Repo(os.fspath(study.root), config={"core": {"autostage": True}}) as repo:
        repo.add(os.fspath(path))
