"""The preference losses that `training.defender.loss` can name."""

# Less those that need label smoothing to differ from `sigmoid`, or to work at all.
TRL_LOSSES = (
    *("sigmoid", "sigmoid_norm", "hinge", "ipo", "nca_pair", "bco_pair", "sppo_hard"),
    *("aot", "aot_unpaired", "apo_zero", "apo_down", "discopop"),
)
# Losses that TRL lacks, as file:function in this package. docs/extending.md shows one.
OWN_LOSSES: dict[str, str] = {}
