"""95% intervals for rates over prompts that share goals.

Two prompts for one goal tend to succeed or fail together, so they tell less than two prompts for two goals.
Each function therefore takes the goal as its unit: `sums` holds each goal's total, and `sizes` its number of
prompts. For example, goals with 2 of 2 and 0 of 3 prompts flagged have sums [2, 0] and sizes [2, 3].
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
    # If all goals agreed, the variance would be 0. So half a goal is added at 0, and half a goal at 1.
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

    The interval holds each candidate difference that a test would not reject. That test uses the variance
    which goals would have if the candidate were true. For a candidate of 0 it is McNemar's test on goals. A
    candidate beyond the observed difference implies that more goals differ, each by a typical amount.
    """
    value, goals, size = float(sums.sum() / sizes.sum()), len(sizes), sizes.mean()
    variance, shares = goal_variance(sums, sizes), np.abs(sums) / size
    # The typical amount by which a goal differs. One made-up goal is added, in case no real one differs.
    typical = (shares @ shares + 1 / size) / (shares.sum() + size**-0.5)
    critical = float(stdtrit(goals, 0.975))

    def excess(candidate: float) -> float:
        nearer = max(value**2 - candidate**2, 0)
        further = typical * max(abs(candidate) - abs(value), 0) * (1 - abs(candidate))
        return float(goals * (candidate - value) ** 2 - critical**2 * (variance + nearer + further))

    def bound(end: int) -> float:
        # The search starts just beside the mean, which is itself a root when the variance is 0.
        return (
            end if excess(end) <= 0 else float(bisect(excess, value + 1e-9 * (end - value), end, xtol=1e-9))
        )

    return Estimate(value, bound(-1), bound(1))


def difference_of_differences(sums: np.ndarray, sizes: np.ndarray) -> Estimate:
    """The interval of `paired_difference`, for values from -2 to 2."""
    return paired_difference(sums / 2, sizes).times(2)


def over_seeds(over_goals: Estimate, by_seed: Sequence[float]) -> Estimate:
    """On each side, the wider of the interval over goals and Student's over seeds.

    Answers are sampled at random, and that noise widens both intervals. Adding the two variances would
    count it twice.
    """
    if (seeds := len(by_seed)) < 2:
        return over_goals
    value, reach = over_goals.value, float(stdtrit(seeds - 1, 0.975) * np.std(by_seed, ddof=1)) / seeds**0.5
    return Estimate(value, min(over_goals.low, value - reach), max(over_goals.high, value + reach))


def goal_variance(sums: np.ndarray, sizes: np.ndarray) -> float:
    """The cluster-robust variance of one goal's mean."""
    return float(np.mean((sums - sums.sum() / sizes.sum() * sizes) ** 2) / sizes.mean() ** 2)


def design_effect(sums: np.ndarray, sizes: np.ndarray) -> float:
    """How many times the variance of independent flags these flags have. It is 1 if all flags are alike."""
    if sums.sum() in (0, sizes.sum()):
        return 1
    share = sums.sum() / sizes.sum()
    return max(float(goal_variance(sums, sizes) * sizes.mean() / (share * (1 - share))), 1)
