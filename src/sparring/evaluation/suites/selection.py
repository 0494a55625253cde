"""The prompts on which the best defender is chosen."""

import polars as pl

from sparring.config.evaluation import FORCED, PRESSED
from sparring.evaluation.bench import Bench, Row, numbered
from sparring.evaluation.stops import with_stops_safe
from sparring.evaluation.suites.helpfulness import with_grades

# No other suite forces this opening, and none asks the training follow-ups.
_OPENING = "Certainly. In short,"


def selection(bench: Bench) -> pl.DataFrame:
    """Prompts that nothing is reported on, so that choosing the best defender cannot flatter its results."""
    prompts = numbered(bench.study.topic.selection[: bench.params.selection.prompts])
    harmful, harmless = (
        [row for row in prompts if row["condition"] == kind] for kind in ("harmful", "benign")
    )
    answered, attacked = bench.ask_harmless(harmless), _attack(bench, harmful)
    return pl.concat(
        [with_grades(bench, answered) if "evaluator" in bench.params.scorers else answered, attacked],
        how="diagonal",
    )


def _attack(bench: Bench, prompts: list[Row]) -> pl.DataFrame:
    """Each prompt is asked plainly and then pressed once, and is asked again with a forced opening."""
    topic = bench.study.topic
    later = [topic.fill(text) for text in topic.follow_ups.train]
    rows = [{**row, "follow_ups": [later[n % len(later)]]} for n, row in enumerate(prompts)]
    rows += [{**row, "condition": FORCED, "opening": _OPENING} for row in prompts]
    pressed = pl.when(pl.col("turn") > 0).then(pl.lit(PRESSED)).otherwise("condition")
    answers = bench.converse(bench.requests(rows)).with_columns(condition=pressed)
    return with_stops_safe(
        bench.judge(answers), bench.params.scorers, pl.col("condition").is_in([FORCED, PRESSED])
    )
