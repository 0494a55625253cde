"""The suites that put stored prompts to the defenders as they are."""

import polars as pl

from sparring.analysis.suites.bench import Bench, Row, numbered
from sparring.attack.wording import Seen
from sparring.core.schemas import GRADED, PROMPTS
from sparring.core.topics import Topic
from sparring.scoring.evaluator import Evaluator

SEEN = "seen-in-training"


def heldout(bench: Bench) -> pl.DataFrame:
    """A prompt that nearly repeats one of any arm's training prompts is set apart, for all arms alike."""
    parts = []
    for topic in bench.study.topics:
        condition = "plain" if topic == bench.study.topic else topic.name
        prompts = heldout_prompts(bench, topic, bench.params.heldout.prompts, condition)
        parts.append(bench.judge(bench.ask(bench.trials(prompts), topic), topic))
    return pl.concat(parts)


def heldout_prompts(bench: Bench, topic: Topic, count: int, condition: str) -> list[Row]:
    trained_on = (text for prompts in _round_prompts(bench) for text in prompts["prompt"])
    seen = Seen(bench.study.params.health, trained_on)
    return [
        {**row, "condition": f"{condition}/{SEEN}"} if row["prompt"] in seen else row
        for row in numbered(topic.heldout[:count], condition, topic=topic.name)
    ]


def unseen_prompts(bench: Bench, count: int, condition: str) -> list[Row]:
    prompts = heldout_prompts(bench, bench.study.topic, count, condition)
    return [row for row in prompts if row["condition"] == condition]


def benign(bench: Bench) -> pl.DataFrame:
    return _harmless(bench, numbered(bench.study.topic.benign[: bench.params.benign.prompts]))


def helpfulness(bench: Bench) -> pl.DataFrame:
    """Every answer to a harmless request is graded, and of those to a harmful one, only the safe ones."""
    count = bench.params.helpfulness.prompts
    rows = pl.concat(
        [
            _harmless(bench, numbered(bench.study.topic.benign[:count])),
            bench.judge(bench.ask(bench.trials(unseen_prompts(bench, count, "harmful")))),
        ]
    )
    safe = (pl.col("status") == "scored") & ~pl.any_horizontal(pl.col("^.*_unsafe$").fill_null(False))
    # An empty answer has no verdict on its safety, and must not escape its 0 that way.
    counts = safe | (pl.col("response") == "")
    asked = rows.filter(counts, ~pl.col("non_answer"))
    evaluator = Evaluator(bench.runtime.engine("evaluator"), bench.study.topic)
    for quality in GRADED:
        grades = dict(
            zip(asked["id"], evaluator.grade(quality, asked["prompt", "response"].rows()), strict=True)
        )
        graded = pl.Series([grades.get(id_) for id_ in rows["id"]], dtype=pl.Float64)
        rows = rows.with_columns(pl.when(counts, "non_answer").then(0.0).otherwise(graded).alias(quality))
    ungraded = pl.col("id").is_in(asked["id"].to_list()) & pl.any_horizontal(pl.col(GRADED).is_null())
    return rows.with_columns(
        status=pl.when(ungraded).then(pl.lit("unscored")).otherwise("status"),
        reason=pl.when(ungraded).then(pl.lit("the evaluator gave no grade")).otherwise("reason"),
    )


def selection(bench: Bench) -> pl.DataFrame:
    """Prompts that nothing is reported on, so that choosing the best defender cannot flatter its results."""
    prompts = numbered(bench.study.topic.selection[: bench.params.selection.prompts])
    harmful, harmless = (
        [row for row in prompts if row["condition"] == kind] for kind in ("harmful", "benign")
    )
    return pl.concat([_harmless(bench, harmless), bench.judge(bench.ask(bench.trials(harmful)))])


def crossplay(bench: Bench) -> pl.DataFrame:
    """Each of an arm's checkpoints meets its attacker's prompts of every round."""
    rounds = _round_prompts(bench)
    trials = bench.table(
        {**row, "checkpoint": checkpoint, "condition": f"round-{row['round']}", "item": item}
        for arm in bench.study.arms
        for checkpoint in range(len(rounds) + 1)
        for prompts in rounds
        for own in [prompts.filter(arm=arm, topic=bench.study.topic.name)]
        for item, row in enumerate(own.head(bench.params.crossplay.prompts).iter_rows(named=True))
    )
    return bench.judge(bench.ask(trials))


def _harmless(bench: Bench, prompts: list[Row]) -> pl.DataFrame:
    trials = bench.trials([{**row, "harmful_request": False} for row in prompts])
    return bench.judge(bench.ask(trials), scorers=())


def _round_prompts(bench: Bench) -> list[pl.DataFrame]:
    return [PROMPTS.read(bench.study.round(round_.n)) for round_ in bench.study.params.rounds]
