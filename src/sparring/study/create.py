"""Makes a study: a Git and DVC repository that carries the code its stages run."""

import logging
import shutil
import tempfile
from pathlib import Path
from typing import Any

import sparring
from sparring.core.errors import SparringError
from sparring.core.layout import find_topic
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
    """Built aside and then moved in, so that a failure leaves nothing behind."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SparringError(f"{folder} exists and is not an empty folder. Name a new one.")
    if not shutil.which("git"):
        raise SparringError("A study is a Git repository, and there is no `git` program. Install Git.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "study")
        _copy_template(draft)
        find_topic(draft, edit_params(draft / "params.yaml", changes).topic)
        _commit(draft)
        shutil.copytree(draft, folder, dirs_exist_ok=True)


def template_folder() -> Path:
    """From a wheel it lies in the package; a checkout is the template itself."""
    return _PACKAGE / "_template" if (_PACKAGE / "_template").is_dir() else _PACKAGE.parents[1]


def _copy_template(draft: Path) -> None:
    sources = {**{path: template_folder() / path for path in TEMPLATE_PATHS}, "src/sparring": _PACKAGE}
    for path, source in sources.items():
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, draft / path, ignore=shutil.ignore_patterns("__pycache__", "_template"))
        else:
            shutil.copyfile(source, draft / path)


def _commit(draft: Path) -> None:
    git(draft, "init", "--quiet")
    # DVC commits every experiment, so it needs an identity later too.
    for key, placeholder in _PLACEHOLDER_IDENTITY.items():
        if not git(draft, "config", "--default", "", key).strip():
            git(draft, "config", key, placeholder)
            log.info("Git has no %s, so this study uses '%s'. `git config` changes it.", key, placeholder)
    git(draft, "add", "--all", "--force")
    git(draft, "commit", "--quiet", "--no-verify", "--no-gpg-sign", "--message", "Start the study")
