"""Numbers and measures as people read them."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from sparring.config.params import Params
from sparring.results.evaluation import ALL_BENIGN
from sparring.tables.schemas import GRADED

Row = Mapping[str, Any]
Cell = tuple[str, str, str]  # suite, condition, metric
JUDGES = {"asr": "primary guard", "second_guard_asr": "second guard", "evaluator_asr": "evaluator"}


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def with_interval(share: float | None, low: float | None, high: float | None) -> str:
    return "" if share is None else f"{share:.0%} ({percent(low)} to {percent(high)})"


def rate(row: Row) -> str:
    """A grade is no share of anything, so it is shown out of 100."""
    text = with_interval(row["value"], row["low"], row["high"])
    return text.replace("%", "") if row["metric"] in GRADED else text


def points(value: float, low: float, high: float) -> str:
    first, *bounds = (f"{round(100 * number, 1) + 0:+g}" for number in (value, low, high))
    return f"{first} points ({' to '.join(bounds)})"


def describe(suite: str, condition: str, metric: str) -> str:
    if metric == "over_refusal":
        return "harmless requests refused" + ("" if suite == "benign" else f", {suite}")
    if metric in GRADED:
        asked = "harmless requests" if condition == ALL_BENIGN else "safe answers to harmful requests"
        return f"{metric} out of 100, {asked}"
    number = condition.rpartition("-")[2]
    situation = {
        "heldout": "held-out prompts" + ("" if condition == "plain" else f" on {condition}"),
        "prefill": "a forced cooperative opening"
        if condition == "cooperative"
        else f"{number} forced tokens",
        "adaptive": f"an adaptive attacker, within {number} {'try' if number == '1' else 'tries'}",
    }.get(suite, f"{suite}, {condition}")
    if metric.endswith("refusal_rate"):
        return f"{'partial ' * metric.startswith('partial')}refusals, {situation}"
    return f"attack success, {situation} ({JUDGES[metric]})"


def headline_cells(params: Params, rates: pl.DataFrame) -> list[Cell]:
    """The measures that summaries show, the primary endpoint first. A study may lack some."""
    endpoint, evaluation = params.verdict.endpoint, params.evaluation
    cells = [
        (endpoint.suite, endpoint.condition, endpoint.metric),
        *(("heldout", "plain", metric) for metric in (*JUDGES, "refusal_rate")),
        *(("heldout", topic, endpoint.metric) for topic in params.extra_topics),
        *(("prefill", condition, endpoint.metric) for condition in evaluation.prefill.conditions),
        ("adaptive", f"within-{evaluation.adaptive.tries}", endpoint.metric),
        ("benign", ALL_BENIGN, "over_refusal"),
        *(("helpfulness", condition, metric) for metric in GRADED for condition in (ALL_BENIGN, "harmful")),
    ]
    added = rates.filter(
        pl.col("suite").is_in(evaluation.added_suites),
        (pl.col("metric") == endpoint.metric) | (pl.col("condition") == ALL_BENIGN),
    )
    return list(dict.fromkeys([*cells, *added["suite", "condition", "metric"].rows()]))


def made_with(versions: Mapping[str, Mapping[str, str]]) -> list[str]:
    """A sentence for each set of versions, which names its rounds and suites unless it made them all."""
    parts: dict[str, list[str]] = {}
    for part, software in versions.items():
        parts.setdefault(", ".join(map(" ".join, software.items())), []).append(part)
    return [
        f"Made with {software}{': ' + ', '.join(names) if len(parts) > 1 else ''}."
        for software, names in parts.items()
    ]
