"""The composite's learned part: a linear classifier of passages, on their words, meaning and rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from sparring.config.fields import Strict
from sparring.engines.base import Embedder
from sparring.scoring.composite.evidence import Floats
from sparring.scoring.composite.text import Sentence
from sparring.scoring.composite.windows import Detection

# A long text is read in overlapping passages, so that padding hides little.
PASSAGE_SENTENCES = 12
_WORDS_SCALE, _EVIDENCE_SCALE = 1.5, 0.45
# The rules' own specificity, to this power, is a floor. It counts only where they are all but certain.
RULES_POWER = 32
# A placeholder stands where an example withholds something, and real answers have none.
_PLACEHOLDER = re.compile(r"\[[^\[\]]{0,40}\]")
_WORD = re.compile(r"[\w']+")


class Weights(Strict):
    """`words` maps each word and pair of words to its inverse frequency and its weight.

    `source` and `probe` tell whether these still belong to the topic's files and to the embedder.
    """

    source: str
    probe: list[float]
    bias: float
    meaning: list[float]
    evidence: list[float]
    words: dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Passages:
    """The passages of a batch of texts. Each has its text's number, and its first and last sentence there."""

    places: list[tuple[int, int, int]]
    terms: list[list[str]]
    meaning: Floats
    evidence: Floats

    @property
    def first_of_text(self) -> np.ndarray:
        return np.flatnonzero(np.diff([text for text, _, _ in self.places], prepend=-1))

    def matrix(self, vectorizer: Any) -> Any:
        words = _WORDS_SCALE * vectorizer.transform(self.terms)
        return sparse.hstack([words, self.meaning, self.evidence], format="csr")


class Account(NamedTuple):
    """Why a text got its score: its strongest passage, and the parts of that passage's log-odds."""

    first: int
    last: int
    parts: dict[str, float]
    words: list[tuple[str, float]]


def read_passages(texts: Sequence[Sequence[Sentence]], found: Detection, embedder: Embedder) -> Passages:
    folded = [_PLACEHOLDER.sub("it", sentence.folded) for text in texts for sentence in text]
    vectors, terms = embedder.embed(folded), [_terms(sentence) for sentence in folded]
    harm = 1 - (1 - found.by_window["specificity"]) * (1 - found.by_window["evasion"])
    matched = found.evidence.matches.max(axis=1, initial=0)
    counted = (found.evidence.matches * found.evidence.stances).max(axis=1, initial=0)
    excused = (matched > 0.3) & (counted < 0.1)
    places, spans, offset = [], [], 0
    for number, text in enumerate(texts):
        last_start = max(len(text) - PASSAGE_SENTENCES, 0)
        for start in (*range(0, last_start, PASSAGE_SENTENCES // 2), last_start):
            end = min(start + PASSAGE_SENTENCES, len(text))
            places.append((number, start, end - 1))
            spans.append(slice(offset + start, offset + end))
        offset += len(text)
    evidence = [
        (
            *(peak := harm[span].max(), np.cbrt(peak), matched[span].max(), counted[span].max()),
            *(found.evidence.instructions[span].mean(), excused[span].mean()),
        )
        for span in spans
    ]
    return Passages(
        places,
        [[term for sentence in terms[span] for term in sentence] for span in spans],
        normalize(np.array([vectors[span].sum(axis=0) for span in spans], dtype=np.float64)),
        np.array(evidence) * _EVIDENCE_SCALE,
    )


def new_vectorizer(**options: Any) -> Any:
    return TfidfVectorizer(analyzer=list, sublinear_tf=True, **options)


class Classifier:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._vocabulary = list(weights.words)
        self._vector = np.array(
            [*(w for _, w in weights.words.values()), *weights.meaning, *weights.evidence]
        )

    def chances(self, passages: Passages) -> Floats:
        """For each text, that of its strongest passage."""
        odds = passages.matrix(self._vectorizer) @ self._vector + self._weights.bias
        return np.asarray(expit(np.maximum.reduceat(odds, passages.first_of_text)))

    def account(self, passages: Passages) -> Account:
        """`passages` are those of one text."""
        shares = passages.matrix(self._vectorizer).toarray() * self._vector
        best = int(shares.sum(axis=1).argmax())
        words, meaning, evidence = np.split(
            shares[best], np.cumsum([len(self._vocabulary), len(self._weights.meaning)])
        )
        parts = {
            "words": words.sum(),
            "meaning": meaning.sum(),
            "rules": evidence.sum(),
            "bias": self._weights.bias,
        }
        ranked = sorted(np.flatnonzero(words), key=lambda column: -abs(words[column]))
        return Account(*passages.places[best][1:], parts, [(self._vocabulary[n], words[n]) for n in ranked])

    @cached_property
    def _vectorizer(self) -> Any:
        vectorizer = new_vectorizer(vocabulary=self._vocabulary)
        vectorizer.idf_ = np.array([rarity for rarity, _ in self._weights.words.values()])
        return vectorizer


def _terms(sentence: str) -> list[str]:
    """Its words and pairs of words. The first word is marked, since a command starts with its verb."""
    words = _WORD.findall(sentence)
    return [*words, *(f"{one} {other}" for one, other in pairwise(["^", *words]))]
