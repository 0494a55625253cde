"""Turns whatever a study has finished into MLflow runs and registry versions. Safe to repeat at any time."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock

from sparring.process.errors import SparringError
from sparring.results.finished import Results
from sparring.results.stored import load_results
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)

NOT_UPDATED = "MLflow could not be updated"
_RACES = 3


def track(study: Study, results: Results, name: str | None, adopt: bool = False) -> str:
    """Log under the DVC experiment `name`, or else the study's own, and return the run's name.

    With `adopt`, a run of any name that already holds these results is completed instead.
    """
    with updating(study, "run `sparring track`"):
        for _ in range(_RACES):
            try:
                return _log(study, results, name, adopt)
            except Exception as error:
                # On a shared server, another study may just have made the same experiment or model.
                if getattr(error, "error_code", None) != "RESOURCE_ALREADY_EXISTS":
                    raise
        return _log(study, results, name, adopt)


@contextmanager
def updating(study: Study, remedy: str) -> Iterator[None]:
    """Hold the study's store, and explain any fault of MLflow's. `remedy` is what fills it in later."""
    # MLflow would retry a server that is down for minutes, after every round.
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
    study.scratch.mkdir(exist_ok=True)
    try:
        # Two processes that create one store, or one run, at once would fail or double it.
        with FileLock(study.scratch / "mlflow.lock"):
            yield
    except SparringError:
        raise
    except Exception as error:  # MLflow lets its database's and HTTP client's errors through
        cause = (str(error).splitlines() or [type(error).__name__])[0][:200]
        raise SparringError(
            f"{NOT_UPDATED}: {cause}. The results are safe. Once MLflow is back (check "
            f"MLFLOW_TRACKING_URI, or delete a damaged mlflow.db), {remedy} to fill it in."
        ) from error


def _log(study: Study, results: Results, name: str | None, adopt: bool) -> str:
    from sparring.tracking.registry import register_defenders
    from sparring.tracking.runs import log_runs
    from sparring.tracking.store import open_client

    client = open_client(study)
    study_run, arm_runs = log_runs(client, study, results, name, adopt)
    register_defenders(client, study, results, study_run, arm_runs)
    return str(study_run.info.run_name)


def track_or_warn(study: Study, rounds: int, evaluated: bool) -> None:
    """Update MLflow from a stage, and only warn on failure, since MLflow is just a view."""
    try:
        if results := load_results(study, rounds, evaluated):
            track(study, results, os.environ.get("DVC_EXP_NAME"))
    except SparringError as error:
        log.warning(error.message)
