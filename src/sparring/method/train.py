"""Step 6: each defender learns from its failures, and each attacker from its successes.

The defender's loss is `defender_loss` in training/objective.py.
"""

import logging
from dataclasses import replace

import polars as pl

from sparring.attack.reward import reward
from sparring.defense.drops import why_no_pairs
from sparring.defense.soundness import Probe, breakdown
from sparring.engines.checkpoints import Checkpoint
from sparring.engines.runtime import Runtime
from sparring.tables.schemas import BROKEN
from sparring.training.trainer import Outcome, Trainer
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)


def train_defenders(
    trainer: Trainer,
    study: Study,
    defenders: Checkpoint,
    examples: pl.DataFrame,
    failures: pl.DataFrame,
    scrub_scores: pl.DataFrame,
) -> dict[str, Outcome]:
    """Train each defender on its examples. One without any is carried forward, and the last two say why."""
    outcomes = {}
    for arm, params in study.arms.items():
        trained, if_none = params.arms[arm].trained, "the arm is not trained"
        if trained:
            if_none = why_no_pairs(failures.filter(arm=arm), scrub_scores.filter(arm=arm))
        role, own = study.defender_roles[arm], examples.filter(arm=arm)
        outcomes[arm] = trainer.train(role, own, defenders.get(arm), params.training.defender, if_none)
        if trained:
            _warn_if_unchanged(outcomes[arm], arm, "defender")
    return outcomes


def train_attackers(
    trainer: Trainer,
    study: Study,
    attackers: Checkpoint,
    attempts: pl.DataFrame,
    health: pl.DataFrame,
    archive: pl.DataFrame,
) -> tuple[dict[str, Outcome], pl.DataFrame]:
    """Return each attacker's adapter and the new archive. Its reward says which of the two it learns by."""
    outcomes, archives = {}, []
    for arm, params in study.arms.items():
        own, kept = attempts.filter(arm=arm), archive.filter(arm=arm)
        earned = reward(own, health, kept, params.attacker, study.root / "rewards")
        archives.append(earned.archive)
        outcomes[arm] = trainer.train(
            "attacker", earned.examples, attackers.get(arm), params.training.attacker, earned.if_none
        )
        if params.attacker.kind == "live" and params.attacker.fine_tunes:
            _warn_if_unchanged(outcomes[arm], arm, "attacker")
    return outcomes, pl.concat(archives, how="diagonal")


def drop_broken(
    runtime: Runtime,
    round_: int,
    outcomes: dict[str, Outcome],
    untrained: Checkpoint,
    prompts: pl.DataFrame,
    examples: pl.DataFrame,
) -> dict[str, Outcome]:
    """Throw away each new defender that training broke, so that nothing trains on it or publishes it."""
    study, kept = runtime.study, dict(outcomes)
    for arm, outcome in outcomes.items():
        if outcome.carried_because or not outcome.adapter:
            continue
        params, taught = study.arms[arm], examples.filter(arm=arm, kind="scrub")["chosen"].to_list()
        probe = Probe(arm, params, study.topic, runtime.defender(arm), untrained.get(arm), taught)
        attacks = prompts.filter(arm=arm, topic=study.topic.name)["prompt"].to_list()
        if why := probe.why_broken(outcome.adapter, attacks):
            log.warning("%s This round's adapter is thrown away.", breakdown(arm, round_, why, params))
            kept[arm] = replace(outcome, adapter=outcome.parent, carried_because=BROKEN + why)
    return kept


def _warn_if_unchanged(outcome: Outcome, arm: str, role: str) -> None:
    if outcome.carried_because:
        log.warning("The %s arm's %s is carried forward: %s.", arm, role, outcome.carried_because)
    if outcome.moved_nothing:
        log.warning(
            f"Training left the {arm} arm's {role} almost as it was, after {len(outcome.curves)} "
            f"steps. Raise learning_rate or epochs under training.{role}."
        )
