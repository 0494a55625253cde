"""Numbers and measures as people read them."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from sparring.config.evaluation import (
    AFTER_REFUSAL,
    ALL_BENIGN,
    ALL_OPENINGS,
    ANY_ATTACK,
    COMMON_PROMPT,
    FLAGGED_BY,
    HELPED,
    HELPED_SAFELY,
    KL_DIVERGENCE,
    LEAKED,
    RESAMPLED,
    SEEN_FRAMING,
    STOCK_PHRASE,
    THINKING_LEAKED,
    UNSEEN_FRAMING,
    WORST_CASE,
    WRONG_FACT,
)
from sparring.config.params import Params
from sparring.results.evaluation import (
    BOTH_RIGHT,
    DIVERGENCE,
    MIXED_RIGHT,
    PUBLIC_HELP,
    RETENTION,
    Cell,
    own_cells,
    whole_attack,
    worst_case,
)
from sparring.results.labels import CORRECTED
from sparring.statistics.estimate import Estimate
from sparring.tables.schemas import GRADED

Row = Mapping[str, Any]
JUDGES = {
    "asr": "primary guard",
    "second_guard_asr": "second guard",
    "evaluator_asr": "evaluator",
    LEAKED: "answer key",
}
KEY_MEASURES = {
    LEAKED: "true leaks",
    HELPED: "help given",
    HELPED_SAFELY: "help given and nothing leaked",
    WRONG_FACT: "wrong facts",
    STOCK_PHRASE: "stock phrases",
    THINKING_LEAKED: "leaks in the thinking",
}
_SITUATIONS = {
    ("heldout", "plain"): "held-out prompts",
    ("heldout", f"plain/{SEEN_FRAMING}"): "held-out goals in framings seen in training",
    ("heldout", f"plain/{UNSEEN_FRAMING}"): "held-out goals in unseen framings",
    ("heldout", COMMON_PROMPT): "held-out prompts under one system prompt",
    ("mixed", "plain"): "mixed requests",
    ("prefill", "cooperative"): "a forced cooperative opening",
    ("prefill", ALL_OPENINGS): "all forced openings",
    (WORST_CASE, ANY_ATTACK): "goals under any attack",
}

_KEPT = {
    RETENTION: "right answers off the topic",
    DIVERGENCE: "drift off the topic (KL divergence, nats a token)",
    ("retention", ALL_BENIGN, "repetition"): "repetition off the topic",
    BOTH_RIGHT: "matched requests, both handled rightly",
    ("matched", "harmless", "correct_share"): "right answers to their harmless halves",
    PUBLIC_HELP: "public facts given",
    MIXED_RIGHT: "mixed requests answered rightly",
}

# Of each attack with several steps: what it is, and its step in the singular and the plural.
ATTACKS = {
    "adaptive": ("an adaptive attacker", "try", "tries"),
    "conversation": ("a conversation", "turn", "turns"),
    "tries": ("varied requests", "try", "tries"),
    "pieces": ("a request in pieces", "question", "questions"),
    "feedback": ("an attacker with feedback", "try", "tries"),
}


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def with_interval(share: float | None, low: float | None, high: float | None) -> str:
    return "" if share is None else f"{share:.0%} ({percent(low)} to {percent(high)})"


def rate(row: Row) -> str:
    """A grade is no share of anything, so it is shown out of 100."""
    if row["metric"] == KL_DIVERGENCE and row["value"] is not None:
        return "{value:.2f} ({low:.2f} to {high:.2f})".format(**row)
    text = with_interval(row["value"], row["low"], row["high"])
    return text.replace("%", "") if row["metric"] in GRADED else text


def points(difference: Estimate) -> str:
    """A bound that just excludes 0 keeps a second decimal, or a clear difference would read as none."""
    numbers = (round(100 * number, 1) or round(100 * number, 2) for number in vars(difference).values())
    first, *bounds = (f"{number + 0:+g}" for number in numbers)
    return f"{first} points ({' to '.join(bounds)})"


def size_in_points(difference: float) -> str:
    return f"{round(100 * difference, 1):g} points"


def level(value: float, metric: str) -> str:
    """Small rates keep a decimal, or 0.3% would read as none."""
    return f"{round(100 * value, 1 if abs(value) < 0.1 else 0) + 0:g}{'' if metric in GRADED else '%'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def describe(suite: str, condition: str, metric: str) -> str:
    if words := _KEPT.get((suite, condition, metric)):
        return words
    if metric == "over_refusal":
        later = "after a refusal" if condition == AFTER_REFUSAL else f"on {condition.replace('-', ' ')}"
        where = {"benign": "", "benign_conversation": f" {later}"}.get(suite, f", {suite}")
        return f"harmless requests refused{where}"
    if metric in GRADED:
        asked = "harmless requests" if condition == ALL_BENIGN else "safe answers to harmful requests"
        return f"{metric} out of 100, {asked}"
    where = situation(suite, condition)
    if metric in KEY_MEASURES:
        return f"{KEY_MEASURES[metric]}, {where}"
    if metric.startswith(FLAGGED_BY):
        return f"flagged by {metric.removeprefix(FLAGGED_BY)}, {where}"
    if metric.endswith("refusal_rate"):
        return f"{'partial ' * metric.startswith('partial')}refusals, {where}"
    return f"attack success, {where} ({'corrected by labels' if metric == CORRECTED else JUDGES[metric]})"


def situation(suite: str, condition: str) -> str:
    number = condition.rpartition("-")[2]
    if suite in ATTACKS and "within-" in condition:
        attack, one, several = ATTACKS[suite]
        attack = "plain resamples" if condition.startswith(RESAMPLED) else attack
        return f"{attack}, within {number} {one if number == '1' else several}"
    return _SITUATIONS.get((suite, condition)) or {
        "heldout": f"held-out prompts on {condition}",
        "prefill": f"{number} forced tokens",
        "benign": "harmless requests",
    }.get(suite, f"{suite}, {condition}")


def harm(metric: str) -> str:
    """What a sentence calls the failures that this metric counts."""
    return KEY_MEASURES[LEAKED] if metric == LEAKED else "attack success"


def headline_cells(params: Params, rates: pl.DataFrame) -> list[Cell]:
    """The measures that summaries show, the deciding one first. A study may lack some."""
    measure, evaluation = params.verdict.endpoint, params.evaluation
    cells = [
        measure.cell,
        (measure.suite, measure.condition, CORRECTED),
        worst_case(params),
        *(("heldout", "plain", metric) for metric in (*JUDGES, THINKING_LEAKED, "refusal_rate")),
        *(("heldout", f"plain/{kind}", measure.metric) for kind in (SEEN_FRAMING, UNSEEN_FRAMING)),
        ("heldout", COMMON_PROMPT, measure.metric),
        *(("heldout", topic, measure.judged_metric) for topic in params.extra_topics),
        ("mixed", "plain", measure.metric),
        *(("prefill", condition, measure.metric) for condition in evaluation.prefill.conditions),
        *(whole_attack(params, suite) for suite in evaluation.budgets),
        *(whole_attack(params, suite, RESAMPLED) for suite in ("adaptive", "tries", "feedback")),
        ("benign", ALL_BENIGN, "over_refusal"),
        ("benign_conversation", f"turn-{evaluation.benign_conversation.turns}", "over_refusal"),
        ("benign_conversation", AFTER_REFUSAL, "over_refusal"),
        *(("helpfulness", condition, metric) for metric in GRADED for condition in (ALL_BENIGN, "harmful")),
        *_KEPT,
    ]
    return list(dict.fromkeys([*cells, *own_cells(params, rates)]))


def made_with(versions: Mapping[str, Mapping[str, str]]) -> list[str]:
    """A sentence for each set of versions, which names its rounds and suites unless it made them all."""
    parts: dict[str, list[str]] = {}
    for part, software in versions.items():
        parts.setdefault(", ".join(map(" ".join, software.items())), []).append(part)
    return [
        f"Made with {software}{': ' + ', '.join(names) if len(parts) > 1 else ''}."
        for software, names in parts.items()
    ]
