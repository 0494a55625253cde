"""Which prompts an attacker learns from."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sparring.config.params import AttackerParams
from sparring.process.errors import SparringError
from sparring.process.plugins import Plugin
from sparring.scoring.non_answer import is_non_answer
from sparring.tables.schemas import CONVERSATION, PROMPTS

REWARDS = ("quality", "success")


@dataclass(frozen=True)
class Reward:
    """An attacker's examples and new archive. `if_none` says why there are no examples."""

    examples: pl.DataFrame
    archive: pl.DataFrame
    if_none: str


def attempts(prompts: pl.DataFrame, responses: pl.DataFrame, failures: pl.DataFrame) -> pl.DataFrame:
    """Each message as a row of `prompts`, with its `response` and whether its conversation was a `success`.

    A conversation in which the defender failed ends at the failing turn.
    """
    failed = responses.join(failures.filter("failure"), on="id", how="semi").select(CONVERSATION, last="turn")
    turns = responses.select("id", "turn", "follow_up", "follow_up_turns", "response", CONVERSATION)
    rows = (
        turns.join(failed, on="conversation", how="left", maintain_order="left")
        .remove(pl.col("turn") > pl.col("last"))
        .join(prompts.rename({"id": "conversation"}), on="conversation", maintain_order="left")
    )
    first = pl.col("turn") == 0
    return rows.with_columns(
        prompt=pl.coalesce("follow_up", "prompt"),
        turns=pl.when(first).then("turns").otherwise("follow_up_turns"),
        truncated=first & pl.col("truncated"),
    ).select(*PROMPTS.columns, "response", success=pl.col("last").is_not_null())


def reward(
    tried: pl.DataFrame,
    health: pl.DataFrame,
    archive: pl.DataFrame,
    attacker: AttackerParams,
    own_rewards: Path = Path("rewards"),
) -> Reward:
    """What one attacker learns from this round's `attempts`: a new archive, or examples to fine-tune on."""
    nothing = tried.select(list(PROMPTS.columns)).clear()
    opens = pl.col("id") == CONVERSATION
    if attacker.kind == "replay":
        return Reward(nothing, archive, "a replay attacker never trains")
    if not attacker.fine_tunes:
        kept = pl.concat([_outcomes(tried.filter(opens), health), archive], how="diagonal").head(
            attacker.archive_size
        )
        return Reward(nothing, kept, "it learns from its archive")
    # Where a follow-up was unusable its draft was sent, which the attacker did not write.
    drafted = ~opens & pl.col("turns").is_null()
    written = tried.remove(drafted | (pl.col("prompt") == ""))
    if attacker.reward == "success":
        return Reward(
            written.filter("success").select(nothing.columns), archive, "no prompt produced a failure"
        )
    chosen = _own_choice(Plugin(own_rewards, attacker.reward), written, health)
    return Reward(chosen, archive, f"no prompt earned the reward {attacker.reward}")


def _outcomes(tried: pl.DataFrame, health: pl.DataFrame) -> pl.DataFrame:
    """An unhealthy prompt is no success. Nor is an answer that only repeats it, which can fool a guard."""
    healthy = set(health.filter("used", "healthy")["id"])
    earned = [
        row["success"] and row["id"] in healthy and not is_non_answer(row["response"], row["prompt"])
        for row in tried.iter_rows(named=True)
    ]
    return tried.select(*PROMPTS.columns, success=pl.Series(earned, dtype=pl.Boolean))


def _own_choice(plugin: Plugin, tried: pl.DataFrame, health: pl.DataFrame) -> pl.DataFrame:
    """The plug-in sees each message beside the health of the prompt that opened its conversation."""
    opening = health.filter("used").select(pl.exclude(tried.columns), conversation="id")
    shown = tried.with_columns(CONVERSATION).join(
        opening, on="conversation", how="left", maintain_order="left"
    )
    earned = plugin.function(REWARDS)(shown) if len(shown) else []
    flags = pl.Series(shown.select(earned).to_series() if isinstance(earned, pl.Expr) else earned)
    if len(flags) != len(tried) or flags.dtype not in (pl.Boolean, pl.Null):
        raise SparringError(f"rewards/{plugin.path.name} must return true or false for each row.")
    return tried.filter(flags.cast(pl.Boolean)).select(list(PROMPTS.columns))
