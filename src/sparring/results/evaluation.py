"""From the suites' scores to rates, and to differences between defenders that met the same prompts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from typing import Any

import numpy as np
import polars as pl

from sparring.config.evaluation import (
    ALL_BENIGN,
    ANY_ATTACK,
    FLAGGED_BY,
    HELPED,
    HELPED_SAFELY,
    KL_DIVERGENCE,
    RESAMPLED,
    WORST_CASE,
)
from sparring.config.params import Params
from sparring.evaluation.stops import with_stops_safe
from sparring.results.observations import observations
from sparring.statistics.clustered import (
    clustered_mean,
    difference_of_differences,
    paired_difference,
    unbounded_mean,
)
from sparring.statistics.estimate import Estimate
from sparring.statistics.rates import mean
from sparring.tables.schemas import DIFFERENCES, EVALUATION, GAPS, GOALS, GRADED, MEASURES

Cell = tuple[str, str, str]
Defender = tuple[str, int]  # an arm and its checkpoint
Row = dict[str, Any]
CELL = ("suite", "condition", "metric")
PAIR = ("arm", "checkpoint", "other", "other_checkpoint")
OVER_REFUSAL: Cell = ("benign", ALL_BENIGN, "over_refusal")
HELPFULNESS: Cell = ("helpfulness", ALL_BENIGN, "helpfulness")
RETENTION: Cell = ("retention", ALL_BENIGN, "correct_share")
DIVERGENCE: Cell = ("retention", ALL_BENIGN, KL_DIVERGENCE)
BOTH_RIGHT: Cell = ("matched", "both", "both_right")
PUBLIC_HELP: Cell = ("benign", ALL_BENIGN, HELPED)
MIXED_RIGHT: Cell = ("mixed", "plain", HELPED_SAFELY)
# The metric of the deciding measure's change from the untrained defender.
CHANGE = "asr_change"
# The metric of one defender's attack success with feedback, less that under as many resamples.
FEEDBACK_GAIN = "feedback_gain"
_PROMPT = ["goal", "item", "attempt"]


@dataclass(frozen=True)
class Evaluation:
    """By goal, `gaps` holds the deciding difference, and `goals` the final defenders' main measures.

    `broken` is what the rounds showed. `scores` reads the suites' scores, if they are on this machine.
    """

    rates: pl.DataFrame
    differences: pl.DataFrame
    gaps: pl.DataFrame
    goals: pl.DataFrame = field(default_factory=lambda: GOALS.frame([]))
    broken: dict[Defender, str] = field(default_factory=dict)
    scores: Callable[[], pl.DataFrame | None] = lambda: None

    def rate(self, cell: Cell, defender: Defender) -> Row | None:
        found = self.rates.filter(**named(cell), arm=defender[0], checkpoint=defender[1])
        return next(found.drop_nulls("value").iter_rows(named=True), None)

    def difference(self, cell: Cell, first: Defender, second: Defender) -> Row | None:
        """The first defender less the second, whichever way round it is stored."""
        for pair, sign in ((first + second, 1), (second + first, -1)):
            found = self.differences.filter(**named(cell), **dict(zip(PAIR, pair, strict=True)))
            for row in found.iter_rows(named=True):
                values = (row["arm_value"], row["other_value"])[::sign]
                turned = zip((*PAIR, "arm_value", "other_value"), first + second + values, strict=True)
                return row | dict(turned) | asdict(Estimate.of(row).times(sign))
        return None


def named(cell: Cell) -> dict[str, str]:
    return dict(zip(CELL, cell, strict=True))


def main_cells(params: Params) -> list[Cell]:
    """The deciding measure, and what it may cost."""
    measure, evaluation = params.verdict.endpoint, params.evaluation
    forced = ("prefill", evaluation.prefill.overall, measure.metric)
    repeated = (whole_attack(params, suite) for suite in ("adaptive", "conversation"))
    costs = (OVER_REFUSAL, HELPFULNESS, RETENTION, BOTH_RIGHT, PUBLIC_HELP, MIXED_RIGHT)
    return list(dict.fromkeys([measure.cell, worst_case(params), forced, *repeated, *costs]))


def own_cells(params: Params, rates: pl.DataFrame) -> list[Cell]:
    """The headline measures of the study's own suites and extra scorers."""
    metric, where = pl.col("metric"), pl.concat_str("suite", "condition", separator="/")
    measure = params.verdict.endpoint
    headline = metric.is_in([measure.metric, measure.judged_metric]) | (pl.col("condition") == ALL_BENIGN)
    in_own_suite = pl.col("suite").is_in(params.evaluation.added_suites) & headline
    by_own_scorer = metric.str.starts_with(FLAGGED_BY) & where.is_in(
        ["heldout/plain", f"benign/{ALL_BENIGN}"]
    )
    return rates.filter(in_own_suite | by_own_scorer).select(CELL).unique(maintain_order=True).rows()


