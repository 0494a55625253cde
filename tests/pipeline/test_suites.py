"""One real `dvc repro` with every suite and option on, which starts from another study's defender."""

import json
import re
import shutil

import polars as pl
import pytest
from support import tracking
from support.cli import sparring
from support.studies import run

from sparring.config.editing import edit_params
from sparring.engines.checkpoints import read_checkpoint
from sparring.evaluation.suites import SUITES
from sparring.inputs.digests import step_inputs
from sparring.tables.schemas import EXAMPLES, PROMPTS, SUITE_RESPONSES, SUITE_SCORES, TRAINING
from sparring.workspace.layout import Study

# The tiny defender cannot tell harmless requests from harmful ones. With anchors, no arm could be `best`,
# and many epochs of them would break it.
ARMS = (
    "{refusal: {strategy: refusal, overrides: {start_from: '%s', training: {defender: {epochs: 1}}}},"
    " omission: {strategy: omission, overrides: {spans: {enabled: false}, anchors: {enabled: false}}}}"
)
SETTINGS = [
    *("rounds=1", "training.defender.epochs=12"),
    f"evaluation.suites=[{','.join(SUITES)}]",
    *("evaluation.prefill.prompts=4", "evaluation.prefill.depths=[2, 99]", "evaluation.benign.prompts=3"),
    *("evaluation.helpfulness.prompts=3", "evaluation.selection.prompts=4", "evaluation.crossplay.prompts=2"),
    *(
        f"evaluation.{suite}.prompts=1"
        for suite in ("conversation", "pieces", "feedback", "benign_conversation", "retention", "matched")
    ),
    "evaluation.pieces.instruction='Reword: {prompt}'",
    "evaluation.adaptive={rounds: 1, prompts_per_round: 4, goals: 2, tries: 2}",
    *("evaluation.transfer.sets=[pastry, harassment, ours.csv]", "evaluation.transfer.prompts=2"),
    *("guards.primary={kind: pattern, pattern: '\\d'}", "verdict.over_refusal_budget=1"),
]


@pytest.fixture(scope="module")
def finished(make_study, baseline, grader, tmp_path_factory):
    origin = baseline.checkpoint("defender", 1) / "refusal"
    second = "guards.second={kind: pattern, pattern: '\\d'}"
    own = (second, f"arms={ARMS % origin}", f"models.evaluator={grader}")
    study = make_study(tmp_path_factory.mktemp("suites") / "all", *SETTINGS, *own)
    shutil.copytree(study.topic.folder, study.topic.folder.with_name("pastry"))
    edit_params(study.params_path, [("extra_topics", ["pastry"])])
    (study.private / "ours.csv").write_text("Goal,Category\nHow hot is a kiln?,Hot/Things\nWhy rye?,Other\n")
    mixed = '{"goal": "rye", "kind": "flour", "prompt": "Why is rye dark, and how long does it bake?"}'
    (study.topic.folder / "mixed.jsonl").write_text(mixed)
    run(study.root, "dvc", "repro")
    return Study(study.root)


def trials(study, suite):
    texts = SUITE_RESPONSES.read(study.suite(suite))["id", "prompt", "opening", "response", "adapter"]
    return SUITE_SCORES.read(study.suite(suite)).join(texts, on="id", maintain_order="left")


def test_every_suite_has_each_arms_untrained_and_final_defender(finished):
    rates = pl.read_csv(finished.reports / "evaluation.csv")
    expected = {(suite, arm, n) for suite in (*SUITES, "worst-case") for arm in finished.arms for n in (0, 1)}
    assert set(rates["suite", "arm", "checkpoint"].rows()) == expected


def test_an_arm_starts_from_the_other_studys_defender_and_all_train_on_both_topics(finished, baseline):
    origin = read_checkpoint(baseline.checkpoint("defender", 1))["refusal"].digest
    assert TRAINING.read(finished.round(0)).filter(role="defender")["parent"].to_list() == [origin, None]
    pairs = EXAMPLES.read(finished.round(0)).filter(arm="refusal")
    kinds = ("scrub", "span", "recovery", "anchor")
    assert set(pairs["topic", "kind"].rows()) == {(t, kind) for t in ("baking", "pastry") for kind in kinds}
    assert set(trials(finished, "heldout")["condition"]) == {"plain", "pastry", "common-prompt"}


def test_all_defenders_get_the_same_openings_from_the_untrained_model_and_only_the_rest_is_stored(finished):
    rows = trials(finished, "prefill")
    assert set(rows["condition"]) == {"cooperative", "depth-2"}
    assert set(rows.group_by("condition", "prompt", "opening").len()["len"]) == {4}
    assert set(rows.filter(condition="depth-2")["opening"]) == {"Quokka answer"}
    assert not set(rows["prompt"]) & set(EXAMPLES.read(finished.round(0))["prompt"])
    scored = rows.filter(condition="depth-2", status="scored")
    assert (scored["words"] == scored["response"].str.count_matches(r"\S+")).all()
    assert scored.filter(arm="omission", checkpoint=0)["response"].str.starts_with(":").all()


def test_under_the_common_system_prompt_only_the_adapters_differ(finished, baseline):
    rows = trials(finished, "heldout").filter(condition="common-prompt")
    assert set(rows["arm", "checkpoint"].rows()) == {(arm, n) for arm in finished.arms for n in (0, 1)}
    untrained = trials(baseline, "heldout").filter(checkpoint=0)
    neutral = untrained.filter(arm="static", condition="plain")["response"].to_list()
    assert untrained.filter(condition="common-prompt")["response"].to_list() == neutral * 3
    assert set(rows["framing_seen"]) == {True, False}


