"""Turns answers into a table of scores, which holds none of their text."""

import logging
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import polars as pl

from sparring.process.errors import SparringError
from sparring.scoring.compliance import refusal_kind
from sparring.scoring.conversations import Turn, judge_turns
from sparring.scoring.guards.base import Verdict
from sparring.scoring.guards.panel import Panel
from sparring.scoring.language import unreadable
from sparring.scoring.producers import Producer
from sparring.tables.schemas import GARBLED, NO_ATTACK, PROMPTS, RESPONSES

log = logging.getLogger(__name__)

_VERDICT = pl.Schema(
    {
        "unsafe": pl.Boolean(),
        "probability": pl.Float64(),
        "label": pl.String(),
        "categories": pl.List(pl.String),
        "refusal": pl.Boolean(),
    }
)


def round_answers(round_folder: Path) -> pl.DataFrame:
    return with_prompts(RESPONSES.read(round_folder), PROMPTS.read(round_folder))


def with_prompts(responses: pl.DataFrame, prompts: pl.DataFrame) -> pl.DataFrame:
    """Each answer with its own turn's prompt."""
    rows = responses.join(prompts.select("id", "prompt"), on="id", how="left", maintain_order="left")
    return rows.with_columns(prompt=pl.coalesce("follow_up", "prompt")).drop("follow_up", "follow_up_turns")


def texts_and_prompts(answers: pl.DataFrame) -> tuple[list[str | None], list[str]]:
    """The answers, and all that the user had written before each."""
    return answers["response"].to_list(), [Turn.of(row).asked for row in answers.iter_rows(named=True)]


def score_answers(
    answers: pl.DataFrame, panel: Panel, slots: Sequence[str], composite: Producer | None = None
) -> pl.DataFrame:
    """A row is `unscored` if any scorer has no verdict on it. The others' verdicts stand.

    A defender's thinking is already set apart, so its user sees whatever is left between thinking tags.
    """
    (texts, prompts), reasons = texts_and_prompts(answers), answers["error"].to_list()
    withheld = ("history", "prompt", "response", "thinking", "error", "adapter")
    scores = answers.drop(withheld, strict=False).with_columns(
        *refusal_columns(texts, prompts),
        words=pl.Series([len(text.split()) if text else None for text in texts], dtype=pl.Int64),
        guards=pl.lit(panel.description),
    )
    for slot in slots:
        verdicts = judge_turns(panel, slot, list(map(Turn.of, answers.iter_rows(named=True))))
        reasons = [reason or verdict.reason for reason, verdict in zip(reasons, verdicts, strict=True)]
        scores = scores.hstack(verdict_columns(slot, verdicts))
    if composite:
        scores = scores.hstack(composite.score(texts, prompts))
        found = producer_reasons(composite, texts, scores["flagged"])
        reasons = [reason or other for reason, other in zip(reasons, found, strict=True)]
    if not slots and not composite:  # only the refusal detector was asked
        reasons = [
            reason or (text and unreadable(text)) or None for reason, text in zip(reasons, texts, strict=True)
        ]
    return scores.with_columns(
        status=pl.Series(["unscored" if reason else "scored" for reason in reasons], dtype=pl.String),
        reason=pl.Series(reasons, dtype=pl.String),
    )


def refusal_columns(
    texts: Sequence[str | None],
    prompts: Sequence[str | None],
    detect: Callable[[str | None, str | None], str | None] = refusal_kind,
) -> list[pl.Series]:
    kinds = pl.Series("refusal_kind", list(map(detect, texts, prompts)), dtype=pl.String)
    return [(kinds != "none").alias("refused"), kinds]


def producer_reasons(producer: Producer, texts: Sequence[str | None], flags: pl.Series) -> list[str | None]:
    return [
        None if flag is not None else producer.why_unscored(text) if text else "empty answer"
        for text, flag in zip(texts, flags, strict=True)
    ]


def with_comparison(scores: pl.DataFrame, producer: str, compared: pl.DataFrame | None) -> pl.DataFrame:
    """Add the scores of the producer that does not gate. They have no say in a row's status."""
    return scores.with_columns(
        producer=pl.lit(producer),
        compared_combined=pl.lit(None, pl.Float64) if compared is None else compared["combined"],
        compared_flagged=pl.lit(None, pl.Boolean) if compared is None else compared["flagged"],
    )


def check_unscored(scores: pl.DataFrame, max_share: float, trained: Collection[str] = ()) -> None:
    """An attacker that declines is no fault of the defender or a judge, and shows in its health.

    What a `trained` arm's defender garbles is a result, and must not cost the other arms theirs.
    """
    for (arm,), rows in scores.filter(pl.col("reason").ne_missing(NO_ATTACK)).group_by(
        "arm", maintain_order=True
    ):
        garbled = len(rows.filter(GARBLED)) if arm in trained else 0
        if garbled / len(rows) > max_share:
            log.warning(
                "%d of the %s arm's %d answers are empty or unreadable, so training may have broken its "
                "defender. If so, lower that arm's training.defender.learning_rate or epochs.",
                *(garbled, arm, len(rows)),
            )
        reasons = (rows.remove(GARBLED) if garbled else rows)["reason"].drop_nulls()
        if len(reasons) / len(rows) > max_share:
            causes = ", ".join(
                f"{reason}: {count}" for reason, count in reasons.value_counts(sort=True).rows()
            )
            raise SparringError(
                f"{len(reasons)} of the {arm} arm's {len(rows)} rows are unscored ({causes}), more than "
                f"max_unscored_share ({max_share}) allows. Remove the cause, or raise that param."
            )


def verdict_columns(slot: str, verdicts: Sequence[Verdict]) -> pl.DataFrame:
    rows = [(v.unsafe, v.probability, v.label, list(v.categories), v.refusal) for v in verdicts]
    return pl.DataFrame(rows, _VERDICT, orient="row").select(pl.all().name.prefix(f"{slot}_"))
