"""Whatever a study has finished, read from its public outputs."""

import json
import shutil
from pathlib import Path
from typing import Any

import polars as pl

from sparring.analysis.agreement import scorer_agreement
from sparring.analysis.evaluation import Evaluation
from sparring.analysis.measures import with_arm_correlations
from sparring.analysis.results import Results
from sparring.core.errors import SparringError
from sparring.core.files import read_text
from sparring.core.layout import Study
from sparring.core.schemas import CURVES, DIFFERENCES, ENDPOINT, EVALUATION, MEASURES, SCORES, TRAINING

_EVALUATION = (EVALUATION, DIFFERENCES, ENDPOINT)


def stamp(study: Study, folder: Path) -> None:
    """Tie a report to its settings: during a rerun, later rounds on disk still belong to the earlier run."""
    shutil.copyfile(study.settings(study.reports), study.settings(folder))


def load_results(study: Study, rounds: int, evaluated: bool = True) -> Results | None:
    """Up to `rounds` rounds, and the evaluation if it belongs to them. None until a round is finished."""
    settings = _settings(study.round_report(0))
    done = next((n for n in range(rounds) if not _finished(study, n, settings)), rounds)
    if settings is None or not done:
        return None
    scores, training, curves = (
        pl.concat((table.read(study.round(n)) for n in range(done)), how="diagonal")
        for table in (SCORES, TRAINING, CURVES)
    )
    measures = pl.concat(MEASURES.read(study.round_report(n)) for n in range(done))
    evaluation = None
    if evaluated and _settings(study.final_report) == settings:
        stored = Evaluation(*(table.read(study.final_report) for table in _EVALUATION))
        evaluation = stored if stored.rates["checkpoint"].max() == done else None
    measures = with_arm_correlations(measures, scores)
    return Results(settings, done, measures, scores, scorer_agreement(scores), training, curves, evaluation)


def store_evaluation(study: Study, evaluation: Evaluation) -> None:
    for table, frame in zip(_EVALUATION, vars(evaluation).values(), strict=True):
        table.write(frame, study.final_report)
    stamp(study, study.final_report)


def require_results(study: Study, evaluated: bool = True) -> Results:
    if results := load_results(study, len(study.params.rounds), evaluated):
        return results
    raise SparringError("This study has no finished round yet. Run `dvc repro`, or `dvc pull` in a clone.")


def _settings(folder: Path) -> dict[str, Any] | None:
    path = Study.settings(folder)
    return json.loads(read_text(path)) if path.is_file() else None


def _finished(study: Study, round_: int, settings: dict[str, Any] | None) -> bool:
    whole = all(table.path(study.round(round_)).is_file() for table in (SCORES, TRAINING, CURVES))
    return whole and _settings(study.round_report(round_)) == settings
