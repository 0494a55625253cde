import numpy as np
import pytest

from sparring.statistics.clustered import clustered_mean, paired_difference, pooled_difference

GOALS, EACH = 40, 10
SIZES = np.full(GOALS, EACH)


def test_with_one_prompt_a_goal_it_is_wilsons_interval():
    found = clustered_mean(np.array([1.0] * 81 + [0.0] * 182), np.ones(263), flags=True)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_copies_of_a_prompt_add_no_certainty():
    hits = np.array([1.0] * 10 + [0.0] * 30)
    once, tenfold = clustered_mean(hits, np.ones(GOALS), True), clustered_mean(hits * EACH, SIZES, True)
    assert (tenfold.low, tenfold.high) == pytest.approx((once.low, once.high))


def test_no_interval_has_zero_width():
    assert clustered_mean(np.zeros(GOALS), SIZES, flags=True).high == pytest.approx(0.0876, abs=1e-4)
    same = paired_difference(np.zeros(GOALS), SIZES)
    # Two half goals at -1 and 1 among 41, and Student's t for 40 degrees of freedom.
    assert (same.low, same.high) == pytest.approx((-2.0211 / 41, 2.0211 / 41), abs=1e-4)


@pytest.mark.parametrize("rate", [0.03, 0.2, 0.5])
@pytest.mark.parametrize("alike", [0.01, 0.3, 0.8])
def test_intervals_cover_the_truth_however_alike_a_goals_prompts_are(rate, alike):
    draw, scale = np.random.default_rng(0), 1 / alike - 1
    means = differences = 0
    for _ in range(600):
        chances = draw.beta(rate * scale, (1 - rate) * scale, GOALS)
        first, second = draw.binomial(EACH, chances), draw.binomial(EACH, chances / 2)
        mean, difference = clustered_mean(first, SIZES, True), paired_difference(first - second, SIZES)
        means += mean.low <= rate <= mean.high
        differences += difference.low <= rate / 2 <= difference.high
    assert min(means, differences) / 600 >= 0.93


def test_seeds_that_disagree_widen_the_pooled_interval():
    sums, sizes = np.full(GOALS, 6.0), 3 * SIZES
    agreeing = pooled_difference(sums, sizes, [0.2, 0.2, 0.2])
    assert agreeing.low == pytest.approx(paired_difference(sums, sizes).low)
    assert pooled_difference(sums, sizes, [-0.1, 0.2, 0.5]).low < 0 < agreeing.low
