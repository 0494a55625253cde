"""Makes a study: a Git and DVC repository with params, a pipeline, a topic and the version that runs it."""

import shutil
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from sparring import __version__
from sparring.checks.names import check_names
from sparring.config.editing import edit_params
from sparring.config.version import PIN
from sparring.process.atomic import copy_paths, new_folder
from sparring.process.errors import SparringError
from sparring.process.git import commit_paths, commit_study
from sparring.study.private import add_privately, keep_from_git
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study
from sparring.workspace.template import SHIPPED, SHIPPED_PATHS, STUDY_TEMPLATE


def create_study(folder: Path, changes: list[tuple[str, Any]], topic: Topic | None = None) -> None:
    """`topic` is copied in from elsewhere."""
    if not shutil.which("git"):
        raise SparringError("A study is a Git repository, and there is no `git` program. Install Git.")
    with new_folder(folder) as draft:
        copy_template(draft)
        own = Study(draft).data / "topics" / topic.name if topic else None
        private = own if topic and topic.about.is_private else None
        if topic and own:
            with keep_from_git(private) if private else nullcontext():
                shutil.copytree(topic.folder, own)
        params = edit_params(draft / "params.yaml", changes)
        (study := Study(draft)).topic.check_composite(params.composite, dict(changes))
        study.take_topics(study.topics)
        if study.topic.mixed and not dict(changes).keys() & {"evaluation", "evaluation.suites"}:
            edit_params(study.params_path, [("evaluation.suites", [*params.evaluation.suites, "mixed"])])
        check_names(study)
        commit_study(draft)
        if private:
            add_privately(study, private)
            commit_paths(draft, ["data/topics"], "Withhold the drafted topic")


def copy_template(folder: Path) -> None:
    """Write all of a new study but its topics."""
    copy_paths(STUDY_TEMPLATE, folder, ["."])
    copy_paths(SHIPPED, folder, SHIPPED_PATHS)
    (folder / PIN).write_text(f"{__version__}\n")
