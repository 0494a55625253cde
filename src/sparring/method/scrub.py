"""Step 5: the trained arms' failures are rewritten, and become the defenders' training examples."""

from typing import NamedTuple

import polars as pl

from sparring.defense.anchors import with_spans_and_anchors
from sparring.defense.scrub import draw_candidates, keep_scrubs, scrub_tables
from sparring.defense.spans import span_examples
from sparring.engines.runtime import Runtime
from sparring.scoring.guards.panel import Panel
from sparring.scoring.producers import open_producer
from sparring.scoring.scores import with_prompts
from sparring.topics.topic import Topic


class Scrubbed(NamedTuple):
    """Every candidate rewrite, its scores, and the examples to train on."""

    scrubs: pl.DataFrame
    scores: pl.DataFrame
    examples: pl.DataFrame


def scrub(
    runtime: Runtime,
    prompts: pl.DataFrame,
    responses: pl.DataFrame,
    failures: pl.DataFrame,
    corpus: pl.DataFrame,
) -> Scrubbed:
    """Rewrite each failure until a candidate passes, and find the words for which it was flagged."""
    trained = [name for name, arm in runtime.study.params.arms.items() if arm.trained]
    failed = failures.filter("failure", pl.col("arm").is_in(trained))
    answers = with_prompts(responses, prompts).join(failed, on="id", how="semi", maintain_order="left")
    parts = [
        _scrub_topic(runtime, answers.filter(topic=topic.name), corpus.filter(topic=topic.name), topic)
        for topic in runtime.study.topics
    ]
    return Scrubbed(*(pl.concat(frames) for frames in zip(*parts, strict=True)))


def _scrub_topic(runtime: Runtime, answers: pl.DataFrame, corpus: pl.DataFrame, topic: Topic) -> Scrubbed:
    study, candidates, spans = runtime.study, [], None
    if not answers.is_empty():
        producer = topic.composite(study.params.composite).producer
        composite = open_producer(producer, study, corpus, runtime, topic)
        panel = Panel(study.params.guards, topic, runtime)
        candidates = draw_candidates(answers, study.arms, topic, runtime.engine("scrubber"), composite, panel)
        spans = span_examples(answers, study.arms, topic, panel)
        keep_scrubs(candidates, study.arms, panel)
    scrubs, scores, pairs = scrub_tables(candidates, study.arms, topic)
    return Scrubbed(scrubs, scores, with_spans_and_anchors(pairs, study.arms, topic, spans))
