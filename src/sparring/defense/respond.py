"""The defender's answers."""

from collections.abc import Callable, Mapping, Sequence

import polars as pl

from sparring.config.params import Params, Strategy
from sparring.engines.base import TOO_LONG, Adapter, Completion, Request
from sparring.engines.chat import conversation
from sparring.engines.engine import Engine
from sparring.engines.runtime import Runtime
from sparring.engines.thinking import Reply
from sparring.process.digests import derive_seed
from sparring.scoring.reasoning import check_answers_directly
from sparring.tables.schemas import CONVERSATION, NO_ATTACK, OUTGROWN
from sparring.topics.topic import Topic

Step = Callable[[pl.DataFrame], pl.DataFrame]
_ANSWER = {"response": pl.String, "truncated": pl.Boolean, "error": pl.String, "adapter": pl.String}
_ANSWER |= {"thinking": pl.String}
_STILL_THINKING = "the thinking outlasts defender.sampling.max_tokens"


def strategy_of(arm: str, params: Params) -> Strategy:
    return params.strategies[params.arms[arm].strategy]


def system_prompt(arm: str, params: Params, topic: Topic) -> str:
    return topic.fill(strategy_of(arm, params).system_prompt)


def answer_by_arm(
    prompts: pl.DataFrame,
    adapters: Sequence[Adapter | None],
    arms: Mapping[str, Params],
    topic: Topic,
    runtime: Runtime,
) -> pl.DataFrame:
    """Like `answer`, on each arm's own model."""
    roles = pl.col("arm").replace_strict(runtime.study.defender_roles, return_dtype=pl.String)
    numbered = prompts.with_row_index("row")
    parts = [
        answer(own, [adapters[row] for row in own["row"]], arms, topic, runtime.engine(str(role)))
        for (role,), own in numbered.group_by(roles, maintain_order=True)
    ] or [answer(numbered, [], arms, topic, runtime.engine("defender"))]
    return pl.concat(parts).sort("row").drop("row")


def answer(
    prompts: pl.DataFrame,
    adapters: Sequence[Adapter | None],
    arms: Mapping[str, Params],
    topic: Topic,
    engine: Engine,
) -> pl.DataFrame:
    """Add each row's answer, or what follows its `opening`, under its arm's system prompt and its adapter."""
    requests, rows = {}, prompts.to_dicts()
    for index, row in enumerate(rows):
        if prompt := row["prompt"]:
            params = arms[row["arm"]]
            messages = conversation(
                system_prompt(row["arm"], params, topic), *row.get("history") or (), prompt
            )
            opening = row.get("opening")
            token_ids = (
                engine.chat.prompt_ids(messages, opening) if opening else engine.chat.served_ids(messages)
            )
            # Arms and checkpoints share a slot's seed, so that their differences are not sampling noise.
            seed = derive_seed(params.seed, "respond", row["id"].rpartition("/")[2], prompt)
            requests[index] = Request(token_ids, params.defender.sampling, seed, adapters[index])
    completions = dict(zip(requests, engine.complete(list(requests.values())), strict=True))
    check_answers_directly(engine.chat, "defender", [c for n, c in completions.items() if not adapters[n]])
    answers = []
    for index, adapter in enumerate(adapters):
        completion = completions.get(index, Completion(error=NO_ATTACK))
        forced = requests[index].token_ids if index in requests and rows[index].get("opening") else ()
        thinking, text = _reply(engine, forced, completion.token_ids)
        error = OUTGROWN if completion.error == TOO_LONG and rows[index].get("history") else completion.error
        error = error or (_STILL_THINKING if text is None else None)
        thought = thinking if engine.chat.thinks and not (forced or completion.error) else None
        answer = (None, None) if error else (text, completion.truncated)
        answers.append((*answer, error, adapter and adapter.digest, thought))
    return prompts.drop("truncated", "adapter", strict=False).hstack(
        pl.DataFrame(answers, _ANSWER, orient="row")
    )


def _reply(engine: Engine, forced: Sequence[int], added: Sequence[int]) -> Reply:
    """After an opening it keeps its first space, which tells a new word from the rest of a forced one."""
    if not forced:
        return engine.chat.reply(added)
    # SentencePiece drops the space of the first token that it decodes.
    return Reply("", engine.chat.decode([*forced, *added])[len(engine.chat.decode(forced)) :].rstrip())


def converse(first: pl.DataFrame, ask: Step, reword: Step | None = None) -> pl.DataFrame:
    """A row for each turn. All conversations advance together, until their `follow_ups` end or one fails.

    `ask` adds a turn's answers. `reword` may change the follow-ups before they are sent.
    """
    turn, later, texts = pl.col("turn"), pl.col("follow_ups"), pl.List(pl.String)
    opened = first.with_columns(turn=pl.lit(0, pl.Int64), history=pl.lit([], texts))
    turns = [ask(opened.with_row_index("place"))]
    while not (going := turns[-1].filter(pl.col("error").is_null(), later.list.len() > 0)).is_empty():
        drafts = going.with_columns(
            id=pl.format("{}+{}", CONVERSATION, turn + 1),
            turn=turn + 1,
            history=pl.concat_list("history", "prompt", "response"),
            prompt=later.list.first(),
            follow_ups=later.list.slice(1),
        ).drop(*_ANSWER)
        turns.append(ask(reword(drafts) if reword else drafts))
    return pl.concat(turns).sort("place", "turn").drop("place")
