"""Opens the MLflow store."""

import os

from mlflow import MlflowClient

from sparring.core.layout import Study


def open_client(study: Study) -> MlflowClient:
    """By default, the store that `mlflow ui` opens in the study's folder."""
    uri = os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{study.home / 'mlflow.db'}"
    return MlflowClient(uri, os.environ.get("MLFLOW_REGISTRY_URI") or uri)
