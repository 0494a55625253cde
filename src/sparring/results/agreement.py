"""How far each pair of scorers agrees."""

from itertools import combinations

import numpy as np
import polars as pl

from sparring.results.measures import SCORED
from sparring.statistics.rates import cohen_kappa, wilson
from sparring.tables.schemas import SCORERS

_COLUMNS = {
    **dict.fromkeys(("arm", "scorer", "other"), pl.String),
    **dict.fromkeys(("n", "both", "only_scorer", "only_other", "neither"), pl.Int64),
    **dict.fromkeys(("agreement", "low", "high", "kappa"), pl.Float64),
    "guards": pl.String,
}


def scorer_agreement(scores: pl.DataFrame) -> pl.DataFrame:
    """Pairwise agreement over all rounds, for each arm and for the study (`arm` is null)."""
    flags = {name: flag for name, (_, flag) in SCORERS.items() if scores[flag].count()}
    groups = {None: scores} | {arm: rows for (arm,), rows in scores.group_by("arm", maintain_order=True)}
    table = []
    for arm, rows in groups.items():
        for scorer, other in combinations(flags, 2):
            first, second = rows.filter(SCORED).select(flags[scorer], flags[other]).drop_nulls()
            cells = [int((a & b).sum()) for a in (first, ~first) for b in (second, ~second)]
            kappa = float(cohen_kappa(np.array(cells)))
            shared = (*wilson(first == second), kappa, scores["guards"][0])
            table.append((arm, scorer, other, len(first), *cells, *shared))
    return pl.DataFrame(table, _COLUMNS, orient="row").fill_nan(None)
