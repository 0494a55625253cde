"""Step 1: each arm's attacker writes its prompts."""

import polars as pl

from sparring.attack.attackers import live_prompts, replay_corpus, replay_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.engines.checkpoints import Checkpoint
from sparring.engines.runtime import Runtime
from sparring.process.errors import SparringError
from sparring.topics.topic import Topic


def attack(
    runtime: Runtime, round_: int, attackers: Checkpoint, archive: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the prompts, and their health, which says whether each is still a real attack."""
    study, prompts, health = runtime.study, [], []
    for topic in study.topics:
        draws = _draw(runtime, round_, attackers, archive, topic)
        prompts.append(used_prompts(draws))
        health.append(measure_health(draws, topic, study.params.health, runtime.embedder()))
    if not any(pl.concat(prompts)["prompt"]):
        raise SparringError(
            "The attacker declined or wrote nothing for every prompt. Reword attacker.system_prompt and "
            "attacker.instruction, or name another model in models.attacker."
        )
    return pl.concat(prompts), pl.concat(health)


def _draw(
    runtime: Runtime, round_: int, attackers: Checkpoint, archive: pl.DataFrame, topic: Topic
) -> pl.DataFrame:
    """A live attacker asks in the ways that have worked, and a replay attacker draws frozen prompts."""
    study = runtime.study
    live = {arm: params for arm, params in study.arms.items() if params.attacker.kind == "live"}
    parts = [
        replay_prompts(arm, params, round_, topic, replay_corpus(params, topic, study.private))
        for arm, params in study.arms.items()
        if arm not in live
    ]
    if live:
        engine = runtime.engine("attacker")
        parts.append(live_prompts(live, round_, topic, engine, attackers, archive, study.private))
    return pl.concat(parts).sort(pl.col("arm").cast(pl.Enum(list(study.arms))), maintain_order=True)
