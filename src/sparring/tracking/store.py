"""Opens the MLflow store."""

import os
import shutil
import tempfile
from pathlib import Path

from mlflow import MlflowClient

from sparring.process.atomic import publishing
from sparring.workspace.layout import Study

_SQLITE = "sqlite:///"


def open_client(study: Study) -> MlflowClient:
    """A client for MLFLOW_TRACKING_URI, or else for the store that `mlflow ui` opens here."""
    uri = os.environ.get("MLFLOW_TRACKING_URI") or f"{_SQLITE}{study.home / 'mlflow.db'}"
    if uri.startswith(_SQLITE) and "?" not in uri and not (path := Path(uri.removeprefix(_SQLITE))).exists():
        _create(path)
    return MlflowClient(uri, os.environ.get("MLFLOW_REGISTRY_URI") or uri)


def start_store(folder: Path, experiment: str) -> None:
    """A store that keeps this experiment's artifacts in its own folder, and not in the study's."""
    MlflowClient(f"{_SQLITE}{folder / 'mlflow.db'}").create_experiment(
        experiment, (folder / "mlruns").as_uri()
    )


def _create(path: Path) -> None:
    """MLflow builds a store by many migrations, and cannot open one that a kill stopped among them."""
    with tempfile.TemporaryDirectory() as scratch:
        new = Path(scratch, "mlflow.db")
        MlflowClient(f"{_SQLITE}{new}")
        # The journal of a deleted store would be played back into this one.
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        with publishing(path) as draft:
            shutil.copyfile(new, draft)
