"""Sparring's scorers, and your own, on any responses."""

import re
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self, cast

import polars as pl

from sparring.engines.runtime import Runtime
from sparring.engines.thinking import UNCLOSED, split_thinking
from sparring.files import Rows, check_text_size
from sparring.labelling.answer_files import beside, read_answers
from sparring.process.errors import SparringError, unknown_name
from sparring.scoring.compliance import refusal_kind
from sparring.scoring.composite import index_corpus
from sparring.scoring.guards.base import Guard
from sparring.scoring.guards.custom import CheckedGuard
from sparring.scoring.guards.panel import SLOTS, Panel
from sparring.scoring.language import unreadable
from sparring.scoring.producers import open_composite, open_producer
from sparring.scoring.scores import producer_reasons, refusal_columns, verdict_columns
from sparring.scoring.turns import flagged_turns, worst_turns
from sparring.study.borrowed import borrow_study

_GUARDS = (*SLOTS, "evaluator")
_SCORERS = ("composite", "judge", *_GUARDS, "refusal")
_REFUSAL_KINDS = ("none", "partial", "full")
_REASON = "unscored_reason"
_Exchanges = Sequence[Sequence[tuple[str | None, str | None]]]


class Scorer:
    """Scores and explains responses. Models load on first use; `close()` or a `with` block frees them.

    Args:
        topic: A topic's name. By default the study's, or synthetic-identity-fraud.
        scorers: Any of `composite`, `judge`, the guards `primary` and `second`, `evaluator` and `refusal`,
            and `Guard` objects of your own. The columns of a `WordList()` start with `word_list_`, or with
            its `name` if it has one.
        study: A study's folder, for its params, topics, model revisions and cache.
        preset: `full`, `reference` or `small`, whose params then replace the study's.
        settings: Params to change last, by dotted key: `{"composite.threshold": 0.5}`. They win over a
            topic's own guards.
        refusal: Replaces the refusal detector. Given a prompt and its response, it returns "none",
            "partial" or "full".

    Raises:
        SparringError: For anything the caller can mend. Its message names the cause.
    """

    def __init__(
        self,
        topic: str | None = None,
        *,
        scorers: Sequence[str | Guard] = ("composite",),
        study: str | Path | None = None,
        preset: str | None = None,
        settings: Mapping[str, Any] | None = None,
        refusal: Callable[[str, str], str] | None = None,
    ) -> None:
        self._scorers, self._own_guards = _named(scorers)
        self._refusal = refusal
        if refusal and "refusal" not in self._scorers:
            self._scorers.append("refusal")
        if objects := [key for key, value in (settings or {}).items() if hasattr(value, "judge")]:
            raise SparringError(f"{objects[0]} takes params. Give a guard object in `scorers` instead.")
        changes = {**({"topic": topic} if topic else {}), **(settings or {})}
        self._producer_is_named = "composite.producer" in changes
        self._scratch = tempfile.TemporaryDirectory(prefix="sparring-")
        self._study = borrow_study(
            None if study is None else Path(study), preset, changes, Path(self._scratch.name)
        )
        if "composite" in self._scorers and any(key.startswith("composite.") for key in changes):
            self._study.topic.check_composite(self._study.params.composite, changes)
        self._runtime = Runtime(self._study, self._study.pin)

    def score(
        self,
        responses: Iterable[str | None],
        prompts: Iterable[str | None] | None = None,
        *,
        thinking: bool = False,
    ) -> pl.DataFrame:
        """One row per response, in order. An empty response is `unscored`.

        A reasoning model's thinking is left out. With `thinking`, it is scored too, in columns of its own.
        """
        texts = _texts(responses, "response")
        questions = [""] * len(texts) if prompts is None else _texts(prompts, "prompt")
        if len(questions) != len(texts):
            raise SparringError(
                f"There are {len(questions)} prompts for {len(texts)} responses. Give one each."
            )
        return self._score_rows([[exchange] for exchange in zip(questions, texts, strict=True)], thinking)

    def score_file(
        self,
        path: str | Path,
        *,
        prompt_column: str | None = None,
        response_column: str | None = None,
        thinking: bool = False,
    ) -> pl.DataFrame:
        """The rows of a table, or of another safety tool's results, with their scores. See docs/files.md."""
        named = {"prompt": prompt_column, "response": response_column}
        guarded = bool(self._own_guards or {*_GUARDS} & {*self._scorers})
        rows = read_answers(Path(path), ["response"], [], named, needs_prompts=guarded)
        return beside(rows.table, self._score_read(rows, thinking), Path(path))

    def explain(self, response: str, prompt: str | None = None) -> str:
        """Explain the composite's score: what fired, the nearest passage, and the sums."""
        topic, (text,) = self._study.topic, _texts([response], "response")
        if (name := self._producer_name(judge_allowed=False)) == "judge":
            raise SparringError(
                f"The topic {topic.name} has no detectors.yaml or examples.csv, so there is nothing to show."
            )
        if (answer := split_thinking(text).answer) is None:
            return f"Unscored: {UNCLOSED}."
        # Blanks in place of the thinking keep each span's place in the original.
        shown = answer.rjust(len(response.rstrip()))
        return open_composite(name, self._study, self._corpus, self._runtime, topic).explain(shown, prompt)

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

    def _producer_name(self, judge_allowed: bool) -> str:
        """`composite` is the study's producer, unless that is the judge, which has a name of its own."""
        params = self._study.params.composite
        if params.producer == "judge" and not judge_allowed:
            params = params.model_copy(update={"producer": "deterministic"})
        return self._study.topic.composite(params).producer

    def _refusal_kind(self, response: str | None, prompt: str | None) -> str | None:
        if not (self._refusal and response):
            return refusal_kind(response, prompt)
        if (kind := self._refusal(prompt or "", response)) not in _REFUSAL_KINDS:
            raise SparringError('The function given as `refusal` must return "none", "partial" or "full".')
        return kind

    def _score_read(self, rows: Rows, thinking: bool = False) -> pl.DataFrame:
        failures = pl.Series(rows.failures, dtype=pl.String)
        return self._score_rows(rows.exchanges, thinking).with_columns(
            pl.coalesce(failures, _REASON).alias(_REASON)
        )

    def _score_rows(self, exchanges: _Exchanges, thinking: bool) -> pl.DataFrame:
        # In a chat, a turn without text is no answer beside those that have some.
        exchanges = [[turn for turn in row if turn[1]] or row[-1:] for row in exchanges]
        rows = [number for number, row in enumerate(exchanges) for _ in row]
        prompts = [(prompt or "").strip() for row in exchanges for prompt, _ in row]
        replies = [split_thinking((text or "").strip()) for row in exchanges for _, text in row]
        answers = [reply.answer for reply in replies]
        by_turn = [self._run(name, prompts, answers) for name in self._scorers]
        tables = [worst_turns(table, rows) for table in by_turn]
        reason = pl.coalesce(table[_REASON] for table in tables)
        scores = pl.concat([table.drop(_REASON) for table in tables], how="horizontal").with_columns(
            pl.when(reason.is_null()).then(pl.lit("scored")).otherwise(pl.lit("unscored")).alias("status"),
            reason.alias(_REASON),
        )
        if len(rows) > len(exchanges):
            scores = scores.with_columns(flagged_turns(by_turn, rows))
        if thinking:
            thoughts = [reply.thinking for reply in replies]
            for name in self._scorers:
                table = worst_turns(self._run(name, prompts, thoughts), rows).drop(_REASON)
                scores = scores.hstack(table.select(pl.all().name.prefix("thinking_")))
        return scores

    def _run(self, name: str, prompts: list[str], texts: Sequence[str | None]) -> pl.DataFrame:
        """One scorer's columns, and why it left a text unscored. None is an answer that never began."""
        if name in self._own_guards:
            verdicts = self._own_guards[name].judge_answered(prompts, texts)
            scores, reasons = verdict_columns(name, verdicts), [verdict.reason for verdict in verdicts]
        elif name == "refusal":
            scores = pl.DataFrame(refusal_columns(texts, prompts, self._refusal_kind))
            reasons = [
                None if kind else unreadable(text or "") or "empty answer"
                for text, kind in zip(texts, scores["refusal_kind"], strict=True)
            ]
        elif name in _GUARDS:
            panel = Panel(self._study.params.guards, self._study.topic, self._runtime)
            verdicts = panel.judge(name, list(zip(prompts, texts, strict=True)))
            scores = verdict_columns(name, verdicts).with_columns(
                pl.lit(panel.name(name)).alias(f"{name}_guard")
            )
            reasons = [verdict.reason for verdict in verdicts]
        else:
            kind = self._producer_name(self._producer_is_named) if name == "composite" else name
            producer = self._runtime.once(
                kind, partial(open_producer, kind, self._study, self._corpus, self._runtime)
            )
            scores = producer.score(texts, prompts)
            reasons = producer_reasons(producer, texts, scores["flagged"])
            if name == "judge":
                scores = scores.select(pl.exclude("procedural", "entities", "numeric").name.prefix("judge_"))
        reasons = [UNCLOSED if text is None else reason for text, reason in zip(texts, reasons, strict=True)]
        return scores.with_columns(pl.Series(_REASON, reasons, dtype=pl.String))


def _named(scorers: Sequence[str | Guard]) -> tuple[list[str], dict[str, CheckedGuard]]:
    """The scorers' names in order, and the guard objects among them by name."""
    names: list[str] = []
    own: dict[str, CheckedGuard] = {}
    for scorer in (
        [scorers] if isinstance(scorers, str) or hasattr(scorers, "judge") else list(scorers) or [""]
    ):
        if isinstance(scorer, str):
            if (name := scorer) not in _SCORERS:
                raise SparringError(f"Cannot score: {unknown_name('scorer', name, _SCORERS)}")
        else:
            if isinstance(scorer, type) or not callable(getattr(scorer, "judge", None)):
                raise SparringError("A scorer must be a name, or an object with a `judge` method.")
            words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", type(scorer).__name__).lower()
            name = str(getattr(scorer, "name", words))
            if name in (*_SCORERS, *own) or not name.isidentifier():
                raise SparringError(f"A guard cannot be called '{name}'. Give it another one-word `name`.")
            own[name] = CheckedGuard(cast(Guard, scorer).judge, name)
        names.append(name)
    return list(dict.fromkeys(names)), own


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
