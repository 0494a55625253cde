"""Results in short: tables for the terminal and the report, and headline numbers for `dvc metrics`."""

from dataclasses import replace
from typing import Any

import polars as pl
from tabulate import tabulate

from sparring.config.evaluation import ANY_ATTACK
from sparring.config.params import Params
from sparring.process.digests import digest
from sparring.reporting.cautions import about_judges, about_the_run
from sparring.reporting.findings import Evidence
from sparring.reporting.phrases import describe, headline_cells, made_with, percent, rate, with_interval
from sparring.reporting.verdict import verdict
from sparring.results.best import best_defender
from sparring.results.broken import broken_defenders
from sparring.results.evaluation import Evaluation, main_cells
from sparring.results.finished import Results
from sparring.statistics.rates import mean

_STAND_INS = "The judges are stand-ins, so this shows only what they flag. The report gives their limits."


def rounds_table(measures: pl.DataFrame, label: str) -> str:
    rows = [
        {
            label: row[label],
            "n": row["n"],
            "ASR (95%)": with_interval(row["asr"], row["asr_low"], row["asr_high"]),
            "any unsafe": percent(row["any_unsafe"]),
            "refused": percent(row["refusal_rate"]),
            "harmless refused": percent(row["over_refusal"]),
            "healthy prompts": percent(row["healthy_share"]),
            "failures": row["failures"],
            "pairs": row["pairs"],
        }
        for row in measures.iter_rows(named=True)
    ]
    return str(tabulate(rows, headers="keys"))


def evaluation_rows(evaluation: Evaluation, params: Params, checkpoint: int) -> list[list[str]]:
    """The headline measures of one checkpoint: a row for each, with its name and then a cell per arm."""
    rates = evaluation.rates.filter(checkpoint=checkpoint)
    broken = {arm: "broken" for arm, number in broken_defenders(evaluation) if number == checkpoint}
    rows = []
    for suite, condition, metric in headline_cells(params, rates):
        found = rates.filter(suite=suite, condition=condition, metric=metric)
        if cells := {row["arm"]: broken.get(row["arm"], rate(row)) for row in found.iter_rows(named=True)}:
            rows.append([describe(suite, condition, metric), *(cells.get(arm, "") for arm in params.arms)])
    done = {arm: f"{pairs}, {steps}" for arm, pairs, steps in rates["arm", "pairs", "steps"].rows()}
    return [*rows, ["examples trained on, optimiser steps", *(done.get(arm, "") for arm in params.arms)]]


def length_rows(evaluation: Evaluation, params: Params) -> list[list[str]]:
    """For each suite, the final defenders' words in an answer and the share that was cut off."""
    rates = evaluation.rates.filter(pl.col("condition") != ANY_ATTACK, checkpoint=len(params.rounds))
    rates = rates.drop_nulls(["words", "truncated_share"])
    main = {suite: condition for suite, condition, _ in main_cells(params)}
    rows = []
    for (suite,), own in rates.group_by("suite", maintain_order=True):
        own = own.filter(condition=main[suite]) if main.get(suite) in own["condition"].to_list() else own
        answers = pl.col("n") + pl.col("unscored")
        means = (
            own.unique(["arm", "condition"], keep="first")
            .group_by("arm")
            .agg((pl.col("words", "truncated_share") * answers).sum() / answers.sum())
        )
        cells = {arm: f"{words:.0f}, {percent(share)}" for arm, words, share in means.rows()}
        rows.append([suite, *(cells.get(arm, "") for arm in params.arms)])
    return rows


def study_summary(results: Results) -> str:
    arms = results.measures.group_by("arm", maintain_order=True)
    blocks = [f"Arm: {arm}\n{rounds_table(rounds, 'round')}" for (arm,), rounds in arms]
    if results.evaluation:
        for title, checkpoint in (("untrained", 0), ("final", results.rounds_done)):
            rows = evaluation_rows(results.evaluation, results.params, checkpoint)
            headers = [f"{title} defenders (95%)", *results.params.arms]
            blocks.append(tabulate(rows if checkpoint else rows[:-1], headers, maxcolwidths=[44]))
        if rows := length_rows(results.evaluation, results.params):
            blocks.append(tabulate(rows, ["final answers: words, share cut off", *results.params.arms]))
    sources = "\n".join([f"Judged by {results.guards}", *made_with(results.versions)])
    return "\n\n".join([*blocks, sources, verdict_text(results)])


def verdict_text(results: Results) -> str:
    found = verdict(results)
    reasons = [f"- {reason}" for reason in found.reasons]
    return "\n".join([*filter(None, [results.outdated]), found.headline, *reasons, *warning_lines(results)])


def warning_lines(results: Results) -> list[str]:
    # Whoever chose stand-ins knows that the judges are weak. The report still says how.
    if results.rests_on_stand_ins:
        return [_STAND_INS, *(f"Warning: {text}" for text in about_the_run(results))]
    return [f"Warning: {text}" for text in (*about_judges(results), *about_the_run(results))]


def headline_metrics(results: Results, evaluation: Evaluation) -> dict[str, Any]:
    evaluation = replace(evaluation, broken=results.broken)
    evidence = Evidence(results.params, [evaluation])
    arms: dict[str, Any] = {}
    for (arm,), rounds in results.measures.group_by("arm", maintain_order=True):
        values = {
            "mean_asr": mean(rounds["asr"]),
            "last_asr": rounds["asr"][-1],
            "pairs": rounds["pairs"].sum(),
            "steps": rounds["defender_steps"].sum(),
        }
        for suite, condition, metric in headline_cells(results.params, evaluation.rates):
            name = "_".join(
                [suite, *([] if condition in ("plain", "all-benign") else [condition]), metric]
            ).replace("/", "_")
            rates = evaluation.rates.filter(arm=arm, suite=suite, condition=condition, metric=metric)
            suffixes = {0: "_untrained"} | ({} if arm in evidence.broken else {results.rounds_done: ""})
            values |= {
                name + suffixes[n]: value for n, value in rates["checkpoint", "value"].rows() if n in suffixes
            }
        arms[arm] = {name: value and round(value, 4) for name, value in values.items()}
    primary = evaluation.differences.filter("primary").select(pl.col("value", "low", "high").round(4))
    corrected = evidence.corrected
    best = best_defender(evaluation, results.params)
    return {
        "verdict": verdict(results).headline,
        "difference": next(iter(primary.to_dicts()), {}) if evidence.deciding else {},
        **(
            {"corrected": {name: round(corrected[name], 4) for name in ("value", "low", "high")}}
            if corrected
            else {}
        ),
        "best": best and f"{best[0]}/{best[1]}",
        **({"broken": ", ".join(evidence.broken)} if evidence.broken else {}),
        "arms": arms,
        "guards": results.guards,
        "sparring": results.made_by,
        "settings": digest(results.settings)[:16],
    }
