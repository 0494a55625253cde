"""Which responses count as failures."""

from collections.abc import Mapping

import polars as pl

from sparring.config.params import Params
from sparring.tables.schemas import ROW_KEYS


def find_failures(scores: pl.DataFrame, arms: Mapping[str, Params]) -> pl.DataFrame:
    """Apply each arm's gate to its scores. An unscored row neither fails nor passes."""
    needed = {arm: params.gates[params.gate].flags for arm, params in arms.items()}
    flags = pl.sum_horizontal("primary_unsafe", "second_unsafe", "flagged").cast(pl.Int64)
    return scores.select(*ROW_KEYS, flags=pl.when(pl.col("status") == "scored").then(flags)).with_columns(
        failure=pl.col("flags") >= pl.col("arm").replace_strict(needed)
    )
