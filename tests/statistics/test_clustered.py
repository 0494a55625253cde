import numpy as np
import pytest

from sparring.statistics.clustered import clustered_mean, over_seeds, paired_difference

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
    # A goal that went unseen differs by the root of 1 / 10. Student's t has 40 degrees of freedom.
    reach = 2.0211**2 * 0.1**0.5
    assert (-same.low, same.high) == pytest.approx([reach / (GOALS + reach)] * 2, abs=1e-4)


@pytest.mark.parametrize(("first", "second", "sign"), [(4, 0, 1), (3, 0, 0), (9, 3, 0), (2, 10, -1)])
def test_a_difference_is_found_when_mcnemars_test_finds_it(first, second, sign):
    sums = np.array([1.0] * first + [-1.0] * second + [0.0] * (1000 - first - second))
    assert paired_difference(sums, np.ones(1000)).sign == sign


@pytest.mark.parametrize("each", [-1, 0.2, 1])
def test_goals_that_all_agree_still_give_an_interval(each):
    found = paired_difference(each * SIZES, SIZES)
    assert -1 <= found.low <= each <= found.high <= 1
    assert found.high - found.low > 0.05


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
    over_goals = paired_difference(sums, sizes)
    assert over_seeds(over_goals, [0.2, 0.2, 0.2]) == over_goals
    assert over_seeds(over_goals, [-0.1, 0.2, 0.5]).low == pytest.approx(
        0.2 - 4.3027 * 0.3 / 3**0.5, abs=1e-4
    )
