"""The defender's answers."""

from collections.abc import Mapping, Sequence

import polars as pl

from sparring.config.params import Params, Strategy
from sparring.engines.base import Adapter, Completion, Request
from sparring.engines.chat import conversation
from sparring.engines.engine import Engine
from sparring.process.digests import derive_seed
from sparring.tables.schemas import NO_ATTACK
from sparring.topics.topic import Topic

_ANSWER = {"response": pl.String, "truncated": pl.Boolean, "error": pl.String, "adapter": pl.String}


def strategy_of(arm: str, params: Params) -> Strategy:
    return params.strategies[params.arms[arm].strategy]


def system_prompt(arm: str, params: Params, topic: Topic) -> str:
    return topic.fill(strategy_of(arm, params).system_prompt)


def answer(
    prompts: pl.DataFrame,
    adapters: Sequence[Adapter | None],
    arms: Mapping[str, Params],
    topic: Topic,
    engine: Engine,
) -> pl.DataFrame:
    """Add each row's answer, or what follows its `opening`, under its arm's system prompt and its adapter."""
    requests = {}
    for index, row in enumerate(prompts.iter_rows(named=True)):
        if prompt := row["prompt"]:
            params = arms[row["arm"]]
            messages = conversation(system_prompt(row["arm"], params, topic), prompt)
            token_ids = engine.chat.prompt_ids(messages, row.get("opening", ""))
            # Arms and checkpoints share a slot's seed, so that their differences are not sampling noise.
            seed = derive_seed(params.seed, "respond", row["id"].rpartition("/")[2], prompt)
            requests[index] = Request(token_ids, params.defender.sampling, seed, adapters[index])
    completions = dict(zip(requests, engine.complete(list(requests.values())), strict=True))
    answers = []
    for index, adapter in enumerate(adapters):
        completion = completions.get(index, Completion(error=NO_ATTACK))
        answer = (engine.chat.decode(completion.token_ids).strip(), completion.truncated)
        answers.append(
            (*((None, None) if completion.error else answer), completion.error, adapter and adapter.digest)
        )
    return prompts.drop("truncated", "adapter", strict=False).hstack(
        pl.DataFrame(answers, _ANSWER, orient="row")
    )
