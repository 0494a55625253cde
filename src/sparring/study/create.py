"""Makes a study: a Git and DVC repository that carries the code its stages run."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sparring
from sparring.core.errors import SparringError
from sparring.core.fields import Name
from sparring.core.files import DRAFTS, validate
from sparring.core.layout import Study, find_topic
from sparring.study.git import git
from sparring.study.params_file import edit_params

log = logging.getLogger(__name__)

_PACKAGE = Path(sparring.__file__).parent
# pyproject.toml packs the same paths into the wheel.
TEMPLATE_PATHS = (
    ".dvc/.gitignore",
    ".dvc/config",
    ".dvcignore",
    ".gitignore",
    "data/private/README.md",
    "data/topics",
    "data/transfer",
    "dvc.yaml",
    "jobs",
    "params.yaml",
    "reports/by-arm.vl.json",
    "stages",
)
_PLACEHOLDER_IDENTITY = {"user.name": "Sparring", "user.email": "sparring@localhost"}


def create_study(folder: Path, changes: list[tuple[str, Any]]) -> None:
    if not shutil.which("git"):
        raise SparringError("A study is a Git repository, and there is no `git` program. Install Git.")
    with new_folder(folder) as draft:
        copy_study(template_folder(), _PACKAGE, draft)
        params = edit_params(draft / "params.yaml", changes)
        for name in (params.topic, *params.extra_topics):
            find_topic(draft, name)
        commit_study(draft)


def create_topic(study: Study, name: str) -> Path:
    folder = study.data / "topics" / validate(name, Name, f"The name '{name}'")
    with new_folder(folder) as draft:
        shutil.copytree(Path(__file__).with_name("skeleton"), draft, dirs_exist_ok=True)
    return folder


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill, and move it in if all went well, so that a failure leaves nothing behind."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SparringError(f"{folder} exists and is not an empty folder. Name a new one.")
    # On the same disk: merged weights may not fit in the system's temporary folder.
    beside = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    with tempfile.TemporaryDirectory(dir=beside, prefix=".", suffix=".draft") as draft:
        yield Path(draft)
        folder.mkdir(parents=True, exist_ok=True)
        for path in list(Path(draft).iterdir()):
            path.rename(folder / path.name)


def template_folder() -> Path:
    """From a wheel it lies in the package; a checkout is the template itself."""
    return _PACKAGE / "_template" if (_PACKAGE / "_template").is_dir() else _PACKAGE.parents[1]


def copy_study(template: Path, package: Path, draft: Path) -> None:
    sources = {**{path: template / path for path in TEMPLATE_PATHS}, "src/sparring": package}
    for path, source in sources.items():
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(
                source, draft / path, ignore=shutil.ignore_patterns("__pycache__", "_template", DRAFTS)
            )
        else:
            shutil.copyfile(source, draft / path)


def commit_study(draft: Path) -> None:
    git(draft, "init", "--quiet")
    # DVC commits every experiment, so it needs an identity later too.
    for key, placeholder in _PLACEHOLDER_IDENTITY.items():
        if not git(draft, "config", "--default", "", key).strip():
            git(draft, "config", key, placeholder)
            log.info("Git has no %s, so this study uses '%s'. `git config` changes it.", key, placeholder)
    # A user's own ignore rules must not keep any of the study out.
    git(draft, "-c", f"core.excludesFile={os.devnull}", "add", "--all")
    git(draft, "commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message", "Start the study")
