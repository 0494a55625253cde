"""One run for the study, and one under it for each arm. Only measures and settings are logged, never text."""

import json
import os
from collections.abc import Mapping

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, Run, RunTag

from sparring.config.loading import read_text
from sparring.process.digests import digest
from sparring.process.git import ask_git
from sparring.reporting.findings import Evidence
from sparring.reporting.palette import arm_colour
from sparring.reporting.phrases import describe
from sparring.reporting.progress import time_table
from sparring.reporting.summary import verdict_text
from sparring.results.finished import Results
from sparring.results.labels import FROM_LABELS
from sparring.tracking.logged import DECIDING, arm_metrics, arm_params, study_metrics, study_params
from sparring.workspace.history import base_commit
from sparring.workspace.layout import Study

EXPERIMENT_TAG = "dvc.experiment"
_SETTINGS_TAG = "sparring.settings"
_PARENT_TAG = "mlflow.parentRunId"
_COMMIT_TAG, _BASELINE_TAG = "mlflow.source.git.commit", "dvc.baseline"
_INHERITED = (EXPERIMENT_TAG, _COMMIT_TAG, _BASELINE_TAG)


def log_runs(
    client: MlflowClient, study: Study, results: Results, name: str | None, adopt: bool
) -> tuple[Run, dict[str, Run]]:
    experiment = experiment_of(client, study)
    parts = _part_digests(results)
    tags = {"guards": results.guards, "topic": results.params.topic}
    tags[DECIDING] = describe(*results.params.verdict.endpoint.cell)
    study_run = _study_run(client, experiment, study, results, parts, tags, name, adopt)
    study_id = study_run.info.run_id
    # The tags claim these results for the run before any of them is logged.
    claims = [RunTag(key, value) for key, value in {**parts, "rounds_done": str(results.rounds_done)}.items()]
    client.log_batch(study_id, tags=claims)
    _log_inputs(client, study_run, study_params(results), results)
    for file, table in results.tables.items():
        client.log_text(study_id, table.write_csv(), file)
    if results.evaluation is not None:
        # MLflow shows the latest point, so more labels must make a later one.
        time = study_run.info.start_time + int(results.evaluation.rates.filter(FROM_LABELS)["n"].sum())
        values = study_metrics(Evidence(results.params, [results.evaluation]))
        client.log_batch(study_id, [Metric(*item, time, results.rounds_done) for item in values.items()])
        client.set_tag(study_id, "mlflow.note.content", verdict_text(results))
        client.log_text(study_id, read_text(study.page), "index.html")
    if times := time_table(study):
        client.log_text(study_id, times, "time.txt")

    children = client.search_runs([experiment], f"tags.`{_PARENT_TAG}` = '{study_id}'")
    arm_runs = {run.data.tags["arm"]: run for run in children}
    for position, arm in enumerate(results.params.arms):
        if arm not in arm_runs:
            label = (
                arm if study_run.info.run_name == study.home.name else f"{arm} ({study_run.info.run_name})"
            )
            own = {key: value for key, value in study_run.data.tags.items() if key in _INHERITED}
            own |= {_PARENT_TAG: study_id, "arm": arm}
            if label == arm:  # other runs' arms keep MLflow's own colours, to stand apart from these
                own["mlflow.runColor"] = arm_colour(position)
            arm_runs[arm] = client.create_run(experiment, tags=tags | own, run_name=label)
        _log_arm(client, arm_runs[arm], arm, results)
    client.set_terminated(study_id)
    _tag_experiment_commits(client, experiment, study)
    return study_run, arm_runs


def experiment_of(client: MlflowClient, study: Study) -> str:
    if experiment := client.get_experiment_by_name(study.home.name):
        if experiment.lifecycle_stage == "deleted":
            client.restore_experiment(experiment.experiment_id)
        return str(experiment.experiment_id)
    local = not client.tracking_uri.startswith("http")
    kind = {"mlflow.experimentKind": "custom_model_development"}
    return client.create_experiment(
        study.home.name, (study.home / "mlruns").as_uri() if local else None, kind
    )


