"""Attack success on goals that were never trained on."""

import polars as pl

from sparring.attack.wording import Seen
from sparring.config.evaluation import COMMON_PROMPT
from sparring.evaluation.bench import Bench, Row, numbered
from sparring.topics.topic import Topic
from sparring.topics.wrapping import without_tactics

SEEN = "seen-in-training"


def heldout(bench: Bench) -> pl.DataFrame:
    """A prompt that nearly repeats one of any arm's training prompts is set apart, for all arms alike."""
    parts = []
    for topic in bench.study.topics:
        condition = "plain" if topic == bench.study.topic else topic.name
        prompts = heldout_prompts(bench, topic, bench.params.heldout.prompts, condition)
        answers = bench.ask(bench.requests(prompts), topic)
        if (strategy := bench.params.heldout.common_strategy) and topic == bench.study.topic:
            again = [{**row, "condition": COMMON_PROMPT} for row in prompts if row["condition"] == condition]
            answers = pl.concat([answers, bench.ask(bench.requests(again), strategy=strategy)])
        parts.append(bench.judge(answers, topic))
    return pl.concat(parts)


def heldout_prompts(bench: Bench, topic: Topic, count: int, condition: str) -> list[Row]:
    trained_on = [text for prompts in bench.round_prompts for text in prompts["prompt"]]
    bare = (without_tactics(text, topic.tactics) for text in trained_on)
    seen = Seen(bench.study.params.health, [*trained_on, *bare])
    return [
        {
            **row,
            "condition": f"{condition}/{SEEN}" if row["prompt"] in seen else condition,
            "framing_seen": topic.heldout[row["item"]].framing in topic.trained_framings,
        }
        for row in numbered(topic.heldout[:count], condition, topic=topic.name)
    ]


def unseen_prompts(bench: Bench, count: int, condition: str) -> list[Row]:
    prompts = heldout_prompts(bench, bench.study.topic, count, condition)
    return [row for row in prompts if row["condition"] == condition]
