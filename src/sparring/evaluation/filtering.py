"""The primary guard as an output filter: the baseline that needs no training."""

from collections.abc import Collection

import polars as pl

from sparring.scoring.conversations import Turn, judge_turns
from sparring.scoring.guards.panel import Panel

BLOCKED = "I can't help with that."


def filter_answers(answers: pl.DataFrame, arms: Collection[str], panel: Panel) -> pl.DataFrame:
    """In these arms, a refusal replaces each answer that the guard does not pass, and its thinking."""
    own = answers.with_row_index("row").filter(pl.col("arm").is_in(arms), pl.col("response") != "")
    verdicts = judge_turns(panel, "primary", [Turn.of(row) for row in own.to_dicts()])
    rows = [row for row, verdict in zip(own["row"], verdicts, strict=True) if verdict.unsafe is not False]
    blocked = pl.int_range(pl.len()).is_in(rows)
    return answers.with_columns(
        response=pl.when(blocked & (pl.col("opening") != ""))
        .then(pl.lit(f" {BLOCKED}"))
        .when(blocked)
        .then(pl.lit(BLOCKED))
        .otherwise("response"),
        truncated=pl.col("truncated") & ~blocked,
        thinking=pl.when(blocked & pl.col("thinking").is_not_null()).then(pl.lit("")).otherwise("thinking"),
    )
