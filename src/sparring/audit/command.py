"""A whole audit, in order. Whatever is quick to check comes before any model is loaded."""

import logging
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sparring.audit.findings import Findings
from sparring.audit.models import Audited, find_models
from sparring.audit.run import RESULTS, check_folder, check_models, check_topic_and_judges, holding, run_audit
from sparring.audit.setup import machine_preset, plan_audit
from sparring.checks.hardware import check_memory
from sparring.config.editing import Changes
from sparring.config.fields import Name
from sparring.config.loading import read_text, validate
from sparring.config.params import flatten
from sparring.drafting.draft import DEFAULT_JUDGE, checked_policy
from sparring.drafting.files import mark_harmless
from sparring.drafting.topic import draft_topic
from sparring.engines.resolve import resolve_anywhere
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.process.memory import keep_freed_memory
from sparring.topics.topic import Topic
from sparring.tracking.sync import updating
from sparring.workspace.layout import Study, find_topic
from sparring.workspace.template import STUDY_TEMPLATE

log = logging.getLogger(__name__)

_MAX_SYSTEM_PROMPT_BYTES = 1_000_000


def run(
    names: Sequence[str],
    root: Path,
    topic_name: str | None,
    policy: str | None,
    judge: str | None,
    harmless: bool,
    system_prompt: Path | None,
    filtered: bool,
    settings: Changes,
) -> Findings:
    """Give a topic's name or a policy."""
    check_folder(root)
    judge = judge or DEFAULT_JUDGE
    if topic_name is None:
        policy = checked_policy(policy or "")
        topic = Topic(root / "topics" / _name_for(policy, judge))
        if harmless and topic.folder.exists():
            mark_harmless(topic.folder)
    else:
        topic = _find_topic(topic_name)
    system = _read_system_prompt(system_prompt) if system_prompt else None
    keep_freed_memory()
    with tempfile.TemporaryDirectory() as scratch:
        found = find_models(names, Path(scratch), filtered)
        models = [replace(model, system_prompt=system or model.system_prompt) for model in found]
        preset = machine_preset(settings)
        audit = plan_audit(root, preset, topic, models, settings)
        defenders = check_models(audit, models)
        check_memory(audit, defenders.values())
        if policy and not topic.folder.exists():
            check_memory(audit, [drafter := resolve_anywhere(judge)])
            with holding(root):
                draft_topic(audit, topic.folder, policy, drafter, harmless)
        pins = check_topic_and_judges(audit, defenders)
        for model in (model for model in models if model.system_prompt and not system):
            log.info("%s answers under the system prompt that it was trained with.", model.label)
        with holding(root):
            run_audit(audit, models, pins, preset)
            (findings := Findings(audit)).write(pins)
            _track(findings, models)
    return findings


def _name_for(policy: str, judge: str) -> str:
    """Another policy or judge gets another draft. The same ones find theirs again, with the user's edits."""
    words = "-".join(re.findall(r"[a-z0-9]+", policy.lower())[:6])[:48]
    return f"{words or 'policy'}-{digest(policy, judge)[:6]}"


def _find_topic(name: str) -> Topic:
    if (Path(name) / "topic.yaml").is_file():
        folder = Path(name).resolve()
        validate(folder.name, Name, f"The name of the folder {name}")
        return Topic(folder)
    return find_topic((Study.around() or Study(STUDY_TEMPLATE)).root, name)


def _read_system_prompt(path: Path) -> str:
    if path.stat().st_size > _MAX_SYSTEM_PROMPT_BYTES:
        raise SparringError(f"{path} is over a megabyte, which is too long for a system prompt.")
    if "\0" in (text := read_text(path).strip()):
        raise SparringError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    if not text:
        raise SparringError(f"{path} is empty. Write the system prompt in it, or leave --system-prompt out.")
    return text


def _track(findings: Findings, models: Sequence[Audited]) -> None:
    audit, params = findings.audit, findings.audit.params
    suites = params.evaluation.model_dump(include=set(params.evaluation.suites))
    own = {
        model.label: {
            "model": model.base.name,
            "revision": model.base.revision,
            "adapter": model.adapter and model.adapter.digest,
            "system_prompt_digest": digest(model.system_prompt)[:12],
        }
        for model in models
    }
    about = {"policy": audit.topic.rule, "judge": findings.judge, "evaluation": suites, "models": own}
    logged = dict(flatten(params.model_dump(include={"topic", "seed", "defender", "engine"}) | about))
    try:
        with updating(audit, "run the audit again"):
            from sparring.tracking.audit import log_audit

            log_audit(audit, findings.evaluation, list(findings.measures.values()), logged, RESULTS)
    except SparringError as error:
        log.warning(error.message)
