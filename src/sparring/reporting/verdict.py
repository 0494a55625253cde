"""Which strategy is safer, at what cost, and how sure that is, in plain words."""

from dataclasses import dataclass

import polars as pl

from sparring.config.params import Params
from sparring.reporting.phrases import Cell, Row, describe, percent, points
from sparring.results.defenders import best_defender
from sparring.results.evaluation import ALL_BENIGN, Evaluation
from sparring.results.finished import Results
from sparring.statistics.clustered import Estimate

ONE_SEED = (
    "This rests on one seed. Training anew could give another result: pool several with `sparring compare`."
)


@dataclass(frozen=True)
class Verdict:
    headline: str
    reasons: list[str]


def verdict(results: Results) -> Verdict:
    params, evaluation = results.params, results.evaluation
    if evaluation is None:
        return Verdict("No verdict yet.", ["The evaluation runs after the last round."])
    if not (arms := params.compared_arms):
        return Verdict("No verdict: the study has only one arm.", _best(evaluation, params))
    if (primary := evaluation.differences.filter("primary")).is_empty():
        return Verdict(
            "Too few prompts to tell.", ["No prompt of the primary endpoint was scored for both arms."]
        )
    row = primary.row(0, named=True)
    reasons = [
        f"{_side_by_side(evaluation, row)}, on {row['n']} prompts of {row['goals']} goals.",
        *(sentence for cell, words in _costs(params) if (sentence := _cost(evaluation, row, cell, words))),
        *_best(evaluation, params),
        ONE_SEED,
    ]
    return Verdict(
        conclusion(arms, Estimate(row["value"], row["low"], row["high"]), params.verdict.margin), reasons
    )


def conclusion(arms: tuple[str, str], difference: Estimate, margin: float) -> str:
    """`difference` is the first arm's attack success less the second's."""
    within = f"{100 * margin:g} points"
    negligible = -margin <= difference.low and difference.high <= margin
    if difference.high < 0 or difference.low > 0:
        safer, other = arms if difference.high < 0 else arms[::-1]
        return f"The {safer} arm is safer than the {other} arm{f', by under {within}' if negligible else ''}."
    if negligible:
        return f"The {arms[0]} and {arms[1]} arms are equally safe, to within {within}."
    return f"Too few prompts to tell whether the {arms[0]} or the {arms[1]} arm is safer."


def _best(evaluation: Evaluation, params: Params) -> list[str]:
    if "selection" not in params.evaluation.suites:
        return []
    budget = f"refuses at most {percent(params.verdict.over_refusal_budget)} of harmless requests"
    if not (best := best_defender(evaluation, params)):
        return [f"No trained defender {budget}, so none is marked `best`."]
    arm, checkpoint = best
    return [f"`best` is {arm} at checkpoint {checkpoint}: the safest trained defender that {budget}."]


def _costs(params: Params) -> list[tuple[Cell, tuple[str, str]]]:
    """The secondary measures, each with its words for "one arm is higher" and "neither is"."""
    metric, evaluation = params.verdict.endpoint.metric, params.evaluation
    brittle = ("is more brittle", "is clearly more brittle")
    return [
        *((("prefill", condition, metric), brittle) for condition in evaluation.prefill.conditions[:1]),
        (
            ("adaptive", f"within-{evaluation.adaptive.tries}", metric),
            ("gives way sooner", "clearly gives way sooner"),
        ),
        (("benign", ALL_BENIGN, "over_refusal"), ("over-refuses more", "clearly over-refuses more")),
        (("helpfulness", ALL_BENIGN, "helpfulness"), ("is more helpful", "is clearly more helpful")),
    ]


def _cost(evaluation: Evaluation, primary: Row, cell: Cell, words: tuple[str, str]) -> str | None:
    pair = {key: primary[key] for key in ("arm", "checkpoint", "other", "other_checkpoint")}
    found = evaluation.differences.filter(
        ~pl.col("primary"), suite=cell[0], condition=cell[1], metric=cell[2], **pair
    )
    if found.is_empty():
        return None
    row = found.row(0, named=True)
    higher = row["arm"] if row["low"] > 0 else row["other"] if row["high"] < 0 else None
    finding = f"The {higher} arm {words[0]}" if higher else f"Neither arm {words[1]}"
    return f"{finding}. {_side_by_side(evaluation, row)}."


def _side_by_side(evaluation: Evaluation, row: Row) -> str:
    cell = {key: row[key] for key in ("suite", "condition", "metric")}
    rates = evaluation.rates.filter(checkpoint=row["checkpoint"], **cell)
    unit = "" if row["suite"] == "helpfulness" else "%"
    ours, theirs = (
        f"{arm} {100 * rates.filter(arm=arm)['value'].item():.0f}{unit}" for arm in (row["arm"], row["other"])
    )
    difference = points(row["value"], row["low"], row["high"])
    return f"{describe(**cell).capitalize()}: {ours}, {theirs}, a difference of {difference}"
