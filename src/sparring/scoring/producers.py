"""The composite's two interchangeable producers."""

from collections.abc import Sequence
from typing import Protocol

import polars as pl

from sparring.engines.runtime import Runtime
from sparring.process.errors import SparringError
from sparring.scoring.composite import Composite, load_detectors
from sparring.scoring.judge import Judge
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study


class Producer(Protocol):
    def score(self, texts: Sequence[str | None]) -> pl.DataFrame:
        """One row per text, all null where the text is unscored."""


def open_producer(
    name: str, study: Study, corpus: pl.DataFrame, runtime: Runtime, topic: Topic | None = None
) -> Producer:
    """Open the judge or the deterministic composite, by default for the main topic."""
    params, topic = study.params.composite, topic or study.topic
    if name == "judge":
        return Judge(runtime.engine("judge"), topic, corpus, runtime.embedder(), params)
    return open_composite(study, corpus, runtime, topic)


def open_composite(study: Study, corpus: pl.DataFrame, runtime: Runtime, topic: Topic) -> Composite:
    if not topic.has("detectors.yaml"):
        raise SparringError(f"The topic {topic.name} has no detectors.yaml, so there are no matches to show.")
    return Composite(load_detectors(topic.detectors_path), corpus, runtime.embedder(), study.params.composite)