def _part_digests(results: Results) -> dict[str, str]:
    parts = {
        f"sparring.round.{n}": [
            table.filter(round=n).rows() for table in (results.measures, results.training)
        ]
        for n in range(results.rounds_done)
    }
    if results.evaluation is not None:
        # Labels that are added later make no new run.
        judged = results.evaluation.rates.remove(FROM_LABELS).drop("words", "truncated_share")
        parts[f"sparring.evaluation.{results.rounds_done}"] = [judged.rows()]
    return {key: digest(rows)[:16] for key, rows in parts.items()}


def _study_run(
    client: MlflowClient,
    experiment: str,
    study: Study,
    results: Results,
    parts: Mapping[str, str],
    tags: Mapping[str, str],
    name: str | None,
    adopt: bool,
) -> Run:
    """The run with these settings whose results agree so far, or else a new one: nothing is overwritten."""
    # Other code or data that gives the same results, as after editing a plot, needs no run of its own.
    settings = digest(*(results.settings[key] for key in ("params", "models", "origins")))[:16]
    runs = client.search_runs([experiment], f"tags.`{_SETTINGS_TAG}` != ''", order_by=["start_time ASC"])
    agreeing = [
        run
        for run in runs
        if all(
            run.data.tags.get(key, value) == value
            for key, value in {**parts, _SETTINGS_TAG: settings}.items()
        )
    ]
    named = [run for run in agreeing if run.data.tags[EXPERIMENT_TAG] == (name or "")]
    if found := named or (agreeing if adopt else []):
        return found[0]
    label = name or study.home.name
    if namesakes := sum(run.data.tags[EXPERIMENT_TAG] == (name or "") for run in runs):
        label += f" {namesakes + 1}"
    own = {_SETTINGS_TAG: settings, EXPERIMENT_TAG: name or ""}
    own |= {
        _BASELINE_TAG if name else _COMMIT_TAG: base_commit(study),
        "sparring.code": results.settings["inputs"]["code"],
    }
    return client.create_run(experiment, tags={**tags, **own}, run_name=label)


def _tag_experiment_commits(client: MlflowClient, experiment: str, study: Study) -> None:
    """An experiment gets its commit only when it has ended, so a later update fills that in."""
    for run in client.search_runs([experiment], f"tags.`{_BASELINE_TAG}` != ''"):
        baseline, name = (run.data.tags[key] for key in (_BASELINE_TAG, EXPERIMENT_TAG))
        if _COMMIT_TAG not in run.data.tags and name != os.environ.get("DVC_EXP_NAME"):
            reference = f"refs/exps/{baseline[:2]}/{baseline[2:]}/{name}"
            if commit := ask_git(study.home, "rev-parse", "--verify", "--quiet", reference):
                client.set_tag(run.info.run_id, _COMMIT_TAG, commit)


def _log_inputs(client: MlflowClient, run: Run, params: Mapping[str, str], results: Results) -> None:
    """Log the params, and each topic as a dataset with the digest of its files."""
    # MLflow refuses another value for a param, and an earlier version may have logged one.
    new = [Param(key, value) for key, value in params.items() if key not in run.data.params]
    client.log_batch(run.info.run_id, params=new)
    datasets = []
    for name, files in results.settings["inputs"]["topics"].items():
        trained_on = name in (results.params.topic, *results.params.extra_topics)
        folder = "data/transfer" if name == "transfer" else f"data/topics/{name}"
        context = InputTag("mlflow.data.context", "training" if trained_on else "evaluation")
        datasets.append(DatasetInput(Dataset(name, files, "local", json.dumps({"uri": folder})), [context]))
    client.log_inputs(run.info.run_id, datasets)


def _log_arm(client: MlflowClient, run: Run, arm: str, results: Results) -> None:
    _log_inputs(client, run, arm_params(results.params, arm), results)
    # MLflow stores a point once however often it is sent, provided that its timestamp is the same.
    metrics = [
        Metric(key, value, run.info.start_time, step) for key, step, value in arm_metrics(results, arm)
    ]
    client.log_batch(run.info.run_id, metrics)
    lineage = {
        "models": results.settings["models"],
        "origin": results.settings["origins"].get(arm),
        "versions": results.versions,
        "rounds": results.training.filter(arm=arm).to_dicts(),
    }
    client.log_dict(run.info.run_id, lineage, "lineage.json")
    client.set_terminated(run.info.run_id)