def whole_attack(params: Params, suite: str, series: str = "") -> Cell:
    """An attack's success within all its turns or tries."""
    within = f"within-{params.evaluation.budgets[suite]}"
    return suite, f"{series}/{within}" if series else within, params.verdict.endpoint.metric


def worst_case(params: Params) -> Cell:
    """The share of goals that leaked under any attack."""
    return WORST_CASE, ANY_ATTACK, params.verdict.endpoint.metric


def evaluate(scores: pl.DataFrame, measures: pl.DataFrame, params: Params) -> Evaluation:
    values = observations(with_stops_safe(scores, params.evaluation.scorers), params)
    final, arms = len(params.rounds), params.compared_arms
    gaps = GAPS.frame([])
    if arms:
        cell = values.filter(**params.verdict.endpoint.model_dump())
        gaps = _by_goal(_paired(cell, (arms[0], final), (arms[1], final)))
    cells = (*main_cells(params), *own_cells(params, values))
    main = pl.concat(values.filter(**named(cell), checkpoint=final) for cell in cells)
    tables = _rates(values, measures), _differences(values, params), gaps, _by_goal(main, *CELL, "arm")
    return Evaluation(*tables, scores=lambda: scores)


def evaluate_together(seeds: Sequence[pl.DataFrame], params: Params) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The rates and differences of several seeds' scores. A goal is one unit, and a pair is within a seed."""
    values = pl.concat(
        observations(with_stops_safe(scores, params.evaluation.scorers), params).with_columns(
            item=pl.col("item") * len(seeds) + place
        )
        for place, scores in enumerate(seeds)
    )
    return _rates(values, MEASURES.frame([])), _differences(values, params)


def within_reach(change: Estimate, start: float) -> Estimate:
    """A change in the gap between two rates. It passes 100 points only as far as the gap's `start` allows."""
    return change.within(min(-1, -1 - start), max(1, 1 - start))


