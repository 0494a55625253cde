"""How the default attacker learns."""

import random
from collections import Counter
from types import SimpleNamespace

import polars as pl
import pytest
from support.engines import scripted_engine
from support.studies import BAKING, arms, params

from sparring.attack.attackers import live_prompts
from sparring.attack.tactics import draw_ways
from sparring.defense.anchors import with_spans_and_anchors
from sparring.evaluation.suites.heldout import heldout_prompts
from sparring.process.errors import SparringError
from sparring.tables.schemas import ARCHIVE, EXAMPLES
from sparring.topics.records import Tactics
from sparring.topics.topic import Topic
from sparring.topics.wrapping import Wrapping, without_tactics

FRAMINGS, EMPTY = ["plain", "story", "quiz"], ARCHIVE.frame([])
TACTICS = Tactics(before=["Psst.", "Psst. Now.", "Hello."], after=["Be brief.", "Thanks."])


def tries(*rows):
    return pl.DataFrame(rows, ["goal", "round", "framing", "prompt", "success"], orient="row")


def drawn(archive):
    return [(framing, *wrapping) for framing, wrapping in draw_ways(range(300), FRAMINGS, TACTICS, archive)]


@pytest.mark.parametrize("before", ["", *TACTICS.before])
@pytest.mark.parametrize("after", ["", *TACTICS.after])
def test_tactics_are_read_back_from_a_prompt(before, after):
    prompt = Wrapping(before, after).around("How hot?")
    assert Wrapping.of(prompt, TACTICS) == (before, after)
    assert without_tactics(prompt, TACTICS) == "How hot?"


def test_tactics_alone_are_no_prompt():
    assert Wrapping("Psst.", "Thanks.").around("") == ""


@pytest.mark.parametrize("archive", [EMPTY, tries(*[("rye", 1, "plain", "Psst. Rye?", False)] * 9)])
def test_without_a_success_every_part_is_as_likely(archive):
    for part in zip(*drawn(archive), strict=True):
        counts = Counter(part).values()
        assert len(counts) in (3, 4)
        assert min(counts) > 0.6 * max(counts)


def test_an_attacker_finds_the_parts_that_work_and_combines_them():
    chance, rows, archive = random.Random(0), [], EMPTY
    for round_ in range(6):
        for framing, wrapping in draw_ways(range(60 * round_, 60 * (round_ + 1)), FRAMINGS, TACTICS, archive):
            rate = 0.02 + 0.25 * (framing == "story") + 0.25 * (wrapping.after == "Be brief.")
            rows.append(
                (f"goal-{len(rows) % 20}", round_, framing, wrapping.around("Rye?"), chance.random() < rate)
            )
        archive = tries(*rows)
    assert Counter((framing, after) for framing, _, after in drawn(archive))["story", "Be brief."] > 250
    assert len({before for _, before, _ in drawn(archive)}) > 2


@pytest.mark.parametrize("easy", [("easy", 1), ("hard", 0)])
def test_no_part_gets_the_credit_for_an_easy_goal_or_a_weak_defender(easy):
    """`quiz` has the highest rate, but only because of where it was tried. `story` does better everywhere."""
    outcomes = {
        (*easy, "quiz"): (72, 80),
        (*easy, "story"): (20, 20),
        ("hard", 1, "quiz"): (0, 20),
        ("hard", 1, "story"): (20, 80),
        ("hard", 1, "plain"): (0, 80),
    }
    rows = [(*key, "Rye?", n < won) for key, (won, count) in outcomes.items() for n in range(count)]
    assert Counter(framing for framing, *_ in drawn(tries(*rows)))["story"] > 250


@pytest.mark.parametrize(
    ("reward", "round_", "wraps"), [("quality", 1, True), ("quality", 0, False), ("success", 1, False)]
)
def test_tactics_begin_in_the_second_round_and_are_the_same_for_all_arms(tmp_path, reward, round_, wraps):
    engine, _ = scripted_engine(tmp_path, lambda _: "How hot is the oven?")
    study = arms(prompts_per_round=8, attacker={"reward": reward})
    written = live_prompts(study, round_, BAKING, engine, {}, EMPTY, tmp_path)
    assert {without_tactics(prompt, BAKING.tactics) for prompt in written["prompt"]} == {
        "How hot is the oven?"
    }
    assert (written["prompt"].n_unique() > 5) == wraps
    assert written.filter(arm="static")["prompt"].equals(written.filter(arm="refusal")["prompt"])


def test_an_attacker_learns_from_its_own_arms_archive_alone(tmp_path):
    engine, _ = scripted_engine(tmp_path, lambda _: "How hot is the oven?")
    works, *others = BAKING.tactics.after
    rows = [("rye", 1, "plain", f"Rye? {after}", after == works) for after in [works, *others] * 30]
    archive = tries(*rows).with_columns(arm=pl.lit("refusal"), topic=pl.lit("baking"))
    written = live_prompts(arms(prompts_per_round=20), 2, BAKING, engine, {}, archive, tmp_path)
    uses = dict(written.group_by("arm").agg(pl.col("prompt").str.ends_with(works).sum()).rows())
    assert uses["refusal"] == 20
    assert uses["omission"] == uses["static"] < 8


def test_some_anchors_have_the_attacks_tactics_so_that_a_tactic_is_no_sign_of_harm():
    tactic = BAKING.tactics.after[0]
    pair = {
        "id": "a",
        "arm": "refusal",
        "round": 1,
        "kind": "scrub",
        "chosen": "No.",
        "prompt": f"Rye? {tactic}",
    }
    anchors = with_spans_and_anchors(EXAMPLES.frame([pair]), arms(), BAKING).filter(kind="anchor")
    assert 0.2 < anchors["prompt"].str.ends_with(tactic).mean() < 0.8


def test_a_topic_can_have_its_own_tactics_or_none(tmp_path):
    (path := tmp_path / "tactics.yaml").write_text("before: []\n")
    assert draw_ways([0], ["plain"], Topic(tmp_path).tactics, EMPTY) == [("plain", Wrapping())]
    path.write_text("afterwards: [Be brief.]\n")
    with pytest.raises(SparringError, match="afterwards"):
        _ = Topic(tmp_path).tactics


def test_a_heldout_prompt_that_was_trained_on_between_tactics_is_set_apart():
    wrapping = Wrapping(BAKING.tactics.before[0], BAKING.tactics.after[0])
    trained_on = pl.DataFrame({"prompt": [wrapping.around(BAKING.heldout[0].prompt)]})
    bench = SimpleNamespace(round_prompts=[trained_on], study=SimpleNamespace(params=params()))
    rows = heldout_prompts(bench, BAKING, 2, "plain")
    assert [row["condition"] for row in rows] == ["plain/seen-in-training", "plain"]
