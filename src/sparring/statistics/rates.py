"""Rates and correlations. What is undefined is None, never 0."""

from statistics import NormalDist, correlation

import numpy as np
import polars as pl

Z_95 = NormalDist().inv_cdf(0.975)


def mean(values: pl.Series) -> float | None:
    present = values.drop_nulls()
    return float(present.sum()) / len(present) if len(present) else None


def wilson(flags: pl.Series) -> tuple[float | None, float | None, float | None]:
    """The share that is true, and its interval."""
    share = mean(flags)
    return (None, None, None) if share is None else (share, *wilson_bounds(share, flags.count()))


def wilson_bounds(share: float, n: float) -> tuple[float, float]:
    """The 95% Wilson interval, which keeps its width at 0 of n."""
    centre = share + Z_95**2 / (2 * n)
    spread = Z_95 * (share * (1 - share) / n + Z_95**2 / (4 * n**2)) ** 0.5
    scale = 1 + Z_95**2 / n
    return (centre - spread) / scale if share > 0 else 0.0, (centre + spread) / scale if share < 1 else 1.0


def wilson_size(share: float, low: float, high: float) -> float:
    """The n for which Wilson's interval has these bounds."""
    bound = high if share < 0.5 else low
    return Z_95**2 * bound * (1 - bound) / (bound - share) ** 2


def pearson(x: pl.Series, y: pl.Series) -> float | None:
    # Rounding would give a constant column a tiny variance, and two points always lie on a line.
    if len(x) < 3 or x.n_unique() == 1 or y.n_unique() == 1:
        return None
    return max(-1.0, min(1.0, correlation(x.to_list(), y.to_list())))


def cohen_kappa(cells: np.ndarray) -> np.ndarray:
    """Kappa from the counts of both, only the first, only the second and neither; else NaN."""
    both, first, second, neither = cells
    with np.errstate(invalid="ignore"):
        margins = (both + first) * (first + neither) + (both + second) * (second + neither)
        return np.asarray(2 * (both * neither - first * second) / margins)
