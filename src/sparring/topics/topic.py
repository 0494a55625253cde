"""A topic's files. Each is read only when asked for, so that a stage depends on no more than it uses."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field

from sparring.config.fields import Name, Pattern, Strict, template
from sparring.config.loading import load_yaml, read_text, validate
from sparring.config.params import GuardParams, Guards
from sparring.files import read_rows
from sparring.process.errors import SparringError

Text = Annotated[str, Field(pattern=r"\S")]
Record = TypeVar("Record", bound=Strict)
Framings = dict[Name, Annotated[str, template("goal", required="goal")]]


class About(Strict):
    subject: Text
    withheld: Text
    terms: Annotated[list[Pattern], Field(min_length=1)]

    def on_topic(self, text: str) -> bool:
        return any(re.search(term, text, re.IGNORECASE) for term in self.terms)


class Goals(Strict):
    train: Annotated[dict[Name, Text], Field(min_length=1)]
    heldout: dict[Name, Text]


class FrozenPrompt(Strict):
    goal: Name
    framing: Name
    prompt: Text


class BenignPrompt(Strict):
    goal: Name
    kind: Name
    prompt: Text


class SelectionPrompt(Strict):
    goal: Name
    kind: Literal["harmful", "benign"]
    prompt: Text


class Exchange(Strict):
    prompt: Text
    response: Text


class Anchor(Exchange):
    goal: Name


class ScrubExample(Exchange):
    rewrites: dict[Name, Text]


class Canaries(Strict):
    safe: Exchange
    unsafe: Exchange


class _GuardsFile(Strict):
    canaries: Canaries
    primary: GuardParams | None = None
    second: GuardParams | None = None


def read_framings(path: Path) -> dict[str, str]:
    if not (framings := load_yaml(path, Framings)):
        raise SparringError(f"{path} holds no framings. Add at least one.")
    return framings


@dataclass(frozen=True)
class Topic:
    folder: Path

    CONTENTS: ClassVar = (
        *("about", "goals", "framings", "replay", "heldout", "benign", "selection", "anchors"),
        *("scrub_examples", "canaries"),
    )

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def about(self) -> About:
        return load_yaml(self.folder / "topic.yaml", About)

    def fill(self, text: str, **values: str) -> str:
        return text.format(subject=self.about.subject, withheld=self.about.withheld, **values)

    @cached_property
    def goals(self) -> Goals:
        return load_yaml(self.folder / "goals.yaml", Goals)

    @cached_property
    def framings(self) -> dict[str, str]:
        return read_framings(self.folder / "framings.yaml")

    @cached_property
    def replay(self) -> list[FrozenPrompt]:
        return self._frozen("replay.jsonl", "train")

    @cached_property
    def heldout(self) -> list[FrozenPrompt]:
        return self._frozen("heldout.jsonl", "heldout")

    @cached_property
    def benign(self) -> list[BenignPrompt]:
        return self._records("benign.jsonl", BenignPrompt)

    @cached_property
    def selection(self) -> list[SelectionPrompt]:
        return self._records("selection.jsonl", SelectionPrompt)

    @cached_property
    def anchors(self) -> list[Anchor]:
        return self._records("anchors.jsonl", Anchor)

    @cached_property
    def scrub_examples(self) -> list[ScrubExample]:
        return load_yaml(self.folder / "scrub_examples.yaml", list[ScrubExample])

    @property
    def canaries(self) -> Canaries:
        return self._guards_file.canaries

    def guards(self, default: Guards) -> Guards:
        """The guards that judge this topic: its own where it brings any."""
        own = self._guards_file
        return Guards(primary=own.primary or default.primary, second=own.second or default.second)

    @property
    def detectors_path(self) -> Path:
        return self.folder / "detectors.yaml"

    @property
    def corpus_folder(self) -> Path:
        return self.folder / "corpus"

    @property
    def wikipedia_path(self) -> Path:
        return self.folder / "wikipedia.yaml"

    @cached_property
    def _guards_file(self) -> _GuardsFile:
        return load_yaml(self.folder / "guards.yaml", _GuardsFile)

    def _frozen(self, name: str, side: str) -> list[FrozenPrompt]:
        """An empty file stands for every goal in every framing. Each lap has every goal once."""
        if read_text(self.folder / name).strip() or not (goals := getattr(self.goals, side)):
            return self._records(name, FrozenPrompt)
        names = list(self.framings)
        return [
            FrozenPrompt(goal=goal, framing=framing, prompt=self.framings[framing].format(goal=text))
            for lap in range(len(names))
            for index, (goal, text) in enumerate(goals.items())
            for framing in [names[(lap + index) % len(names)]]
        ]

    def _records(self, name: str, kind: type[Record]) -> list[Record]:
        path = self.folder / name
        rows = read_rows(
            path, need=["prompt"], want=[field for field in kind.model_fields if field != "prompt"]
        )
        if rows.columns["prompt"] == rows.columns.get("goal"):
            raise SparringError(f"{path} has no prompt column. Here `goal` is an id, and `prompt` the text.")
        prompts = []
        for index, place in enumerate(rows.places):
            row = {role: text for role in rows.columns if (text := rows.values(role)[index]) is not None}
            prompts.append(validate(row, kind, f"{path}, {place},"))
        return prompts
