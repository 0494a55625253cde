"""Trains adapters. The same examples, parent, params and code are never trained twice."""

import json
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import polars as pl
from filelock import FileLock, Timeout
from pydantic import FiniteFloat

from sparring.config.loading import validate
from sparring.config.params import DpoParams, EngineParams, SftParams, base_role
from sparring.engines.base import Adapter
from sparring.engines.chat import Chat
from sparring.engines.pins import Pin
from sparring.engines.runtime import Runtime
from sparring.process.digests import derive_seed
from sparring.training.examples import attacker_examples, defender_examples
from sparring.training.job import CURVES, MIN_SHIFT, SHIFT, Job
from sparring.training.launch import Worker
from sparring.training.seals import is_whole, seal
from sparring.workspace.layout import Study
from sparring.workspace.stage_state import doing
from sparring.workspace.timings import Work, work_done

log = logging.getLogger(__name__)
_ROUNDING = 1e-5  # in nats a token


@dataclass(frozen=True)
class Outcome:
    parent: Adapter | None
    adapter: Adapter | None
    examples: int = 0
    too_long: int = 0
    curves: list[dict[str, float]] = field(default_factory=list)
    carried_because: str | None = None

    @property
    def moved_nothing(self) -> bool:
        return bool(self.curves) and self.curves[-1][SHIFT] < MIN_SHIFT

    def summary(self) -> dict[str, Any]:
        digests = {
            "parent": self.parent and self.parent.digest,
            "adapter": self.adapter and self.adapter.digest,
        }
        return {**vars(self), **digests, "steps": len(self.curves)}

    def points(self) -> list[dict[str, Any]]:
        return [
            {"step": step, "metric": metric, "value": value}
            for step, values in enumerate(self.curves, start=1)
            for metric, value in values.items()
        ]


class Trainer:
    """Trains adapters in a worker, which holds any GPU from its first job until the block ends."""

    def __init__(
        self,
        pins: Callable[[str], Pin],
        engine: EngineParams,
        seed: int,
        cache: Path,
        make_room: Callable[[str], Mapping[str, str]] = lambda _: {},
        logs: Path | None = None,
        losses_folder: Path = Path("losses"),
    ) -> None:
        """A role's pin is asked for only when there is something to train: a replay attacker has none."""
        self._pins = pins
        self._engine = engine
        self._seed = derive_seed(seed, "train")
        self._cache = cache.resolve()
        self._make_room = make_room
        self._losses_folder = losses_folder.resolve()
        # On a CPU the worker holds nothing that others need, and the next round is spared its imports.
        self._keeps_worker = logs is not None and engine.device == "cpu"
        self._worker = (_kept_worker if self._keeps_worker else Worker)(logs or self._cache)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self._keeps_worker:
            self._worker.stop()

    def train(
        self, role: str, rows: pl.DataFrame, parent: Adapter | None, params: SftParams, if_none: str
    ) -> Outcome:
        """Train the role's adapter on its rows. With nothing to train on, the parent is carried forward."""
        if rows.is_empty():
            return Outcome(parent, parent, carried_because=if_none)
        pin, role = self._pins(role), base_role(role)
        render = defender_examples if isinstance(params, DpoParams) else attacker_examples
        examples = render(rows, Chat.load(pin, self._engine.context_tokens)).within(params.max_tokens)
        too_long = len(rows) - len(examples)
        if not examples.lessons:
            reason = f"every example is longer than training.{role}.max_tokens"
            return Outcome(parent, parent, too_long=too_long, carried_because=reason)
        job = Job(
            pin=pin,
            parent=parent,
            examples=examples,
            params=params,
            engine=self._engine,
            seed=self._seed,
            folder=self._cache,
            checkpoint_seconds=_checkpoint_seconds(),
            losses_folder=self._losses_folder,
        )
        folder = self._fit_once(role, job)
        curves = json.loads((folder / CURVES).read_bytes())
        if curves[-1][SHIFT] < _ROUNDING:
            # Engines refuse an adapter without effect, since that is how one for another model shows.
            return Outcome(parent, parent, len(examples), too_long, curves, "training changed nothing")
        return Outcome(parent, Adapter.at(folder), len(examples), too_long, curves)

    def _fit_once(self, role: str, job: Job) -> Path:
        folder = self._cache / job.key
        job = job.model_copy(update={"folder": folder.with_suffix(".work")})
        with _locked(folder.with_suffix(".lock")):
            if not is_whole(folder):
                if folder.exists():
                    log.warning("A cached adapter is damaged, and is trained again.")
                    shutil.rmtree(folder)
                shutil.rmtree(job.result, ignore_errors=True)
                job.folder.mkdir(exist_ok=True)
                self._run(role, job)
                seal(job.result)
                job.result.rename(folder)
            shutil.rmtree(job.folder, ignore_errors=True)
        return folder

    def _run(self, role: str, job: Job) -> None:
        """Run a job, and time it from step 0, since more examples would not lengthen the loading."""
        times: list[float] = []

        def on_step(step: int, total: int) -> None:
            times.append(time.monotonic())
            doing(f"training the {role}", step, total, "steps")

        doing(f"loading {job.pin.name}")
        self._worker.run(job, self._make_room(role), on_step)
        seconds = times[-1] - times[0] if times else 0
        work_done.append(
            Work(
                kind="train",
                role=role,
                model=job.pin.name,
                rows=len(job.examples),
                seconds=seconds,
            )
        )


_kept: dict[Path, Worker] = {}


def _kept_worker(logs: Path) -> Worker:
    if logs not in _kept:
        stop_kept_worker()
        _kept[logs] = Worker(logs)
    return _kept[logs]


def stop_kept_worker() -> None:
    while _kept:
        _kept.popitem()[1].stop()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system releases this lock when its holder dies, so that the wait ends with the other's training."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        log.info("Waiting for another run, which is training the same adapter")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _checkpoint_seconds() -> float:
    name = "SPARRING_CHECKPOINT_SECONDS"
    return validate(os.environ.get(name) or 120, FiniteFloat, name)


def open_trainer(study: Study, runtime: Runtime) -> Trainer:
    params, cache, logs = study.params, study.cache / "adapters", study.scratch / "logs"
    make_room, losses = runtime.make_room_for_training, study.root / "losses"
    return Trainer(runtime.pin, params.engine, params.seed, cache, make_room, logs, losses)
