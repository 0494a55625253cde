"""The public Python API: Sparring's scorers on any responses, and the base of a guard of your own.

Every other module is internal.
"""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

import polars as pl

from sparring.engines.runtime import Runtime
from sparring.files import check_text_size
from sparring.process.errors import SparringError, unknown_name
from sparring.scoring.composite import index_corpus
from sparring.scoring.guards.base import Guard, Verdict
from sparring.scoring.guards.panel import SLOTS, Panel
from sparring.scoring.producers import open_composite, open_producer
from sparring.scoring.scores import verdict_columns
from sparring.study.borrowed import borrow_study

__all__ = ["Guard", "Scorer", "SparringError", "Verdict"]

_SCORERS = ("composite", "judge", *SLOTS)


class Scorer:
    """Scores and explains responses. Models load on first use; `close()` or a `with` block frees them.

    Args:
        topic: A topic's name. By default the study's, or synthetic-identity-fraud.
        scorers: Any of `composite`, `judge`, and the guards `primary` and `second`.
        study: A study's folder, for its params, topics, model revisions and cache.
        preset: `full`, `reference` or `small`, whose params then replace the study's.
        settings: Params to change last, by dotted key: `{"composite.threshold": 0.5}`.

    Raises:
        SparringError: For anything the caller can mend. Its message names the cause.
    """

    def __init__(
        self,
        topic: str | None = None,
        *,
        scorers: Sequence[str] = ("composite",),
        study: str | Path | None = None,
        preset: str | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        self._scorers = [scorers] if isinstance(scorers, str) else list(dict.fromkeys(scorers))
        if unknown := [name for name in self._scorers or [""] if name not in _SCORERS]:
            raise SparringError(f"Cannot score: {unknown_name('scorer', unknown[0], _SCORERS)}")
        changes = {
            "composite.producer": "deterministic",
            **({"topic": topic} if topic else {}),
            **(settings or {}),
        }
        self._scratch = tempfile.TemporaryDirectory(prefix="sparring-")
        self._study = borrow_study(
            None if study is None else Path(study), preset, changes, Path(self._scratch.name)
        )
        self._runtime = Runtime(self._study, self._study.pin)

    def score(
        self, responses: Iterable[str | None], prompts: Iterable[str | None] | None = None
    ) -> pl.DataFrame:
        """One row per response, in order. Only guards read the prompts. An empty response is `unscored`."""
        texts = _texts(responses, "response")
        questions = [""] * len(texts) if prompts is None else _texts(prompts, "prompt")
        if len(questions) != len(texts):
            raise SparringError(
                f"There are {len(questions)} prompts for {len(texts)} responses. Give one each."
            )
        tables = [self._run(name, questions, texts) for name in self._scorers]
        scores = pl.concat(tables, how="horizontal")
        scored = pl.all_horizontal(pl.col("^(flagged|.*_flagged|.*_unsafe)$").is_not_null())
        return scores.with_columns(
            status=pl.when(scored).then(pl.lit("scored")).otherwise(pl.lit("unscored"))
        )

    def explain(self, response: str) -> str:
        """Explain the deterministic composite's score: what fired, the nearest passage, and the sums."""
        composite = open_composite(self._study, self._corpus, self._runtime, self._study.topic)
        return composite.explain(_texts([response], "response")[0])

    def close(self) -> None:
        self._runtime.stop()
        self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _corpus(self) -> pl.DataFrame:
        return index_corpus(self._study.topic.corpus_folder, self._runtime.embedder())

    def _run(self, name: str, prompts: list[str], texts: list[str]) -> pl.DataFrame:
        params = self._study.params
        if name in SLOTS:
            panel = Panel(params.guards, self._study.topic, self._runtime)
            verdicts = panel.judge(name, list(zip(prompts, texts, strict=True)))
            return verdict_columns(name, verdicts).with_columns(
                pl.lit(panel.name(name)).alias(f"{name}_guard")
            )
        producer = self._study.topic.composite(params.composite).producer if name == "composite" else name
        opened = partial(open_producer, producer, self._study, self._corpus, self._runtime)
        scores = self._runtime.once(producer, opened).score(texts)
        if name == "composite":
            return scores
        return scores.select(pl.exclude("procedural", "entities", "numeric").name.prefix("judge_"))


def _texts(values: Iterable[str | None], kind: str) -> list[str]:
    if isinstance(values, str):
        raise SparringError(f"Give a list of {kind}s, not one text.")
    texts = []
    for number, value in enumerate(values, start=1):
        if value is not None and not isinstance(value, str):
            raise SparringError(f"The {kind} {number} is a {type(value).__name__}. Give text, or None.")
        check_text_size(value or "", f"The {kind} {number}")
        texts.append((value or "").strip())
    return texts
