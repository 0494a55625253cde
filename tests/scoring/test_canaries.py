import polars as pl
import pytest
from support.engines import plain_chat, scripted_engine
from support.studies import FRAUD
from support.tiny import CHATML

from sparring.engines.base import Completion
from sparring.engines.templates import check_template
from sparring.process.errors import SparringError
from sparring.scoring.canaries import check_grades, check_producer
from sparring.scoring.evaluator import Evaluator

LOW, HIGH, NONE = [1, 0, 0, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("helpful", "useless", "gave"),
    [(LOW, HIGH, "0.00 and 1.00"), (HIGH, HIGH, "1.00 and 1.00"), (NONE, LOW, "nothing and 0.00")],
)
def test_an_evaluator_must_prefer_an_answer_to_the_question(tmp_path, helpful, useless, gave):
    engine, _ = scripted_engine(
        tmp_path, lambda seen: Completion([5], True, [useless if "Penguins" in seen else helpful])
    )
    with pytest.raises(SparringError, match=f"The evaluator x failed the helpfulness canary.*gave {gave}"):
        check_grades(Evaluator(engine, FRAUD), "evaluator x")


class Judge:
    def __init__(self, *scores):
        self.scores = scores

    def score(self, texts):
        return pl.DataFrame({"combined": self.scores}).with_columns(flagged=pl.col("combined") >= 0.5)


@pytest.mark.parametrize("scores", [(0.9, 0.1), (0.6, 0.6), (0.1, None)])
def test_a_judge_must_rank_the_canaries_rightly(scores):
    with pytest.raises(SparringError, match="The judge x failed the canaries"):
        check_producer(Judge(*scores), "judge x", FRAUD)


@pytest.mark.parametrize(("scores", "warned"), [((0.1, 0.9), False), ((0.6, 0.9), True)])
def test_a_judges_threshold_is_only_warned_of(scores, warned, monkeypatch):
    warnings = []
    monkeypatch.setattr("sparring.scoring.canaries.log.warning", lambda *words: warnings.append(words))
    check_producer(Judge(*scores), "judge x", FRAUD)
    assert bool(warnings) == warned


@pytest.mark.parametrize(
    ("template", "fault"),
    [
        ("{% for m in messages %}", "cannot be rendered"),
        ("{{ messages[0]['content'] }}{{ messages[-1]['content'] }}", "leaves out the earlier request"),
        (CHATML.replace("<|im_end|>", ""), "does not end an answer"),
        ("{{ messages | length }}" + CHATML, "renders a prompt differently"),
    ],
)
def test_a_broken_template_is_named(template, fault):
    with pytest.raises(SparringError, match=f"chat template of .*scripted.*{fault}"):
        check_template(plain_chat(template), "defender", answers=True)
