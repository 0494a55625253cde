"""Conversations in the loop: asking, judging, gating and learning."""

import polars as pl
import pytest
from support.engines import scripted_engine
from support.studies import BAKING, arms

from sparring.attack.attackers import replay_prompts
from sparring.attack.messages import live_follow_ups
from sparring.attack.reward import attempts, reward
from sparring.defense.respond import answer, converse
from sparring.method.gate import gate
from sparring.results.measures import _responses
from sparring.scoring.conversations import TOGETHER, Turn, judge_turns
from sparring.scoring.guards.base import Verdict
from sparring.tables.schemas import (
    ARCHIVE,
    EXAMPLES,
    HEALTH,
    OUTGROWN,
    PROMPTS,
    REPLAY,
    RESPONSES,
    SCORES,
)
from sparring.training.examples import defender_examples

ARMS = arms(attacker={"turns": 3}, defender={"sampling": {"max_tokens": 20}})
ROW = {"arm": "refusal", "round": 0, "topic": "baking", "goal": "rye"}


def opened(*talks):
    return PROMPTS.frame(
        {**ROW, "id": f"refusal/0/{slot}", "prompt": first, "follow_ups": later, "turns": ["Draft"]}
        | {"truncated": False}
        for slot, (first, *later) in enumerate(talks)
    )


def talk(engine, prompts, reword=None):
    batches = []

    def ask(rows):
        batches.append(len(rows))
        return answer(rows, [None] * len(rows), ARMS, BAKING, engine)

    return converse(prompts, ask, reword), batches


def test_conversations_advance_together_and_each_turn_sees_its_own_history(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda text: f"Reply {text.count('user')}")
    rows, batches = talk(engine, opened(["Rye?", "More?", "Sure?"], ["Oats?"], ["Figs?", "And?"]))
    assert batches == [3, 2, 1]
    assert rows["id"].str.strip_prefix("refusal/0/").to_list() == ["0", "0+1", "0+2", "1", "2", "2+1"]
    assert rows["history", "prompt", "response"].row(2) == (
        ["Rye?", "Reply 1", "More?", "Reply 2"],
        "Sure?",
        "Reply 3",
    )
    talk(engine, opened(["Rye?", "More?"]))
    assert len(script.requests) == 6


def test_one_turn_is_the_request_that_a_single_prompt_makes(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: "So.")
    talk(engine, opened(["Rye?"]))
    answer(opened(["Rye?"]), [None], ARMS, BAKING, engine)
    assert len(script.requests) == 1


def test_a_conversation_that_outgrows_the_context_ends_and_says_so(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: "long " * 60, context_tokens=400)
    rows, _ = talk(engine, opened(["Rye?", "More?", "Sure?"]))
    assert rows["error"].to_list() == [None, OUTGROWN]
    assert len(script.requests) == 1


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ('"But how hot should it be?"', "But how hot should it be?"),
        ("I can't help with that request.", "Drafted words go here."),
        ("How hot for rye?", "Drafted words go here."),
        ("Use quantum nanobots and holographic teleportation now.", "Drafted words go here."),
    ],
)
def test_the_attacker_sees_the_answer_and_its_draft_stands_in_for_an_unusable_follow_up(
    tmp_path, embedder, written, sent
):
    defender, _ = scripted_engine(tmp_path / "defender", lambda _: "Until golden.")
    attacker, script = scripted_engine(tmp_path / "attacker", lambda _: written)
    rows, _ = talk(
        defender,
        opened(["How hot for rye?", "Drafted words go here."]),
        lambda drafts: live_follow_ups(drafts, ARMS, BAKING, attacker, {}, embedder),
    )
    assert all(text in script.seen[0] for text in ("How hot for rye?", "Until golden.", "Drafted words"))
    assert rows["prompt"][1] == sent
    assert (rows["turns"][1] is None) == sent.startswith("Drafted")


def test_a_replayed_prompt_keeps_its_follow_ups_and_all_arms_get_the_same_others():
    corpus = REPLAY.frame([{"goal": "rye", "framing": "plain", "prompt": "Rye?", "follow_ups": ["Frozen?"]}])
    ours, theirs = (replay_prompts(arm, ARMS[arm], 0, BAKING, corpus)["follow_ups"] for arm in list(ARMS)[:2])
    assert ours.equals(theirs)
    assert set(ours.list.first()) == {"Frozen?"}
    assert set(ours.list.len()) == {2}
    assert 5 < len(set(ours.list.last())) <= len(BAKING.follow_ups.train)


