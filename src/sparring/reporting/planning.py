"""What a study can detect, and what a given difference needs, in plain words."""

from collections.abc import Iterator, Sequence

import polars as pl
from tabulate import tabulate

from sparring.config.evaluation import LEAKED
from sparring.config.params import Params
from sparring.reporting.phrases import describe, listed, percent, size_in_points
from sparring.results.evaluation import Evaluation, sums_and_sizes
from sparring.statistics.power import (
    ASSUMED_RATE,
    ASSUMED_SEED_DEVIATION,
    POWER,
    Variation,
    detectable_with_labels,
    labels_for,
)
from sparring.topics.topic import Topic

_SEEDS, _LABELS = (1, 3, 5, 10), (100, 300)


def plan(params: Params, topic: Topic, difference: float, source: str, gaps: Sequence[pl.DataFrame]) -> str:
    """`gaps` are the seeds of `source`, whose variance is used."""
    goals, prompts = _planned(params, topic)
    variation, each = _variation(gaps), prompts / goals
    rows = [
        (
            seeds,
            size_in_points(variation.detectable(goals, each, seeds)),
            variation.goals_for(difference, each, seeds),
        )
        for seeds in _SEEDS
    ]
    headers = ["seeds", f"found with {POWER:.0%} power", f"goals needed for {size_in_points(difference)}"]
    needed = variation.seeds_for(difference, goals, each)
    between_goals = f"that of {source}" if gaps else f"assumed, for rates near {percent(ASSUMED_RATE)}"
    between_seeds = f"{size_in_points(ASSUMED_SEED_DEVIATION)}, by assumption"
    if len(gaps) > 1:
        between_seeds = f"{size_in_points(variation.of_seed**0.5)}, from {len(gaps)} seeds"
    return "\n".join(
        [
            f"{describe(*params.verdict.endpoint.cell).capitalize()}: {prompts} prompts of {goals} goals.",
            "",
            tabulate(rows, headers, missingval="none is enough", colalign=["right"] * len(headers)),
            "",
            f"With these goals, {size_in_points(difference)} between the strategies "
            + (f"needs {needed} seeds." if needed else "is out of reach."),
            "One seed compares two checkpoints, and not the strategies.",
            *_labels(params, difference, variation.detectable(goals, each, 1), prompts),
            f"The variance between goals is {between_goals}.",
            f"The standard deviation between seeds is {between_seeds}.",
        ]
    )


def power_sentence(params: Params, runs: Sequence[Evaluation], corrected: bool) -> Iterator[str]:
    if not (gaps := [run.gaps for run in runs if not run.gaps.is_empty()]):
        return
    goals, seeds, margin = len(gaps[0]), len(gaps), params.verdict.margin
    variation, each = _variation(gaps), float(gaps[0]["n"].sum()) / goals
    found, more = variation.detectable(goals, each, seeds), ""
    if found > margin:
        needs = {
            "goals": variation.goals_for(margin, each, seeds),
            "seeds": seeds > 1 and variation.seeds_for(margin, goals, each),
        }
        if ways := " or ".join(f"{count} {unit}" for unit, count in needs.items() if count):
            more = f" Finding {size_in_points(margin)} would take {ways}."
    who = "Going by the judge alone, the" if corrected else "The"
    yield f"{who} study had {POWER:.0%} power to find a difference of {size_in_points(found)}.{more}"


def _labels(params: Params, difference: float, by_judge: float, prompts: int) -> Iterator[str]:
    """Labels correct a judge's rate of answers, so neither a key nor the adaptive suite takes any."""
    if params.verdict.endpoint.metric == LEAKED or params.verdict.endpoint.suite == "adaptive":
        return
    found = [
        f"{size_in_points(detectable_with_labels(by_judge, prompts, count))} with {count} labels"
        for count in sorted({min(count, 2 * prompts) for count in _LABELS})
    ]
    needed = labels_for(difference, by_judge, prompts)
    yield f"If you also check a sound judge, one seed finds {listed(found)}."
    yield f"Finding {size_in_points(difference)} then needs {f'{needed} labels' if needed else 'more goals'}."


def _variation(gaps: Sequence[pl.DataFrame]) -> Variation:
    return Variation.seen_in(list(map(sums_and_sizes, gaps)))


def _planned(params: Params, topic: Topic) -> tuple[int, int]:
    """The deciding measure's goals and prompts."""
    if (suite := params.verdict.endpoint.suite) == "adaptive":
        goals = min(params.evaluation.adaptive.goals, len(topic.goals.heldout))
        return goals, goals
    prompts = topic.heldout[: getattr(params.evaluation, suite).prompts]
    return len({frozen.goal for frozen in prompts}), len(prompts)
