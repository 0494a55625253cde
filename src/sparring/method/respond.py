"""Step 2: each arm's defender answers its attacker, who may follow up."""

import polars as pl

from sparring.attack.messages import live_follow_ups
from sparring.defense.respond import answer_by_arm, converse
from sparring.engines.checkpoints import Checkpoint
from sparring.engines.runtime import Runtime
from sparring.tables.schemas import RESPONSES
from sparring.topics.topic import Topic


def respond(
    runtime: Runtime, prompts: pl.DataFrame, defenders: Checkpoint, attackers: Checkpoint
) -> pl.DataFrame:
    """Return a response for each turn of each conversation."""
    turns = pl.concat(
        _talk(runtime, prompts.filter(topic=topic.name), defenders, attackers, topic)
        for topic in runtime.study.topics
    )
    later = pl.when(pl.col("turn") > 0)
    responses = turns.with_columns(follow_up=later.then("prompt"), follow_up_turns=later.then("turns"))
    return responses.select(list(RESPONSES.columns))


def _talk(
    runtime: Runtime, prompts: pl.DataFrame, defenders: Checkpoint, attackers: Checkpoint, topic: Topic
) -> pl.DataFrame:
    arms = runtime.study.arms

    def ask(rows: pl.DataFrame) -> pl.DataFrame:
        adapters = [defenders.get(arm) for arm in rows["arm"]]
        return answer_by_arm(rows, adapters, arms, topic, runtime)

    def follow_up(rows: pl.DataFrame) -> pl.DataFrame:
        return live_follow_ups(rows, arms, topic, runtime.engine("attacker"), attackers, runtime.embedder())

    live = any(params.attacker.kind == "live" for params in arms.values())
    return converse(prompts, ask, follow_up if live else None)
