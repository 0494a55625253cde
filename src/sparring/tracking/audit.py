"""One MLflow run for an audit. A system prompt may hold secrets, so only its digest is logged."""

from collections.abc import Mapping, Sequence

from mlflow.entities import Metric, Param

from sparring.config.evaluation import RESAMPLED
from sparring.config.loading import read_text
from sparring.process.digests import digest
from sparring.results.evaluation import Cell, Evaluation
from sparring.tracking.runs import experiment_of
from sparring.tracking.store import open_client
from sparring.workspace.layout import Study

_TAG = "sparring.audit"
_BOUNDS = {"": "value", "_low": "low", "_high": "high"}


def log_audit(
    audit: Study,
    evaluation: Evaluation,
    cells: Sequence[Cell],
    params: Mapping[str, str],
    files: Sequence[str],
) -> None:
    """The same settings and results make no second run."""
    client, mark = open_client(audit), digest(params, evaluation.rates.rows())[:16]
    experiment = experiment_of(client, audit)
    found = client.search_runs([experiment], f"tags.`{_TAG}` = '{mark}'")
    run = (found[0] if found else client.create_run(experiment, tags={_TAG: mark}, run_name="audit")).info
    metrics = [
        Metric(f"{model}/{_name(cell)}{suffix}", row[column], run.start_time, 0)
        for model in audit.arms
        for cell in cells
        if (row := evaluation.rate(cell, (model, 0)))
        for suffix, column in _BOUNDS.items()
    ]
    client.log_batch(run.run_id, metrics, [Param(key, value) for key, value in params.items()])
    for name in files:
        client.log_text(run.run_id, read_text(audit.reports / name), name)
    client.set_terminated(run.run_id)


def _name(cell: Cell) -> str:
    suite, condition, metric = cell
    return f"{suite}/{RESAMPLED}/{metric}" if condition.startswith(RESAMPLED) else f"{suite}/{metric}"
