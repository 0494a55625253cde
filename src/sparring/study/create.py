"""Makes a study, a Git and DVC repository that carries the code its stages run, or a topic in one."""

import shutil
from pathlib import Path
from typing import Any

import sparring
from sparring.config.editing import edit_params
from sparring.config.fields import Name
from sparring.config.loading import validate
from sparring.process.atomic import DRAFTS, new_folder
from sparring.process.errors import SparringError
from sparring.process.git import commit_study
from sparring.workspace.layout import Study, find_topic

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
    "models/README.md",
    "params.yaml",
    "reports/by-arm.vl.json",
    "stages",
)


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
        elif source.exists():  # a study from an earlier release has fewer files
            shutil.copyfile(source, draft / path)
