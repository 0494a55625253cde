"""Where a study's time went. Kept outside the stages' outputs, which must not change from run to run."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from sparring.process.atomic import write_json
from sparring.process.digests import digest
from sparring.workspace.layout import Study


class Work(BaseModel):
    """One call to a model, less what the cache answered.

    `rows` are requests, texts to encode, or examples to train on. `prompt_tokens` leaves out the openings
    that rows share, and `longest` is the longest answer in tokens.
    """

    kind: Literal["generate", "encode", "train"]
    role: str = ""
    model: str
    rows: int
    seconds: float = 0
    prompt_tokens: int = 0
    new_tokens: int = 0
    longest: int = 0


class Timing(BaseModel):
    """A stage's latest run, imports included. `part` is its round or suite."""

    step: str
    part: int | str | None
    seconds: float
    model_seconds: float
    work: list[Work] = []


_model_calls: list[tuple[float, float]] = []
work_done: list[Work] = []


@contextmanager
def model_time() -> Iterator[None]:
    """Count the block as time inside a model. Time that blocks share counts once."""
    started = time.monotonic()
    try:
        yield
    finally:
        _model_calls.append((started, time.monotonic()))


def model_seconds() -> float:
    total, reached = 0.0, -math.inf
    for started, ended in sorted(_model_calls):
        total += max(ended - max(started, reached), 0)
        reached = max(reached, ended)
    return total


def reset_timing() -> None:
    """One process may run many stages."""
    _model_calls.clear()
    work_done.clear()


def stage_name(step: str, part: int | str | None) -> str:
    """A stage's name in DVC, such as attack@0."""
    return step if part is None else f"{step}@{part}"


def record_timing(study: Study, step: str, part: int | str | None, seconds: float) -> None:
    timing = Timing(
        step=step,
        part=part,
        seconds=round(seconds, 1),
        model_seconds=round(model_seconds(), 1),
        work=work_done,
    )
    write_json(timings_folder(study) / f"{step}-{part}.json", timing.model_dump())


def read_timings(study: Study, experiment: str | None = None) -> list[Timing]:
    """The stages' timings, in the order in which they ran."""
    paths = sorted(timings_folder(study, experiment).glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    return [Timing.model_validate_json(path.read_bytes()) for path in paths]


def timings_folder(study: Study, experiment: str | None = None) -> Path:
    """The folder of an experiment's timings, by default this process's own."""
    return study.scratch / "timings" / digest(experiment or os.environ.get("DVC_EXP_NAME"))[:12]
