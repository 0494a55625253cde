"""Saves a training run's state at intervals, and finds the state to go on from."""

import logging
import shutil
import time
from pathlib import Path
from typing import Any

from accelerate import PartialState
from accelerate.utils import broadcast_object_list
from transformers import TrainerCallback

from sparring.process.errors import SparringError
from sparring.training.seals import is_whole, seal

log = logging.getLogger(__name__)


class Checkpoints(TrainerCallback):
    """Saves training state by the clock, so that the cost is small for a model of any size."""

    def __init__(self, folder: Path, interval_seconds: float) -> None:
        self._folder = folder
        self._interval_seconds = interval_seconds
        self._saved_at = time.monotonic()

    def last_whole(self) -> str | None:
        last = None
        if PartialState().is_main_process:
            saved = sorted(self._folder.glob("checkpoint-*"), key=_step, reverse=True)
            last = next(filter(is_whole, saved), None)
            self._keep_only(last)
            if last:
                log.info("Resuming after step %d", _step(last))
        (found,) = broadcast_object_list([last])
        return str(found) if found else None

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        # The first process decides for all, whose clocks may disagree.
        (due,) = broadcast_object_list([time.monotonic() - self._saved_at >= self._interval_seconds])
        control.should_save = due and state.global_step < state.max_steps

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        PartialState().wait_for_everyone()
        if state.is_world_process_zero:
            seal(newest := self._folder / f"checkpoint-{state.global_step}")
            self._keep_only(newest)
        self._saved_at = time.monotonic()

    def explain(self, error: RuntimeError) -> None:
        """`torch.save` reports a failed write as a broken assertion of its archive writer, with no cause."""
        if "inline_container" in str(error):
            raise SparringError(
                f"Cannot write a checkpoint in {self._folder}. Free some room on that disk, and run the "
                "command again."
            ) from error

    def _keep_only(self, kept: Path | None) -> None:
        for folder in self._folder.glob("checkpoint-*"):
            if folder != kept:
                shutil.rmtree(folder)


def _step(checkpoint: Path) -> int:
    return int(checkpoint.name.removeprefix("checkpoint-"))
