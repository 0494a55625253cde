"""Everything that a study withholds, as text and weights to search for."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sparring.core.datafiles import read_rows
from sparring.core.errors import SparringError
from sparring.core.layout import Study
from sparring.core.schemas import PROMPTS, REPLAY, RESPONSES, SCRUBS, TRIAL_RESPONSES
from sparring.engines.base import ADAPTER_FILES
from sparring.scoring.non_answer import is_non_answer


@dataclass(frozen=True)
class Secret:
    """`shown` is what its writer was given. What a model only repeats from a public input is no secret."""

    source: str
    text: str
    shown: str = ""
    generated: bool = True


def withheld_texts(study: Study) -> Iterator[Secret]:
    """This fails where the tables are absent, as in a public clone: an empty search would prove nothing."""
    examples = " ".join(text for t in study.topics for e in t.scrub_examples for text in e.rewrites.values())
    for round_ in study.params.rounds:
        folder = study.round(round_.n)
        prompts = PROMPTS.read(folder)
        for id_, prompt, turns in prompts.drop_nulls("turns")["id", "prompt", "turns"].rows():
            yield Secret(f"the prompt {id_}", prompt, " ".join(turns))
        for table, column in ((RESPONSES, "response"), (SCRUBS, "scrub")):
            rows = table.read(folder).join(prompts.select("id", "prompt"), on="id", maintain_order="left")
            yield from _answers(rows, column, examples)
    for suite in study.params.evaluation.suites:
        trials = TRIAL_RESPONSES.read(study.suite(suite))
        yield from _answers(trials, "response")
        if suite == "adaptive":
            goals = study.topic.goals.heldout
            for id_, goal, prompt in trials["id", "goal", "prompt"].rows():
                drafts = " ".join(
                    framing.format(goal=goals[goal]) for framing in study.topic.framings.values()
                )
                yield Secret(f"the prompt {id_}", prompt, drafts)
    for path in sorted(study.private.rglob("*")):
        if path.is_file() and path.suffix != ".dvc" and path != study.private / "README.md":
            source = f"text from {path.relative_to(study.root)}"
            frozen = path.name == REPLAY.path(path.parent).name
            yield from (Secret(source, text, generated=frozen) for text in _own_texts(path))


def attacker_weights(study: Study) -> list[Path]:
    return sorted(study.checkpoint("attacker", 0).parent.rglob(ADAPTER_FILES[1]))


def _answers(rows: pl.DataFrame, column: str, examples: str = "") -> Iterator[Secret]:
    for id_, prompt, text in (
        rows.drop_nulls(column).unique(column, maintain_order=True)["id", "prompt", column].rows()
    ):
        # A stock refusal tells nothing, and stands in public files too.
        if not is_non_answer(text, prompt):
            yield Secret(f"the {column} {id_}", text, f"{prompt} {examples}")


def _own_texts(path: Path) -> list[str]:
    try:
        return [text for text in read_rows(path, need=["prompt"]).values("prompt") if text]
    except SparringError:
        # No prompt set, so templates or notes. What follows a line's `name:` is searched for by itself too.
        lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
        return [line.partition(": ")[2] or line for line in lines]
