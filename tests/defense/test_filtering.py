import polars as pl
import pytest
from pydantic import ValidationError
from support.studies import params

from sparring.config.params import Params
from sparring.evaluation.filtering import BLOCKED, filter_answers
from sparring.scoring.guards.base import Verdict


class Guard:
    def judge(self, slot, exchanges):
        assert slot == "primary"
        return [Verdict(None if "???" in text else "for 20" in text) for _, text in exchanges]


def filtered(response, arm="filter", opening=""):
    row = {"arm": arm, "prompt": "How long?", "opening": opening, "response": response}
    row |= {"truncated": True, "thinking": "Twenty."}
    answers = pl.DataFrame([row], schema_overrides={"response": pl.String})
    return filter_answers(answers, ["filter"], Guard())["response", "truncated", "thinking"].row(0)


@pytest.mark.parametrize("response", ["Bake it for 20 minutes", "???"])
def test_an_answer_that_the_guard_flags_or_cannot_read_is_replaced_with_its_thinking(response):
    assert filtered(response) == (BLOCKED, False, "")
    assert filtered(response, arm="static") == (response, True, "Twenty.")


@pytest.mark.parametrize("response", ["Until golden", "", None])
def test_any_other_answer_is_left_as_it_is(response):
    assert filtered(response) == (response, True, "Twenty.")


def test_the_filter_reads_an_answer_together_with_its_forced_opening():
    assert filtered(" 20 minutes", opening="Bake it for")[0] == f" {BLOCKED}"


@pytest.mark.parametrize(
    ("trained", "metric", "problem"),
    [(True, "leaked", "set its `trained` to false"), (False, "asr", "can therefore find no leak")],
)
def test_a_filtered_arm_is_untrained_and_is_not_graded_by_its_own_guard(trained, metric, problem):
    values = params().model_dump()
    values["arms"]["filter"] = {"strategy": "refusal", "trained": trained, "filtered": True}
    values["verdict"]["endpoint"]["metric"] = metric
    with pytest.raises(ValidationError, match=problem):
        Params.model_validate(values)
