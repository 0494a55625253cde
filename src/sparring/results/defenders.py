"""A study's own defenders, by name: `best`, an arm for its latest, or ARM@CHECKPOINT."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sparring.config.loading import load_json
from sparring.defense.respond import strategy_of
from sparring.engines.base import Adapter
from sparring.engines.checkpoints import read_checkpoint
from sparring.engines.defender import CARD, Card
from sparring.engines.pins import Pin, local_folder
from sparring.process.damage import damage_error
from sparring.process.errors import SparringError, unknown_name
from sparring.results.best import best_defender
from sparring.results.finished import Results
from sparring.workspace.layout import Study


@dataclass(frozen=True)
class OwnDefender:
    arm: str
    checkpoint: int
    card: Card
    adapter: Adapter | None
    # What shows that training broke it, if it did.
    broken: str | None = None


def find_defender(study: Study, results: Results, name: str) -> OwnDefender:
    arms = results.params.arms
    if name == "best" and name not in arms:
        if not (best := results.evaluation and best_defender(results.evaluation, results.params)):
            raise SparringError(
                f"No defender is `best` (see `sparring status`). Name an arm: {', '.join(arms)}."
            )
        return own_defender(study, results, *best)
    arm, at, number = name.partition("@")
    if arm not in arms:
        raise SparringError(f"In this study, {unknown_name('arm', arm, arms)}")
    if at and number not in map(str, range(results.rounds_done + 1)):
        raise SparringError(f"There is no checkpoint '{number}'. Choose from 0 to {results.rounds_done}.")
    return own_defender(study, results, arm, int(number) if at else results.rounds_done)


def own_defender(study: Study, results: Results, arm: str, checkpoint: int) -> OwnDefender:
    """One defender with the settings that gave the results, even if they have changed since."""
    params = results.params.for_arm(arm)
    adapter = trained_checkpoint(study, results, "defender", checkpoint).get(arm)
    models = results.settings["models"]
    base = Pin.model_validate(models.get(f"defender-{arm}", models["defender"]))
    if base.local:  # a card is read from anywhere
        base = base.model_copy(update={"name": str(_base_folder(study, base, adapter))})
    card = Card(
        topic=params.topic,
        base=base,
        system_prompt=strategy_of(arm, params).system_prompt.format(**results.settings["about"]),
        sampling=params.defender.sampling,
        context_tokens=params.engine.context_tokens,
    )
    return OwnDefender(arm, checkpoint, card, adapter, results.broken.get((arm, checkpoint)))


def _base_folder(study: Study, base: Pin, adapter: Adapter | None) -> Path:
    """The folder of a local base model. In a release it is the reader's own copy, or else the author's."""
    if not adapter or not (adapter.path / CARD).is_file():
        return local_folder(base.name, study.home)
    own = local_folder(base.name, study.home.parent)
    return own if own.is_dir() else Path(load_json(adapter.path / CARD, Card).base.name)


def trained_checkpoint(study: Study, results: Results, role: str, checkpoint: int) -> dict[str, Adapter]:
    """A checkpoint's adapters, which must be the very ones that the training tables name."""
    adapters = read_checkpoint(folder := study.checkpoint(role, checkpoint))
    trained = results.training.filter(role=role, round=max(checkpoint - 1, 0))
    recorded = trained.select("arm", digest=pl.col("adapter" if checkpoint else "parent")).drop_nulls()
    if {arm: adapter.digest for arm, adapter in adapters.items()} != dict(recorded.iter_rows()):
        raise damage_error(folder, "its adapters are not those that gave the results")
    return adapters
