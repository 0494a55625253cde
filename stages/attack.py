import polars as pl

from sparring.attack.attackers import live_prompts, replay_corpus, replay_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.process.errors import SparringError
from sparring.tables.schemas import HEALTH, PROMPTS
from sparring.workspace.layout import Study
from stages import round_option, stage


@stage
@round_option
def attack(study: Study, round_: int) -> None:
    """Write each arm's prompts, and measure their health."""
    live = {arm: params for arm, params in study.arms.items() if params.attacker.kind == "live"}
    attackers = read_checkpoint(study.checkpoint("attacker", round_))
    prompts, health = [], []
    with Runtime(study) as runtime:
        for topic in study.topics:
            parts = [
                replay_prompts(arm, params, round_, topic, replay_corpus(params, topic, study.private))
                for arm, params in study.arms.items()
                if arm not in live
            ]
            if live:
                parts.append(
                    live_prompts(live, round_, topic, runtime.engine("attacker"), attackers, study.private)
                )
            draws = pl.concat(parts).sort(pl.col("arm").cast(pl.Enum(list(study.arms))), maintain_order=True)
            prompts.append(used_prompts(draws))
            health.append(measure_health(draws, topic, study.params.health, runtime.embedder()))
    if not any(pl.concat(prompts)["prompt"]):
        raise SparringError(
            "The attacker declined or wrote nothing for every prompt. Reword attacker.system_prompt and "
            "attacker.instruction, or name another model in models.attacker."
        )
    PROMPTS.write(pl.concat(prompts), study.round(round_))
    HEALTH.write(pl.concat(health), study.round(round_))


if __name__ == "__main__":
    attack()
