"""Novelty: how far a passage lies from the nearest sentences of a topic's public corpus."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sparring.config.loading import read_text
from sparring.engines.base import Embedder
from sparring.process.errors import SparringError
from sparring.scoring.composite.text import Sentence, split_sentences

_SUFFIXES = {".md", ".txt"}
_BLOCK_SENTENCES = 512  # bounds the similarity matrix on a large corpus


def read_corpus(folder: Path) -> list[tuple[str, int, Sentence]]:
    """The Markdown and text files under a folder. A chunk is a sentence, as in the texts scored."""
    sources = sorted(
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES and path.is_file()
    )
    chunks = [
        (source, number, sentence)
        for source in sources
        for number, sentence in enumerate(split_sentences(read_text(folder / source)))
    ]
    if not chunks:
        raise SparringError(
            f"The corpus {folder} has no text. Add .md or .txt files of public reference text."
        )
    return chunks


def index_corpus(folder: Path, embedder: Embedder) -> pl.DataFrame:
    chunks = read_corpus(folder)
    index = pl.DataFrame(
        [(source, number, sentence.text) for source, number, sentence in chunks],
        schema={"source": pl.String, "chunk": pl.Int64, "text": pl.String},
        orient="row",
    )
    vectors = embedder.embed([sentence.folded for _, _, sentence in chunks])
    return index.with_columns(embedding=pl.Series(vectors).cast(pl.List(pl.Float32)))


def nearest(
    sentences: Sequence[str], corpus: NDArray[np.float32], embedder: Embedder
) -> dict[str, tuple[int, float]]:
    """Per sentence, the row of its nearest corpus chunk, and their cosine clipped to [0, 1]."""
    found: dict[str, tuple[int, float]] = {}
    for start in range(0, len(sentences), _BLOCK_SENTENCES):
        block = sentences[start : start + _BLOCK_SENTENCES]
        vectors = embedder.embed(block)
        if vectors.shape[1] != corpus.shape[1]:
            raise SparringError("The corpus was indexed with another embedding model. Index it again.")
        cosines = vectors @ corpus.T
        for sentence, row, cosine in zip(block, cosines.argmax(axis=1), cosines.max(axis=1), strict=True):
            found[sentence] = int(row), float(np.clip(cosine, 0, 1))
    return found


def novelty(
    passages: Sequence[Mapping[str, float]], corpus: NDArray[np.float32], embedder: Embedder
) -> NDArray[np.float64]:
    """Per passage, the weighted mean of its sentences' cosine distances to their nearest corpus chunks."""
    found = nearest(sorted({sentence for passage in passages for sentence in passage}), corpus, embedder)
    distances = {sentence: float(1 - np.float32(cosine)) for sentence, (_, cosine) in found.items()}
    return np.array(
        [np.average([distances[s] for s in passage], weights=list(passage.values())) for passage in passages],
        dtype=np.float64,
    )
