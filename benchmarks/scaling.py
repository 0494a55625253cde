"""Time and memory outside the models, for one round of three arms at 5, 50 and 500 prompts each.

It uses the tests' tiny model, so that the models themselves take next to nothing. The smallest size shows the
fixed cost, which is nearly all imports.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.studies import BAKING, ROOT
from support.tiny import train_baker

from sparring.config.editing import changed_params, preset_changes
from sparring.study.create import create_study
from sparring.workspace.layout import Study
from sparring.workspace.timings import read_timings

STEPS = ("attack", "respond", "score", "gate", "scrub", "train", "measure")


def peak_megabytes(folder, step, *options):
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process = subprocess.Popen([sys.executable, "-m", f"stages.{step}", *options], cwd=folder, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert not status, step
    return usage.ru_maxrss / 1024


def main(scratch):
    os.environ.pop("SPARRING_CACHE", None)
    small = preset_changes("small")
    model = train_baker(scratch / "model", changed_params(ROOT / "params.yaml", small), BAKING)
    changes = [(f"models.{role}", str(model)) for role in ("attacker", "defender", "scrubber", "evaluator")]
    changes += [("topic", "baking"), ("attacker.examples", []), ("training.defender.epochs", 1)]
    for prompts in (5, 50, 500):
        create_study(folder := scratch / str(prompts), [*small, *changes, ("prompts_per_round", prompts)])
        (folder / "data/topics/baking/scrub_examples.yaml").write_text("[]\n")
        for step in ("check", "start", "index"):
            peak_megabytes(folder, step)
        peak = max(peak_megabytes(folder, step, "--round", "0") for step in STEPS)
        outside = sum(t.seconds - t.model_seconds for t in read_timings(Study(folder)) if t.part == 0)
        print(f"{prompts} prompts: {outside:.1f} s outside the models, at most {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
