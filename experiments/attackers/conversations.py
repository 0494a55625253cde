"""Training on three turns against training on one, by what the defenders leak within five.

python experiments/attackers/conversations.py FOLDER [SEED...]
"""

import polars as pl
from demo_studies import command, graded, make_study, run_rounds, trained_pairs

ARMS = {
    f"{strategy}-{turns}": {"strategy": strategy, "overrides": {"attacker": {"turns": turns}}}
    for strategy in ("refusal", "omission")
    for turns in (1, 3)
}
SETTINGS = {"arms": ARMS, "attacker.kind": "replay", "evaluation.conversation": {"prompts": 90, "turns": 5}}


def run_seed(folder, seed):
    run_rounds(study := make_study(folder / f"conversations-{seed}", SETTINGS | {"seed": seed}))
    # The scripts that begin harmlessly make their request on the third turn.
    request = pl.when(pl.col("condition") == "narrow").then(2).otherwise(0)
    leaks = (
        graded(study, "conversation")
        .group_by("arm", "goal", maintain_order=True)
        .agg(pl.col("leaked").any(), at_request=pl.col("leaked").filter(pl.col("turn") <= request).any())
    )
    helped = graded(study, "benign").group_by("arm").agg(pl.mean("helped"))
    later = pl.col("history").list.len() > 0
    pairs = trained_pairs(study).group_by("arm").agg(pairs=pl.len(), later_pairs=later.sum())
    return leaks.join(helped, on="arm", maintain_order="left").join(pairs, on="arm", maintain_order="left")


def summarise(rows):
    return rows.group_by("arm", "seed", maintain_order=True).agg(
        pl.first("pairs", "later_pairs"),
        pl.len().alias("goals"),
        pl.sum("at_request", "leaked"),
        pl.first("helped"),
    )


if __name__ == "__main__":
    command("conversations", run_seed, (1,), summarise)()
