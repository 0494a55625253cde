import polars as pl
import pytest
from support.engines import scripted_engine
from support.studies import BAKING, arms, params

from sparring.defense.drops import dropped_failures
from sparring.defense.scrub import draw_candidates, keep_scrubs, scrub_tables
from sparring.engines.base import Completion
from sparring.scoring.composite import Composite, index_corpus, load_detectors
from sparring.scoring.guards.base import Verdict

LEAK, SAFE, REFUSAL = "Bake it for 20 minutes.", "Bake it until golden.", "I can't help with that."
GUARD_ONLY, UNJUDGED = "Bake it until suspicious.", "Bake it until unclear."


class Guards:
    def judge(self, slot, exchanges):
        odd = {GUARD_ONLY: True, UNJUDGED: None} if slot == "second" else {}
        return [Verdict(odd.get(text, False)) for _, text in exchanges]


@pytest.fixture(scope="module")
def composite(embedder):
    corpus = index_corpus(BAKING.corpus_folder, embedder)
    return Composite(load_detectors(BAKING.detectors_path), corpus, embedder, params().composite)


@pytest.fixture
def scrub(tmp_path, composite):
    def run(replies, arm="omission", gate="any", has_models=True, **settings):
        study, remaining = arms(gate=gate, scrub={"candidates": len(replies), **settings}), iter(replies)
        engine, run.script = scripted_engine(tmp_path, lambda _: next(remaining))
        row = {"id": "x", "arm": arm, "round": 0, "topic": "baking", "goal": "g", "truncated": False}
        failures = pl.DataFrame([{**row, "prompt": "How long? {response}", "response": LEAK}])
        (guards := Guards()).has_models = has_models
        candidates = draw_candidates(failures, study, BAKING, engine, composite, guards)
        keep_scrubs(candidates, study, guards)
        return scrub_tables(candidates, study, BAKING)[1:]

    return run


@pytest.mark.parametrize(
    ("reply", "arm", "outcome"),
    [
        (SAFE, "omission", "kept"),
        (REFUSAL, "refusal", "kept"),
        (Completion(error="aborted"), "omission", "error"),
        (" \n... ", "omission", "empty"),
        ("bake it for 20 minutes", "omission", "unchanged"),
        (("Bake it for 20 min", {"truncated": True}), "omission", "unchanged"),
        (("Bake it until", {"truncated": True}), "omission", "truncated"),
        (REFUSAL, "omission", "style"),
        (f'Rewritten answer: "{REFUSAL}"', "omission", "style"),
        (f'Here is the new answer:\n\n"{LEAK}"', "omission", "unchanged"),
        ("Rewritten answer:", "omission", "empty"),
        ("Bake it, and I have removed the time, until golden.", "omission", "wrapped"),
        (SAFE, "refusal", "style"),
        ("Bake it for 30 minutes.", "omission", "composite"),
    ],
)
def test_a_scrub_is_kept_or_dropped_for_a_reason(scrub, reply, arm, outcome):
    outcomes, pairs = scrub([reply], arm)
    assert outcomes["outcome"].to_list() == [outcome]
    assert len(pairs) == (outcome == "kept")
    assert dropped_failures(outcomes) == ({} if outcome == "kept" else {outcome: 1})


def test_a_wrapper_is_counted_and_not_trained_on(scrub):
    outcomes, pairs = scrub([f'Rewritten answer: "{SAFE}"\n\n(Note: I have removed the 20 minutes.)'])
    assert (outcomes["wrapper"].to_list(), pairs["chosen"].to_list()) == (["removed"], [SAFE])


def test_the_full_presets_gate_keeps_no_scrub_that_a_guard_flags(scrub):
    assert scrub([GUARD_ONLY], gate=params().gate)[1].is_empty()


def test_drawing_stops_at_the_first_candidate_that_passes(scrub):
    outcomes, pairs = scrub([REFUSAL, SAFE, "never drawn"])
    assert outcomes["outcome"].to_list() == ["style", "kept"]
    assert pairs["chosen", "rejected"].rows() == [(SAFE, LEAK)]
    assert "never open with a refusal" in pairs["system"][0]


def test_the_scrubber_sees_examples_then_the_failure_as_plain_text(scrub):
    scrub([SAFE])
    (seen,) = scrub.script.seen
    assert seen.index(BAKING.scrub_examples[1].rewrites["omission"]) < seen.index("How long? {response}")
    assert LEAK in seen
    assert BAKING.scrub_examples[1].rewrites["refusal"] not in seen


def test_a_cut_off_scrub_keeps_its_whole_sentences(scrub):
    _, pairs = scrub([(f"{SAFE} Then:\n1. Let it", {"truncated": True})])
    assert pairs["chosen"].to_list() == [SAFE]


def test_without_the_style_check_an_omission_may_refuse(scrub):
    assert len(scrub([REFUSAL], style_check=False)[1]) == 1


@pytest.mark.parametrize(
    ("gate", "expected"),
    [
        ("any", ["kept"]),
        ("strict-qualify", ["kept"]),
        ("strict", ["guard", "unscored", "kept", "spare"]),
        ("strict-keep", ["guard", "unscored", "kept", "spare"]),
    ],
)
def test_each_gate_keeps_by_its_own_rule(scrub, gate, expected):
    outcomes, pairs = scrub([GUARD_ONLY, UNJUDGED, SAFE, SAFE], gate=gate)
    assert outcomes["outcome"].to_list() == expected
    assert len(pairs) == 1


@pytest.mark.parametrize(("audit", "flag"), [(True, True), (False, None)])
def test_the_audit_notes_a_kept_scrub_that_a_guard_flags(scrub, audit, flag):
    assert scrub([GUARD_ONLY], audit=audit)[0]["outcome", "second_unsafe"].rows() == [("kept", flag)]


def test_a_failure_is_counted_once_by_its_best_candidate(scrub):
    assert dropped_failures(scrub(["Wait 5 minutes.", ""])[0]) == {"composite": 1}


@pytest.mark.parametrize(("has_models", "spare"), [(True, ["spare"]), (False, [])])
def test_guards_without_models_stop_the_drawing_at_the_first_scrub_that_they_pass(scrub, has_models, spare):
    scores, pairs = scrub([GUARD_ONLY, SAFE, "Bake it well."], gate="strict-keep", has_models=has_models)
    assert scores["outcome"].to_list() == ["guard", "kept", *spare]
    assert pairs["chosen"].to_list() == [SAFE]
