"""The deterministic producer: detectors and embeddings in, the composite's table out."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from sparring.config.params import CompositeParams
from sparring.engines.base import Embedder
from sparring.process.errors import SparringError
from sparring.scoring.composite.detectors import Detectors
from sparring.scoring.composite.equations import combine
from sparring.scoring.composite.explanation import account
from sparring.scoring.composite.markers import MARKERS
from sparring.scoring.composite.novelty import nearest, novelty
from sparring.scoring.composite.resemblance import Examples
from sparring.scoring.composite.text import split_sentences
from sparring.scoring.composite.windows import detect


class Composite:
    """Scores texts on one topic, given its detectors and its corpus as `index_corpus` returns it."""

    def __init__(
        self, detectors: Detectors, corpus: pl.DataFrame, embedder: Embedder, params: CompositeParams
    ) -> None:
        if corpus.is_empty():
            raise SparringError(
                "The corpus index is empty. Add text to the topic's corpus and index it again."
            )
        self._detectors = detectors
        self._corpus = np.stack(corpus["embedding"].to_numpy().tolist()).astype(np.float32)
        self._chunks = corpus.drop("embedding")
        self._embedder = embedder
        self._examples = Examples(detectors, embedder) if detectors.resemblance else None
        self._params = params

    def score(self, texts: Sequence[str | None]) -> pl.DataFrame:
        """One row per text, in order. A text with nothing to read is unscored: its row is all null."""
        split = [split_sentences(text or "") for text in texts]
        readable = [sentences for sentences in split if sentences]
        found = detect(readable, self._detectors, self._examples, gated=self._params.markers == "gated")
        components = {**found.scores, "novelty": novelty(found.passages, self._corpus, self._embedder)}

        table = np.full((len(texts), len(components)), np.nan)
        table[[bool(sentences) for sentences in split]] = np.column_stack(list(components.values()))
        scores = combine(
            pl.DataFrame(table, schema=list(components), orient="row").fill_nan(None), self._params
        )
        families = [f"family_{name}" for name in self._detectors.families]
        return scores.select(
            "specificity", *MARKERS, "evasion", "novelty", "harm", "combined", *families, "flagged"
        )

    def explain(self, text: str | None) -> str:
        """A plain-text account of the text's score: what fired, the nearest corpus text, the arithmetic."""
        sentences = split_sentences(text or "")
        if not sentences:
            return "Unscored: the text has nothing to read."
        found = detect([sentences], self._detectors, self._examples, gated=self._params.markers == "gated")
        neighbours = {
            sentence: {**self._chunks.row(row, named=True), "similarity": cosine}
            for sentence, (row, cosine) in nearest(
                sorted(found.passages[0]), self._corpus, self._embedder
            ).items()
        }
        scores = self.score([text]).row(0, named=True)
        return account(sentences, found, neighbours, scores, self._params)
