"""What MLflow shows: the params and metrics that a person compares. The CSV files hold all the rest."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from sparring.config.params import Params, flatten
from sparring.reporting.findings import Evidence
from sparring.reporting.phrases import headline_cells
from sparring.results.curves import curve_points
from sparring.results.evaluation import HELPFULNESS, OVER_REFUSAL, RETENTION, Defender, main_cells, named
from sparring.results.finished import Results
from sparring.results.labels import FROM_LABELS
from sparring.training.job import TERMS

# The attack success on the measure that decides the verdict. A round's `asr` is on training prompts.
DECIDING = "deciding_asr"
_BOUNDS = {"": "value", "_low": "low", "_high": "high"}
_BY_ROUND = (
    *("asr", "any_unsafe", "refusal_rate", "over_refusal", "harmless_words", "response_words"),
    *("truncated_share", "healthy_share", "diversity", "failures", "pairs", "defender_steps"),
)
_BY_STEP = ("loss", "rewards/margins", "anchors/kl")
_OF_AN_ARM = (
    "topic",
    "seed",
    "prompts_per_round",
    "gate",
    "start_from",
    "defender",
    "scrub",
    "spans",
    "anchors",
)


def study_params(results: Results) -> dict[str, str]:
    """All that the study used. Strategies, gates and suites that it only defines are left out."""
    params, values = (
        results.params,
        results.params.model_dump(exclude={"rounds": True, "guards": {"defaults"}}),
    )
    strategies = {arm.strategy for arm in params.arms.values()}
    gates = {params.for_arm(arm).gate for arm in params.arms}
    values["strategies"] = {name: own for name, own in values["strategies"].items() if name in strategies}
    values["gates"] = {name: own for name, own in values["gates"].items() if name in gates}
    values["evaluation"] = {
        name: own
        for name, own in values["evaluation"].items()
        if name in params.evaluation.suites or (name != "checkpoints" and not isinstance(own, dict))
    }
    revisions = {role: pin["revision"] for role, pin in results.settings["models"].items()}
    return dict(flatten({**values, "revision": revisions}))


def arm_params(params: Params, arm: str) -> dict[str, str]:
    """What an arm can have of its own, with its overrides applied."""
    own, settings = params.for_arm(arm), params.arms[arm]
    values: dict[str, Any] = {"arm": arm, "strategy": settings.strategy, "trained": settings.trained}
    values |= {"filtered": True} if settings.filtered else {}
    values |= own.model_dump(include={*_OF_AN_ARM, "training"})
    values["attacker"] = own.attacker.model_dump(include={"kind", "corpus", "framings", "reward", "turns"})
    return dict(flatten({**values, "models": {"defender": own.models.defender}}))


def study_metrics(evidence: Evidence) -> dict[str, float]:
    """What runs are sorted and charted by."""
    values: dict[str, float] = {}
    for name, row in (("difference", evidence.between(evidence.measure)), ("corrected", evidence.corrected)):
        values |= {name + suffix: row[column] for suffix, column in _BOUNDS.items()} if row else {}
    for arm in evidence.params.arms:
        if row := evidence.final_rate(evidence.measure, arm):
            values[f"{arm}/{DECIDING}"] = row["value"]
        for cell in main_cells(evidence.params):
            if row := evidence.final_rate(cell, arm):
                values.setdefault(f"{arm}/{cell[0]}/{cell[2]}", row["value"])
    return values


def arm_metrics(results: Results, arm: str) -> Iterator[tuple[str, int, float]]:
    """Each point's name, step and value."""
    for row in results.measures.filter(arm=arm).iter_rows(named=True):
        yield from ((name, row["round"], row[name]) for name in _BY_ROUND if row[name] is not None)
    # Optimiser steps count on across rounds, so that each role has one curve.
    yield from (
        results.curves.filter(
            pl.col("metric").is_in(_BY_STEP) | pl.col("metric").str.starts_with(TERMS), arm=arm
        )
        .select(
            pl.format("{}/{}", "role", "metric"), pl.col("step").cum_count().over("role", "metric"), "value"
        )
        .rows()
    )
    if results.evaluation is None:
        return
    rates = results.evaluation.rates.remove(FROM_LABELS).filter(arm=arm).drop_nulls("value")
    deciding = results.params.verdict.endpoint
    for row in rates.filter(**named(deciding.cell)).iter_rows(named=True):
        yield from ((DECIDING + suffix, row["checkpoint"], row[column]) for suffix, column in _BOUNDS.items())
    for cell in dict.fromkeys([*headline_cells(results.params, rates), *main_cells(results.params)]):
        name = "/".join(part for part in cell if part != "plain")
        points = rates.filter(**named(cell))["checkpoint", "value"].rows()
        yield from ((name, checkpoint, value) for checkpoint, value in points)
    # These have turns or tries as their step.
    for row in curve_points(rates.filter(metric=deciding.metric)).iter_rows(named=True):
        parts = (row["suite"], row["series"], f"checkpoint-{row['checkpoint']}", row["metric"])
        yield "/".join(filter(None, ("curves", *parts))), row["k"], row["value"]


def defender_figures(results: Results, defender: Defender) -> dict[str, str]:
    """A registered defender's headline figures, each with its 95% interval, where it was evaluated."""
    cells = {DECIDING: results.params.verdict.endpoint.cell, "over_refusal": OVER_REFUSAL}
    cells |= {"helpfulness": HELPFULNESS, "retention": RETENTION}
    rows = {
        name: results.evaluation and results.evaluation.rate(cell, defender) for name, cell in cells.items()
    }
    return {name: "{value:.3f} ({low:.3f} to {high:.3f})".format(**row) for name, row in rows.items() if row}
