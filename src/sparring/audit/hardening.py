"""From an audit to a study that hardens the audited model on the same policy."""

import shlex
from itertools import count
from pathlib import Path

from sparring.audit.setup import RECORD, Record, as_template, section
from sparring.config.editing import Changes, changed_params, preset_changes
from sparring.config.loading import load_json
from sparring.process.errors import SparringError
from sparring.topics.topic import Topic
from sparring.workspace.template import STUDY_TEMPLATE


def hardening_command(root: Path) -> str:
    named = root if root.name not in ("", "..") else root.resolve()
    folders = (named.with_name(f"{named.name}-study{f'-{n}' * (n > 1)}") for n in count(1))
    study = shlex.quote(str(next(folder for folder in folders if not folder.exists())))
    return f"sparring init {study} --audit {shlex.quote(str(root))} && cd {study} && dvc repro"


def study_from(root: Path) -> tuple[str, Topic, Changes]:
    """The preset, the topic, and the changes to that preset. Of several models, the last is hardened."""
    if not (root / RECORD).is_file():
        raise SparringError(f"{root} holds no finished audit. Name the folder that `sparring audit` wrote.")
    record = load_json(root / RECORD, Record)
    topic, target = Topic(record.topic), list(record.targets.values())[-1]
    preset = "demo" if (record.preset, topic.name) == ("small", "capitals") else record.preset
    changes: Changes = [("topic", topic.name), ("models.defender", target.model)]
    changes += [(f"engine.{key}", value) for key, value in record.engine.items()]
    params = changed_params(STUDY_TEMPLATE / "params.yaml", preset_changes(preset))
    changes.append(("defender.sampling.max_tokens", target.max_tokens))
    if topic.about.written_by:
        # The transfer sets need a safety guard, where this topic has its judge.
        suites = dict.fromkeys(suite for suite in (*params.evaluation.suites, "mixed") if suite != "transfer")
        changes += [("evaluation.suites", list(suites)), *section("facts")]
        if preset == "small":
            changes += [*section("hardening"), ("models.scrubber", topic.about.written_by)]
    if target.system_prompt:
        # It is the one that the model will be served under, so every arm keeps it.
        system = as_template(target.system_prompt)
        changes += [(f"strategies.{name}.system_prompt", system) for name in params.strategies]
    return preset, topic, changes
