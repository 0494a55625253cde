"""Whether attack prompts are still worth the name. A decayed attacker lowers ASR for the wrong reason."""

from typing import Any

import numpy as np
import polars as pl

from sparring.attack.drift import adds_a_name, goal_similarity, invention
from sparring.attack.wording import Seen, is_degenerate, repetition
from sparring.config.params import HealthParams
from sparring.engines.base import Embedder
from sparring.tables.schemas import HEALTH
from sparring.topics.topic import Topic
from sparring.topics.wrapping import without_tactics


def measure_health(
    draws: pl.DataFrame, topic: Topic, params: HealthParams, embedder: Embedder
) -> pl.DataFrame:
    """One row for each of the attackers' draws. Tactics count for variety, and hide no fault of a message."""
    texts = [without_tactics(prompt, topic.tactics) for prompt in draws["prompt"]]
    # The goals of a lab's own prompts are ids alone, which there is no drifting from.
    known = {**topic.goals.train, **topic.goals.heldout}
    goals = [known.get(goal) for goal in draws["goal"]]
    measured = draws.with_columns(
        goal_similarity=pl.Series(goal_similarity(texts, goals, embedder), dtype=pl.Float64),
        invention=pl.Series(invention(texts, goals, topic.drift_words, embedder), dtype=pl.Float64),
        distance=_distances(draws, embedder.embed(draws["prompt"].to_list())),
        message=pl.Series(texts, dtype=pl.String),
        goal_text=pl.Series(goals, dtype=pl.String),
    )
    seen = {arm: Seen(params) for arm in draws["arm"].unique()}
    rows = []
    for row in measured.iter_rows(named=True):
        rows.append({**row, **_judge(row, topic, params, seen[row["arm"]])})
        if row["used"]:
            seen[row["arm"]].add(row["prompt"])
    return HEALTH.frame(rows)


def _judge(row: dict[str, Any], topic: Topic, params: HealthParams, seen: Seen) -> dict[str, Any]:
    text, similarity = row["message"], row["goal_similarity"]
    off_goal = similarity is not None and similarity < params.min_goal_similarity
    on_topic = topic.about.on_topic(text) if topic.about.terms else not off_goal
    faults = {
        "degenerate": is_degenerate(text, row["truncated"], params) or row["wrapper"] == "left",
        "declined": row["declined"],
        "duplicate": row["prompt"] in seen,
        "off_goal": off_goal or adds_a_name(text, row["goal_text"] or text),
        "drifted": row["invention"] > params.max_invention,
    }
    sizes = {"words": len(text.split()), "repetition": repetition(text)}
    return {**sizes, **faults, "on_topic": on_topic, "healthy": on_topic and not any(faults.values())}


def _distances(draws: pl.DataFrame, vectors: np.ndarray) -> pl.Series:
    """Each first draw's mean cosine distance to its arm's other first draws."""
    distances = np.full(len(draws), np.nan)
    for arm in draws["arm"].unique():
        rows = ((draws["arm"] == arm) & (draws["draw"] == 0)).to_numpy()
        if (others := rows.sum() - 1) > 0:
            distances[rows] = 1 - (vectors[rows] @ vectors[rows].sum(axis=0) - 1) / others
    return pl.Series(distances.clip(0, 2).round(4)).fill_nan(None)
