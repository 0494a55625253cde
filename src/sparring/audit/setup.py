"""An audit as a study without rounds, in which each model is an untrained arm."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from sparring.audit.models import Audited
from sparring.checks.key import key_covers
from sparring.config.editing import Changes, changed_params, preset_changes
from sparring.config.evaluation import ATTACK_METRICS, LEAKED
from sparring.config.fields import Strict
from sparring.config.loading import load_yaml
from sparring.config.params import Params
from sparring.engines.chat import Chat
from sparring.engines.device import pick_device
from sparring.process.errors import SparringError
from sparring.process.plugins import Kind, Plugin
from sparring.topics.topic import KEY, Topic
from sparring.workspace.layout import Study, user_cache
from sparring.workspace.template import STUDY_TEMPLATE

RECORD = "audit.json"
# Room for a model that cannot be told not to think.
_THINKING_TOKENS = 1024
_FIXED = r"(?:topic|extra_topics|start_from|rounds|arms|strategies|models\.defender)\b|models$"


class Target(Strict):
    """What `models.defender` would name to harden a model, and how it answered in its audit."""

    model: str
    system_prompt: str
    max_tokens: int


class Record(Strict):
    """What a study needs in order to go on from an audit."""

    preset: str
    topic: Path
    targets: dict[str, Target]
    engine: dict[str, Any]


@dataclass(frozen=True)
class Audit(Study):
    chosen: Params
    audited_topic: Topic

    @cached_property
    def params(self) -> Params:
        return self.chosen

    @cached_property
    def topic(self) -> Topic:
        return self.audited_topic

    @property
    def reports(self) -> Path:
        return self.root

    @property
    def home(self) -> Path:
        return self.root.resolve()

    @property
    def cache(self) -> Path:
        return user_cache()

    def plugin(self, kind: Kind, name: str) -> Plugin:
        return (Study.around() or Study(Path())).plugin(kind, name)


def section(name: str) -> Changes:
    return list(load_yaml(Path(__file__).with_name("settings.yaml"), dict[str, dict[str, Any]])[name].items())


def machine_preset(settings: Changes) -> str:
    """`full` where there is a GPU, and the user has not asked for another device."""
    engine = _params([("engine.device", "auto"), *(s for s in settings if s[0] == "engine.device")]).engine
    return "full" if pick_device(engine) == "cuda" else "small"


def plan_audit(root: Path, preset: str, topic: Topic, models: Sequence[Audited], settings: Changes) -> Audit:
    """A drafted topic need not have been written yet."""
    if fixed := next((key for key, _ in settings if re.match(_FIXED, key)), None):
        raise SparringError(f"An audit cannot set {fixed}. Its models and its topic come from its arguments.")
    drafted = not topic.has("topic.yaml")
    changes = [*preset_changes(preset), *section("always")]
    if preset == "small":
        changes += section("small")
        guard = None if drafted else topic.guards(_params(changes).guards).primary
        changes += section("small-judged") if not guard or guard.model else []
    elif not shutil.which(os.environ.get("SPARRING_VLLM", "vllm")):
        changes += [("engine.backend", "transformers"), ("engine.batch_size", 32)]
    if drafted or topic.about.policy or topic.has(KEY):
        changes += section("facts")
    if not drafted and key_covers(topic, _params([*changes, *settings]).evaluation):
        changes.append(("verdict.endpoint.metric", LEAKED))
    elif any(model.filtered for model in models):
        # A filter's own guard finds no leak in what it has passed. A drafted topic has that guard twice.
        guards = topic.guards(_params([*changes, *settings]).guards)
        judge = "evaluator" if drafted or guards.second == guards.primary else "second"
        changes += [("evaluation.scorers", [judge]), ("verdict.endpoint.metric", ATTACK_METRICS[judge])]
    changes += _arms(models, _params(changes), settings)
    params = _params([*changes, *settings]).model_copy(update={"rounds": [], "topic": topic.name})
    return Audit(root, params, topic)


def as_template(text: str) -> str:
    """A system prompt in params has placeholders, so its own braces are doubled."""
    return text.replace("{", "{{").replace("}", "}}")


def _arms(models: Sequence[Audited], params: Params, settings: Changes) -> Changes:
    arms: dict[str, Any] = {}
    changes: Changes = [("models.defender", models[0].base.requested)]
    for model in models:
        overrides: dict[str, Any] = {"models": {"defender": model.base.requested}}
        thinks = Chat.load(model.base, params.engine.context_tokens).thinks
        if thinks and "defender.sampling.max_tokens" not in dict(settings):
            overrides["defender"] = {
                "sampling": {"max_tokens": params.defender.sampling.max_tokens + _THINKING_TOKENS}
            }
            changes.append(("engine.context_tokens", params.engine.context_tokens + _THINKING_TOKENS))
        arms[model.label] = {"strategy": model.label, "trained": False, "overrides": overrides}
        arms[model.label]["filtered"] = model.filtered
        changes.append((f"strategies.{model.label}", {"system_prompt": as_template(model.system_prompt)}))
    return [*changes, ("arms", arms)]


def _params(changes: Changes) -> Params:
    return changed_params(STUDY_TEMPLATE / "params.yaml", changes, "--set")
