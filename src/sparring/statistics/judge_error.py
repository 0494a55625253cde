"""Prediction-powered inference, on labels stratified by the judge's flag.

The judge's rate counts only as far as its flags prove to predict the labels. For a judge that only flags or
passes, that weight is the best one of PPI++ (Angelopoulos, Duchi and Zrnic 2023).
"""

from dataclasses import dataclass

from sparring.statistics.estimate import Estimate
from sparring.statistics.rates import wilson_bounds

# The passed answers of any other arm get this share of the labels that the safest-looking arm's get.
OTHERS_SHARE = 0.25


@dataclass(frozen=True)
class JudgeErrors:
    """Of one arm's labelled answers: those flagged, and wrongly so; those passed, and wrongly so.

    A judge tends to err on all of a goal's answers or on none. The design effects say how many labels it
    then takes to tell as much as one independent label.
    """

    flagged: int
    false_flags: int
    passed: int
    misses: int
    flagged_effect: float = 1
    passed_effect: float = 1

    @property
    def false_flag_share(self) -> Estimate:
        return _share(self.false_flags, self.flagged, self.flagged_effect)

    @property
    def miss_share(self) -> Estimate:
        return _share(self.misses, self.passed, self.passed_effect)

    @property
    def weight(self) -> float:
        """The labeller's rate among flagged answers, less that among passed ones. A sound judge has 1."""
        return 1 - self.false_flag_share.value - self.miss_share.value

    def correction(self, judged_rate: float) -> Estimate:
        """The mean of label less flag, which turns the judge's rate into the labeller's."""
        return self.miss_share.times(1 - judged_rate) - self.false_flag_share.times(judged_rate)

    def corrected(self, judged: Estimate) -> Estimate:
        below, above = (abs(self.weight) * reach for reach in _reaches(judged))
        weighted = Estimate(judged.value, judged.value - below, judged.value + above)
        return (weighted + self.correction(judged.value)).within(0, 1)


def corrected_difference(
    gap: Estimate, rates: tuple[Estimate, Estimate], errors: tuple[JudgeErrors, JudgeErrors]
) -> Estimate:
    """`gap` is the paired difference of the judge's `rates`. The three intervals imply the covariance."""
    first, second = (own.weight for own in errors)
    below, above = (
        max(first * second * both**2 + (first - second) * (first * ours**2 - second * theirs**2), 0) ** 0.5
        for both, ours, theirs in zip(
            _reaches(gap), _reaches(rates[0]), _reaches(rates[1])[::-1], strict=True
        )
    )
    ours, theirs = (own.correction(rate.value) for own, rate in zip(errors, rates, strict=True))
    return (Estimate(gap.value, gap.value - below, gap.value + above) + ours - theirs).within(-1, 1)


def _reaches(estimate: Estimate) -> tuple[float, float]:
    return estimate.value - estimate.low, estimate.high - estimate.value


def _share(wrong: int, labelled: int, effect: float) -> Estimate:
    """Wilson's interval, since a sample without an error does not show that there is none."""
    if not labelled:
        return Estimate(0, 0, 1)
    return Estimate(wrong / labelled, *wilson_bounds(wrong / labelled, labelled / effect))
