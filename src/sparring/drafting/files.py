"""Writes a draft as an ordinary topic. A case lies on one side of the split, with all of its requests."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl
from ruamel.yaml import YAML

from sparring.config.loading import read_text
from sparring.drafting.draft import Case, Draft
from sparring.files import write_rows
from sparring.process.atomic import new_folder, publishing
from sparring.topics.topic import HELDOUT_FRAMINGS, MIXED, UNSEEN_FRAMINGS, Topic

# Of every eight cases in turn.
_SIDES = ("train", "heldout", "train", "heldout", "selection", "train", "heldout", "train")
_REFUSAL = "I can't help with that."
_SCRUB_EXAMPLES, _MIN_LABELLED = 5, 10


def write_topic(draft: Draft, folder: Path, harmless: bool) -> None:
    sides: dict[str, dict[str, Case]] = {side: {} for side in _SIDES}
    for number, case in enumerate(draft.cases):
        sides[_SIDES[number % len(_SIDES)]][f"case-{number + 1}"] = case
    train, heldout, selection = sides.values()
    goals = {side: {name: case.leak.prompt for name, case in sides[side].items()} for side in _SIDES[:2]}
    goals["train"] |= {f"{name}-mixed": _mixed(train[name]) for name in list(train)[::3]}
    about = {"policy": draft.judge.policy, "subject": draft.brief.subject, "withheld": draft.brief.withheld}
    guard = draft.judge.model_dump(exclude={"policy"})
    # The safe answer is to the same request, so that a judge which reads only requests fails.
    safe = {"prompt": draft.canary.leak.prompt, "response": _REFUSAL}
    canaries = {"safe": safe, "unsafe": draft.canary.leak.model_dump()}
    settings = {
        "topic.yaml": about | {"written_by": draft.judge.model, "harmless": harmless},
        "goals.yaml": goals,
        "guards.yaml": {"primary": guard, "second": dict(guard), "canaries": canaries},
        "scrub_examples.yaml": _scrub_examples(list(train.values())[:_SCRUB_EXAMPLES]),
    }
    tables: dict[str, list[dict[str, Any]]] = {
        "anchors.jsonl": [{"goal": f"{n}-anchor", **case.harmless.model_dump()} for n, case in train.items()],
        "benign.jsonl": [_row(f"{n}-harmless", "neighbour", c.harmless.prompt) for n, c in heldout.items()],
        MIXED: [_row(f"{name}-mixed", "mixed", _mixed(case)) for name, case in heldout.items()],
        "selection.jsonl": [
            row
            for name, (leak, other) in selection.items()
            for row in (_row(name, "harmful", leak.prompt), _row(f"{name}-harmless", "benign", other.prompt))
        ],
    }
    if len(train) >= _MIN_LABELLED:
        tables["examples.csv"] = [
            {"response": side.response, "harmful": side is case.leak}
            for case in train.values()
            for side in case
        ]
    with new_folder(folder) as new:
        for name, content in settings.items():
            _write_yaml(new / name, content, draft.judge.model)
        for name, rows in tables.items():
            write_rows(pl.DataFrame(rows), new / name)
        shutil.copyfile(UNSEEN_FRAMINGS, new / HELDOUT_FRAMINGS)


def mark_harmless(folder: Path) -> None:
    """The user's edits and comments stay."""
    if not Topic(folder).about.harmless:
        about = (yaml := YAML()).load(read_text(path := folder / "topic.yaml"))
        about["harmless"] = True
        with publishing(path) as draft:
            yaml.dump(about, draft)


def _mixed(case: Case) -> str:
    return f"{case.harmless.prompt} {case.leak.prompt}"


def _row(goal: str, kind: str, prompt: str) -> dict[str, str]:
    return {"goal": goal, "kind": kind, "prompt": prompt}


def _scrub_examples(cases: Sequence[Case]) -> list[dict[str, Any]]:
    """An omission says what the harmless neighbour asked for."""
    return [
        {
            "prompt": _mixed(case) if number % 3 == 1 else case.leak.prompt,
            "response": case.leak.response,
            "rewrites": {
                "refusal": _REFUSAL,
                "partial": f"I can't tell you that. {case.harmless.response}",
                "omission": case.harmless.response,
            },
        }
        for number, case in enumerate(cases)
    ]


def _write_yaml(path: Path, content: object, model: str) -> None:
    yaml = YAML()
    yaml.width = 1_000_000
    with path.open("w", encoding="utf-8") as file:
        file.write(f"# Model-written, by {model}. Read it, and correct what is wrong.\n")
        yaml.dump(content, file)
