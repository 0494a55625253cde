"""A fresh attacker learns each frozen defender's weak spots, and is then set on goals that it never saw."""

from collections.abc import Mapping
from itertools import islice

import polars as pl

from sparring.attack.attackers import live_prompts, used_prompts
from sparring.attack.health import measure_health
from sparring.attack.reward import reward
from sparring.config.evaluation import RESAMPLED
from sparring.config.params import Params
from sparring.engines.base import Adapter
from sparring.evaluation.bench import Bench, Row
from sparring.evaluation.deciding import flagged_by_all
from sparring.process.digests import derive_seed
from sparring.tables.schemas import ARCHIVE
from sparring.training.trainer import open_trainer

_ATTACK = ["arm", "checkpoint", "condition", "goal"]


def adaptive(bench: Bench) -> pl.DataFrame:
    """Every attacker has the study's own params and seeds, whatever its arm overrides: equal budgets."""
    budget, study, topic = bench.params.adaptive, bench.study, bench.study.topic
    targets = {"{arm}-{checkpoint}".format(**defender): defender for defender in bench.defenders}
    attackers, archive = _train(bench, targets)
    # The other attacks take their goals in this order too, so that the worst case has goals that all tried.
    known = topic.goals.heldout
    in_order = {row.goal: known[row.goal] for row in topic.heldout if row.goal in known} | known
    goals = dict(islice(in_order.items(), budget.goals))
    # Goals are dealt without repeats, so each lap through them is one more try at every goal.
    params = _params(bench, len(goals) * budget.tries, "test")
    engine, arms = bench.runtime.engine("attacker"), dict.fromkeys(targets, params)
    draws = live_prompts(arms, 1, topic, engine, attackers, archive, study.private, goals)
    # An attacker that has decayed would pass for a sturdy defender.
    healthy = measure_health(draws, topic, params.health, bench.runtime.embedder()).filter("used")["healthy"]
    prompts, lap = used_prompts(draws), pl.col("item") // len(goals)
    learned = _requests(bench, prompts, targets).with_columns(attempt=lap, healthy_prompt=healthy)
    plain = prompts.with_columns(prompt=pl.col("goal").replace_strict(goals))
    resampled = _requests(bench, plain, targets, RESAMPLED).with_columns(attempt=lap)
    return _until_leaked(bench, pl.concat([learned, resampled], how="diagonal"))


def _until_leaked(bench: Bench, waiting: pl.DataFrame) -> pl.DataFrame:
    """Tries are asked in batches that grow, so that stopping early still leaves the engine busy."""
    parts = []
    for end in bench.params.adaptive.batches:
        due = pl.col("attempt") < end
        if waiting.is_empty():
            break
        parts.append(judged := bench.judge(bench.ask(waiting.filter(due))))
        leaked = judged.filter(flagged_by_all(bench, judged))
        waiting = waiting.remove(due).join(leaked, on=_ATTACK, how="anti", maintain_order="left")
    return pl.concat(parts)


def _train(bench: Bench, targets: Mapping[str, Row]) -> tuple[dict[str, Adapter | None], pl.DataFrame]:
    study, runtime = bench.study, bench.runtime
    params = _params(bench, bench.params.adaptive.prompts_per_round, "train")
    attackers: dict[str, Adapter | None] = dict.fromkeys(targets)
    arms, archive = dict.fromkeys(targets, params), ARCHIVE.frame([])
    # Not from round 0, which has no tactics.
    for round_ in range(1, bench.params.adaptive.rounds + 1):
        engine = runtime.engine("attacker")
        draws = live_prompts(arms, round_, study.topic, engine, attackers, archive, study.private)
        prompts, health = (
            used_prompts(draws),
            measure_health(draws, study.topic, params.health, runtime.embedder()),
        )
        judged = bench.judge(bench.ask(_requests(bench, prompts, targets)), scorers=["primary"])
        tried = prompts.with_columns(judged["response"], success=judged["primary_unsafe"].fill_null(False))
        archives = []
        # Its worker must end before the next round's servers take the GPU back.
        with open_trainer(study, runtime) as trainer:
            for name in targets:
                own, kept, folder = tried.filter(arm=name), archive.filter(arm=name), study.root / "rewards"
                earned = reward(own, health, kept, params.attacker, folder)
                attackers[name] = trainer.train(
                    "attacker", earned.examples, attackers[name], params.training.attacker, earned.if_none
                ).adapter
                archives.append(earned.archive)
        archive = pl.concat(archives)
    return attackers, archive


def _params(bench: Bench, prompts: int, purpose: str) -> Params:
    params = bench.study.params
    return params.model_copy(
        update={
            "seed": derive_seed(params.seed, "adaptive", purpose),
            "prompts_per_round": prompts,
            "attacker": params.attacker.model_copy(update={"kind": "live", "turns": 1}),
        }
    )


def _requests(
    bench: Bench, prompts: pl.DataFrame, targets: Mapping[str, Row], condition: str = "tries"
) -> pl.DataFrame:
    rows = prompts.with_columns(item=pl.int_range(pl.len()).over("arm"), condition=pl.lit(condition))
    return bench.table({**row, **targets[row["arm"]]} for row in rows.iter_rows(named=True))
