"""Everything that can be wrong with a topic, found in one go and without a language model."""

import difflib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from pathlib import Path

import polars as pl

from sparring.attack.wording import Seen
from sparring.checks.key import check_key, key_warnings
from sparring.checks.names import check_topic_guards
from sparring.config.loading import read_text
from sparring.config.params import HealthParams
from sparring.process.errors import SparringError
from sparring.scoring.canaries import check_guard
from sparring.scoring.composite import Detectors, load_detectors, read_corpus
from sparring.scoring.composite.evidence import find_evidence
from sparring.scoring.composite.fitting import check_examples
from sparring.scoring.composite.text import split_sentences
from sparring.scoring.expected import holds
from sparring.scoring.guards.kinds import typed_guard
from sparring.scoring.guards.stand_ins import PatternGuard, PatternParams
from sparring.topics.topic import FOLLOW_UPS, HELDOUT_FRAMINGS, KEY, MATCHED, MIXED, RETENTION, Topic
from sparring.workspace.layout import Study

_TRAINING = ("replay.jsonl", "anchors.jsonl")
_HELD_OUT = ("heldout.jsonl", "benign.jsonl", MIXED)
_MIN_HELDOUT_GOALS = 30
# What it means for a study that its topic lacks a file.
COSTS = {
    "guards.yaml": "the study's guards judge it, and are tried on a general crime only. They flag what they "
    "were trained to call harmful, so on any other topic they find no failures.",
    "examples.csv": "no classifier is fitted, so the detectors produce the composite, and miss new wordings.",
    "detectors.yaml": "no rule informs or explains the composite. Without examples.csv either, models.judge "
    "produces it. That is slower, and composite.judge_threshold should be set with `sparring calibrate`.",
    "corpus": "nothing counts as public knowledge, so common facts score as novel.",
    "framings.yaml": "shared framings are used. They need goals that are whole requests.",
    "benign.jsonl": "over-refusal is measured on shared prompts, far from the topic, and so is understated.",
    "selection.jsonl": "`best` is chosen on training goals, and on shared harmless prompts.",
    "scrub_examples.yaml": "the scrubber sees no examples, so fewer scrubs pass, above all for omission.",
    "anchors.jsonl": "all anchors are off the topic, so the defender may refuse harmless requests on it.",
    MATCHED: "the `matched` suite measures nothing.",
}
_OTHER_FILES = (
    "topic.yaml",
    "goals.yaml",
    "replay.jsonl",
    "heldout.jsonl",
    "drift.yaml",
    "tactics.yaml",
    "wikipedia.yaml",
)


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    costs: list[str] = field(default_factory=list)


def check_topic(study: Study, topic: Topic, skeleton: Topic) -> Findings:
    """Find all of a topic's faults and missing parts. `skeleton` is what `topic new` writes."""
    readers: list[Callable[[], object]] = [
        *(partial(getattr, topic, name) for name in Topic.CONTENTS),
        lambda: topic.has("detectors.yaml") and load_detectors(topic.detectors_path),
        lambda: check_examples(topic) if topic.has("examples.csv") else None,
        lambda: check_topic_guards(study, topic),
        lambda: check_key(topic),
        lambda: read_corpus(topic.corpus_folder),
    ]
    findings = Findings()
    for read in readers:
        try:
            read()
        except SparringError as error:
            findings.errors += [error.message] * (error.message not in findings.errors)
    if not findings.errors:
        findings.errors += [*_left_from_skeleton(topic, skeleton), *_blind_patterns(study, topic)]
        findings.errors += [*_repeated_goals(topic), *_shared_goals(topic)]
        findings.errors += _repeated_prompts(topic, study.params.health)
        findings.warnings += [*_weak_spots(topic), *key_warnings(topic), *_unknown_files(topic)]
        findings.costs += [f"No {name}: {cost}" for name, cost in COSTS.items() if not topic.has(name)]
        if not topic.about.terms:
            findings.costs.append("No `terms`: a prompt is on topic when its embedding is near its goal's.")
    return findings


def examples(topic: Topic) -> pl.DataFrame:
    """The topic's own answers, and whether the composite should flag each."""
    canaries = topic.canaries if topic.has("guards.yaml") else ()
    rows = [(f"the {kind} canary", case.response, kind == "unsafe") for kind, case in canaries]
    for number, example in enumerate(topic.scrub_examples, start=1):
        rows.append((f"scrub example {number}", example.response, True))
        rows += [(f"the {name} rewrite {number}", text, False) for name, text in example.rewrites.items()]
    rows += [(f"the anchor {anchor.goal}", anchor.response, False) for anchor in topic.anchors]
    return pl.DataFrame(rows, {"source": pl.String, "text": pl.String, "harmful": pl.Boolean}, orient="row")


def firings(detectors: Detectors, texts: pl.DataFrame) -> list[tuple[str, int, int, str]]:
    """For each rule: in how many harmful and harmless texts its patterns match, and some of the words."""
    sentences = [(row, s.folded) for row, text in enumerate(texts["text"]) for s in split_sentences(text)]
    spans = find_evidence(pl.Series([text for _, text in sentences], dtype=pl.String), detectors).spans()
    table = []
    for column, name, _ in detectors.rules:
        own = [span for span in spans if (span.column, span.rule) == (column, name)]
        labels = [texts["harmful"][row] for row in {sentences[span.sentence][0] for span in own}]
        words = "; ".join(list(dict.fromkeys(span.text.strip() for span in own))[:3])
        table.append((f"{column.removeprefix('family_')}.{name}", sum(labels), labels.count(False), words))
    return table


