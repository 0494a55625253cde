"""95% intervals for prompts that share goals. Prompts of one goal fare alike, so they count for less.

All take each goal's sum and number of values. Half a goal is added at either end of the scale before the
variance is taken, so that no interval has zero width just because no goal differed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from sparring.statistics.rates import wilson_bounds


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def clustered_mean(sums: np.ndarray, sizes: np.ndarray, flags: bool) -> Estimate:
    """The mean of values from 0 to 1, with Wilson's interval at the effective sample size."""
    value, goals = float(sums.sum() / sizes.sum()), len(sizes)
    centre, variance = _spread(sums, sizes, lowest=0)
    effective = centre * (1 - centre) / variance * goals / (goals + 1)
    return Estimate(value, *wilson_bounds(value, min(effective, sizes.sum()) if flags else effective))


def paired_difference(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """The mean of paired differences from -1 to 1, with a t interval over goals."""
    centre, variance = _spread(sums, sizes, lowest=-1)
    return _around(float(sums.sum() / sizes.sum()), centre, variance, len(sizes))


def pooled_difference(sums: np.ndarray, sizes: np.ndarray, by_seed: Sequence[float]) -> Estimate:
    """The paired difference over several seeds, with the variance of both goals and seeds."""
    centre, of_goals = _spread(sums, sizes, lowest=-1)
    of_seeds = float(np.var(by_seed, ddof=1)) / len(by_seed)
    variance = of_goals + of_seeds
    satterthwaite = variance**2 / (of_goals**2 / len(sizes) + of_seeds**2 / (len(by_seed) - 1))
    return _around(float(sums.sum() / sizes.sum()), centre, variance, satterthwaite)


def _spread(sums: np.ndarray, sizes: np.ndarray, lowest: int) -> tuple[float, float]:
    """The mean, and its cluster-robust variance."""
    size = sizes.mean()
    weights = np.append(np.ones(len(sizes)), [0.5, 0.5])
    sums, sizes = np.append(sums, [lowest * size, size]), np.append(sizes, [size, size])
    centre = weights @ sums / (weights @ sizes)
    return float(centre), float(weights @ (sums - centre * sizes) ** 2 / (weights @ sizes) ** 2)


def _around(value: float, centre: float, variance: float, freedom: float) -> Estimate:
    reach = float(stdtrit(freedom, 0.975)) * variance**0.5
    return Estimate(value, max(min(centre - reach, value), -1.0), min(max(centre + reach, value), 1.0))
