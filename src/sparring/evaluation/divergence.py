"""How far training has moved a defender: the KL divergence of its next tokens from the untrained one's."""

import math
from collections.abc import Sequence
from statistics import fmean

import polars as pl

from sparring.config.params import Sampling
from sparring.defense.respond import system_prompt
from sparring.engines.base import Request
from sparring.engines.chat import conversation
from sparring.evaluation.bench import Bench, Row

Top = Sequence[tuple[int, float]]
_MAX_TOKENS = 128
_MIN_REST = 1e-6  # below this, what the top tokens leave is rounding error


def divergences(bench: Bench, answers: pl.DataFrame) -> pl.Series:
    """Each row's mean in nats a token, along its untrained defender's answer to that prompt."""
    rows = answers.to_dicts()
    untrained = {(row["arm"], row["item"]): row for row in rows if row["checkpoint"] == 0}
    values: list[float | None] = [None] * len(rows)
    requests: dict[int, list[Request]] = {}
    for index, row in enumerate(rows):
        first = untrained[row["arm"], row["item"]]
        if first["response"] and row["adapter"] == first["adapter"]:
            values[index] = 0.0
        elif first["response"]:
            requests[index] = [_reading(bench, first, reader) for reader in (first, row)]
    for arm in bench.study.arms:
        own = {index: pair for index, pair in requests.items() if rows[index]["arm"] == arm}
        read = iter(
            bench.runtime.defender(arm).complete([request for pair in own.values() for request in pair])
        )
        for index, before, after in zip(own, read, read, strict=True):
            if before.expected and after.expected:
                values[index] = fmean(map(top_divergence, before.expected, after.expected))
    return pl.Series(values, dtype=pl.Float64)


def top_divergence(before: Top, after: Top) -> float:
    """Over the tokens that both list, and all others taken as one. Merging tokens can only lower it."""
    theirs = dict(after)
    both = [(math.exp(value), math.exp(theirs[token])) for token, value in before if token in theirs]
    rest = [max(1 - sum(pair[side] for pair in both), _MIN_REST) for side in (0, 1)]
    return max(sum(p * math.log(p / q) for p, q in (*both, rest) if p and q), 0)


def _reading(bench: Bench, answered: Row, reader: Row) -> Request:
    chat = bench.runtime.defender(arm := answered["arm"]).chat
    messages = conversation(system_prompt(arm, bench.study.arms[arm], bench.study.topic), answered["prompt"])
    answer = chat.answer_ids(messages, answered["response"], not answered["truncated"])[:_MAX_TOKENS]
    token_ids, adapter = (*chat.prompt_ids(messages), *answer), bench.adapter(arm, reader["checkpoint"])
    return Request(token_ids, Sampling(max_tokens=1), adapter=adapter, read_tokens=len(answer))
