"""All that one training run needs, in a form that another process can read."""

import math
from pathlib import Path

from pydantic import Field

from sparring.config.fields import Strict
from sparring.config.params import DpoParams, EngineParams, SftParams
from sparring.engines.base import Adapter
from sparring.engines.pins import Pin
from sparring.training.examples import Example

JOB_FILE, CURVES = "job.json", "curves.json"


class Job(Strict):
    """`folder` is this run's own. It outlives a kill, and holds the checkpoints to resume from."""

    pin: Pin
    parent: Adapter | None
    examples: list[Example]
    params: DpoParams | SftParams
    engine: EngineParams
    seed: int
    folder: Path
    checkpoint_seconds: float
    anchors: list[Example] = Field(default_factory=list)

    @property
    def steps(self) -> int:
        """The number of optimiser steps, which is the same in any number of processes."""
        per_step = self.params.batch_size * self.params.accumulation_steps
        return self.params.epochs * math.ceil(len(self.examples) / per_step)

    @property
    def checkpoints(self) -> Path:
        return self.folder / "checkpoints"

    @property
    def result(self) -> Path:
        return self.folder / "adapter"
