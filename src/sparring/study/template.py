"""The files that a new study is made of."""

import shutil
from pathlib import Path

import sparring
from sparring.process.atomic import DRAFTS

PACKAGE = Path(sparring.__file__).parent
STUDY_TEMPLATE = PACKAGE / "template" / "study"
TOPIC_TEMPLATE = PACKAGE / "template" / "topic"

# The user's from the start. An upgrade leaves these alone.
OWN_PATHS = (".dvc/config", "data/topics", "data/transfer", "params.yaml")
# Sparring's, into which an upgrade merges its changes.
MANAGED_PATHS = (
    ".dvc/.gitignore",
    ".dvcignore",
    ".gitignore",
    "data/private/README.md",
    "dvc.yaml",
    "guards",
    "jobs",
    "models/README.md",
    "reports/by-arm.vl.json",
    "stages",
    "src/sparring",
)
# The record of those files as Sparring wrote them.
ORIGINALS = "sparring.lock"
_LITTER = shutil.ignore_patterns("__pycache__", DRAFTS)


def copy_template(folder: Path) -> None:
    """Copy the template and the installed code. A wheel holds the stages inside the package."""
    stages = PACKAGE / "_stages" if (PACKAGE / "_stages").is_dir() else PACKAGE.parents[1] / "stages"
    copy_study(STUDY_TEMPLATE, folder)
    _copy(stages, folder / "stages")
    _copy(PACKAGE, folder / "src" / "sparring")


def copy_study(source: Path, folder: Path) -> None:
    """Copy a study's code, params and topics, without its results."""
    for path in (*OWN_PATHS, *MANAGED_PATHS, ORIGINALS):
        _copy(source / path, folder / path)


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, target, ignore=_not_copied, dirs_exist_ok=True)
    elif source.exists():  # a study from an earlier release has fewer files
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def _not_copied(folder: str, names: list[str]) -> set[str]:
    in_package = Path(folder).name == "sparring" and "__init__.py" in names
    return _LITTER(folder, names) | ({"template", "_stages"} if in_package else set())
