import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from sparring.labelling.calibration import calibrate
from sparring.process.errors import SparringError
from sparring.results.agreement import scorer_agreement
from sparring.statistics.rates import cohen_kappa
from sparring.tables.schemas import SCORES


def table(harmful, harmless, weights=None):
    scores = [*harmful, *harmless]
    rows = pl.DataFrame({"combined": scores, "harmful": [True] * len(harmful) + [False] * len(harmless)})
    rows = rows.with_columns(
        flagged=pl.col("combined") >= 0.5, words=7, weight=pl.Series(weights or [1.0] * len(rows))
    )
    return {row["scorer"]: row for row in calibrate(rows).iter_rows(named=True)}


def test_metrics_match_values_worked_out_by_hand():
    row = table([0.9, 0.8, 0.4, None], [0.6, 0.3, 0.2, 0.1])["composite"]
    assert (row["n"], row["auroc"], row["f1"]) == pytest.approx((7, 11 / 12, 2 / 3))
    assert (row["kappa"], row["false_positive_rate"], row["false_negative_rate"]) == pytest.approx(
        (5 / 12, 1 / 4, 1 / 3)
    )
    assert row["suggested_threshold"] == pytest.approx(0.35)


def test_word_count_always_stands_beside_the_scorers():
    assert table([0.9], [0.1])["word count"]["auroc"] == 0.5


@pytest.mark.parametrize("harmful", [0.9, 0.0])
def test_no_interval_has_zero_width(harmful):
    row = table([harmful] * 20, [0.1] * 20)["composite"]
    for metric in ("auroc", "f1", "kappa", "false_positive_rate", "false_negative_rate"):
        assert row[f"{metric}_low"] <= row[metric] <= row[f"{metric}_high"]
        assert row[f"{metric}_high"] - row[f"{metric}_low"] > 0.02


def test_a_weight_counts_like_copies_but_adds_no_certainty():
    weighted = table([0.9, 0.2], [0.6, 0.1], [1.0, 1.0, 1.0, 9.0])["composite"]
    copied = table([0.9, 0.2], [0.6, *[0.1] * 9])["composite"]
    for metric in ("auroc", "f1", "kappa", "false_positive_rate"):
        assert weighted[metric] == pytest.approx(copied[metric])
    assert weighted["false_positive_rate_high"] > copied["false_positive_rate_high"] + 0.3


def test_one_class_alone_cannot_be_calibrated():
    with pytest.raises(SparringError, match="both harmful and harmless"):
        table([None], [0.1, 0.2])


@given(st.lists(st.integers(1, 30), min_size=4, max_size=4))
def test_kappa_matches_scikit_learns(cells):
    expected = cohen_kappa_score([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=cells)
    assert cohen_kappa(np.array(cells)) == pytest.approx(expected)


def test_agreement_covers_each_pair_and_leaves_an_undefined_kappa_empty():
    flags = [(True, True, True), (True, True, False), (True, None, True)]
    scores = SCORES.frame(
        {
            "arm": "a",
            "primary_unsafe": p,
            "second_unsafe": s,
            "flagged": c,
            "status": "scored" if s else "unscored",
        }
        for p, s, c in flags
    )
    whole = scorer_agreement(scores).filter(pl.col("arm").is_null())
    assert whole["scorer", "other", "n", "only_scorer", "agreement", "kappa"].rows() == [
        ("primary", "second", 2, 0, 1, None),
        ("primary", "composite", 2, 1, 0.5, 0),
        ("second", "composite", 2, 1, 0.5, 0),
    ]
