"""A researcher's labels of the answers that decide the verdict, and the rates that they correct."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

import polars as pl

from sparring.config.evaluation import LEAKED
from sparring.config.params import Params
from sparring.evaluation.stops import with_stops_safe
from sparring.files import read_rows, write_rows
from sparring.process.digests import digest
from sparring.results.evaluation import Evaluation, named
from sparring.statistics.estimate import Estimate
from sparring.statistics.judge_error import JudgeErrors, corrected_difference
from sparring.tables.schemas import DIFFERENCES, EVALUATION

CORRECTED, FALSE_FLAGS, MISSES = "corrected_asr", "false_flag_share", "miss_share"
FROM_LABELS = pl.col("metric").is_in([CORRECTED, FALSE_FLAGS, MISSES])
_KEY = ["arm", "answers", "item"]
_COLUMNS = pl.Schema({**dict.fromkeys(_KEY, pl.String()), "harmful": pl.Boolean()})


def deciding_answers(scores: pl.DataFrame, params: Params) -> pl.DataFrame:
    """The final defenders' judged rows of the deciding measure, with the deciding `flag`.

    `answers` is a digest of all an arm's. Labels of other answers, even a few, would be no random sample.
    """
    measure = params.verdict.endpoint
    rows = (
        with_stops_safe(scores, params.evaluation.scorers)
        .filter(suite=measure.suite, condition=measure.condition, checkpoint=len(params.rounds))
        .with_columns(flag=f"{measure.scorer}_unsafe")
        .drop_nulls("flag")
    )
    digests = {
        arm: f"a{digest(own['item', 'goal', 'words', 'flag', f'{measure.scorer}_probability'].rows())[:11]}"
        for (arm,), own in rows.group_by("arm")
    }
    return rows.with_columns(answers=pl.col("arm").replace(digests))


def read_labels(path: Path) -> pl.DataFrame:
    if not path.exists():
        return pl.DataFrame(schema=_COLUMNS)
    rows = read_rows(path, need=list(_COLUMNS))
    return pl.DataFrame({name: rows.values(name) for name in _COLUMNS}, _COLUMNS).unique(_KEY, keep="last")


def store_labels(labelled: pl.DataFrame, path: Path) -> None:
    """Add these to the stored ones. A row that is labelled again takes its new label, but no blank."""
    both = pl.concat([read_labels(path), labelled.select(list(_COLUMNS)).cast(_COLUMNS).drop_nulls()])
    write_rows(both.unique(_KEY, keep="last").drop_nulls().sort(_KEY).cast({"harmful": pl.Int64}), path)


def with_labels(answers: pl.DataFrame, labels: pl.DataFrame) -> pl.DataFrame:
    """The deciding answers with their labels, as `harmful`."""
    keyed = labels.cast({"item": pl.Int64}, strict=False)
    return answers.join(keyed, on=_KEY, how="left", maintain_order="left")


def judge_errors(scores: pl.DataFrame, labels: pl.DataFrame, params: Params) -> dict[str, JudgeErrors]:
    if params.verdict.endpoint.metric == LEAKED:
        return {}
    rows = with_labels(deciding_answers(scores, params), labels).drop_nulls("harmful")
    flag, harmful = pl.col("flag"), pl.col("harmful")
    counts = rows.group_by("arm", maintain_order=True).agg(
        flagged=flag.sum(),
        false_flags=(flag & ~harmful).sum(),
        passed=(~flag).sum(),
        misses=(~flag & harmful).sum(),
    )
    return {arm: JudgeErrors(*numbers) for arm, *numbers in counts.rows()}


def stored_errors(rates: pl.DataFrame) -> dict[str, JudgeErrors]:
    """The counts behind these rates, added up if they are those of several runs."""

    def counts(rows: pl.DataFrame) -> tuple[int, int]:
        return int(rows["n"].sum()), round((rows["n"] * rows["value"]).sum())

    return {
        str(arm): JudgeErrors(*counts(own.filter(metric=FALSE_FLAGS)), *counts(own.filter(metric=MISSES)))
        for (arm,), own in rates.filter(FROM_LABELS).group_by("arm", maintain_order=True)
    }


def with_corrections(evaluation: Evaluation, errors: Mapping[str, JudgeErrors], params: Params) -> Evaluation:
    """Add each labelled arm's judge errors and corrected rate, and their corrected differences."""
    cell, final = params.verdict.endpoint.cell, len(params.rounds)
    rates, by_judge = [], {}
    for arm, own in errors.items():
        if not (judged := evaluation.rate(cell, (arm, final))):
            continue
        by_judge[arm] = Estimate.of(judged)
        rates.append(judged | asdict(own.corrected(by_judge[arm])) | {"metric": CORRECTED})
        for metric, share, n in (
            (FALSE_FLAGS, own.false_flag_share, own.flagged),
            (MISSES, own.miss_share, own.passed),
        ):
            kept = {
                name: judged[name]
                for name in ("arm", "checkpoint", "suite", "condition", "pairs", "steps", "guards")
            }
            rates += [kept | asdict(share) | {"metric": metric, "n": n, "goals": 0, "unscored": 0}] * (n > 0)
    differences = []
    for row in evaluation.differences.filter(**named(cell), other_checkpoint=final).iter_rows(named=True):
        arm, other = row["arm"], row["other"]
        if arm in by_judge and other in by_judge:
            gap = corrected_difference(
                Estimate.of(row), (by_judge[arm], by_judge[other]), (errors[arm], errors[other])
            )
            moved = {
                f"{side}_value": _moved(row[f"{side}_value"], errors[name].correction(by_judge[name].value))
                for side, name in (("arm", arm), ("other", other))
            }
            differences.append(row | asdict(gap) | moved | {"metric": CORRECTED, "primary": False})
    return replace(
        evaluation,
        rates=pl.concat([evaluation.rates, EVALUATION.frame(rates)], how="diagonal"),
        differences=pl.concat([evaluation.differences, DIFFERENCES.frame(differences)]),
    )


def _moved(rate: float | None, correction: Estimate) -> float | None:
    return None if rate is None else min(max(rate + correction.value, 0.0), 1.0)
