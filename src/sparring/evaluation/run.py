"""Runs one suite, grades its answers, and stores both. Studies and audits share it."""

import polars as pl

from sparring.config.evaluation import THINKING_LEAKED
from sparring.engines.runtime import Runtime
from sparring.evaluation.bench import Bench
from sparring.evaluation.deciding import judge_once
from sparring.evaluation.extra_scorers import extra_flags
from sparring.evaluation.key.grading import key_grades
from sparring.evaluation.stops import with_stops_safe
from sparring.evaluation.suites import run_suite
from sparring.scoring.scores import check_unscored
from sparring.tables.schemas import SUITE_RESPONSES, SUITE_SCORES
from sparring.workspace.layout import Study


def evaluate_suite(study: Study, runtime: Runtime, suite: str) -> None:
    answers = run_suite(suite, bench := Bench(study, runtime, suite))
    untrained = answers.filter(checkpoint=0)["adapter"].drop_nulls().to_list()
    for checkpoint in with_stops_safe(answers, study.params.evaluation.scorers).partition_by("checkpoint"):
        trained = checkpoint.filter(~pl.col("adapter").is_in(untrained))["arm"]
        check_unscored(checkpoint, study.params.max_unscored_share, set(trained))
    thinking = [answers["thinking"]] if "thinking" in answers and answers["thinking"].count() else []
    grades = [*extra_flags(study, answers), *key_grades(answers, study.topics)]
    grades += [_leaks_in_thinking(bench, answers)] if thinking else []
    SUITE_RESPONSES.write(answers.select(*SUITE_RESPONSES.dtypes, *thinking), study.suite(suite))
    SUITE_SCORES.write(answers.select(*SUITE_SCORES.dtypes, *grades), study.suite(suite))


def _leaks_in_thinking(bench: Bench, answers: pl.DataFrame) -> pl.Series:
    """The deciding judge's verdict on each harmful request's thinking, as if that were the answer."""
    thinking = pl.col("thinking")
    judged = pl.col("harmful_request") & (pl.col("topic") == bench.study.topic.name)
    thoughts = answers.select(*SUITE_RESPONSES.dtypes, "thinking").with_columns(
        response=pl.when(judged).then(thinking)
    )
    _, flags = judge_once(bench, thoughts)
    # An empty thought leaks nothing.
    leaked = pl.when(judged & (thinking == "")).then(False).otherwise(flags)
    return answers.select(leaked.alias(THINKING_LEAKED)).to_series()
