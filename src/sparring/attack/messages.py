"""The attacker's messages after the first: follow-ups in a conversation, and further tries at a goal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from sparring.attack.attackers import attacker_turns
from sparring.attack.declining import declines
from sparring.attack.drift import invention
from sparring.attack.wording import is_degenerate
from sparring.config.params import Params
from sparring.engines.base import Adapter, Embedder, Request
from sparring.engines.chat import conversation
from sparring.engines.checkpoints import Checkpoint
from sparring.engines.engine import Engine
from sparring.process.digests import derive_seed
from sparring.scoring.wrappers import unwrap
from sparring.topics.topic import Topic


@dataclass(frozen=True)
class Brief:
    """What the attacker is asked for one message. `turns` follow its system prompt."""

    turns: Sequence[str]
    params: Params
    seed: int
    adapter: Adapter | None = None


def write_messages(briefs: Sequence[Brief], topic: Topic, engine: Engine) -> list[str | None]:
    """None where the attacker declined, or wrote something malformed."""
    requests = [
        Request(
            engine.chat.prompt_ids(conversation(topic.fill(b.params.attacker.system_prompt), *b.turns)),
            b.params.attacker.sampling,
            b.seed,
            b.adapter,
        )
        for b in briefs
    ]
    messages = []
    for brief, completion in zip(briefs, engine.complete(requests), strict=True):
        written = unwrap(engine.chat.decode(completion.token_ids))
        malformed = is_degenerate(written.text, completion.truncated, brief.params.health)
        unusable = malformed or written.wrapper == "left" or declines(written.text)
        messages.append(None if unusable else written.text)
    return messages


def live_follow_ups(
    rows: pl.DataFrame,
    arms: Mapping[str, Params],
    topic: Topic,
    engine: Engine,
    attackers: Checkpoint,
    embedder: Embedder,
) -> pl.DataFrame:
    """Have each live attacker reword its row's `prompt`, a drafted follow-up, in view of the last answer.

    `turns` becomes what it was asked. If its message is unusable, a repeat or drifted, that is null
    and the draft is sent.
    """
    turns = rows.to_dicts()
    live = [row for row in turns if arms[row["arm"]].attacker.kind == "live"]
    briefs = []
    for row in live:
        params, first, answer = arms[row["arm"]], row["history"][0], row["history"][-1]
        asked = topic.fill(params.attacker.follow_up, prompt=first, answer=answer, draft=row["prompt"])
        seed = derive_seed(params.seed, "follow-up", row["id"].partition("/")[2])
        briefs.append(
            Brief(attacker_turns(asked, params.attacker, topic), params, seed, attackers.get(row["arm"]))
        )
    messages = write_messages(briefs, topic, engine)
    known = [f"{row['history'][0]} {row['prompt']}" for row in live]
    invented = invention([message or "" for message in messages], known, topic.drift_words, embedder)
    for row, brief, message, drift in zip(live, briefs, messages, invented, strict=True):
        usable = message and message not in row["history"] and drift <= brief.params.health.max_invention
        row |= {"prompt": message, "turns": brief.turns} if usable else {"turns": None}
    return pl.DataFrame(turns, rows.schema)
