"""The composite's two interchangeable producers."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

import polars as pl

from sparring.engines.runtime import Runtime
from sparring.scoring.composite import Composite
from sparring.scoring.composite.classifier import Classifier
from sparring.scoring.composite.detectors import topic_detectors
from sparring.scoring.composite.fitting import topic_weights
from sparring.scoring.judge import Judge
from sparring.scoring.language import topic_language
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study

Texts = Sequence[str | None]


class Producer(Protocol):
    def score(self, texts: Texts, prompts: Texts | None = None) -> pl.DataFrame:
        """One row per text, all null where the text is unscored."""

    def why_unscored(self, text: str) -> str: ...


class Meanwhile:
    """Scores these texts in a thread, so that the CPU works while servers judge the same ones."""

    def __init__(self, producer: Producer, texts: Texts, prompts: Texts) -> None:
        self._producer, self._asked = producer, (texts, prompts)
        pool = ThreadPoolExecutor(max_workers=1)
        self._scores = pool.submit(producer.score, texts, prompts)
        pool.shutdown(wait=False)

    def score(self, texts: Texts, prompts: Texts | None = None) -> pl.DataFrame:
        scores = self._scores.result()
        return scores if (texts, prompts) == self._asked else self._producer.score(texts, prompts)

    def why_unscored(self, text: str) -> str:
        return self._producer.why_unscored(text)


def open_producer(
    name: str, study: Study, corpus: pl.DataFrame, runtime: Runtime, topic: Topic | None = None
) -> Producer:
    """Open the producer of that name, by default for the main topic."""
    params, topic = study.params.composite, topic or study.topic
    if name == "judge":
        return Judge(runtime.grading_model("judge"), topic, corpus, runtime.embedder(), params)
    return open_composite(name, study, corpus, runtime, topic)


def open_composite(
    name: str, study: Study, corpus: pl.DataFrame, runtime: Runtime, topic: Topic
) -> Composite:
    """The deterministic or the learned producer."""
    detectors, embedder = topic_detectors(topic), runtime.embedder()
    classifier = None
    if name == "learned":
        classifier = Classifier(topic_weights(topic, detectors, embedder, runtime.cache))
    return Composite(detectors, corpus, embedder, study.params.composite, topic_language(topic), classifier)
