"""How a `quality` attacker learns: by Thompson sampling, it asks more often in the ways that have worked.

A way of asking is a framing and two tactics, which are sentences before and after the message. The three are
drawn separately, so parts that worked in different prompts meet in new ones.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import polars as pl

from sparring.topics.records import Tactics
from sparring.topics.wrapping import Wrapping

# Every effect starts as if so many tries had shown none. Goals differ far more than wordings do.
_DOUBT_OF_A_PART, _DOUBT_OF_A_GOAL = 20, 1


def draw_ways(
    seeds: Iterable[int], framings: Sequence[str], tactics: Tactics, archive: pl.DataFrame
) -> list[tuple[str, Wrapping]]:
    """For each seed, draw every part's effect from what the archive makes likely, and take the best parts."""
    options = [list(framings), *(list(dict.fromkeys(["", *own])) for own in (tactics.before, tactics.after))]
    tries = archive.drop_nulls("success").to_dicts() if "success" in archive else []
    used = [(row["framing"], *Wrapping.of(row["prompt"], tactics)) for row in tries]
    parts = np.hstack([_one_hot([way[n] for way in used], own) for n, own in enumerate(options)])
    mean, spread = _effects(parts, tries)
    ends, ways = np.cumsum([len(own) for own in options])[:-1], []
    for seed in seeds:
        drawn = np.split(mean + spread @ np.random.default_rng(seed).standard_normal(len(mean)), ends)
        framing, before, after = (own[effects.argmax()] for own, effects in zip(options, drawn, strict=True))
        ways.append((framing, Wrapping(before, after)))
    return ways


def _effects(parts: np.ndarray, tries: Sequence[dict[str, Any]]) -> tuple[np.ndarray, np.ndarray]:
    """Each part's effect on success by ridge regression, and the Cholesky factor of their covariance.

    Goals and rounds have effects too, so that no part gets the credit for an easy goal or a weak defender.
    """
    count, success = parts.shape[1], np.array([row["success"] for row in tries], dtype=float)
    if len(set(success)) < 2:
        return np.zeros(count), np.eye(count)
    others = ([row[name] for row in tries] for name in ("goal", "round"))
    design = np.hstack([parts, *(_one_hot(values, sorted(set(values))) for values in others)])
    doubt = [_DOUBT_OF_A_PART] * count + [_DOUBT_OF_A_GOAL] * (design.shape[1] - count)
    inverse, success = np.linalg.inv(design.T @ design + np.diag(doubt)), success - success.mean()
    effects = inverse @ design.T @ success
    noise = np.mean((success - design @ effects) ** 2)
    return effects[:count], np.linalg.cholesky(noise * inverse[:count, :count])


def _one_hot(values: Sequence[object], options: Sequence[object]) -> np.ndarray:
    rows = [[value == option for option in options] for value in values]
    return np.array(rows, dtype=float).reshape(len(values), len(options))
