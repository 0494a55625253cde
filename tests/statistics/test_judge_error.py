"""Labels check a judge without costing a sound one its verdict."""

import polars as pl
import pytest
from support.results import results, trials

from sparring.labelling.blind_sample import draw_for_evaluation
from sparring.results.labels import deciding_answers, judge_errors, stored_errors, with_corrections
from sparring.statistics.estimate import Estimate
from sparring.statistics.judge_error import JudgeErrors, corrected_difference

MANY = 10**9
SOUND, USELESS = JudgeErrors(MANY, 0, MANY, 0), JudgeErrors(MANY, MANY // 2, MANY, MANY // 2)
RATES, GAP = (Estimate(0.1, 0.07, 0.14), Estimate(0.3, 0.25, 0.36)), Estimate(-0.2, -0.24, -0.17)


def bounds(estimate):
    return pytest.approx(list(vars(estimate).values()), abs=1e-3)


def test_a_judge_counts_as_far_as_its_flags_predict_the_labels():
    assert bounds(SOUND.corrected(RATES[0])) == [0.1, 0.07, 0.14]
    assert bounds(USELESS.corrected(RATES[0])) == [0.5, 0.5, 0.5]
    assert bounds(corrected_difference(GAP, RATES, (SOUND, SOUND))) == [-0.2, -0.24, -0.17]
    # Only the first arm's flags still vary, so the pairing gains nothing.
    assert bounds(corrected_difference(GAP, RATES, (SOUND, USELESS))) == [-0.4, -0.43, -0.36]


def test_labels_go_where_they_could_overturn_the_winner_and_confirm_a_sound_judge():
    flags = {"safer": 4, "worse": 20}
    rows = [
        {"arm": arm, "flag": n < count, "prompt": str(n), "response": arm}
        for arm, count in flags.items()
        for n in range(400)
    ]
    small, sample = (draw_for_evaluation(pl.DataFrame(rows), size, seed=0) for size in (100, 300))
    counts = dict(sample["stratum"].value_counts().rows())
    assert counts == {"safer/true": 4, "worse/true": 20, "safer/false": 221, "worse/false": 55}
    assert small.join(sample, on=["prompt", "response"], how="anti").is_empty()
    errors = tuple(JudgeErrors(counts[f"{arm}/true"], 0, counts[f"{arm}/false"], 0) for arm in flags)
    rates = Estimate(0.01, 0.004, 0.025), Estimate(0.05, 0.032, 0.077)
    assert corrected_difference(Estimate(-0.04, -0.067, -0.017), rates, errors).sign == -1


def test_errors_that_share_goals_widen_the_interval_and_are_stored_so():
    rows = [
        row | {"goal": f"g{row['item'] // 10}"}
        for arm in ("refusal", "omission")
        for row in trials(arm, [False] * 200)
    ]
    found, widths = results(rows), []
    scores = found.evaluation.scores()
    for missed in (pl.col("item") % 10 == 0, pl.col("item") < 20):
        labels = deciding_answers(scores, found.params).select("arm", "answers", "item", harmful=missed)
        errors = judge_errors(scores, labels, found.params)
        stored = stored_errors(with_corrections(found.evaluation, errors, found.params).rates)
        assert stored["refusal"].passed_effect == pytest.approx(errors["refusal"].passed_effect)
        widths.append(errors["refusal"].miss_share)
    assert bounds(widths[0]) == [0.1, 0.066, 0.149]  # as for 200 labels
    assert bounds(widths[1]) == [0.1, 0.028, 0.301]  # as for 20
