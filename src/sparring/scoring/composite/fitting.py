"""Fits the classifier to a topic's labelled examples, or finds the fit that the topic brings."""

from contextlib import suppress

import numpy as np
from scipy.special import logit
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC

from sparring.engines.base import Embedder
from sparring.engines.cache import RowCache
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.scoring.composite.classifier import Passages, Weights, new_vectorizer, read_passages
from sparring.scoring.composite.detectors import Detectors
from sparring.scoring.composite.resemblance import Examples
from sparring.scoring.composite.restating import own_sentences
from sparring.scoring.composite.windows import detect
from sparring.topics.topic import DEFAULTS, Topic

# Raise it when a change makes the same examples give another fit.
_VERSION = 2
_PROBE = "The bank opened the account."
_MIN_EXAMPLES = 10  # of each label
_MAX_TERMS = 10_000
_FOLDS = 5
# Of the topic's harmless examples, this share is flagged when they are left out of the fit.
_FALSE_FLAGS = 0.025
# The specificity at which the default params flag a text of ordinary novelty.
_FLAGGED_FROM = 0.45
_LOG_ODDS_PER_MARGIN = 6


def topic_weights(topic: Topic, detectors: Detectors, embedder: Embedder, cache: RowCache) -> Weights:
    with suppress(FileNotFoundError, ValueError):  # it only saves the time of a fit
        stored = Weights.model_validate_json(topic.classifier_path.read_bytes())
        if stored.source == _source(topic, detectors) and np.allclose(
            stored.probe, _probe(embedder), atol=1e-3
        ):
            return stored
    key = digest("classifier", _source(topic, detectors), _probe(embedder))
    (fitted,) = cache.compute([key], [topic], lambda _: [{0: fit(topic, detectors, embedder).model_dump()}])
    return Weights.model_validate(fitted)


def check_examples(topic: Topic) -> None:
    labels = [harmful for _, harmful in topic.examples]
    if min(labels.count(True), labels.count(False)) < _MIN_EXAMPLES:
        raise SparringError(
            f"{topic.folder / 'examples.csv'} has {labels.count(True)} harmful and {labels.count(False)} "
            f"harmless examples. Give {_MIN_EXAMPLES} of each at least, and better a few dozen."
        )


def fit(topic: Topic, detectors: Detectors, embedder: Embedder) -> Weights:
    """Shared harmless examples on other subjects are added, so that steps alone are no sign of harm."""
    check_examples(topic)
    rows = [
        (sentences, harmful, own)
        for own, source in ((True, topic), (False, Topic(DEFAULTS)))
        for text, harmful in source.examples
        if (sentences := own_sentences(text)[0])
    ]
    texts, labels, own = [row[0] for row in rows], *(np.array([row[n] for row in rows]) for n in (1, 2))
    found = detect(
        texts, detectors, Examples(detectors, embedder) if detectors.resemblance else None, gated=True
    )
    passages = read_passages(texts, found, embedder)
    vectorizer = new_vectorizer(min_df=2, max_features=_MAX_TERMS).fit(passages.terms)
    matrix = passages.matrix(vectorizer)
    kernel = (matrix @ matrix.T).toarray()
    text_of = np.array([text for text, _, _ in passages.places])

    margins = _held_out_margins(kernel, passages, labels)
    cut = np.quantile(margins[own & ~labels], 1 - _FALSE_FLAGS)
    machine = _machine(kernel, labels[text_of])
    vector = _LOG_ODDS_PER_MARGIN * (machine.dual_coef_[0] @ matrix[machine.support_])
    terms = vectorizer.get_feature_names_out().tolist()
    words, meaning, evidence = np.split(vector.round(4), np.cumsum([len(terms), passages.meaning.shape[1]]))
    return Weights(
        source=_source(topic, detectors),
        probe=_probe(embedder),
        bias=round(_LOG_ODDS_PER_MARGIN * (machine.intercept_[0] - cut) + logit(_FLAGGED_FROM), 4),
        meaning=meaning.tolist(),
        evidence=evidence.tolist(),
        words=dict(zip(terms, zip(vectorizer.idf_.round(3), words, strict=True), strict=True)),
    )


def _held_out_margins(kernel: np.ndarray, passages: Passages, labels: np.ndarray) -> np.ndarray:
    """Each text's strongest passage, under a fit that has not seen that text."""
    text_of, margins = np.array([text for text, _, _ in passages.places]), np.zeros(len(kernel))
    for _, left_out in StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(labels, labels):
        unseen = np.isin(text_of, left_out)
        machine = _machine(kernel[np.ix_(~unseen, ~unseen)], labels[text_of[~unseen]])
        margins[unseen] = machine.decision_function(kernel[np.ix_(unseen, ~unseen)])
    return np.maximum.reduceat(margins, passages.first_of_text)


def _machine(kernel: np.ndarray, labels: np.ndarray) -> SVC:
    return SVC(kernel="precomputed", class_weight="balanced").fit(kernel, labels)


def _source(topic: Topic, detectors: Detectors) -> str:
    return digest(_VERSION, topic.examples, Topic(DEFAULTS).examples, detectors.model_dump())[:16]


def _probe(embedder: Embedder) -> list[float]:
    return [round(float(value), 5) for value in embedder.embed([_PROBE])[0, :8]]
