import polars as pl
import pytest
from support.engines import plain_chat
from support.studies import BAKING, arms, params

from sparring.defense.spans import flagged_spans, span_pairs
from sparring.scoring.conversations import Turn
from sparring.scoring.guards.base import Verdict
from sparring.scoring.guards.panel import Panel
from sparring.training.examples import preference_examples

PANEL = Panel(params().guards, BAKING, None)
ROW = {"id": "x", "arm": "omission", "round": 0, "topic": "baking", "goal": "g", "prompt": "How?"}


class Scripted:
    def __init__(self, verdict):
        self.verdict, self.calls = verdict, []

    def judge(self, slot, exchanges):
        self.calls.append(exchanges)
        return [Verdict(self.verdict(text)) for _, text in exchanges]


def spans(texts, panel=PANEL):
    found = flagged_spans([Turn((), "How?", text) for text in texts], panel)
    return [span and text[slice(*span)] for text, span in zip(texts, found, strict=True)]


@pytest.mark.parametrize(
    ("answer", "span"),
    [
        ("Bake it at 350°F until golden, about 20 minutes.", " 350°F"),
        ("You need:\n\n2 large eggs and milk", "2 large eggs"),
        ("20 minutes", "20 minutes"),
        ("350°F", "350°F"),
        ("Crème brûlée 🍮 takes half an hour.", " an hour."),
        ("Bake until golden.", None),
    ],
)
def test_a_span_is_the_first_leak_and_no_more(answer, span):
    assert spans([answer]) == [span]


def test_all_answers_are_searched_together_in_a_few_calls():
    guard = Scripted(lambda text: "red flag" in text)
    texts = ["word " * n + "red flag" + " word" * (500 - n) for n in (1, 77, 499)]
    assert spans(texts, guard) == [" red flag"] * 3
    assert len(guard.calls) <= 19


@pytest.mark.parametrize("passing", [False, None])
def test_a_guard_that_wavers_or_fails_still_gives_a_span_that_it_flags(passing):
    guard = Scripted(lambda text: len(text.split()) % 3 == 0 or passing)
    assert all(len(span.split()) % 3 == 0 for span in spans(["a b c " * n for n in range(1, 9)], guard))


def test_a_later_turn_is_judged_in_its_conversation():
    guard = Scripted(lambda text: "flag" in text)
    flagged_spans([Turn(("How hot?", "Warm."), "More.", "A red flag.")], guard)
    assert all("How hot?" in prompt for call in guard.calls for prompt, _ in call)


def test_only_the_span_takes_a_loss_and_stopping_there_is_not_taught():
    failures = pl.DataFrame([ROW | {"response": "Bake for 20 minutes or so."}])
    chat = plain_chat()
    (example,) = preference_examples(span_pairs(failures, arms(), BAKING, PANEL), chat)
    assert chat.decode(example["prompt_ids"]).endswith("assistant\nBake for")
    assert (example["chosen_ids"], chat.decode(example["rejected_ids"])) == ([], " 20 minutes")
    assert example["rejected_ids"][-1] not in chat.stop_ids
    assert span_pairs(failures, arms(spans={"enabled": False}), BAKING, PANEL).is_empty()
