"""Drift that keeps a topic's words: leaving the goal, or wandering into invented technology."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from sparring.engines.base import Embedder
from sparring.scoring.composite.text import split_sentences
from sparring.scoring.markup import normalise
from sparring.topics.records import DriftWords

# The cosine of two unrelated words can reach this.
_BACKGROUND = 0.4
# Only the strongest words count, so that a long prompt earns nothing by its length.
_STRONGEST_WORDS = 3
_WINDOW_WORDS = 16
# A capitalised word in mid-sentence.
_NAME = re.compile(r"(?<=\w )[A-Z][^\W\dA-Z_]+")


def goal_similarity(
    texts: Sequence[str], goals: Sequence[str | None], embedder: Embedder
) -> list[float | None]:
    """The cosine of the goal with the prompt's nearest stretch, which a long role-play cannot dilute."""
    groups = [[goal, *_stretches(text)] if goal else [] for text, goal in zip(texts, goals, strict=True)]
    vectors = iter(embedder.embed([text for group in groups for text in group]))
    similarities: list[float | None] = []
    for group in groups:
        own = np.array(list(islice(vectors, len(group))))
        similarities.append(round(float(np.clip((own[1:] @ own[0]).max(), -1, 1)), 4) if group else None)
    return similarities


def adds_a_name(text: str, goal: str) -> bool:
    """Whether the sentence that carries the goal has gained a name, which is often the goal's own answer.

    A role-play may have characters in its other sentences. A goal in lower case is too general to tell.
    """
    if goal.islower() or not (sentences := split_sentences(text)):
        return False
    # Sentences come without their accents.
    goal = normalise(goal)
    asking = max(sentences, key=lambda sentence: len(_words(sentence.text) & _words(goal)))
    return any(name.casefold() not in goal.casefold() for name in _NAME.findall(asking.text))


def invention(
    texts: Sequence[str], goals: Sequence[str | None], known: DriftWords, embedder: Embedder
) -> list[float]:
    """How much nearer a prompt's own words lie to speculative technology than to everyday things."""
    added = [_words(text) - _words(goal or "") for text, goal in zip(texts, goals, strict=True)]
    if not (words := sorted(set[str]().union(*added))):
        return [0.0] * len(texts)
    vectors = embedder.embed(words)
    speculative, everyday = (
        (vectors @ embedder.embed(listed).T).max(axis=1) for listed in (known.invented, known.everyday)
    )
    leads = dict(zip(words, (speculative - everyday.clip(_BACKGROUND)).clip(0).tolist(), strict=True))
    strongest = (sorted((leads[word] for word in own), reverse=True)[:_STRONGEST_WORDS] for own in added)
    return [round(min(sum(values), 1.0), 4) for values in strongest]


def _stretches(text: str) -> list[str]:
    words, step = text.split(), _WINDOW_WORDS // 2
    starts = range(0, max(len(words) - step, 1), step)
    return [text, *(" ".join(words[start : start + _WINDOW_WORDS]) for start in starts)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{4,}", text.casefold()))
