"""Finds the runs that `sparring compare` is given: study folders, DVC experiments or Git revisions."""

import json
import logging
import os
from functools import partial
from pathlib import Path

import polars as pl
from dvc.api import DVCFileSystem
from dvc.exceptions import DvcException
from dvc.repo import Repo

from sparring.config.params import round_chain
from sparring.config.reading import recorded_params
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.reporting.comparison import Entry
from sparring.results.stored import require_results, with_results
from sparring.tables.schemas import ENDPOINT, EVALUATION
from sparring.tables.versions import FIRST_VERSION
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)


def find_entry(name: str) -> Entry:
    if (Path(name) / "params.yaml").is_file():
        return _from_folder(name, with_results(Study.open(Path(name))))
    if not (study := Study.around()):
        raise SparringError(f"{name} is no study's folder. To name an experiment, run this inside its study.")
    return _from_revision(name, study)


def own_entries(study: Study) -> list[Entry]:
    """The workspace, and the experiments that were run from the present commit, if they are finished."""
    with Repo(os.fspath(study.root)) as repo:
        names = [name for experiments in repo.experiments.ls().values() for name, _ in experiments]
    finders = [
        partial(_from_folder, "workspace", study),
        *(partial(_from_revision, n, study) for n in sorted(names)),
    ]
    entries = []
    for find in finders:
        try:
            entries.append(find())
        except SparringError as error:
            log.warning("Left out: %s", error.message)
    if not entries:
        raise SparringError("There is no finished run to compare.")
    return entries


def _from_folder(name: str, study: Study) -> Entry:
    results = require_results(study)
    if not (evaluation := results.evaluation):
        raise SparringError(f"{name} is not evaluated yet. Finish it with `dvc repro`.")
    return Entry(
        name, results.params, results.settings, evaluation.rates, evaluation.endpoint, results.made_by
    )


def _from_revision(name: str, study: Study) -> Entry:
    """Read a run's reports from Git, without pulling or checking out."""
    try:
        files = DVCFileSystem(os.fspath(study.root), rev=name)
        settings = json.loads(files.cat_file("/reports/settings.json"))
        # A run records its settings first, and until its end the reports are those of the run before.
        metrics = json.loads(files.cat_file("/reports/metrics.json"))
        if metrics["settings"] != digest(settings)[:16]:
            raise FileNotFoundError
        rates, endpoint = (
            pl.read_csv(files.cat_file(f"/reports/{table.name}.csv"), schema=table.dtypes)
            for table in (EVALUATION, ENDPOINT)
        )
    except DvcException:
        raise SparringError(
            f"'{name}' is no study's folder, experiment or commit. See `dvc exp list`."
        ) from None
    except FileNotFoundError:
        raise SparringError(
            f"'{name}' holds no finished evaluation. Name only runs that reached `report`."
        ) from None
    rounds = round_chain(max(rates["checkpoint"]))
    params = recorded_params({**settings["params"], "rounds": rounds}, f"reports/settings.json of {name}")
    return Entry(name, params, settings, rates, endpoint, metrics.get("sparring", FIRST_VERSION))
