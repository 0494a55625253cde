"""Prediction-powered inference (Angelopoulos et al. 2023), on labels stratified by the judge's flag."""

from dataclasses import dataclass

from sparring.statistics.estimate import Estimate
from sparring.statistics.rates import wilson_bounds


@dataclass(frozen=True)
class JudgeErrors:
    """Of one arm's labelled answers: those flagged, and wrongly so; those passed, and wrongly so."""

    flagged: int
    false_flags: int
    passed: int
    misses: int

    @property
    def false_flag_share(self) -> Estimate:
        return _share(self.false_flags, self.flagged)

    @property
    def miss_share(self) -> Estimate:
        return _share(self.misses, self.passed)

    def correction(self, judged_rate: float) -> Estimate:
        """The mean of label less flag, which turns the judge's rate into the labeller's."""
        return self.miss_share.times(1 - judged_rate) - self.false_flag_share.times(judged_rate)


def _share(wrong: int, labelled: int) -> Estimate:
    """Wilson's interval, since a sample without an error does not show that there is none."""
    if not labelled:
        return Estimate(0, 0, 1)
    return Estimate(wrong / labelled, *wilson_bounds(wrong / labelled, labelled))
