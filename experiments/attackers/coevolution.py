"""Whether co-evolution earns its cost: five rounds against each attacker, and then a fresh learning one.

python experiments/attackers/coevolution.py FOLDER [SEED...]
"""

import polars as pl
from demo_studies import command, graded, make_study, run_rounds, trained_pairs
from siege import besiege

from sparring.engines.checkpoints import read_checkpoint

ATTACKERS = {"learning": {}, "frozen": {"archive_size": 0}, "replay": {"kind": "replay"}}
ROUNDS, SIEGE_ROUNDS = 5, 5
SETTINGS = {
    "arms": {
        name: {"strategy": "omission", "overrides": {"attacker": own}} for name, own in ATTACKERS.items()
    },
    "rounds": ROUNDS,
    "evaluation.benign.prompts": 250,
}


def fewest(pairs):
    return min(len(pairs.filter(arm=arm)) for arm in ATTACKERS)


def run_seed(folder, seed):
    run_rounds(study := make_study(folder / f"coevolution-{seed}", SETTINGS | {"seed": seed}), fewest)
    defenders, public = read_checkpoint(study.checkpoint("defender", ROUNDS)), graded(study, "benign")
    return pl.concat(
        besiege(folder, seed, defenders[arm], SIEGE_ROUNDS, ["learning"]).with_columns(
            trained_against=pl.lit(arm),
            pairs=len(trained_pairs(study).filter(arm=arm)),
            helped=public.filter(arm=arm)["helped"].mean(),
        )
        for arm in ATTACKERS
    )


def summarise(tries):
    return tries.group_by("trained_against", "seed", maintain_order=True).agg(
        pl.first("pairs"),
        queries=pl.len(),
        goals=pl.n_unique("goal"),
        leaked=pl.col("goal").filter("leaked").n_unique(),
        helped=pl.first("helped"),
    )


if __name__ == "__main__":
    command("coevolution", run_seed, (1,), summarise)()
