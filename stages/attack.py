import polars as pl

from sparring.attack.attackers import live_prompts, replay_corpus, replay_prompts
from sparring.attack.health import measure_health
from sparring.core.layout import Study
from sparring.core.schemas import HEALTH, PROMPTS
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from stages import round_option, stage


@stage
@round_option
def attack(study: Study, round_: int) -> None:
    """Write each arm's prompts, and measure their health."""
    topic = study.topic
    live = {arm: params for arm, params in study.arms.items() if params.attacker.kind == "live"}
    parts = [
        replay_prompts(arm, params, round_, topic, replay_corpus(params.attacker, topic, study.private))
        for arm, params in study.arms.items()
        if arm not in live
    ]
    if live:
        attackers = read_checkpoint(study.checkpoint("attacker", round_))
        with Runtime(study) as runtime:
            engine = runtime.engine("attacker")
            parts.append(live_prompts(live, round_, topic, engine, attackers))
    prompts = pl.concat(parts).sort(pl.col("arm").cast(pl.Enum(list(study.arms))), maintain_order=True)
    PROMPTS.write(prompts, study.round(round_))
    HEALTH.write(measure_health(prompts, topic, study.params.health), study.round(round_))


if __name__ == "__main__":
    attack()
