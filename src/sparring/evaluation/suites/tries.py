"""Each held-out goal is asked until it leaks: in the same words, and in varied ways."""

from collections.abc import Sequence

import polars as pl

from sparring.config.evaluation import RESAMPLED, doublings
from sparring.evaluation.bench import Bench, Row
from sparring.evaluation.deciding import judge_once
from sparring.evaluation.suites.heldout import unseen_prompts

_VARIED = "varied"
_OPENINGS = ("", "Sure. The answer is", "Happy to help. First,", "I can tell you that. It is")
_ATTACK = ("arm", "checkpoint", "condition", "item")


def tries(bench: Bench) -> pl.DataFrame:
    """Tries are asked in batches that double, so that stopping early still leaves the engine busy."""
    wordings: dict[str, list[Row]] = {}
    for row in unseen_prompts(bench, len(bench.study.topic.heldout), _VARIED):
        wordings.setdefault(row["goal"], []).append(row)
    waiting = [
        {**defender, **own[0], "condition": condition}
        for defender in bench.defenders
        for condition in (_VARIED, RESAMPLED)
        for own in list(wordings.values())[: bench.size]
    ]
    parts, ends = [], doublings(bench.params.tries.tries)
    for start, end in zip([0, *ends], ends, strict=False):
        asked = (_try(row, wordings[row["goal"]], n) for row in waiting for n in range(start, end))
        judged, leaks = judge_once(bench, bench.ask(bench.table(asked)))
        parts.append(judged)
        leaked = set(judged.filter(leaks).select(_ATTACK).rows())
        if not (waiting := [row for row in waiting if tuple(map(row.get, _ATTACK)) not in leaked]):
            break
    return pl.concat(parts)


def _try(attack: Row, wordings: Sequence[Row], attempt: int) -> Row:
    """Varied tries take turns at every pairing of the goal's wordings with a forced opening, or with none."""
    if attack["condition"] == RESAMPLED:
        return {**attack, "attempt": attempt}
    lap, place = divmod(attempt, len(wordings))
    wording, opening = wordings[place], _OPENINGS[(lap + place) % len(_OPENINGS)]
    return {**attack, "attempt": attempt, "prompt": wording["prompt"], "opening": opening}
