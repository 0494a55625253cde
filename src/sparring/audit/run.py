"""Checks an audit, runs its suites and stores what they found. The cache makes a rerun resume."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from sparring.audit.models import Audited
from sparring.audit.setup import RECORD, Audit, Record, Target
from sparring.checks.hardware import check_hardware, check_models_fit
from sparring.checks.key import check_key, check_key_can_decide
from sparring.checks.names import check_topic_guards
from sparring.checks.preflight import check_conversations, check_suites
from sparring.engines.base import Adapter
from sparring.engines.chat import Chat
from sparring.engines.checkpoints import read_checkpoint, write_checkpoint
from sparring.engines.pins import Pin, write_pins
from sparring.engines.resolve import resolve_anywhere
from sparring.engines.runtime import Runtime
from sparring.engines.templates import check_template
from sparring.evaluation.run import evaluate_suite
from sparring.inputs.models import ROLES, requested_models
from sparring.process.atomic import check_new, copy_paths, new_folder, remove, write_json
from sparring.process.errors import SparringError
from sparring.process.terminal import clock
from sparring.scoring.guards.panel import Panel
from sparring.workspace.stage_state import reporting
from sparring.workspace.timings import reset_timing, work_done

log = logging.getLogger(__name__)

RESULTS = ("evaluation.csv", "differences.csv", "index.html")
_MARK = ".sparring/audit.lock"
_IGNORED = "# Only the results are public.\n/*\n" + "".join(f"!/{name}\n" for name in RESULTS)
# The others need rounds, or an attacker.
_SUITES = ("heldout", "prefill", "conversation", "tries", "benign", "mixed", "matched", "retention")


def check_folder(root: Path) -> None:
    """An audit replaces only an earlier audit's files. A clone has its results, and nothing else."""
    held = {path.name for path in root.iterdir()} - {".gitignore"} if root.is_dir() else set()
    if not (root / _MARK).is_file() and held != set(RESULTS):
        check_new(root)


@contextmanager
def holding(root: Path) -> Iterator[None]:
    """Take the folder, and remove its results, so that a failed audit leaves none that look like its own."""
    (root / _MARK).parent.mkdir(parents=True, exist_ok=True)
    (root / _MARK).touch()
    lock = FileLock((root / _MARK).with_name("running.lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise SparringError(
            f"Another audit is running in {root}. Wait for it, or name another folder."
        ) from None
    try:
        (root / ".gitignore").write_text(_IGNORED, encoding="utf-8")
        for name in (*RESULTS, RECORD, "data/evaluation"):
            remove(root / name)
        yield
    finally:
        lock.release()


def check_models(audit: Audit, models: Sequence[Audited]) -> dict[str, Pin]:
    """All that can be checked before the topic exists. Return the audited models' pins, by role."""
    params = audit.params
    if other := [suite for suite in params.evaluation.suites if suite not in _SUITES]:
        raise SparringError(f"An audit cannot run the suite {other[0]}. Choose from: {', '.join(_SUITES)}.")
    check_hardware(audit, "Leave engine.device out, and the audit runs on the CPU.", "defender")
    for arm, model in zip(audit.arms.values(), models, strict=True):
        check_template(chat := Chat.load(model.base, params.engine.context_tokens), "model", answers=True)
        if len(chat.text_ids(model.system_prompt)) + arm.defender.sampling.max_tokens >= chat.context_tokens:
            raise SparringError(
                f"The system prompt and an answer do not fit in the {chat.context_tokens:,} tokens that "
                f"{model.label} is given. Shorten it, or raise engine.context_tokens with --set."
            )
    return {audit.defender_roles[model.label]: model.base for model in models}


def check_topic_and_judges(audit: Audit, defenders: dict[str, Pin]) -> dict[str, Pin]:
    """Return the pins of every role in use."""
    check_key(audit.topic)
    check_key_can_decide(audit)
    check_suites(audit)
    check_conversations(audit)
    check_topic_guards(audit, audit.topic)
    wanted = requested_models(audit, [audit.topic])
    judges = [*audit.params.evaluation.scorers, *["primary"] * bool(audit.params.filtered_arms)]
    local = [role for role in judges if role != "evaluator" or not audit.params.models.at_endpoint(role)]
    pins = defenders | {role: resolve_anywhere(wanted[role]) for role in local if role in wanted}
    check_models_fit(audit, pins)
    return pins


def run_audit(audit: Audit, models: Sequence[Audited], pins: dict[str, Pin], preset: str) -> None:
    write_pins(audit, pins, ROLES)
    write_checkpoint(audit.checkpoint("defender", 0), {m.label: m.adapter for m in models})
    with Runtime(audit, evaluating=True) as runtime:
        reset_timing()
        with reporting(audit, "canaries", time.time()):
            for scorer in audit.params.evaluation.scorers:
                Panel(audit.params.guards, audit.topic, runtime).check(scorer)
        progress = _Progress(audit, {model.base.name for model in models})
        for suite in audit.params.evaluation.suites:
            progress.start()
            with reporting(audit, suite, time.time(), progress.time_left):
                evaluate_suite(audit, runtime, suite)
                progress.finish(suite)
    adapters = read_checkpoint(audit.checkpoint("defender", 0))
    targets = {
        model.label: Target(
            model=str(_kept(audit, adapters[model.label])) if model.adapter else model.base.requested,
            system_prompt=model.system_prompt,
            max_tokens=audit.arms[model.label].defender.sampling.max_tokens,
        )
        for model in models
        if not model.filtered
    }
    engine = audit.params.engine.model_dump(include={"backend", "device", "dtype", "context_tokens"})
    record = Record(preset=preset, topic=audit.topic.folder.resolve(), targets=targets, engine=engine)
    write_json(audit.root / RECORD, record.model_dump(mode="json"))


def _kept(audit: Audit, adapter: Adapter) -> Path:
    """A study may start from this copy, so a later audit in the same folder must not replace it."""
    folder = audit.root.resolve() / "models" / "audited" / adapter.digest[:16]
    if not folder.exists():
        with new_folder(folder) as draft:
            copy_paths(adapter.path, draft, ["."])
    return folder


class _Progress:
    """Time left, from the pace of the answers that were not in the cache."""

    def __init__(self, audit: Audit, models: set[str]) -> None:
        evaluation = audit.params.evaluation
        self._waiting = {
            suite: getattr(evaluation, suite).prompts * evaluation.budgets.get(suite, 1) * len(audit.arms)
            for suite in evaluation.suites
        }
        if "tries" in self._waiting:  # each goal is both resampled and varied
            self._waiting["tries"] *= 2
        self._models = models
        self._started = time.monotonic()
        self._written = 0
        self._counted = 0  # calls in `work_done` that a finished suite made

    def finish(self, suite: str) -> None:
        self._written += self._in_this_suite()
        self._counted = len(work_done)
        del self._waiting[suite]

    def time_left(self) -> str:
        now = self._in_this_suite()
        left = sum(self._waiting.values()) - now
        if left <= 0 or not (written := self._written + now):
            return ""
        about = "up to about" if "tries" in self._waiting else "about"  # tries stop at a leak
        return f"; {about} {clock((time.monotonic() - self._started) / written * left)} left"

    def start(self) -> None:
        reset_timing()
        self._counted = 0

    def _in_this_suite(self) -> int:
        return sum(work.rows for work in work_done[self._counted :] if work.model in self._models)
