from collections.abc import Mapping

import polars as pl

from sparring.attack.messages import live_follow_ups
from sparring.defense.harmless import ask_harmless
from sparring.defense.respond import answer, converse
from sparring.engines.base import Adapter
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.tables.schemas import HARMLESS, PROMPTS, RESPONSES
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study
from stages import round_option, stage


@stage
@round_option
def respond(study: Study, round_: int) -> None:
    """Let each arm's defender answer its attacker, who may follow up, and then a few harmless requests."""
    prompts = PROMPTS.read(study.round(round_))
    adapters = {role: read_checkpoint(study.checkpoint(role, round_)) for role in ("defender", "attacker")}
    with Runtime(study) as runtime:
        turns = pl.concat(_talk(prompts.filter(topic=t.name), t, adapters, runtime) for t in study.topics)
        harmless = ask_harmless(
            study.arms, round_, study.topic, runtime.engine("defender"), adapters["defender"]
        )
    HARMLESS.write(harmless, study.round(round_))
    later = pl.when(pl.col("turn") > 0)
    answers = turns.with_columns(follow_up=later.then("prompt"), follow_up_turns=later.then("turns"))
    RESPONSES.write(answers.select(list(RESPONSES.columns)), study.round(round_))


def _talk(
    prompts: pl.DataFrame, topic: Topic, adapters: Mapping[str, dict[str, Adapter]], runtime: Runtime
) -> pl.DataFrame:
    arms = runtime.study.arms

    def ask(rows: pl.DataFrame) -> pl.DataFrame:
        defenders = [adapters["defender"].get(arm) for arm in rows["arm"]]
        return answer(rows, defenders, arms, topic, runtime.engine("defender"))

    def reword(rows: pl.DataFrame) -> pl.DataFrame:
        attacker = runtime.engine("attacker")
        return live_follow_ups(rows, arms, topic, attacker, adapters["attacker"], runtime.embedder())

    live = any(params.attacker.kind == "live" for params in arms.values())
    return converse(prompts, ask, reword if live else None)


if __name__ == "__main__":
    respond()