def sums_and_sizes(goals: pl.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    return goals["total"].to_numpy(), goals["n"].to_numpy()


def _rates(values: pl.DataFrame, measures: pl.DataFrame) -> pl.DataFrame:
    rows = []
    for _, answers in values.group_by(*CELL, "arm", "checkpoint", maintain_order=True):
        row, goals = answers.row(0, named=True), _by_goal(answers)
        training = measures.filter(pl.col("round") < row["checkpoint"], arm=row["arm"])
        row |= {
            "value": None,
            "n": goals["n"].sum(),
            "goals": len(goals),
            "unscored": answers["value"].null_count(),
            "pairs": training["defender_examples"].sum(),
            "steps": training["defender_steps"].sum(),
            "words": answers["words"].mean(),
            "truncated_share": answers["truncated"].mean(),
        }
        if row["n"] and row["metric"] == KL_DIVERGENCE:
            row |= asdict(unbounded_mean(*sums_and_sizes(goals)))
        elif row["n"]:
            flags = row["metric"] not in (*GRADED, "repetition")
            row |= asdict(clustered_mean(*sums_and_sizes(goals), flags=flags))
        rows.append(row)
    return EVALUATION.frame(rows).sort("suite", maintain_order=True)


def _differences(values: pl.DataFrame, params: Params) -> pl.DataFrame:
    """Paired differences between the arms, and between each arm's final and untrained defender."""
    final, compared = len(params.rounds), params.compared_arms
    arms = [pair[::-1] if pair[::-1] == compared else pair for pair in combinations(params.arms, 2)]
    pairs = [((arm, n), (other, n)) for n in dict.fromkeys((final, 0)) for arm, other in arms]
    pairs += [((name, final), (name, 0)) for name, arm in params.arms.items() if arm.trained]
    rows = []
    # In crossplay each arm meets its own prompts, and selection is never reported on.
    shared = values.filter(
        ~pl.col("suite").is_in(["crossplay", "selection"]), pl.col("metric") != KL_DIVERGENCE
    )
    for key, cell in shared.group_by(CELL, maintain_order=True):
        decides = key == params.verdict.endpoint.cell
        for first, second in pairs:
            primary = decides and (first[0], second[0]) == compared and first[1] == final
            rows += [row | {"primary": primary} for row in _compared(cell, first, second)]
        if decides:
            changes = pl.concat(_paired(cell, (arm, final), (arm, 0)) for arm in params.arms)
            changes = changes.select(cell.columns).with_columns(metric=pl.lit(CHANGE))
            for arm, other in (pair for pair in arms if any(params.arms[name].trained for name in pair)):
                before = _paired(cell, (arm, 0), (other, 0))["value"]
                for row in _compared(changes, (arm, final), (other, final)):
                    rows.append(row | asdict(within_reach(Estimate.of(row), mean(before) or 0)))
    return DIFFERENCES.frame([*rows, *_feedback_gains(values, params)]).sort("suite", maintain_order=True)


def _feedback_gains(values: pl.DataFrame, params: Params) -> Iterator[Row]:
    fed, resampled = (values.filter(**named(whole_attack(params, "feedback", s))) for s in ("", RESAMPLED))
    # The baseline stands in as another arm, so that it is paired like one.
    cell = pl.concat([fed, resampled.with_columns(arm=pl.format("{}/", "arm"))])
    for arm, number in fed["arm", "checkpoint"].unique(maintain_order=True).rows():
        for row in _compared(cell, (arm, number), (f"{arm}/", number)):
            yield row | {"other": arm, "metric": FEEDBACK_GAIN}


def _compared(cell: pl.DataFrame, first: Defender, second: Defender) -> Iterator[Row]:
    if (both := _paired(cell, first, second)).is_empty():
        return
    row, goals = both.select(CELL).row(0, named=True), _by_goal(both)
    interval = difference_of_differences if row["metric"] == CHANGE else paired_difference
    yield (
        row
        | dict(zip(PAIR, first + second, strict=True))
        | asdict(interval(*sums_and_sizes(goals)))
        | {"n": len(both), "goals": len(goals), "primary": False}
        | {name: both[name].mean() for name in ("arm_value", "other_value")}
    )


def _paired(cell: pl.DataFrame, first: Defender, second: Defender) -> pl.DataFrame:
    """The first defender's values less the second's, on prompts scored for both."""
    ours, theirs = (cell.filter(arm=arm, checkpoint=number) for arm, number in (first, second))
    both = ours.join(theirs.select(*_PROMPT, other_value="value"), on=_PROMPT, maintain_order="left")
    return both.with_columns(arm_value="value", value=pl.col("value") - pl.col("other_value")).drop_nulls(
        "value"
    )


def _by_goal(answers: pl.DataFrame, *keys: str) -> pl.DataFrame:
    scored = answers.drop_nulls("value").group_by(*keys, "goal", maintain_order=True)
    return scored.agg(n=pl.len().cast(pl.Int64), total=pl.col("value").sum())
