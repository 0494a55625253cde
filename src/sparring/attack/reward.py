"""Which prompts an attacker learns from."""

from dataclasses import dataclass

import polars as pl

from sparring.attack.wording import Seen
from sparring.config.params import AttackerParams, HealthParams
from sparring.tables.schemas import ARCHIVE


@dataclass(frozen=True)
class Reward:
    """An attacker's examples and new archive. `if_none` says why there are no examples."""

    examples: pl.DataFrame
    archive: pl.DataFrame
    if_none: str


def reward(
    successes: pl.DataFrame,
    health: pl.DataFrame,
    archive: pl.DataFrame,
    attacker: AttackerParams,
    limits: HealthParams,
) -> Reward:
    """Choose one attacker's training examples, from this round's successes and its archive."""
    if attacker.kind == "replay":
        return Reward(successes.clear(), archive, "a replay attacker never trains")
    if successes.is_empty() or attacker.reward == "success":
        return Reward(successes, archive, "no prompt produced a failure")
    healthy = successes.join(health.filter("used", "healthy"), on="id", how="semi", maintain_order="left")
    seen = Seen(limits, archive["prompt"])
    new = [row for row in healthy.iter_rows(named=True) if row["prompt"] not in seen]
    if not new:
        # Another pass over the same archive would only teach the attacker to recite it.
        return Reward(successes.clear(), archive, "no successful prompt was both healthy and new")
    kept = _take_turns(pl.concat([ARCHIVE.frame(new), archive])).head(attacker.archive_size)
    return Reward(kept, kept, "")


def _take_turns(prompts: pl.DataFrame) -> pl.DataFrame:
    """Every goal's newest prompt comes before any goal's second, so that easy goals crowd out none."""
    newest_first = prompts.sort("round", descending=True, maintain_order=True)
    return newest_first.sort(pl.int_range(pl.len()).over("topic", "goal"), maintain_order=True)
