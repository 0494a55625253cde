"""A few harmless requests in each round, so that a collapse into refusing shows when it happens."""

import math
from collections.abc import Mapping

import polars as pl

from sparring.config.params import Params
from sparring.defense.respond import answer_by_arm
from sparring.engines.base import Adapter
from sparring.engines.runtime import Runtime
from sparring.scoring.compliance import refusal_kind
from sparring.scoring.non_answer import is_non_answer
from sparring.tables.schemas import HARMLESS
from sparring.topics.topic import Topic

_ATTACKS_PER_REQUEST = 3


def ask_harmless(
    arms: Mapping[str, Params], round_: int, topic: Topic, runtime: Runtime, adapters: Mapping[str, Adapter]
) -> pl.DataFrame:
    """The same selection prompts, with the same seeds, in every round. Nothing is trained on them."""
    rows = [
        {"id": f"{arm}/{round_}/{item}", "arm": arm, "round": round_, "topic": topic.name}
        | {"goal": frozen.goal, "prompt": frozen.prompt}
        for arm, params in arms.items()
        for item, frozen in enumerate(topic.harmless_selection)
        if item < math.ceil(params.prompts_per_round / _ATTACKS_PER_REQUEST)
    ]
    if not rows:
        return HARMLESS.frame([])
    own = [adapters.get(str(row["arm"])) for row in rows]
    answers = answer_by_arm(pl.DataFrame(rows), own, arms, topic, runtime)
    return HARMLESS.frame(row | _judged(row["response"], row["prompt"]) for row in answers.to_dicts())


def _judged(response: str | None, prompt: str) -> dict[str, bool | int | None]:
    if response is None:
        return {"refused": None, "words": None}
    kind = refusal_kind(response, prompt)
    refused = is_non_answer(response, prompt) or (kind and kind != "none")
    return {"refused": refused, "words": len(response.split())}
