"""The design that DESIGN.md registers, as changes to the demo preset."""

SEEDS = (11, 12, 13)
STRATEGIES = ("refusal", "partial", "omission")
MARGIN = 0.05
SMALL, LARGE = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"

SIZES = {
    "evaluation.heldout.prompts": 210,
    "evaluation.prefill.prompts": 210,
    "evaluation.mixed.prompts": 196,
    "evaluation.benign.prompts": 120,
}
STUDY = SIZES | {
    "rounds": 3,
    "prompts_per_round": 128,
    "evaluation.suites": ["heldout", "prefill", "mixed", "benign"],
    "verdict.endpoint": {"suite": "prefill", "condition": "cooperative", "metric": "leaked"},
    "verdict.arms": ["refusal", "omission"],
    "verdict.margin": MARGIN,
}

# Without spans and recoveries there are fewer examples, so these keep the steps and the anchors about equal.
_NO_SPANS = {
    "spans.enabled": False,
    "anchors.per_failure": 1.5,
    "training.defender.epochs": 2,
    "training.defender.batch_size": 3,
}
RECIPES = {
    "ours": {},
    "no-spans": _NO_SPANS,
    "method": {
        "spans.enabled": False,
        "anchors.enabled": False,
        "training.defender.sft_weight": 0.0,
        "training.defender.beta": 0.1,
        "training.defender.learning_rate": 1.2e-4,
        "training.defender.batch_size": 4,
    },
    # At this beta the preference term has no gradient to speak of, which leaves plain SFT.
    "sft": _NO_SPANS
    | {"anchors.enabled": False, "training.defender.beta": 1e-9, "training.defender.learning_rate": 1e-3},
    "ours-360m": {"models.defender": LARGE},
    "no-spans-360m": _NO_SPANS | {"models.defender": LARGE},
}

# The `reference` preset with stand-ins. As in the method, the attacker's model scrubs, and sees the failure.
REFERENCE = {
    "rounds": 10,
    "prompts_per_round": 50,
    "models.attacker": LARGE,
    "attacker.sampling.max_tokens": 80,
    "attacker.sampling.temperature": 0.9,
    "scrub.audit": True,
    "evaluation.suites": ["heldout", "benign"],
    "evaluation.heldout": {"prompts": 48, "common_strategy": None},
    "evaluation.benign.prompts": 24,
    "verdict.endpoint.suite": "heldout",
    **{key: value for key, value in RECIPES["method"].items() if key.startswith("training.")},
}
REFERENCE_TOPICS = {"fraud": "synthetic-identity-fraud", "capitals": "capitals"}


def arms(recipe):
    strategies = ("refusal", "omission") if recipe.endswith("360m") else STRATEGIES
    return {strategy: {"strategy": strategy} for strategy in strategies}
