"""A researcher's labels of the answers that decide the verdict, and the rates that they correct."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from pathlib import Path

import polars as pl

from sparring.config.evaluation import LEAKED
from sparring.config.params import Params
from sparring.evaluation.stops import with_stops_safe
from sparring.files import read_rows, write_rows
from sparring.process.digests import digest
from sparring.results.evaluation import Evaluation, named, sums_and_sizes
from sparring.statistics.clustered import design_effect
from sparring.statistics.estimate import Estimate
from sparring.statistics.judge_error import JudgeErrors, corrected_difference
from sparring.statistics.rates import wilson_size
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
    wrong = (pl.col("flag") != pl.col("harmful")).sum()
    goals = rows.group_by("arm", "flag", "goal", maintain_order=True).agg(n=pl.len(), total=wrong)
    return {
        str(arm): _errors(own.filter(flag=True), own.filter(flag=False), _effect_of_goals)
        for (arm,), own in goals.group_by("arm", maintain_order=True)
    }


def stored_errors(rates: pl.DataFrame) -> dict[str, JudgeErrors]:
    """The counts behind these rates, added up if they are those of several runs."""
    rows = rates.filter(FROM_LABELS).with_columns(total=pl.col("n") * pl.col("value"))
    return {
        str(arm): _errors(own.filter(metric=FALSE_FLAGS), own.filter(metric=MISSES), _stored_effect)
        for (arm,), own in rows.group_by("arm", maintain_order=True)
    }


def _errors(
    flagged: pl.DataFrame, passed: pl.DataFrame, effect: Callable[[pl.DataFrame], float]
) -> JudgeErrors:
    """Each row has `n` labels, of which `total` contradict the judge."""

    def counts(rows: pl.DataFrame) -> tuple[int, int]:
        return int(rows["n"].sum()), round(float(rows["total"].sum()))

    return JudgeErrors(*counts(flagged), *counts(passed), effect(flagged), effect(passed))


def _effect_of_goals(goals: pl.DataFrame) -> float:
    return design_effect(*sums_and_sizes(goals))


def _stored_effect(rates: pl.DataFrame) -> float:
    effective = sum(wilson_size(*row) for row in rates["value", "low", "high"].rows())
    return int(rates["n"].sum()) / effective if effective else 1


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
