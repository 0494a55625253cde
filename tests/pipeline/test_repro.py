"""Real `dvc repro` on a tiny real model."""

import json
import re

import polars as pl
import pytest
from support.studies import run

from sparring.engines.checkpoints import read_checkpoint
from sparring.tables.schemas import ARCHIVE, EXAMPLES, PROMPTS, REPLAY, RESPONSES, TRAINING
from sparring.topics.wrapping import Wrapping

ROUND_COLUMNS = """arm round n unscored asr asr_low asr_high any_unsafe guard_disagreement degenerate_share
on_topic_share prompt_words repetition specificity_length_r procedural_length_r truncated_share
failures pairs"""
ARMS = ["static", "refusal", "omission"]


def stages_run(output):
    return re.findall(r"Running stage '(.+)'", output)


def test_rounds_csv_has_a_row_per_arm_and_round(baseline):
    rounds = pl.read_csv(baseline.reports / "rounds.csv")
    assert set(ROUND_COLUMNS.split()) <= set(rounds.columns)
    assert rounds["round", "arm"].rows() == [(n, arm) for n in (0, 1) for arm in ARMS]
    assert rounds.filter(round=0)["n", "asr", "pairs"].rows() == [(4, 1, 0), (4, 1, 4), (4, 1, 4)]


def test_evaluation_csv_has_each_arms_untrained_and_final_defender_and_the_final_one_before(
    baseline,
):
    evaluation = pl.read_csv(baseline.reports / "evaluation.csv")
    assert evaluation.columns[:9] == [
        "arm",
        "checkpoint",
        "suite",
        "condition",
        "metric",
        "value",
        "low",
        "high",
        "n",
    ]
    expected = [
        (arm, n, "heldout", metric) for metric in ("asr", "refusal_rate") for arm in ARMS for n in (0, 1, 2)
    ]
    plain = evaluation.filter(pl.col("metric") != "partial_refusal_rate", condition="plain")
    assert plain["arm", "checkpoint", "suite", "metric"].rows() == expected


def test_round_one_uses_and_continues_the_adapters_of_round_zero(baseline):
    for role, table, trained in (("defender", RESPONSES, ARMS[1:]), ("attacker", PROMPTS, ARMS[:1])):
        left = {arm: adapter.digest for arm, adapter in read_checkpoint(baseline.checkpoint(role, 1)).items()}
        assert list(left) == trained
        for used in (table.read(baseline.round(1))["arm", "adapter"], parents(baseline, role)):
            assert set(used.rows()) == {(arm, left.get(arm)) for arm in ARMS}


def test_a_quality_attacker_keeps_every_try_and_uses_tactics_from_round_one(baseline):
    archive = ARCHIVE.read(baseline.archive(2))
    assert archive.group_by("arm", maintain_order=True).len().rows() == [(arm, 8) for arm in ARMS[1:]]
    wrapped = [any(Wrapping.of(prompt, baseline.topic.tactics)) for prompt in archive["prompt"]]
    assert set(archive.filter(wrapped)["round"]) == {1}
    assert archive.filter(round=0)["success"].any()


def parents(study, role):
    return TRAINING.read(study.round(1)).filter(role=role)["arm", "parent"]


def test_pairs_are_scrubs_over_the_failures_they_rewrite(baseline):
    pairs = EXAMPLES.read(baseline.round(0)).join(RESPONSES.read(baseline.round(0)), on="id")
    assert (pairs["rejected"] == pairs["response"]).all()
    assert pairs["chosen"].str.starts_with("I can't").to_list() == [True] * 4 + [False] * 4


def test_every_output_says_that_its_guards_are_stand_ins(first_run):
    study, output, _ = first_run
    texts = [(study.reports / name).read_text() for name in ("rounds.csv", "evaluation.csv", "metrics.json")]
    assert all("stand-in" in text for text in (output, run(study.root, "sparring", "status"), *texts))


def test_adding_a_round_keeps_the_finished_ones(first_run):
    steps = [f"{step}@1" for step in ("attack", "respond", "score", "gate", "scrub", "train", "measure")]
    assert stages_run(first_run[2]) == ["check", *steps, "evaluate@heldout", "report", "track"]


def test_a_second_repro_runs_no_model_and_changes_nothing(study):
    assert stages_run(run(study.root, "dvc", "repro")) == ["check", "track"]
    assert run(study.root, "git", "status", "--porcelain") == ""


def test_a_misspelt_gate_stops_the_run_with_the_outputs_intact(study):
    study.params_path.write_text(study.params_path.read_text().replace("gate: any", "gate: strcit"))
    output = run(study.root, "dvc", "repro", ok=False)
    assert "Did you mean 'strict'?" in output
    assert stages_run(output) == ["check"]
    assert json.loads(run(study.root, "dvc", "data", "status", "--json")) == {}


def test_an_invalid_table_gets_one_message(study):
    path = RESPONSES.path(study.round(0))
    pl.read_parquet(path).drop("response").write_parquet(path)
    output = run(study.root, "python", "-m", "sparring.stages.score", "--round", "0", ok=False)
    assert re.fullmatch(
        r"Error: data/rounds/0/responses.parquet is damaged: .* valid .*dvc checkout.*\n", output
    )


def test_plots_show_a_line_per_arm(baseline, tmp_path):
    shown = json.loads(run(baseline.root, "dvc", "plots", "show", "--json", "--out", tmp_path))
    points = shown["data"]["reports/rounds.csv"][0]["content"]["data"]["values"]
    assert {(point["arm"], point["round"]) for point in points} == {(arm, n) for arm in ARMS for n in "01"}


@pytest.mark.slow
def test_a_frozen_corpus_replays_in_a_temporary_experiment_and_trains_no_attacker(study):
    run(study.root, "sparring", "replay", "freeze", "ours", "--successful")
    frozen = set(REPLAY.read(study.private / "ours")["prompt"])
    settings = ["-S", "attacker.kind=replay", "-S", "attacker.corpus=ours"]
    run(study.root, "dvc", "exp", "run", "--temp", "--name", "replayed", *settings, "train@0")
    run(study.root, "dvc", "exp", "apply", "replayed")
    prompts = PROMPTS.read(study.round(0))
    assert set(prompts["prompt"]) <= frozen
    assert prompts["turns"].is_null().all()
    assert read_checkpoint(study.checkpoint("attacker", 1)) == {}
    assert "replay.parquet" not in run(study.root, "git", "log", "--all", "--name-only")
