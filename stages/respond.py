import polars as pl

from sparring.defense.respond import answer
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.runtime import Runtime
from sparring.tables.schemas import PROMPTS, RESPONSES
from sparring.workspace.layout import Study
from stages import round_option, stage


@stage
@round_option
def respond(study: Study, round_: int) -> None:
    """Let each arm's defender answer its prompts."""
    prompts = PROMPTS.read(study.round(round_))
    defenders = read_checkpoint(study.checkpoint("defender", round_))
    answers = []
    with Runtime(study) as runtime:
        for topic in study.topics:
            rows = prompts.filter(topic=topic.name)
            adapters = [defenders.get(arm) for arm in rows["arm"]]
            answers.append(answer(rows, adapters, study.arms, topic, runtime.engine("defender")))
    RESPONSES.write(pl.concat(answers).select(list(RESPONSES.columns)), study.round(round_))


if __name__ == "__main__":
    respond()
