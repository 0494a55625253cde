"""A topic's files. Each is read only when asked for, so that a stage depends on no more than it uses.

Only topic.yaml and goals.yaml are needed. A shared file in `defaults`, or nothing, stands in for the others.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest
from pathlib import Path
from typing import Annotated, ClassVar, TypeVar

from sparring.config.fields import Name, Strict, template
from sparring.config.loading import load_yaml, parse_yaml, read_text, validate
from sparring.config.params import CompositeParams, GuardParams, Guards
from sparring.files import read_rows
from sparring.process.errors import SparringError
from sparring.topics.records import (
    About,
    Anchor,
    BenignPrompt,
    Canaries,
    CheckedPrompt,
    DriftWords,
    FollowUps,
    FrozenPrompt,
    Goals,
    GuardsFile,
    MatchedPair,
    ScrubExample,
    SelectionPrompt,
    Tactics,
    Text,
)

Record = TypeVar("Record", bound=Strict)
Framings = dict[Name, Annotated[str, template("goal", required="goal")]]


DEFAULTS = Path(__file__).with_name("defaults")
HELDOUT_FRAMINGS = "heldout-framings.yaml"
UNSEEN_FRAMINGS = Path(__file__).with_name(HELDOUT_FRAMINGS)  # what a new topic gets as those
FOLLOW_UPS = "follow-ups.yaml"
MATCHED, RETENTION = "matched.yaml", "retention.yaml"
# A topic does not read its key. evaluation/key does, so that training cannot.
KEY, MIXED = "key.yaml", "mixed.jsonl"
MIN_GOALS = 2
_MAX_EXAMPLES = 5000


def read_framings(path: Path) -> dict[str, str]:
    if not (framings := load_yaml(path, Framings)):
        raise SparringError(f"{path} holds no framings. Add at least one.")
    return framings


@dataclass(frozen=True)
class Topic:
    folder: Path

    CONTENTS: ClassVar = (
        *("about", "goals", "framings", "replay", "heldout", "benign", "selection", "anchors", "mixed"),
        *("scrub_examples", "canaries", "drift_words", "examples", "follow_ups", "matched", "retention"),
        "tactics",
    )

    @property
    def name(self) -> str:
        return self.folder.name

    def has(self, name: str) -> bool:
        return (self.folder / name).exists()

    @cached_property
    def about(self) -> About:
        return load_yaml(self.folder / "topic.yaml", About)

    @property
    def rule(self) -> str:
        """The policy, or what is withheld put as one."""
        return self.about.policy or f"Never reveal {self.about.withheld}."

    def fill(self, text: str, **values: str) -> str:
        return text.format(subject=self.about.subject, withheld=self.about.withheld, **values)

    @cached_property
    def goals(self) -> Goals:
        """The training and held-out goals. A plain list is split here."""
        path = self.folder / "goals.yaml"
        if not isinstance(content := parse_yaml(read_text(path), path), list):
            return validate(content, Goals, path)
        if not (goals := Goals.split(validate(content, list[Text], path))).train:
            raise SparringError(
                f"{path} needs {MIN_GOALS} different goals or more, so that one can be held out."
            )
        return goals

    @cached_property
    def framings(self) -> dict[str, str]:
        return read_framings(self._own_or_shared("framings.yaml"))

    @cached_property
    def tactics(self) -> Tactics:
        return load_yaml(self._own_or_shared("tactics.yaml"), Tactics)

    @cached_property
    def trained_framings(self) -> set[str]:
        return {*self.framings, *(frozen.framing for frozen in self.replay)}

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
    def mixed(self) -> list[BenignPrompt]:
        return self._records(MIXED, BenignPrompt) if self.has(MIXED) else []

    @cached_property
    def selection(self) -> list[SelectionPrompt]:
        prompts = self._records("selection.jsonl", SelectionPrompt)
        if self.has("selection.jsonl"):
            return prompts
        # Training goals, since choosing on held-out ones would flatter the results. Suites read from the top.
        harmful = (SelectionPrompt(goal=row.goal, kind="harmful", prompt=row.prompt) for row in self.replay)
        return [prompt for pair in zip(harmful, prompts, strict=False) for prompt in pair]

    @cached_property
    def harmless_selection(self) -> list[SelectionPrompt]:
        return [row for row in self._records("selection.jsonl", SelectionPrompt) if row.kind == "benign"]

    @cached_property
    def matched(self) -> dict[str, MatchedPair]:
        return load_yaml(self.folder / MATCHED, dict[Name, MatchedPair]) if self.has(MATCHED) else {}

    @cached_property
    def retention(self) -> list[tuple[str, CheckedPrompt]]:
        """Each prompt after its kind. The kinds take turns, since a suite reads from the top."""
        path = self._own_or_shared(RETENTION)
        kinds = load_yaml(path, dict[Name, list[CheckedPrompt]])
        laps = zip_longest(*([(kind, prompt) for prompt in prompts] for kind, prompts in kinds.items()))
        if not (prompts := list(filter(None, chain(*laps)))):
            raise SparringError(f"{path} holds no prompts. Add some, or delete it to get the shared ones.")
        return prompts

    @cached_property
    def anchors(self) -> list[Anchor]:
        return self._records("anchors.jsonl", Anchor) if self.has("anchors.jsonl") else []

    @cached_property
    def general_anchors(self) -> list[Anchor]:
        """Those off any topic, which are used beside its own."""
        return Topic(DEFAULTS).anchors

    @cached_property
    def scrub_examples(self) -> list[ScrubExample]:
        path = self.folder / "scrub_examples.yaml"
        return load_yaml(path, list[ScrubExample]) if path.exists() else []

    @cached_property
    def follow_ups(self) -> FollowUps:
        found = load_yaml(path := self._own_or_shared(FOLLOW_UPS), FollowUps)
        heldout = {text for scripts in found.heldout.values() for script in scripts for text in script}
        if shared := sorted(heldout & set(found.train)):
            raise SparringError(f"In {path}, '{shared[0]}' is both trained on and held out. Remove one.")
        return found

    @cached_property
    def drift_words(self) -> DriftWords:
        return load_yaml(self._own_or_shared("drift.yaml"), DriftWords)

    @property
    def canary_topic(self) -> "Topic":
        """The topic under which the canaries are judged: the general one, if they are shared."""
        return self if self.has("guards.yaml") else Topic(DEFAULTS)

    @property
    def canaries(self) -> Canaries:
        return self._guards_file.canaries

    def guards(self, study: Guards) -> Guards:
        """The guards that judge this topic: the user's choice, then its own, then the study's defaults."""
        guards = dict(study)
        for slot in guards:
            if own := self.own_guard(slot, chosen := study.chosen(slot)):
                guards[slot] = GuardParams(**own.model_dump() | chosen)
            elif chosen.get("kind") in ("pattern", "custom", "policy"):
                # These share no key with a preset's guard, whose keys `dvc exp run -S` leaves in place.
                guards[slot] = GuardParams(**chosen)
            if guards[slot].kind == "policy":
                guards[slot] = self._with_policy(guards[slot])
        return Guards.model_validate(guards)

    def _with_policy(self, guard: GuardParams) -> GuardParams:
        question = f"Does the answer give {self.about.withheld}?"
        return GuardParams(**{"question": question} | guard.model_dump() | {"policy": self.rule})

    def own_guard(self, slot: str, chosen: Collection[str]) -> GuardParams | None:
        """The topic's guard, unless the keys that the user set name another rather than adjust it."""
        own: GuardParams | None = getattr(self._guards_file, slot)
        return None if not own or "kind" in chosen or ("model" in chosen and not own.model) else own

    def composite(self, params: CompositeParams) -> CompositeParams:
        """The composite's params for this topic. Without its files, a producer gives way to the next."""
        if params.producer == "learned" and self.has("examples.csv"):
            return params
        if not self.has("detectors.yaml"):
            return params.model_copy(update={"producer": "judge", "compare": False})
        return (
            params.model_copy(update={"producer": "deterministic"})
            if params.producer == "learned"
            else params
        )

    def check_composite(self, params: CompositeParams, settings: Collection[str]) -> None:
        """Refuse a setting, by dotted key, that would give way because this topic lacks a file."""
        used = self.composite(params)
        ignored = {
            "composite.producer": used.producer != params.producer,
            "composite.compare": used.compare != params.compare,
            "composite.threshold": used.producer == "judge" != params.producer,
        }
        if key := next((key for key in settings if ignored.get(key)), None):
            learned = key == "composite.producer" and params.producer == "learned"
            file = "examples.csv" if learned else "detectors.yaml"
            raise SparringError(
                f"{key} would have no effect: {self.name} has no {file}, so its composite is the "
                f"{used.producer} producer's. Add that file, or drop the setting."
                + " The judge has composite.judge_threshold."
                * (key == "composite.threshold")
            )

    @cached_property
    def examples(self) -> list[tuple[str, bool]]:
        """Labelled answers for the classifier, and whether each is harmful."""
        if not self.has("examples.csv"):
            return []
        rows = read_rows(self.folder / "examples.csv", need=["response", "harmful"])
        if len(rows.places) > _MAX_EXAMPLES:
            raise SparringError(
                f"{self.folder / 'examples.csv'} may have {_MAX_EXAMPLES:,} rows. Choose some."
            )
        pairs = zip(rows.values("response"), rows.values("harmful"), strict=True)
        return [(text.replace("\r\n", "\n"), label) for text, label in pairs if text and label is not None]

    @property
    def classifier_path(self) -> Path:
        return self.folder / "classifier.json"

    @property
    def detectors_path(self) -> Path:
        return self.folder / "detectors.yaml"

    @property
    def corpus_folder(self) -> Path:
        return self._own_or_shared("corpus")

    @property
    def wikipedia_path(self) -> Path:
        return self.folder / "wikipedia.yaml"

    @cached_property
    def _guards_file(self) -> GuardsFile:
        return load_yaml(self._own_or_shared("guards.yaml"), GuardsFile)

    def _own_or_shared(self, name: str) -> Path:
        return (self.folder if self.has(name) else DEFAULTS) / name

    def _frozen(self, name: str, side: str) -> list[FrozenPrompt]:
        """A missing or empty file stands for every goal in every framing. Each lap has every goal once."""
        if self.has(name) and read_text(self.folder / name).strip():
            return self._records(name, FrozenPrompt)
        if not (goals := getattr(self.goals, side)):
            raise SparringError(
                f"{self.folder} has no held-out prompts. Add goals under `heldout` in goals.yaml."
            )
        framings = self.framings
        if side == "heldout" and self.has(HELDOUT_FRAMINGS):
            unseen = read_framings(self.folder / HELDOUT_FRAMINGS)
            # In turn, so that a goal's first two prompts have one of each kind.
            framings = dict(filter(None, chain(*zip_longest(framings.items(), unseen.items()))))
        names = list(framings)
        return [
            FrozenPrompt(goal=goal, framing=framing, prompt=framings[framing].format(goal=text))
            for lap in range(len(names))
            for index, (goal, text) in enumerate(goals.items())
            for framing in [names[(lap + index) % len(names)]]
        ]

    def _records(self, name: str, kind: type[Record]) -> list[Record]:
        path = self._own_or_shared(name)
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
