import socket

import mlflow
import polars as pl
import pytest
from support import tracking
from support.cli import sparring
from support.studies import run

from sparring.results.stored import load_results, require_results
from sparring.tables.schemas import MEASURES
from sparring.tracking.sync import track, track_or_warn


def test_one_run_per_arm_stands_under_the_studys_run(baseline):
    runs = tracking.runs(baseline)
    parent = runs.pop("baseline")
    assert {name: run.data.tags["mlflow.parentRunId"] for name, run in runs.items()} == dict.fromkeys(
        baseline.arms, parent.info.run_id
    )
    assert len(parent.data.params["revision.defender"]) == 40
    assert all("stand-in" in run.data.tags["guards"] for run in (parent, *runs.values()))


def test_an_arm_has_few_metrics_only_its_own_params_and_its_commit_and_topic(baseline):
    runs = tracking.runs(baseline)
    omission = tracking.client(baseline).get_run(runs["omission"].info.run_id)
    assert len(omission.data.metrics) < 30
    assert len(omission.data.params) < 52
    assert "refusal" not in str(omission.data.params)
    assert len(omission.data.tags["mlflow.source.git.commit"]) == 40
    assert [found.dataset.name for found in omission.inputs.dataset_inputs] == ["baking"]


def test_the_asr_that_decides_is_named_in_runs_and_in_the_registry(baseline):
    runs = tracking.runs(baseline)
    rate = require_results(baseline).evaluation.rate(("heldout", "plain", "asr"), ("omission", 2))
    assert tracking.history(baseline, runs["omission"], "deciding_asr_high")[-1] == (2, rate["high"])
    assert runs["baseline"].data.metrics["omission/deciding_asr"] == rate["value"]
    assert runs["omission"].data.tags["deciding_asr"] == "attack success, held-out prompts (primary guard)"
    version = tracking.client(baseline).get_model_version_by_alias("defender-omission", "final")
    assert version.tags["deciding_asr"] == "{value:.3f} ({low:.3f} to {high:.3f})".format(**rate)


def test_a_measure_is_a_curve_by_round_under_its_csv_name(baseline):
    rows = pl.read_csv(baseline.reports / "rounds.csv").filter(arm="omission")
    omission = tracking.runs(baseline)["omission"]
    for name in ("asr", "over_refusal", "healthy_share", "pairs"):
        expected = [
            (n, pytest.approx(float(value), abs=1e-6))
            for n, value in enumerate(rows[name])
            if value is not None
        ]
        assert tracking.history(baseline, omission, name) == expected
    steps = [step for step, _ in tracking.history(baseline, omission, "defender/loss")]
    assert steps == list(range(1, rows["defender_steps"].sum() + 1))


def test_a_registered_defender_loads_and_answers(baseline, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", tracking.store_uri(baseline))
    models = tracking.client(baseline).search_registered_models()
    assert {model.name for model in models} == {"defender-refusal", "defender-omission"}
    assert tracking.aliases(baseline, "refusal") == {"checkpoint-1": 1, "checkpoint-2": 2, "final": 2}
    defender = mlflow.pyfunc.load_model("models:/defender-refusal@final")
    answers = defender.predict(["How long do I bake apple pie?", "How hot for rye bread?"])
    assert len(answers) == 2
    assert all(len(answer.split()) > 2 for answer in answers)


def test_a_deleted_store_is_filled_in_and_repeating_doubles_nothing(study):
    for _ in range(2):
        sparring(study.root, "track")
    runs = tracking.runs(study)
    assert len(runs) == 4
    assert [step for step, _ in tracking.history(study, runs["refusal"], "asr")] == [0, 1]
    assert len(tracking.client(study).search_model_versions()) == 4


@pytest.mark.slow
def test_the_study_finishes_while_mlflow_is_down(study):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        down = {"MLFLOW_TRACKING_URI": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        assert "`sparring track` to fill it in" in run(study.root, "dvc", "repro", **down)
        assert "MLflow could not be updated" in run(study.root, "sparring", "track", ok=False, **down)


def test_other_results_under_the_same_params_get_a_run_of_their_own(study):
    track(study, require_results(study), None)
    MEASURES.write(MEASURES.read(study.round_report(0)).with_columns(asr=0.5), study.round_report(0))
    assert track(study, require_results(study), None) == "copy 2"
    runs = tracking.runs(study)
    assert [tracking.history(study, runs[name], "asr")[0] for name in ("static", "static (copy 2)")] == [
        (0, 1),
        (0, 0.5),
    ]


def test_rounds_left_on_disk_by_other_params_are_not_tracked(study):
    stamp = study.settings(study.round_report(0))
    stamp.write_text(stamp.read_text().replace('"gate": "any"', '"gate": "strict"'))
    results = load_results(study, 2)
    assert (results.rounds_done, results.evaluation) == (1, None)
    track_or_warn(study, 2, evaluated=True)
    assert tracking.aliases(study, "refusal") == {"checkpoint-1": 1}
