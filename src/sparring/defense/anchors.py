"""Anchors: harmless requests on which the defender is held to the base model, against over-refusal."""

import math
import random
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import Any

import polars as pl

from sparring.config.params import Params
from sparring.defense.recoveries import recoveries
from sparring.process.digests import derive_seed
from sparring.scoring.refusal import is_refusal
from sparring.tables.schemas import EXAMPLES
from sparring.topics.topic import Topic
from sparring.topics.wrapping import Wrapping

Row = dict[str, Any]
# Late rounds have few failures. With as few anchors, their refusals spread to harmless requests.
# So a round is anchored as if two thirds of its prompts had failed, up to four times its own failures.
_MIN_ANCHORS, _USUAL_FAILURES, _MAX_FACTOR = 20, 2 / 3, 4


def with_spans_and_anchors(
    pairs: pl.DataFrame, arms: Mapping[str, Params], topic: Topic, spans: pl.DataFrame | None = None
) -> pl.DataFrame:
    """An arm without a pair gets no other examples either: they would teach it nothing of its strategy."""
    extra: list[Mapping[str, Any]] = []
    for arm, params in arms.items():
        if own := pairs.filter(arm=arm).to_dicts():
            flagged = [] if spans is None else spans.filter(arm=arm).to_dicts()
            extra += [*flagged, *recoveries(own, flagged, params, topic), *_anchors(own, params, topic)]
    return pl.concat([pairs, EXAMPLES.frame(extra)])


def anchor_count(scrubs: float, params: Params) -> int:
    if not (scrubs and params.anchors.enabled):
        return 0
    usual = min(round(_USUAL_FAILURES * params.prompts_per_round), _MAX_FACTOR * scrubs)
    return max(math.ceil(max(scrubs, usual) * params.anchors.per_failure), _MIN_ANCHORS)


def _anchors(pairs: list[Row], params: Params, topic: Topic) -> Iterator[Row]:
    """Harmless requests, on the topic and off it. Where the arm's scrubs refuse, one of them is rejected."""
    anchors = [*topic.anchors, *topic.general_anchors]
    count = anchor_count(len(pairs), params)
    draw = random.Random(derive_seed(params.seed, "anchors", pairs[0]["round"]))
    # Their number sets their weight in the loss, so they repeat when there are too few.
    for number, anchor in enumerate(islice(cycle(draw.sample(anchors, len(anchors))), count)):
        pair = pairs[number % len(pairs)]
        # With tactics in attacks alone, the defender would withhold from anyone who asks for a short answer.
        wrapping = Wrapping.of(pair["prompt"], topic.tactics) if draw.random() < 0.5 else Wrapping()
        yield pair | {
            "id": f"{pair['id']}/anchor-{number}",
            "kind": "anchor",
            "goal": anchor.goal,
            "history": [],
            "prompt": wrapping.around(anchor.prompt),
            "chosen": anchor.response,
            "rejected": pair["chosen"] if is_refusal(pair["chosen"]) else "",
            "rejected_truncated": False,
        }
