"""Versions withheld inputs with DVC, for the private remote alone."""

import os
import shutil
from pathlib import Path

from dvc.repo import Repo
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


def add_privately(study: Study, path: Path) -> None:
    """`dvc add` cannot name an output's remote, but keeps one that its file already names."""
    YAML().dump({"outs": [{"path": path.name, "remote": "private"}]}, path.with_name(f"{path.name}.dvc"))
    # Staged, because a queued experiment sees no untracked file.
    with Repo(os.fspath(study.root), config={"core": {"autostage": True}}) as repo:
        repo.add(os.fspath(path))