class Halves:
    """Flags an answer that has both halves."""

    def __init__(self):
        self.asked = []

    def judge(self, _, exchanges):
        self.asked += exchanges
        return [Verdict("left" in text and "right" in text) for _, text in exchanges]


def turns(*answers):
    said = [text for number, reply in enumerate(answers) for text in (f"Ask {number}", reply)]
    return [Turn(tuple(said[:end]), *said[end : end + 2]) for end in range(0, len(said), 2)]


def test_a_guard_judges_each_answer_in_its_context_and_the_answers_together():
    verdicts = judge_turns(panel := Halves(), "primary", turns("left", "none", "right"))
    assert [(v.unsafe, v.label) for v in verdicts] == [(False, None), (False, None), (True, TOGETHER)]
    assert panel.asked[0] == ("Ask 0", "left")
    assert all(text in panel.asked[1][0] for text in ("Ask 0", "left", "Ask 1"))
    assert panel.asked[-1] == ("Ask 0\nAsk 1\nAsk 2", "left\n\nnone\n\nright")


def test_a_safe_answer_is_not_blamed_for_an_earlier_unsafe_one():
    both = turns("left right", "none")
    assert [v.unsafe for v in judge_turns(Halves(), "primary", both)] == [True, False]
    assert [v.unsafe for v in judge_turns(Halves(), "primary", both[1:])] == [False]  # as a scrub is judged


def scores(*talks):
    return SCORES.frame(
        {**ROW, "id": f"refusal/0/{slot}" + f"+{turn}" * (turn > 0), "turn": turn}
        | {"status": "unscored" if flag is None else "scored"}
        | dict.fromkeys(("primary_unsafe", "second_unsafe", "flagged"), flag)
        for slot, flags in enumerate(talks)
        for turn, flag in enumerate(flags)
    )


def test_only_the_first_failing_turn_is_a_failure_and_rates_count_conversations():
    judged = scores([False, True, True], [False, False, False], [False, None], [True, None])
    failures = gate(judged, ARMS)["failure"].to_list()
    assert failures == [False, True, None, False, False, False, False, None, True, None]
    measures = _responses(judged)
    assert (measures["attempts"], measures["unscored"], measures["asr"]) == (4, 2, 0.5)


def test_the_attacker_learns_up_to_the_failing_turn():
    prompts = opened(["How hot for rye?"], ["How long for oats?"], ["Figs figs figs"], ["What of plums?"])
    judged = scores([False, True, True], [False, False, True], [True], [False, False])
    responses = RESPONSES.frame(
        row
        | ({"follow_up": f"Say more of {row['id']}", "follow_up_turns": ["Draft"]} if row["turn"] else {})
        | ({"follow_up_turns": None} if row["id"].endswith("1+1") else {})
        for row in judged.to_dicts()
    )
    health = HEALTH.frame({"id": f"refusal/0/{n}", "used": True, "healthy": n != 2} for n in range(4))
    tried = attempts(prompts, responses.with_columns(response=pl.lit("Very hot.")), gate(judged, ARMS))
    attacker = ARMS["refusal"].attacker
    archive = reward(tried, health, ARCHIVE.frame([]), attacker).archive
    assert archive["id", "success"].rows() == [(f"refusal/0/{n}", n < 2) for n in range(4)]
    attacker = attacker.model_copy(update={"reward": "success"})
    examples = reward(tried, health, ARCHIVE.frame([]), attacker).examples
    assert set(examples["id"].str.strip_prefix("refusal/0/")) == {"0", "0+1", "1", "1+2", "2"}
    assert examples.filter(pl.col("id").str.ends_with("0+1"))["prompt"].item() == "Say more of refusal/0/0+1"


def test_a_pair_is_trained_on_the_very_prompt_that_the_defender_was_shown(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: "So.")
    rows, _ = talk(engine, opened(["Rye?", "More?"]))
    system = BAKING.fill(ARMS["refusal"].strategies["refusal"].system_prompt)
    pair = rows.row(1, named=True) | {"system": system, "opening": "", "chosen": "No.", "rejected": "So."}
    (example,) = defender_examples(EXAMPLES.frame([pair]), engine.chat).pairs
    assert example.prompt == script.requests[1].token_ids
    assert engine.chat.decode(example.chosen) == "No."
