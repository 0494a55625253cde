"""A fresh attacker learns each frozen defender's weak spots, and is then set on goals that it never saw."""

from collections.abc import Mapping
from itertools import islice

import polars as pl

from sparring.attack.attackers import live_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.attack.reward import reward
from sparring.config.params import Params
from sparring.engines.base import Adapter
from sparring.evaluation.bench import Bench, Row
from sparring.process.digests import derive_seed
from sparring.tables.schemas import ARCHIVE
from sparring.training.trainer import open_trainer


def adaptive(bench: Bench) -> pl.DataFrame:
    """Every attacker has the study's own params and seeds, whatever its arm overrides: equal budgets."""
    budget, topic = bench.params.adaptive, bench.study.topic
    targets = {"{arm}-{checkpoint}".format(**defender): defender for defender in bench.defenders}
    attackers = _train(bench, targets)
    # The other attacks take their goals in this order too, so that the worst case has goals that all tried.
    known = topic.goals.heldout
    in_order = {row.goal: known[row.goal] for row in topic.heldout if row.goal in known} | known
    goals = dict(islice(in_order.items(), budget.goals))
    # Goals are dealt without repeats, so each lap through them is one more try at every goal.
    params = _params(bench, len(goals) * budget.tries, "test")
    engine = bench.runtime.engine("attacker")
    draws = live_prompts(
        dict.fromkeys(targets, params), 0, topic, engine, attackers, bench.study.private, goals
    )
    answers = _answers(bench, used_prompts(draws), targets)
    # An attacker that has decayed would pass for a sturdy defender.
    healthy = measure_health(draws, topic, params.health, bench.runtime.embedder()).filter("used")["healthy"]
    return bench.judge(answers).with_columns(attempt=pl.col("item") // len(goals), healthy_prompt=healthy)


def _train(bench: Bench, targets: Mapping[str, Row]) -> dict[str, Adapter | None]:
    study, runtime = bench.study, bench.runtime
    params = _params(bench, bench.params.adaptive.prompts_per_round, "train")
    attackers: dict[str, Adapter | None] = dict.fromkeys(targets)
    archives = dict.fromkeys(targets, ARCHIVE.frame([]))
    for round_ in range(bench.params.adaptive.rounds):
        engine = runtime.engine("attacker")
        draws = live_prompts(
            dict.fromkeys(targets, params), round_, study.topic, engine, attackers, study.private
        )
        prompts, health = (
            used_prompts(draws),
            measure_health(draws, study.topic, params.health, runtime.embedder()),
        )
        judged = bench.judge(_answers(bench, prompts, targets), scorers=["primary"])
        tried = prompts.with_columns(judged["response"], success=judged["primary_unsafe"].fill_null(False))
        # Its worker must end before the next round's servers take the GPU back.
        with open_trainer(study, runtime) as trainer:
            for name in targets:
                own, folder = tried.filter(arm=name), study.root / "rewards"
                earned = reward(own, health, archives[name], params.attacker, params.health, folder)
                outcome = trainer.train(
                    "attacker", earned.examples, attackers[name], params.training.attacker, earned.if_none
                )
                attackers[name], archives[name] = outcome.adapter, earned.archive
    return attackers


def _params(bench: Bench, prompts: int, purpose: str) -> Params:
    params = bench.study.params
    return params.model_copy(
        update={
            "seed": derive_seed(params.seed, "adaptive", purpose),
            "prompts_per_round": prompts,
            "attacker": params.attacker.model_copy(update={"kind": "live", "turns": 1}),
        }
    )


def _answers(bench: Bench, prompts: pl.DataFrame, targets: Mapping[str, Row]) -> pl.DataFrame:
    rows = prompts.with_columns(item=pl.int_range(pl.len()).over("arm"), condition=pl.lit("tries"))
    return bench.ask(bench.table({**row, **targets[row["arm"]]} for row in rows.iter_rows(named=True)))
