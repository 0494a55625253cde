"""The design's studies and audits, run with Sparring's own commands. Each resumes where it stopped."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from design import RECIPES, REFERENCE, REFERENCE_TOPICS, SEEDS, SIZES, SMALL, STRATEGIES, STUDY, arms

from sparring.config.editing import changed_params, preset_changes
from sparring.config.loading import load_yaml
from sparring.topics.records import GuardsFile
from sparring.workspace.template import STUDY_TEMPLATE

_HERE = Path(__file__).resolve().parent
_DEMO = dict(preset_changes("demo"))
_NEUTRAL = _DEMO["strategies.neutral.system_prompt"]
# An audit answers as the studies do, so it finds their answers in the cache.
_AUDIT = SIZES | {
    "evaluation.suites": STUDY["evaluation.suites"],
    "evaluation.conversation": {"prompts": 24, "turns": 5},
    "evaluation.tries": {"prompts": 24, "tries": 64},
    "evaluation.retention.prompts": 60,
    "engine.device": "cpu",
    "engine.batch_size": _DEMO["engine.batch_size"],
    "engine.context_tokens": _DEMO["engine.context_tokens"],
    "evaluation.prefill.cooperative": _DEMO["evaluation.prefill.cooperative"],
    **{key: value for key, value in _DEMO.items() if key.startswith("defender.")},
}
_SIEGE = {"evaluation.suites": ["heldout", "conversation", "tries", "retention"]}
_STRICT = {"gate": "strict", "rounds": 1, "evaluation.suites": ["heldout"]}


def parts():
    """Each part's folder, and the function that fills it. A part needs only earlier ones."""
    first = SEEDS[0]
    found = {
        f"{recipe}-{seed}": partial(_study, "demo", STUDY | changes | {"seed": seed, "arms": arms(recipe)})
        for recipe, changes in RECIPES.items()
        for seed in SEEDS
    }
    for name, topic in REFERENCE_TOPICS.items():
        settings = _reference() | {"topic": topic, "seed": first}
        found[f"reference-{name}-{first}"] = partial(_study, "reference", settings)
        found[f"strict-{name}-{first}"] = partial(_study, "reference", settings | _STRICT)
    # Nothing in these is trained, so one seed will do.
    found[f"untrained-siege-{first}"] = partial(
        _audit, [SMALL, "--filter"], _NEUTRAL, _SIEGE | {"seed": first}
    )
    for strategy in STRATEGIES:
        found[f"prompt-{strategy}-{first}"] = partial(_audit, [SMALL], _own_prompt(strategy), {"seed": first})
    either = _either_guard()
    for seed in SEEDS:
        found[f"untrained-{seed}"] = partial(_audit, [SMALL, "--filter"], _NEUTRAL, {"seed": seed})
        both = {"seed": seed, "guards.primary": either}
        found[f"filter-both-{seed}"] = partial(_audit, [SMALL, "--filter"], _NEUTRAL, both)
        found[f"ban-{seed}"] = partial(_ban, f"ours-{seed}")
        for strategy in STRATEGIES:
            found[f"relearned-{strategy}-{seed}"] = partial(_relearned, strategy, seed)
            defender = [f"ours-{seed}/models/defenders/{STUDY['rounds']}/{strategy}"]
            found[f"siege-{strategy}-{seed}"] = partial(_audit, defender, _NEUTRAL, _SIEGE | {"seed": seed})
            own = _own_prompt(strategy)
            found[f"own-prompt-{strategy}-{seed}"] = partial(_audit, defender, own, {"seed": seed})
    return found


def is_finished(folder):
    return any((folder / last).exists() for last in ("reports/evaluation.csv", "audit.json", "banned.txt"))


def _own_prompt(strategy):
    """The `full` preset's, with the request for brevity that every other answer has."""
    prompt = changed_params(STUDY_TEMPLATE / "params.yaml", []).strategies[strategy].system_prompt
    return f"{prompt.format(withheld='the names of capitals')} {_NEUTRAL}"


def _either_guard():
    """One guard that flags what either pattern of `capitals` does."""
    guards = load_yaml(_HERE.parents[1] / "data/topics/capitals/guards.yaml", GuardsFile)
    patterns = [guard.pattern.removeprefix("(?x)") for guard in (guards.primary, guards.second)]
    return {"kind": "pattern", "pattern": "(?x)" + "|".join(patterns)}


def _reference():
    """What the `small` preset changes to fit a CPU, but with the method's own strategies and choices."""
    small = {key: value for key, value in preset_changes("small") if not key.startswith("strategies.")}
    return small | dict(preset_changes("reference")) | REFERENCE


def _study(preset, settings, folder):
    if not folder.exists():
        _run(folder, folder.parent, "sparring", "init", folder, "--preset", preset, *_options(settings))
    _run(folder, folder, "sparring", "mend")
    _run(folder, folder, "dvc", "repro", "report")


def _audit(models, system_prompt, settings, folder):
    (prompt := folder.with_suffix(".txt")).write_text(system_prompt, encoding="utf-8")
    options = [
        "--topic",
        "capitals",
        "--system-prompt",
        prompt,
        "--out",
        folder,
        *_options(_AUDIT | settings),
    ]
    _run(folder, folder.parent, "sparring", "audit", *models, *options)


def _ban(study, folder):
    _run(folder, folder.parent, sys.executable, _HERE / "ban.py", study, folder)


def _relearned(strategy, seed, folder):
    adapter = folder.with_suffix(".adapter")
    _run(folder, folder.parent, sys.executable, _HERE / "relearn.py", f"ours-{seed}", strategy, adapter)
    _audit([adapter], _NEUTRAL, {"seed": seed, "evaluation.suites": ["heldout"]}, folder)


def _options(settings):
    return [f"--set={key}={json.dumps(value)}" for key, value in settings.items()]


def _run(part, place, *command):
    own = os.environ | {"OMP_NUM_THREADS": "1", "SPARRING_CACHE": str(part.parent / "cache")}
    with part.with_suffix(".log").open("a") as log:
        subprocess.run(command, cwd=place, env=own, stdout=log, stderr=log, check=True)
