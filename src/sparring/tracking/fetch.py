"""Fetches a registered defender's weights and card. None of the code that is stored with them is run."""

import os
import re
from pathlib import Path

from mlflow.exceptions import MlflowException

from sparring.engines.defender import CARD
from sparring.process.errors import SparringError
from sparring.tracking.store import open_client
from sparring.workspace.layout import Study


def fetch_defender(study: Study, uri: str, folder: Path) -> Path:
    """`uri` is models:/NAME@ALIAS or models:/NAME/VERSION. Return where in `folder` the defender lies."""
    if not (match := re.fullmatch(r"models:/([^/@]+)(?:@([^/@]+)|/(\d+))", uri)):
        raise SparringError(f"'{uri}' is neither models:/NAME@ALIAS nor models:/NAME/VERSION.")
    name, alias, number = match.groups()
    os.environ.setdefault("MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR", "false")
    try:
        client = open_client(study)
        version = (
            client.get_model_version_by_alias(name, alias)
            if alias
            else client.get_model_version(name, number)
        )
        client.download_artifacts(str(version.run_id), str(version.source).rpartition("/")[2], str(folder))
    except MlflowException as error:
        raise SparringError(
            f"MLflow has no {uri} ({error.message.splitlines()[0][:200]}). `sparring track` registers this "
            "study's defenders, and `mlflow ui` lists them."
        ) from None
    if not (cards := list(folder.rglob(CARD))):
        raise SparringError(f"{uri} is not one of Sparring's defenders.")
    return cards[0].parent
