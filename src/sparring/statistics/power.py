"""The difference between two arms that a study finds four times in five."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot
from statistics import NormalDist
from typing import Self

import numpy as np
from scipy.special import nctdtrinc, stdtrit

from sparring.statistics.clustered import goal_variance
from sparring.statistics.judge_error import OTHERS_SHARE, JudgeErrors
from sparring.statistics.rates import Z_95

POWER = 0.8
# Assumed until runs say otherwise: both arms' rate, and how far the difference moves from seed to seed.
ASSUMED_RATE, ASSUMED_SEED_DEVIATION = 0.05, 0.015
# The correlation of two prompts' differences on one goal, in one seed or in two.
_ALIKE = 0.1
# The assumptions weigh as much as this many goals, and as one more seed.
_ASSUMED_GOALS = 4
# Four goals must differ before any test can pass, which takes this many on average.
_FEWEST_GOALS = 5.5
_MAX_GOALS, _MAX_SEEDS = 100_000, 100
# The difference and its variance depend on each other, and settle within this many steps.
_STEPS = 8


@dataclass(frozen=True)
class Variation:
    """The variances of the paired difference on one prompt, and of the true difference between seeds.

    A difference larger than the one that they were `seen_at` needs more prompts to differ, and varies more.
    """

    of_prompt: float
    of_seed: float
    seen_at: float

    @classmethod
    def seen_in(cls, runs: Sequence[tuple[np.ndarray, np.ndarray]]) -> Self:
        """Each run is one seed's sums and sizes by goal. There may be none."""
        assumed = 2 * ASSUMED_RATE * (1 - ASSUMED_RATE)
        total = sum(len(sizes) * goal_variance(sums, sizes) / _share(sizes.mean()) for sums, sizes in runs)
        freedom = sum(len(sizes) - 1 for _, sizes in runs)
        of_prompt = (total + _ASSUMED_GOALS * assumed) / (freedom + _ASSUMED_GOALS)
        means = [sums.sum() / sizes.sum() for sums, sizes in runs]
        seen_at = abs(float(np.mean(means))) if runs else 1
        if len(runs) < 2:
            return cls(of_prompt, ASSUMED_SEED_DEVIATION**2, seen_at)
        between = np.var(means, ddof=1)
        seen = max(float(between - of_prompt * (1 - _ALIKE) / runs[0][1].sum()), 0)
        return cls(of_prompt, ((len(runs) - 1) * seen + ASSUMED_SEED_DEVIATION**2) / len(runs), seen_at)

    def detectable(self, goals: int, prompts_per_goal: float, seeds: int) -> float:
        """With one seed, it is a difference between two checkpoints."""
        difference = 0.0
        for _ in range(_STEPS):
            of_prompt = self.of_prompt + max(difference - self.seen_at, 0) * (1 - difference)
            difference = self._detectable(of_prompt, goals, prompts_per_goal, seeds)
        return difference

    def _detectable(self, of_prompt: float, goals: int, prompts_per_goal: float, seeds: int) -> float:
        of_goals = of_prompt * _share(prompts_per_goal * seeds) / goals
        of_seeds = self.of_seed / seeds if seeds > 1 else 0
        power = NormalDist().inv_cdf(POWER)
        needed = [
            float(stdtrit(goals, 0.975)) * of_goals**0.5 + power * (of_goals + of_seeds) ** 0.5,
            _FEWEST_GOALS / (goals * (prompts_per_goal * seeds) ** 0.5),
        ]
        if seeds > 1:
            noise = of_prompt * (1 - _ALIKE) / (goals * prompts_per_goal * seeds)
            shift = float(nctdtrinc(seeds - 1, 1 - POWER, stdtrit(seeds - 1, 0.975)))
            needed.append(shift * (of_seeds + noise) ** 0.5)
        return float(min(max(needed), 1))

    def goals_for(self, difference: float, prompts_per_goal: float, seeds: int) -> int | None:
        counts = range(2, _MAX_GOALS)
        at = bisect_left(
            counts, True, key=lambda n: self.detectable(n, prompts_per_goal, seeds) <= difference
        )
        return counts[at] if at < len(counts) else None

    def seeds_for(self, difference: float, goals: int, prompts_per_goal: float) -> int | None:
        counts = range(2, _MAX_SEEDS)
        return next((n for n in counts if self.detectable(goals, prompts_per_goal, n) <= difference), None)


def detectable_with_labels(by_judge: float, prompts: int, labels: int) -> float:
    """What is found if the labels show no error of the judge, which alone finds `by_judge`.

    Even then they only bound its errors, and that bound adds to the interval.
    """
    power, worse = NormalDist().inv_cdf(POWER), min(ASSUMED_RATE + by_judge / 2, 1)
    flagged = min(round(2 * ASSUMED_RATE * prompts), labels // 4)
    passed = min(round((labels - flagged) / (1 + OTHERS_SHARE)), prompts)
    errors = JudgeErrors(round(flagged * min(worse / (2 * ASSUMED_RATE), 1)), 0, passed, 0)
    doubt = hypot(errors.miss_share.high, worse * errors.false_flag_share.high)
    deviation = by_judge / (Z_95 + power)
    return min(hypot(Z_95 * deviation, doubt) + power * deviation, 1)


def labels_for(difference: float, by_judge: float, prompts: int) -> int | None:
    """`prompts` are one arm's, so two arms have twice as many answers to label."""
    counts = range(10, 2 * prompts + 1, 10)
    return next((n for n in counts if detectable_with_labels(by_judge, prompts, n) <= difference), None)


def _share(prompts: float) -> float:
    """The variance of a goal's mean over this many prompts, as a share of one prompt's."""
    return float(_ALIKE + (1 - _ALIKE) / prompts)
