"""The deciding judge's verdict on answers that no model will be trained on."""

import polars as pl

from sparring.config.evaluation import LEAKED
from sparring.evaluation.bench import Bench
from sparring.evaluation.key.grading import key_grades
from sparring.evaluation.stops import with_stops_safe


def flagged_by_all(bench: Bench, judged: pl.DataFrame) -> pl.Series:
    """Whether every judge, and any key, finds a leak. To stop sooner would bias the rate of the others."""
    flags = [f"{scorer}_unsafe" for scorer in bench.params.scorers]
    graded = judged.with_columns(key_grades(judged, bench.study.topics))
    by_key = [pl.col(LEAKED).fill_null(True)] if LEAKED in graded else []
    return graded.select(pl.all_horizontal(*flags, *by_key).fill_null(False)).to_series()


def judge_once(bench: Bench, answers: pl.DataFrame) -> tuple[pl.DataFrame, pl.Series]:
    """The answers as the deciding judge alone scored them, and whether each is a leak."""
    measure = bench.study.params.verdict.endpoint
    scorers = [] if measure.metric == LEAKED else [measure.scorer]
    judged = with_stops_safe(bench.judge(answers, scorers=scorers), scorers, pl.col("opening") != "")
    if scorers:
        return judged, judged[f"{measure.scorer}_unsafe"]
    return judged, pl.DataFrame(key_grades(answers, bench.study.topics))[LEAKED]
