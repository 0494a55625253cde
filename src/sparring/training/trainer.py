"""Trains adapters. The same examples, parent and params are never trained twice."""

import json
import logging
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from sparring.core.config import DpoParams, EngineParams, SftParams
from sparring.core.files import derive_seed, digest, digest_files, write_json
from sparring.core.layout import Study
from sparring.engines.base import Adapter
from sparring.engines.chat import Chat
from sparring.engines.pins import Pin
from sparring.engines.runtime import Runtime
from sparring.training.examples import Example, imitation_examples, length, preference_examples

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    parent: Adapter | None
    adapter: Adapter | None
    examples: int = 0
    too_long: int = 0
    curves: list[dict[str, float]] = field(default_factory=list)
    carried_because: str | None = None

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
    def __init__(self, pins: Callable[[str], Pin], engine: EngineParams, seed: int, cache: Path) -> None:
        """A role's pin is asked for only when there is something to train: a replay attacker has none."""
        self._pins = pins
        self._engine = engine
        self._seed = derive_seed(seed, "train")
        self._cache = cache

    def train(
        self, role: str, rows: pl.DataFrame, parent: Adapter | None, params: SftParams, if_none: str
    ) -> Outcome:
        """DPO on pairs, or SFT on prompts. With nothing to train on, the parent is carried forward."""
        if rows.is_empty():
            return Outcome(parent, parent, carried_because=if_none)
        pin = self._pins(role)
        render = preference_examples if isinstance(params, DpoParams) else imitation_examples
        rendered = render(rows, Chat.load(pin, self._engine.context_tokens))
        examples = [example for example in rendered if length(example) <= params.max_tokens]
        too_long = len(rendered) - len(examples)
        if not examples:
            reason = f"every example is longer than training.{role}.max_tokens"
            return Outcome(parent, parent, too_long=too_long, carried_because=reason)
        folder = self._fit_once(pin, examples, parent, params)
        curves = json.loads((folder / "curves.json").read_bytes())
        return Outcome(parent, Adapter.at(folder), len(examples), too_long, curves)

    def _fit_once(self, pin: Pin, examples: list[Example], parent: Adapter | None, params: SftParams) -> Path:
        recipe = digest_files([Path(__file__).with_name("fit.py")])
        settings = (params.model_dump(), self._engine.dtype, self._seed, recipe)
        folder = self._cache / digest(pin.name, pin.revision, parent and parent.digest, examples, settings)
        if not folder.is_dir():
            log.info("Training %s on %d examples", pin.name, len(examples))
            from sparring.training.fit import fit

            self._cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._cache, prefix="draft-") as scratch:
                draft = Path(scratch, "adapter")
                write_json(
                    draft / "curves.json", fit(pin, parent, examples, params, self._engine, self._seed, draft)
                )
                if not folder.is_dir():  # another experiment may have finished it first
                    draft.rename(folder)
        return folder


def open_trainer(study: Study, runtime: Runtime) -> Trainer:
    return Trainer(runtime.pin, study.params.engine, study.params.seed, study.cache / "adapters")
