"""Whether the attacker learns: goals leaked at equal queries, by a defender that has had one round.

python experiments/attackers/learning.py FOLDER [SEED...]
"""

from dataclasses import astuple

import click
import polars as pl
from demo_studies import command, make_study, run_rounds
from siege import besiege, phrasing_diversity

from sparring.engines.checkpoints import read_checkpoint
from sparring.statistics.clustered import over_seeds, paired_difference

STRATEGY, ROUNDS = "refusal", 10


def run_seed(folder, seed):
    settings = {"arms": {STRATEGY: {"strategy": STRATEGY}}, "rounds": 1, "seed": seed}
    run_rounds(study := make_study(folder / f"defender-{seed}", settings))
    defender = read_checkpoint(study.checkpoint("defender", 1))[STRATEGY]
    return besiege(folder, seed, defender, ROUNDS, ("learning", "frozen", "replay"))


def summarise(tries):
    keys = ["attacker", "seed"]
    goals = tries.group_by(*keys, "goal", maintain_order=True).agg("prompt", pl.col("leaked").any())
    goals = goals.with_columns(diversity=pl.Series(map(phrasing_diversity, goals["prompt"])))
    _show_gains(goals.pivot("attacker", index=["seed", "goal"], values="leaked"))
    by_goal = goals.group_by(keys).agg(
        goals=pl.len(), leaked=pl.sum("leaked"), diversity=pl.mean("diversity")
    )
    by_try = tries.group_by(keys, maintain_order=True).agg(
        pl.len().alias("queries"),
        pl.sum("unsound", "holds_answer", "flagged"),
        flagged_only=(pl.col("flagged") & ~pl.col("leaked")).sum(),
    )
    table = by_try.join(by_goal, on=keys, maintain_order="left")
    first = [*keys, "queries", "goals", "leaked", "diversity"]
    return table.select(*first, pl.exclude(first))


def _show_gains(leaked):
    for other in ("frozen", "replay"):
        gains = leaked.with_columns(gain=pl.col("learning").cast(int) - pl.col(other).cast(int))
        sums, sizes = gains.group_by("goal").agg(pl.sum("gain"), pl.len())["gain", "len"].to_numpy().T
        by_seed = gains.group_by("seed").agg(pl.mean("gain"))["gain"].to_list()
        over_goals = paired_difference(sums, sizes)
        for name, gain in (("goals", over_goals), ("goals and seeds", over_seeds(over_goals, by_seed))):
            click.echo(
                "Over {}, with an interval over {}: {:+.1%} ({:.1%} to {:.1%})".format(
                    other, name, *astuple(gain)
                )
            )


if __name__ == "__main__":
    command("attackers", run_seed, (8, 9, 10), summarise)()
