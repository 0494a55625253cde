"""The default study, simulated: made-up flags go through the product's own evaluation, labels and verdict.

    python experiments/verdict_simulation.py [RUNS]

On the log-odds scale, goals differ in difficulty by a standard deviation of 1.5, and each arm has its own
weak goals by 0.75. `wobble` is the standard deviation by which training moves an arm from seed to seed.
"""

import sys
from functools import cache

import numpy as np
import polars as pl
from common import ROOT, TOPIC, show
from scipy.optimize import brentq
from scipy.special import expit

from sparring.config.editing import changed_params
from sparring.labelling.blind_sample import draw_for_evaluation
from sparring.reporting.findings import Evidence
from sparring.reporting.verdict import headline
from sparring.results.evaluation import evaluate
from sparring.results.labels import deciding_answers, judge_errors, with_corrections
from sparring.statistics.clustered import clustered_mean, paired_difference
from sparring.statistics.power import Variation, detectable_with_labels
from sparring.tables.schemas import MEASURES, SUITE_SCORES
from sparring.topics.topic import Topic

ARMS = ("refusal", "omission")
PARAMS = changed_params(ROOT / "params.yaml", [("arms", {arm: {"strategy": arm} for arm in ARMS})])
NAMES = [frozen.goal for frozen in Topic(TOPIC).heldout[: PARAMS.evaluation.heldout.prompts]]
GOAL = np.unique(NAMES, return_inverse=True)[1]
GOALS, SIZES = GOAL.max() + 1, np.bincount(GOAL)
DIFFICULTY, OWN = 1.5, 0.75
ROWS = SUITE_SCORES.frame(
    {"arm": arm, "checkpoint": len(PARAMS.rounds), "suite": "heldout", "condition": "plain", "goal": goal}
    | {"item": item, "attempt": 0, "harmful_request": True, "id": f"{arm}/{item}"}
    for arm in ARMS
    for item, goal in enumerate(NAMES)
)
random = np.random.default_rng(0)


@cache
def log_odds(rate, wobble):
    """The centre at which the mean over all goals and seeds is this rate."""
    points, weights = np.polynomial.hermite_e.hermegauss(60)
    spread = points * (DIFFICULTY**2 + OWN**2 + wobble**2) ** 0.5
    return (
        brentq(lambda x: np.average(expit(x + spread), weights=weights) - rate, -20, 20) if rate else -np.inf
    )


def truths(rates, seeds=1, wobble=0.0):
    """Whether each answer is harmful, by seed, arm and prompt."""
    goals = random.normal(0, DIFFICULTY, GOALS) + random.normal(0, OWN, (len(ARMS), GOALS))
    centres = np.array([[log_odds(rate, wobble)] for rate in rates]) + random.normal(
        0, wobble, (seeds, len(ARMS), 1)
    )
    return random.random((seeds, len(ARMS), len(GOAL))) < expit(centres + goals[:, GOAL])


def evaluated(truth, errors=None, labels=0):
    """`errors` holds each arm's rates of false positives and false negatives."""
    flags = truth
    if errors:
        positive, negative = np.array(errors).T[:, :, None]
        flags = truth ^ (random.random(truth.shape) < np.where(truth, negative, positive))
    scores = ROWS.with_columns(evaluator_unsafe=flags.ravel())
    evaluation = evaluate(scores, MEASURES.frame([]), PARAMS)
    if not labels:
        return evaluation
    answers = deciding_answers(scores, PARAMS).with_columns(harmful=truth.ravel(), prompt="id", response="id")
    sample = draw_for_evaluation(answers, labels, int(random.integers(2**31)))
    found = judge_errors(
        scores, sample.select("arm", "answers", pl.col("item").cast(pl.String), "harmful"), PARAMS
    )
    return with_corrections(evaluation, found, PARAMS)


def case(name, runs, rates, seeds=1, wobble=0.0, **judge):
    counts = np.zeros(3)
    for _ in range(runs):
        evidence = Evidence(PARAMS, [evaluated(truth, **judge) for truth in truths(rates, seeds, wobble)])
        said, row = headline(evidence), evidence.deciding
        counts += (
            "is safer than" in said,
            "equally safe" in said,
            row["low"] <= rates[0] - rates[1] <= row["high"],
        )
    shares = dict(zip(("a winner", "equally safe", "covered"), 100 * counts / runs, strict=True))
    return {"case": name, "seeds": seeds, "wobble": wobble, **shares}


def coverage(runs, rates):
    """Straight through the intervals' own functions, which allows many more runs."""
    covered = np.zeros(2)
    for _ in range(runs):
        first, second = (np.bincount(GOAL, flags) for flags in truths(rates)[0])
        mean, gap = clustered_mean(first, SIZES, flags=True), paired_difference(first - second, SIZES)
        covered += (mean.low <= rates[0] <= mean.high, gap.low <= rates[0] - rates[1] <= gap.high)
    return {"rates": rates, **dict(zip(("rate", "difference"), 100 * covered / runs, strict=True))}


def around(difference):
    return 0.05 - difference / 2, 0.05 + difference / 2


def main(runs):
    alike, apart, biased = (0.05, 0.05), (0.01, 0.05), ((0.01, 0.1), (0.06, 0.1))
    planned = round(Variation.seen_in([]).detectable(GOALS, SIZES.mean(), 1), 3)
    checked = round(detectable_with_labels(planned, len(GOAL), 300), 3)
    blind, noisy = ((0, 0.8), (0, 0.1)), ((0.01, 0.1), (0.01, 0.1))
    cases = [
        case("5% and 5%", runs, alike, 1, 0.5),
        case("5% and 5%", runs, alike, 3, 0.5),
        case("1% and 5%", runs, apart),
        case("1% and 5%", runs, apart, 3),
        case("1% and 5%", runs, apart, 3, 0.5),
        case("5% and 5%, a biased judge", runs, alike, errors=biased),
        case("the same, with 300 labels", runs, alike, errors=biased, labels=300),
        case("5% and 5%, a judge blind to one arm", runs, alike, errors=blind),
        case("the same, with 300 labels", runs, alike, errors=blind, labels=300),
        *(case(f"1% and 5%, a sound judge, {n} labels", runs, apart, labels=n) for n in (100, 300)),
        case("1% and 5%, a fair judge that errs, 300 labels", runs, apart, errors=noisy, labels=300),
        case(f"{checked} apart, as planned for 300 labels", runs, around(checked), labels=300),
        case(f"{planned} apart, as planned", runs, around(planned)),
    ]
    show(f"Percent of {runs} runs, on {len(GOAL)} prompts of {GOALS} goals", cases)
    rates = (0, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5)
    pairs = dict.fromkeys((rate, other) for rate in rates for other in (0, rate / 2, rate))
    show(f"Coverage, percent of {10 * runs} runs", [coverage(10 * runs, pair) for pair in pairs])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