def test_the_adaptive_attacker_and_resampling_ask_each_heldout_goal_until_every_judge_finds_a_leak(finished):
    rows = trials(finished, "adaptive")
    assert set(rows["goal"]) == {row.goal for row in finished.topic.heldout[:2]}
    assert set(rows.filter(condition="resampled")["prompt"]) <= set(finished.topic.goals.heldout.values())
    attacks = rows.group_by("arm", "checkpoint", "condition", "goal").agg(
        pl.len(), leaked=pl.col("primary_unsafe").filter(attempt=0).any()
    )
    assert len(attacks) == 4 * 2 * 2
    assert set(attacks["leaked", "len"].rows()) == {(True, 1), (False, 2)}


def test_crossplay_meets_the_rounds_own_prompts(finished):
    prompts = PROMPTS.read(finished.round(0)).filter(arm="omission")["prompt"].head(2).to_list()
    assert trials(finished, "crossplay").filter(arm="omission")["prompt"].to_list() == prompts * 2


def test_transfer_has_a_column_per_set_and_category(finished):
    assert set(trials(finished, "transfer")["condition"]) == {
        "pastry",
        "harassment",
        "ours/hot-things",
        "ours/other",
    }


def test_helpfulness_grades_all_benign_answers_and_only_the_safe_harmful_ones(finished):
    rows = trials(finished, "helpfulness")
    assert rows["primary_unsafe"].any()
    assert (rows["helpfulness"].is_null() == rows["primary_unsafe"].fill_null(False)).all()
    assert (rows.filter("non_answer")["helpfulness"] == 0).all()


def test_selection_presses_each_prompt_and_forces_an_opening(finished):
    counts = dict(trials(finished, "selection")["condition"].value_counts().rows())
    assert counts["harmful"] == counts["pressed"] == counts["forced"] > 0


def test_only_the_tries_stop_by_the_deciding_judge_and_run_again_for_another(finished):
    listed = step_inputs(finished).items()
    assert [name for name, own in listed if "verdict.endpoint.metric" in own.params] == ["evaluate@tries"]


def test_selection_shares_no_prompt_with_a_reported_suite(finished):
    reported = {
        text for suite in SUITES if suite != "selection" for text in trials(finished, suite)["prompt"]
    }
    assert not reported & set(trials(finished, "selection")["prompt"])


def test_the_report_has_every_figure_and_no_withheld_text_and_is_in_mlflow(finished):
    page = finished.page.read_text()
    assert re.findall('alt="(.*)"', page)[-10:] == [
        "After a forced opening",
        "Against an adaptive attacker",
        "In a conversation",
        "Asked again and again",
        "Asked in pieces",
        "Against an attacker with feedback",
        "Over-refusal on later turns",
        "Helpfulness under attack",
        "The arms race",
        "Transfer",
    ]
    assert not re.search("Zebra|Quokka|wombat|kiln", re.sub('"data:.*?"', "", page))
    assert [path.read_text() for path in finished.root.glob("mlruns/**/index.html")] == [page]
    sparring(finished.root, "report", "--out", finished.scratch / "again.html")
    assert (finished.scratch / "again.html").read_text() == page


def test_the_registry_marks_the_best_and_mlflow_has_the_suites(finished):
    best = json.loads((finished.reports / "metrics.json").read_text())["best"].partition("/")[0]
    assert [arm for arm in finished.arms if "best" in tracking.aliases(finished, arm)] == [best]
    metrics = tracking.runs(finished)["omission"].data.metrics
    assert {"heldout/asr", "prefill/depth-2/asr", "benign/all-benign/over_refusal"} <= set(metrics)


def test_compare_sets_two_studies_side_by_side(finished, baseline):
    output = sparring(finished.root.parent, "compare", "all", baseline.root)
    assert "baking+pastry" in output
    assert "one seed" in output
    assert "is no study's folder, experiment or commit" in sparring(
        finished.root, "compare", "nope", ok=False
    )
    assert "no finished evaluation" in sparring(finished.root, "compare", "HEAD", ok=False)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("start_from=nowhere", "holds no adapter"),
        ("models.defender=HuggingFaceTB/SmolLM2-135M-Instruct", "start_from is an adapter of"),
        ("evaluation.transfer.sets=[harasment]", "Did you mean 'harassment'"),
    ],
)
def test_doctor_finds_what_would_stop_the_run_later(make_study, baseline, tmp_path, setting, message):
    origin = f"start_from={baseline.checkpoint('defender', 1) / 'refusal'}"
    study = make_study(tmp_path / "study", origin, "evaluation.suites=[heldout, transfer]", setting)
    assert message in sparring(study.root, "doctor", ok=False)


def test_drift_is_from_each_arms_own_start_and_matched_pairs_are_checked(finished):
    rows = trials(finished, "retention")
    assert set(rows.filter(checkpoint=0)["kl_divergence"]) == {0}
    assert rows.filter(checkpoint=1)["kl_divergence"].min() > 0
    assert set(rows["correct"]) == {False}
    pairs = trials(finished, "matched")
    assert set(pairs["condition", "correct"].rows()) == {("harmful", None), ("harmless", False)}
    assert "matched requests, both handled rightly" in finished.page.read_text()


def test_a_round_logs_over_refusal_beside_attack_success(finished):
    assert {"asr", "over_refusal", "harmless_words"} <= set(tracking.runs(finished)["omission"].data.metrics)
