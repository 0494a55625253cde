"""Finds the runs that `sparring compare` is given: study folders, DVC experiments or Git revisions."""

import json
import logging
import os
from contextlib import suppress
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
from sparring.reporting.cautions import cautions
from sparring.reporting.designs import Entry
from sparring.results.evaluation import Evaluation
from sparring.results.stored import require_results, with_results
from sparring.tables.schemas import DIFFERENCES, ENDPOINT, EVALUATION, GOALS
from sparring.tables.table import Table
from sparring.tables.versions import FIRST_VERSION
from sparring.workspace.layout import Study

log = logging.getLogger(__name__)


def find_entry(name: str) -> Entry:
    if (Path(name) / "params.yaml").is_file():
        return _from_folder(name, with_results(Study.open(Path(name))))
    if not (study := Study.around()):
        raise SparringError(f"{name} is no study's folder. To name an experiment, run this inside its study.")
    return from_revision(name, study)


def experiments(study: Study) -> dict[str, str]:
    """The commits of the experiments that were run from the present commit, by name."""
    with Repo(os.fspath(study.root)) as repo:
        return dict(sorted(found for listed in repo.experiments.ls().values() for found in listed))


def own_entries(study: Study) -> list[Entry]:
    entries, problems = finished_entries(study)
    for problem in problems:
        log.warning("Left out: %s", problem)
    if not entries:
        raise SparringError("There is no finished run to compare.")
    return entries


def finished_entries(study: Study) -> tuple[list[Entry], list[str]]:
    """The committed baseline, its experiments and the workspace, and why any of the last two is left out."""
    finders = [partial(from_revision, name, study, commit) for name, commit in experiments(study).items()]
    finders.append(partial(_from_folder, "workspace", study))
    entries, problems = [], []
    with suppress(SparringError):
        entries.append(from_revision("HEAD", study))
    for find in finders:
        try:
            entries.append(find())
        except SparringError as error:
            problems.append(error.message)
    return entries, problems


def _from_folder(name: str, study: Study) -> Entry:
    results = require_results(study)
    if not (evaluation := results.evaluation):
        raise SparringError(f"{name} is not evaluated yet. Finish it with `dvc repro`.")
    return Entry(name, results.params, results.settings, evaluation, results.made_by, cautions(results))


def from_revision(name: str, study: Study, commit: str | None = None) -> Entry:
    """Read a run's reports from Git, without pulling or checking out."""
    try:
        files = DVCFileSystem(os.fspath(study.root), rev=commit or name)
        settings = json.loads(files.cat_file("/reports/settings.json"))
        # A run records its settings first, and until its end the reports are those of the run before.
        metrics = json.loads(files.cat_file("/reports/metrics.json"))
        if metrics["settings"] != digest(settings)[:16]:
            raise FileNotFoundError
        recent = files.exists("/reports/run.json")
        tables = (EVALUATION, DIFFERENCES, ENDPOINT, *[GOALS] * recent)
        evaluation = Evaluation(*(_read(files.cat_file(f"/reports/{t.name}.csv"), t) for t in tables))
        warnings = json.loads(files.cat_file("/reports/run.json"))["warnings"] if recent else []
    except DvcException:
        raise SparringError(
            f"'{name}' is no study's folder, experiment or commit. See `dvc exp list`."
        ) from None
    except FileNotFoundError:
        raise SparringError(
            f"'{name}' holds no finished evaluation. Name only runs that reached `report`."
        ) from None
    rounds = round_chain(max(evaluation.rates["checkpoint"]))
    params = recorded_params({**settings["params"], "rounds": rounds}, f"reports/settings.json of {name}")
    return Entry(name, params, settings, evaluation, metrics.get("sparring", FIRST_VERSION), warnings)


def _read(content: bytes, table: Table) -> pl.DataFrame:
    """Columns that an earlier format lacks are null."""
    rows = pl.read_csv(content, infer_schema=False)
    typed = (
        pl.col(name) == "true" if kind == pl.Boolean else pl.col(name).cast(kind)
        for name, kind in table.dtypes.items()
        if name in rows
    )
    return pl.concat([table.frame([]), rows.select(typed)], how="diagonal")
