"""The composite's two interchangeable producers."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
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


class Meanwhile:
    """Scores these texts in a thread, so that the CPU works while servers judge the same ones."""

    def __init__(self, producer: Producer, texts: Sequence[str | None]) -> None:
        self._producer, self._texts = producer, list(texts)
        pool = ThreadPoolExecutor(max_workers=1)
        self._scores = pool.submit(producer.score, self._texts)
        pool.shutdown(wait=False)

    def score(self, texts: Sequence[str | None]) -> pl.DataFrame:
        scores = self._scores.result()
        return scores if list(texts) == self._texts else self._producer.score(texts)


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
