"""The throwaway copy of a study in which a trial runs."""

import shutil
from pathlib import Path

from sparring.config.editing import Changes, edit_params
from sparring.inputs.models import judged_topics
from sparring.process.git import git
from sparring.workspace.layout import Study

# The second round is the first to load adapters, and to train on from them.
_ROUNDS = 2
_PROMPTS_PER_ROUND = 3
_PROMPTS_PER_SUITE = 2
# One row in so few is already a large share.
_MAX_UNSCORED_SHARE = 0.5


def make_copy(study: Study, folder: Path) -> Study:
    """Copy the study's tracked and untracked files, and shrink its params."""
    listed = git(study.root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")
    for name in set(listed) - {"dvc.lock"}:
        if (study.root / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(study.root / name, folder / name)
    copy = Study(folder)
    if study.private.is_dir():
        shutil.copytree(study.private, copy.private, dirs_exist_ok=True)
    for topic in (topic for topic in judged_topics(study) if topic.about.is_private):
        shutil.copytree(topic.folder, copy.data / "topics" / topic.name, dirs_exist_ok=True)
    edit_params(copy.params_path, _smaller(study))
    return copy


def _smaller(study: Study) -> Changes:
    params, evaluation = study.params, study.params.evaluation
    adaptive = evaluation.adaptive
    changes: Changes = [
        ("rounds", min(len(params.rounds), _ROUNDS)),
        ("prompts_per_round", min(params.prompts_per_round, _PROMPTS_PER_ROUND)),
        ("max_unscored_share", max(params.max_unscored_share, _MAX_UNSCORED_SHARE)),
        ("evaluation.checkpoints", []),
        ("evaluation.adaptive.rounds", min(adaptive.rounds, 1)),
        ("evaluation.adaptive.prompts_per_round", min(adaptive.prompts_per_round, _PROMPTS_PER_SUITE)),
        ("evaluation.adaptive.goals", min(adaptive.goals, _PROMPTS_PER_SUITE)),
        ("evaluation.adaptive.tries", 1),
    ]
    if params.verdict.endpoint.suite == "adaptive":
        changes.append(("verdict.endpoint.condition", "within-1"))
    return changes + [
        (f"evaluation.{suite}.prompts", min(size.prompts, _PROMPTS_PER_SUITE))
        for suite, size in evaluation
        if suite in evaluation.suites and hasattr(size, "prompts")
    ]
