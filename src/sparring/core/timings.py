"""Where a study's time went. Kept outside the stages' outputs, which must not change from run to run."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from sparring.core.files import digest, write_json
from sparring.core.layout import Study

_model_calls: list[float] = []


@dataclass(frozen=True)
class Timing:
    """A stage's latest run, imports included. `part` is its round or suite."""

    step: str
    part: int | str | None
    seconds: float
    model_seconds: float


@contextmanager
def model_time() -> Iterator[None]:
    """Count the block as time inside a model. Blocks must not nest."""
    started = time.monotonic()
    try:
        yield
    finally:
        _model_calls.append(time.monotonic() - started)


def model_seconds() -> float:
    return sum(_model_calls)


def record_timing(study: Study, step: str, part: int | str | None, seconds: float) -> None:
    timing = Timing(step, part, round(seconds, 1), round(model_seconds(), 1))
    write_json(_folder(study) / f"{step}-{part}.json", asdict(timing))


def read_timings(study: Study) -> list[Timing]:
    """In the order in which the stages ran."""
    paths = sorted(_folder(study).glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    return [Timing(**json.loads(path.read_bytes())) for path in paths]


def round_seconds(study: Study, round_: int) -> float:
    return sum(timing.seconds for timing in read_timings(study) if timing.part == round_)


def _folder(study: Study) -> Path:
    return study.scratch / "timings" / digest(os.environ.get("DVC_EXP_NAME"))[:12]
