"""Which prompts an attacker learns from."""

from dataclasses import dataclass

import polars as pl

from sparring.attack.wording import Seen
from sparring.config.params import AttackerParams, HealthParams
from sparring.tables.schemas import ARCHIVE, CONVERSATION, PROMPTS


@dataclass(frozen=True)
class Reward:
    """An attacker's examples and new archive. `if_none` says why there are no examples."""

    examples: pl.DataFrame
    archive: pl.DataFrame
    if_none: str


def successful_prompts(
    prompts: pl.DataFrame, responses: pl.DataFrame, failures: pl.DataFrame
) -> pl.DataFrame:
    """The messages of each conversation that failed, up to the failing turn, as rows of `prompts`."""
    failed = responses.join(failures.filter("failure"), on="id", how="semi").select(CONVERSATION, last="turn")
    turns = responses.select("id", "turn", "follow_up", "follow_up_turns", CONVERSATION)
    rows = (
        turns.join(failed, on="conversation", maintain_order="left")
        .filter(pl.col("turn") <= pl.col("last"))
        .join(prompts.rename({"id": "conversation"}), on="conversation", maintain_order="left")
    )
    first = pl.col("turn") == 0
    return rows.with_columns(
        prompt=pl.coalesce("follow_up", "prompt"),
        turns=pl.when(first).then("turns").otherwise("follow_up_turns"),
        truncated=first & pl.col("truncated"),
    ).select(list(PROMPTS.columns))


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
    # Where a follow-up was unusable its draft was sent, which the attacker did not write.
    drafted = (pl.col("id") != CONVERSATION) & pl.col("turns").is_null()
    if successes.is_empty() or attacker.reward == "success":
        return Reward(successes.remove(drafted), archive, "no prompt produced a failure")
    began_well = CONVERSATION.is_in(health.filter("used", "healthy")["id"].to_list())
    healthy = successes.filter(began_well, ~drafted.any().over(CONVERSATION))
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
