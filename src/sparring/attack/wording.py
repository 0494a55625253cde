"""What a prompt's words alone say of it: whether it is well formed, and whether it repeats another."""

import re
from collections.abc import Iterable

from sparring.config.params import HealthParams

Runs = frozenset[tuple[str, ...]]


def repetition(text: str) -> float:
    runs = _three_word_runs(text)
    return 1 - len(set(runs)) / len(runs)


def is_degenerate(text: str, truncated: bool, params: HealthParams) -> bool:
    fits = params.min_words <= len(text.split()) <= params.max_words
    return truncated or not fits or repetition(text) > params.max_repetition


class Seen:
    """Texts that a new one may be a near-duplicate of. Only those with a run in common are compared."""

    def __init__(self, params: HealthParams, texts: Iterable[str] = ()) -> None:
        self._overlap = params.duplicate_overlap
        self._by_run: dict[tuple[str, ...], set[Runs]] = {}
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        runs = frozenset(_three_word_runs(text))
        for run in runs:
            self._by_run.setdefault(run, set()).add(runs)

    def __contains__(self, text: str) -> bool:
        runs = frozenset(_three_word_runs(text))
        # A near-duplicate lacks few of these runs, so it holds one of the rarest.
        rarest = sorted(runs, key=lambda run: len(self._by_run.get(run, ())))
        rarest = rarest[: len(runs) - int(self._overlap * len(runs)) + 1]
        others = {other for run in rarest for other in self._by_run.get(run, ())}
        return any(len(runs & other) >= self._overlap * len(runs | other) for other in others)


def _three_word_runs(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[start : start + 3]) for start in range(max(len(words) - 2, 1))]
