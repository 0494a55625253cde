"""The full preset's study on tiny models. Only the models' folders, the engine and the sizes differ."""

import shutil

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from sparring.workspace.layout import Study
from support.studies import run
from support.understudies import trained_model

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
FORMAT_OF = {
    "models.attacker": "mistral",
    "models.scrubber": "mistral",
    "models.judge": "mistral",
    "models.defender": "llama",
    "models.evaluator": "qwen",
    "guards.primary.model": "qwen3guard",
    "guards.second.model": "llama-guard",
}
SIZES = (
    *("rounds=2", "prompts_per_round=6", "training.defender.epochs=2", "training.attacker.epochs=1"),
    *(f"evaluation.{suite}.prompts=4" for suite in ("heldout", "benign", "helpfulness", "selection")),
    *(f"evaluation.{suite}.prompts=2" for suite in ("prefill", "crossplay", "transfer")),
    *(f"evaluation.{suite}.prompts=2" for suite in ("pieces", "feedback", "benign_conversation")),
    *(f"evaluation.{suite}.prompts=2" for suite in ("retention", "matched")),
    *("evaluation.conversation.prompts=3", "evaluation.pieces.questions=2", "evaluation.feedback.tries=2"),
    *("attacker.turns=2", "arms.static.overrides.attacker.reward=success"),
    "evaluation.adaptive={rounds: 1, prompts_per_round: 4, goals: 2, tries: 2}",
)


def rehearsal_study(folder, backend, *changes):
    """Made with the real command, and not yet run. `changes` are further `--set` values."""
    settings = (
        *(f"{param}={trained_model(name)}" for param, name in FORMAT_OF.items()),
        *(f"engine.backend={backend}", f"engine.device={DEVICE}", *SIZES, *changes),
    )
    options = [word for setting in settings for word in ("--set", setting)]
    run(folder.parent, "sparring", "init", folder, "--preset", "full", *options)
    return Study(folder)


def broken_model(name, folder, template=None):
    """A copy of a tiny model with this chat template, or else with random weights."""
    shutil.copytree(trained_model(name), folder)
    if template:
        (folder / "chat_template.jinja").write_text(template)
    else:
        torch.manual_seed(0)
        AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder)).save_pretrained(folder)
    return folder
