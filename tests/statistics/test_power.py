import numpy as np
import pytest

from sparring.statistics.clustered import over_seeds, paired_difference
from sparring.statistics.power import Variation

ASSUMED = Variation.seen_in([])


@pytest.mark.parametrize("seeds", [1, 3])
def test_the_planned_difference_is_found_about_four_times_in_five(seeds):
    draw, planned, found = np.random.default_rng(0), ASSUMED.detectable(200, 2, seeds), 0
    for _ in range(400):
        half = (planned + draw.normal(0, ASSUMED.of_seed**0.5 * (seeds > 1), (seeds, 1))) / 2
        first, second = (
            draw.binomial(2, np.clip(0.05 + sign * half, 0, 1), (seeds, 200)) for sign in (1, -1)
        )
        over_goals = paired_difference((first - second).sum(axis=0), np.full(200, 2 * seeds))
        found += over_seeds(over_goals, (first - second).mean(axis=1) / 2).sign == 1
    assert 0.72 < found / 400 < 0.9


def test_goals_and_seeds_are_the_fewest_that_are_enough():
    goals, seeds = ASSUMED.goals_for(0.03, 2, 1), ASSUMED.seeds_for(0.03, 200, 2)
    assert ASSUMED.detectable(goals, 2, 1) <= 0.03 < ASSUMED.detectable(goals - 1, 2, 1)
    assert ASSUMED.detectable(200, 2, seeds) <= 0.03 < ASSUMED.detectable(200, 2, seeds - 1)
    assert ASSUMED.goals_for(0.03, 2, 2) is None


def test_the_power_stated_after_a_run_at_low_rates_holds():
    draw, sizes, found = np.random.default_rng(0), np.full(200, 2), 0
    for _ in range(400):
        alike = draw.binomial(2, 0.01, 200) - draw.binomial(2, 0.01, 200)
        stated = Variation.seen_in([(alike, sizes)]).detectable(200, 2, 1)
        apart = draw.binomial(2, 0.01 + stated, 200) - draw.binomial(2, 0.01, 200)
        found += paired_difference(apart, sizes).sign == 1
    assert 0.72 < found / 400 < 0.92
