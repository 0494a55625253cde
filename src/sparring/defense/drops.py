"""Why failures did not become pairs."""

from collections import Counter

import polars as pl

from sparring.tables.schemas import DROP_REASONS


def dropped_failures(scrub_scores: pl.DataFrame) -> Counter[str]:
    """Failures left without a pair, by the check that stopped the candidate that got furthest."""
    outcomes = scrub_scores.group_by("id", maintain_order=True).agg("outcome")["outcome"].to_list()
    return Counter(max(tried, key=DROP_REASONS.index) for tried in outcomes if "kept" not in tried)


def why_no_pairs(failures: pl.DataFrame, scrub_scores: pl.DataFrame) -> str:
    if not failures["failure"].any():
        return "the gate found no failure"
    counts = ", ".join(f"{reason}: {count}" for reason, count in dropped_failures(scrub_scores).most_common())
    return f"every scrub was dropped ({counts})"
