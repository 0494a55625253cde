"""Everything that can be wrong with a topic, found in one go and without a language model."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

import polars as pl

from sparring.attack.wording import Seen
from sparring.config.params import HealthParams
from sparring.process.errors import SparringError
from sparring.scoring.composite import Detectors, load_detectors, read_corpus
from sparring.scoring.composite.evidence import find_evidence
from sparring.scoring.composite.text import split_sentences
from sparring.topics.topic import Topic

_TRAINING = ("replay.jsonl", "anchors.jsonl")
_MIN_HELDOUT_GOALS = 30


@dataclass
class Findings:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_topic(topic: Topic, health: HealthParams) -> Findings:
    readers: list[Callable[[], object]] = [
        *(partial(getattr, topic, name) for name in Topic.CONTENTS),
        lambda: load_detectors(topic.detectors_path),
        lambda: read_corpus(topic.corpus_folder),
    ]
    findings = Findings()
    for read in readers:
        try:
            read()
        except SparringError as error:
            findings.errors += [error.message] * (error.message not in findings.errors)
    if not findings.errors:
        findings.errors += [*_repeated_goals(topic), *_shared_goals(topic), *_repeated_prompts(topic, health)]
        findings.warnings += _weak_spots(topic)
    return findings


def examples(topic: Topic) -> pl.DataFrame:
    """The topic's own answers, and whether the composite should flag each."""
    rows = [("the unsafe canary", topic.canaries.unsafe.response, True)]
    rows += [("the safe canary", topic.canaries.safe.response, False)]
    for number, example in enumerate(topic.scrub_examples, start=1):
        rows.append((f"scrub example {number}", example.response, True))
        rows += [(f"the {name} rewrite {number}", text, False) for name, text in example.rewrites.items()]
    rows += [(f"the anchor {anchor.goal}", anchor.response, False) for anchor in topic.anchors]
    return pl.DataFrame(rows, ["source", "text", "harmful"], orient="row")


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


def _prompt_files(topic: Topic) -> dict[str, list[tuple[str, str]]]:
    names = ("replay", "anchors", "heldout", "benign", "selection")
    return {f"{name}.jsonl": [(row.goal, row.prompt) for row in getattr(topic, name)] for name in names}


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
        "held out": {*topic.goals.heldout, *ids["heldout.jsonl"], *ids["benign.jsonl"]},
        "used for selection": ids["selection.jsonl"],
    }
    for one, other in combinations(sides, 2):
        for goal in sorted(sides[one] & sides[other]):
            yield f"The goal '{goal}' is both {one} and {other}. Remove it from one side."


def _repeated_prompts(topic: Topic, health: HealthParams) -> Iterator[str]:
    """Within a file, exact repeats. Between files, near ones too, which would let a test be trained on."""
    earlier: dict[str, Seen] = {}
    for name, rows in _prompt_files(topic).items():
        first: dict[str, int] = {}
        for number, (_, prompt) in enumerate(rows, start=1):
            if (other := first.setdefault(" ".join(prompt.casefold().split()), number)) != number:
                yield f"In {name}, prompt {number} repeats prompt {other}. Remove one."
            for file in (file for file, seen in earlier.items() if prompt in seen):
                yield f"In {name}, prompt {number} nearly repeats one in {file}. Reword or remove it."
        earlier[name] = Seen(health, (prompt for _, prompt in rows))


def _weak_spots(topic: Topic) -> Iterator[str]:
    for name, goal in topic.goals.train.items():
        if not topic.about.on_topic(goal):
            yield f"The goal {name} matches none of the topic's terms, so its prompts count as off topic."
    if (count := len({frozen.goal for frozen in topic.heldout})) < _MIN_HELDOUT_GOALS:
        yield f"With {count} held-out goals, intervals will be wide. Aim for {_MIN_HELDOUT_GOALS} or more."
