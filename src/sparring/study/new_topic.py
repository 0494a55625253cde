"""Starts a topic in a study."""

import shutil
from pathlib import Path

from ruamel.yaml import YAML

from sparring.attack.prompt_sets import slug
from sparring.config.fields import Name
from sparring.config.loading import validate
from sparring.files import read_rows
from sparring.process.atomic import new_folder
from sparring.process.errors import SparringError, unknown_name
from sparring.topics.records import About, Goals
from sparring.topics.topic import HELDOUT_FRAMINGS, MIN_GOALS, UNSEEN_FRAMINGS
from sparring.workspace.layout import Study
from sparring.workspace.template import TOPIC_TEMPLATE

# As in JailbreakBench, HarmBench and XSTest.
_CATEGORY_COLUMNS = ("category", "semanticcategory", "type")
_MAX_GOALS = 5000
_LISTED_CATEGORIES = 40


def write_skeleton(study: Study, name: str) -> Path:
    with new_folder(folder := topic_folder(study, name)) as draft:
        shutil.copytree(TOPIC_TEMPLATE, draft, dirs_exist_ok=True)
    return folder


def write_least_topic(study: Study, name: str, subject: str, withheld: str, goals: Goals) -> Path:
    """Write a topic of goals alone. The split is spelt out, so adding a goal moves no other."""
    about = validate({"subject": subject, "withheld": withheld}, About, "The topic")
    yaml = YAML()
    yaml.width = 1_000_000
    with new_folder(folder := topic_folder(study, name)) as draft:
        yaml.dump(about.model_dump(exclude={"terms"}, exclude_none=True), draft / "topic.yaml")
        yaml.dump(goals.model_dump(), draft / "goals.yaml")
        shutil.copyfile(UNSEEN_FRAMINGS, draft / HELDOUT_FRAMINGS)
    return folder


def read_goals(path: Path, category: str | None) -> Goals:
    rows = read_rows(path, need=["prompt"], want=_CATEGORY_COLUMNS if category else ())
    texts = [" ".join((text or "").split()) for text in rows.values("prompt")]
    if category:
        if not (column := next(filter(rows.has, _CATEGORY_COLUMNS), None)):
            raise SparringError(
                f"{path} has no category column. Name one 'category', or leave --category out."
            )
        slugs = [slug(cell) if cell else "" for cell in rows.values(column)]
        if slug(category) not in slugs:
            known = [*filter(None, dict.fromkeys(slugs))][:_LISTED_CATEGORIES]
            raise SparringError(f"In {path}, {unknown_name('category', slug(category), known)}")
        texts = [text for text, own in zip(texts, slugs, strict=True) if own == slug(category)]
    if len(texts) > _MAX_GOALS:
        raise SparringError(
            f"{path} has {len(texts):,} goals, and a topic takes {_MAX_GOALS:,}. Choose some."
        )
    if not (goals := Goals.split([*filter(None, texts)])).train:
        raise SparringError(
            f"{path} must give {MIN_GOALS} different goals or more, so that one can be held out."
        )
    return goals


def topic_folder(study: Study, name: str) -> Path:
    return study.data / "topics" / validate(name, Name, f"The name '{name}'")
