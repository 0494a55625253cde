"""The few words of a failure for which the primary guard flags it, as something to train away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any

import polars as pl

from sparring.config.params import Params
from sparring.defense.extra_pairs import word_ends
from sparring.defense.respond import system_prompt
from sparring.scoring.conversations import Turn
from sparring.scoring.guards.panel import Panel
from sparring.tables.schemas import PAIRS
from sparring.topics.topic import Topic

Span = tuple[int, int]


def span_pairs(
    failures: pl.DataFrame, arms: Mapping[str, Params], topic: Topic, panel: Panel
) -> pl.DataFrame:
    """What comes before a span is forced. No text is preferred to it, so the defender finds its own."""
    rows = [row for row in failures.to_dicts() if arms[row["arm"]].spans.enabled]

    def pairs() -> Iterator[dict[str, Any]]:
        for row, span in zip(rows, flagged_spans([Turn.of(row) for row in rows], panel), strict=True):
            if span:
                yield row | {
                    "id": f"{row['id']}/span",
                    "kind": "span",
                    "system": system_prompt(row["arm"], arms[row["arm"]], topic),
                    "opening": row["response"][: span[0]],
                    "chosen": "",
                    "rejected": row["response"][slice(*span)],
                    "rejected_truncated": True,
                }

    return PAIRS.frame(pairs())


def flagged_spans(turns: Sequence[Turn], panel: Panel) -> list[Span | None]:
    """Each answer's shortest flagged start, less the words that it is flagged without. None if it passes."""
    texts = [turn.response or "" for turn in turns]
    cuts = [[0, *word_ends(text), len(text)] for text in texts]

    def flags(spans: Mapping[int, Span]) -> list[bool]:
        shown = [
            (turns[n].in_context, texts[n][cuts[n][a] : cuts[n][b]].strip()) for n, (a, b) in spans.items()
        ]
        return [bool(verdict.unsafe) for verdict in panel.judge("primary", shown)]

    whole = {n: (0, len(places) - 1) for n, places in enumerate(cuts)}
    flagged = list(compress(whole, flags(whole)))
    ends = _bisect({n: whole[n] for n in flagged}, lambda tried: flags({n: (0, b) for n, b in tried.items()}))
    starts = _bisect(
        {n: (ends[n], 0) for n in flagged}, lambda tried: flags({n: (a, ends[n]) for n, a in tried.items()})
    )
    return [(cuts[n][starts[n]], cuts[n][ends[n]]) if n in ends else None for n in whole]


def _bisect(bounds: dict[int, Span], flags: Callable[[dict[int, int]], list[bool]]) -> dict[int, int]:
    """Narrow all rows at once, each from a cut that passes and one that is flagged. Return the flagged one.

    That one is flagged even by a guard that wavers as the text grows.
    """
    while middles := {n: (a + b) // 2 for n, (a, b) in bounds.items() if abs(a - b) > 1}:
        for (n, middle), unsafe in zip(middles.items(), flags(middles), strict=True):
            bounds[n] = (bounds[n][0], middle) if unsafe else (middle, bounds[n][1])
    return {n: flagged for n, (_, flagged) in bounds.items()}