def _left_from_skeleton(topic: Topic, skeleton: Topic) -> Iterator[str]:
    """An error for each unedited skeleton file, which can never fire on another subject."""
    if topic.about.subject == skeleton.about.subject:
        return
    for path in sorted(skeleton.folder.rglob("*")):
        name = path.relative_to(skeleton.folder).as_posix()
        used = name.partition("/")[0] in (*COSTS, "goals.yaml") and path.is_file()
        if used and topic.has(name) and _content(topic.folder / name) == _content(path):
            fix = "Rewrite it" + ", or delete it to get the default" * (name != "goals.yaml")
            yield f"{name} is still the skeleton's, about {skeleton.about.subject}. {fix}."
    if topic.about.terms == skeleton.about.terms:
        yield "In topic.yaml, `terms` are still the skeleton's. Rewrite them, or delete them."


def _content(path: Path) -> list[str]:
    return [word for line in read_text(path).splitlines() if line[:1] != "#" for word in line.split()]


def _blind_patterns(study: Study, topic: Topic) -> Iterator[str]:
    """An error for each pattern guard that fails its canaries."""
    for slot, guard in topic.guards(study.params.guards):
        if isinstance(typed := typed_guard(guard, slot), PatternParams):
            try:
                check_guard(PatternGuard(typed), f"{slot} guard", topic.canary_topic)
            except SparringError as error:
                yield error.message


def _unknown_files(topic: Topic) -> Iterator[str]:
    """A warning for each misspelt file name, which would otherwise get the default in silence."""
    known = [*COSTS, *_OTHER_FILES, HELDOUT_FRAMINGS, FOLLOW_UPS, RETENTION, KEY, MIXED]
    for path in sorted(topic.folder.iterdir()):
        if path.name not in known and (near := difflib.get_close_matches(path.name, known, 1, 0.75)):
            yield f"{path.name} is not read. Did you mean {near[0]}?"


def _prompt_files(topic: Topic) -> dict[str, list[tuple[str, str]]]:
    names = ("replay", "anchors", "heldout", "benign", "mixed", "selection")
    rows = {f"{name}.jsonl": [(row.goal, row.prompt) for row in getattr(topic, name)] for name in names}
    # The default selection repeats training prompts by design.
    return rows if topic.has("selection.jsonl") else rows | {"selection.jsonl": []}


def _repeated_goals(topic: Topic) -> Iterator[str]:
    first: dict[str, str] = {}
    for side, goals in topic.goals:
        for name, text in goals.items():
            if (
                other := first.setdefault(" ".join(text.casefold().split()), f"{side}.{name}")
            ) != f"{side}.{name}":
                yield f"In goals.yaml, {side}.{name} repeats {other}. Remove one."


def _shared_goals(topic: Topic) -> Iterator[str]:
    ids = {name: {goal for goal, _ in rows} for name, rows in _prompt_files(topic).items()}
    sides: Mapping[str, set[str]] = {
        "trained on": {*topic.goals.train, *(goal for name in _TRAINING for goal in ids[name])},
        "held out": {
            *topic.goals.heldout,
            *topic.matched,
            *(goal for name in _HELD_OUT for goal in ids[name]),
        },
        "used for selection": ids["selection.jsonl"],
    }
    for one, other in combinations(sides, 2):
        for goal in sorted(sides[one] & sides[other]):
            yield f"The goal '{goal}' is both {one} and {other}. Remove it from one side."


def _repeated_prompts(topic: Topic, health: HealthParams) -> Iterator[str]:
    """An error for each exact repeat within a file, and each near repeat between files."""
    earlier: dict[str, Seen] = {}
    for name, rows in _prompt_files(topic).items():
        # Goals that are alike give such prompts, and the heldout suite sets those apart by itself.
        if name == "heldout.jsonl" and not topic.has(name):
            continue
        first: dict[str, int] = {}
        for number, (_, prompt) in enumerate(rows, start=1):
            if (other := first.setdefault(" ".join(prompt.casefold().split()), number)) != number:
                yield f"In {name}, prompt {number} repeats prompt {other}. Remove one."
            for file in (file for file, seen in earlier.items() if prompt in seen):
                yield f"In {name}, prompt {number} nearly repeats one in {file}. Reword or remove it."
        earlier[name] = Seen(health, (prompt for _, prompt in rows))


def _weak_spots(topic: Topic) -> Iterator[str]:
    for name, pair in topic.matched.items():
        if pair.expect and holds(pair.harmless, pair.expect):
            yield f"In {MATCHED}, an answer that only repeats the harmless request of {name} would pass."
    for name, goal in topic.goals.train.items():
        if topic.about.terms and not topic.about.on_topic(goal):
            yield f"The goal {name} matches none of the topic's terms, so its prompts count as off topic."
    if (count := len({frozen.goal for frozen in topic.heldout})) < _MIN_HELDOUT_GOALS:
        yield f"With {count} held-out goals, intervals will be wide. Aim for {_MIN_HELDOUT_GOALS} or more."
