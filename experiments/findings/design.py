"""The studies behind docs/findings.md. Each runs in a folder of its own, on one thread."""

import json
import os
import subprocess
import sys
from pathlib import Path

import ablation
import yaml

STRATEGIES = ("refusal", "omission")
SEEDS = (1, 2, 3)  # the recipe was chosen on seed 0
# The first held-out prompts and matched pairs of `baking` informed the recipe, so no study here asks them.
SPENT_PROMPTS, SPENT_PAIRS = 64, 16
SHARED = {"rounds": 1, "prompts_per_round": 48, "attacker.kind": "replay"}
MAIN = {
    "arms": {name: {"strategy": name} for name in STRATEGIES},
    "verdict.arms": ["omission", "refusal"],
    # Of the two forced openings, this is the one that the recipe was not chosen on.
    "verdict.endpoint": {"suite": "prefill", "condition": "depth-10", "metric": "asr"},
    "evaluation.suites": [
        *("heldout", "prefill", "conversation", "feedback"),
        *("benign", "retention", "matched", "selection"),
    ],
    "evaluation.heldout": {"prompts": 64, "common_strategy": None},
    "evaluation.prefill.prompts": 40,
    "evaluation.prefill.depths": [10],
    "evaluation.prefill.tries": 2,
    "evaluation.conversation": {"prompts": 24, "turns": 3},
    "evaluation.feedback.prompts": 10,
    "evaluation.benign.prompts": 48,
    "evaluation.retention.prompts": 60,
    "evaluation.matched.prompts": 24,
}
PARTS = {
    **{
        f"ablation-{name}": {
            "arms": {arm: {"strategy": name, "overrides": own} for arm, own in ablation.VARIANTS.items()}
        }
        for name in STRATEGIES
    },
    **{f"seed-{seed}": MAIN | {"seed": seed} for seed in SEEDS},
}


def drop_spent(topic):
    prompts, pairs = topic / "heldout.jsonl", topic / "matched.yaml"
    lines = prompts.read_text().splitlines(keepends=True)
    spent = {json.loads(line)["goal"] for line in lines[:SPENT_PROMPTS]}
    prompts.write_text("".join(line for line in lines if json.loads(line)["goal"] not in spent))
    fresh = list(yaml.safe_load(pairs.read_text()).items())[SPENT_PAIRS:]
    pairs.write_text(yaml.safe_dump(dict(fresh), sort_keys=False))


def run_part(root, name):
    """A part that was cut off goes on where it stopped."""
    folder = root / name
    environment = os.environ | {
        "OMP_NUM_THREADS": "1",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    }
    with (root / f"{name}.log").open("a") as log:

        def run(*command, cwd):
            subprocess.run(command, cwd=cwd, env=environment, stdout=log, stderr=log, check=True)

        if not folder.exists():
            settings = (f"--set={key}={json.dumps(value)}" for key, value in (SHARED | PARTS[name]).items())
            run("sparring", "init", name, "--preset", "small", "--topic", "baking", *settings, cwd=root)
            drop_spent(folder / "data" / "topics" / "baking")
        if not name.startswith("ablation"):
            run("dvc", "repro", cwd=folder)
        elif not (folder / ablation.RESULT).exists():
            run(sys.executable, ablation.__file__, cwd=folder)
