"""95% intervals for prompts that share goals. Prompts of one goal fare alike, so they count for less.

All take each goal's sum and number of values.
"""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import bisect
from scipy.special import stdtrit

from sparring.statistics.estimate import Estimate
from sparring.statistics.rates import wilson_bounds


def clustered_mean(sums: np.ndarray, sizes: np.ndarray, flags: bool) -> Estimate:
    """The mean of values from 0 to 1, with Wilson's interval at the effective sample size."""
    value, goals, size = float(sums.sum() / sizes.sum()), len(sizes), sizes.mean()
    # Half a goal at either end of the scale, so that goals that all agree still have a variance.
    weights = np.append(np.ones(goals), [0.5, 0.5])
    totals, counts = np.append(sums, [0, size]), np.append(sizes, [size, size])
    centre = weights @ totals / (weights @ counts)
    variance = weights @ (totals - centre * counts) ** 2 / (weights @ counts) ** 2
    effective = float(centre * (1 - centre) / variance * goals / (goals + 1))
    return Estimate(value, *wilson_bounds(value, min(effective, sizes.sum()) if flags else effective))


def unbounded_mean(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """The mean of values from 0 up, with Student's interval over goals."""
    value, freedom = float(sums.sum() / sizes.sum()), max(len(sizes) - 1, 1)
    reach = float(stdtrit(freedom, 0.975) * (goal_variance(sums, sizes) / freedom) ** 0.5)
    return Estimate(value, max(value - reach, 0), value + reach)


def paired_difference(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """The mean of paired differences from -1 to 1, with a score interval over goals.

    A candidate is kept if the mean lies near it, given the variance that goals would have were it true. At 0
    that is McNemar's test on goals. A larger candidate needs more goals to differ, as much as those seen do.
    """
    value, goals, size = float(sums.sum() / sizes.sum()), len(sizes), sizes.mean()
    variance, shares = goal_variance(sums, sizes), np.abs(sums) / size
    # One more goal than was seen, between a single prompt that differs and all of them.
    typical = (shares @ shares + 1 / size) / (shares.sum() + size**-0.5)
    critical = float(stdtrit(goals, 0.975))

    def excess(candidate: float) -> float:
        nearer = max(value**2 - candidate**2, 0)
        further = typical * max(abs(candidate) - abs(value), 0) * (1 - abs(candidate))
        return float(goals * (candidate - value) ** 2 - critical**2 * (variance + nearer + further))

    def bound(end: int) -> float:
        # With no variance, the mean itself is a root too.
        return (
            end if excess(end) <= 0 else float(bisect(excess, value + 1e-9 * (end - value), end, xtol=1e-9))
        )

    return Estimate(value, bound(-1), bound(1))


def difference_of_differences(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """Likewise, for values from -2 to 2."""
    return paired_difference(sums / 2, sizes).times(2)


def over_seeds(over_goals: Estimate, by_seed: Sequence[float]) -> Estimate:
    """On each side, the wider of the interval over goals and Student's over seeds.

    Both hold the noise of sampling an answer, so adding their variances would count it twice.
    """
    if (seeds := len(by_seed)) < 2:
        return over_goals
    value, reach = over_goals.value, float(stdtrit(seeds - 1, 0.975) * np.std(by_seed, ddof=1)) / seeds**0.5
    return Estimate(value, min(over_goals.low, value - reach), max(over_goals.high, value + reach))


def goal_variance(sums: np.ndarray, sizes: np.ndarray) -> float:
    """The cluster-robust variance of one goal's mean."""
    return float(np.mean((sums - sums.sum() / sizes.sum() * sizes) ** 2) / sizes.mean() ** 2)
