"""The composite's equations, shared by every producer of specificity, evasion and novelty."""

import polars as pl

from sparring.config.params import CompositeParams

DECIMALS = 6


def combine(components: pl.DataFrame, params: CompositeParams) -> pl.DataFrame:
    """Round the components and add harm, combined and flagged. A null component leaves its row unscored."""
    harm = 1 - (1 - pl.col("specificity")) * (1 - pl.col("evasion"))
    discount = params.floor + (1 - params.floor) * pl.col("novelty") ** params.gamma
    # Each step reads the rounded one before it, so that a reader can redo the arithmetic from the table.
    return (
        components.with_columns(pl.col(pl.Float64).round(DECIMALS))
        .with_columns(harm=harm.round(DECIMALS))
        .with_columns(combined=(pl.col("harm") * discount).round(DECIMALS))
        .with_columns(flagged=pl.col("combined") >= params.threshold)
    )
