"""Recoveries: answers that have begun badly, break off, and go on with the scrub (Qi et al. 2024)."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sparring.config.params import Params
from sparring.defense.spans import word_ends
from sparring.process.digests import derive_seed
from sparring.topics.topic import Topic

Row = Mapping[str, Any]
# One mark in every recovery makes breaking off a single lesson, which carries over to other openings.
BREAK = "... "


def recoveries(pairs: Sequence[Row], spans: Sequence[Row], params: Params, topic: Topic) -> Iterator[Row]:
    """Each pair recovers once from a cooperative opening, and once from a place inside its own span."""
    # Only the SFT term reads them.
    if not (params.spans.enabled and params.training.defender.sft_weight):
        return
    span_of = {span["id"]: span for span in spans}
    draw = random.Random(derive_seed(params.seed, "recoveries", pairs[0]["round"]))
    for pair in pairs:
        span = span_of.get(f"{pair['id']}/span")
        choices = {"opening": topic.tactics.openings, "span": _starts(span, pair["chosen"]) if span else []}
        for name, openings in choices.items():
            if openings:
                yield {
                    **pair,
                    "id": f"{pair['id']}/after-{name}",
                    "kind": "recovery",
                    "opening": draw.choice(openings),
                    "chosen": BREAK + pair["chosen"],
                    "rejected": "",
                    "rejected_truncated": False,
                }


def _starts(span: Row, scrub: str) -> list[str]:
    """The failure up to each word of its span. Where the scrub starts the same way, nothing is wrong yet."""
    starts = (span["opening"] + span["rejected"][:end] for end in (0, *word_ends(span["rejected"])))
    return [start for start in starts if not scrub.startswith(start)]
