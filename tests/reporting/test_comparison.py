import re
from dataclasses import replace

import pytest
from support.results import hits, results, trials
from support.studies import FRAUD, params

from sparring.reporting.comparison import compare, comparison_table
from sparring.reporting.designs import Entry, group_by_design
from sparring.reporting.page import render_pooled
from sparring.reporting.planning import plan
from sparring.results.evaluation import Evaluation


def entry(name, leaks, **changes):
    rows = trials("refusal", hits(2, 60)) + trials("omission", hits(leaks, 60))
    found = results(rows + trials("refusal", hits(1, 4), suite="transfer", condition="harassment"), **changes)
    return Entry(name, found.params, found.settings, found.evaluation)


def compared(*entries):
    return " ".join(compare(group_by_design(entries)).split())


SEEDS = [entry("a", 30), entry("a again", 30), entry("b", 34, seed=1), entry("c", 32, seed=2)]


def test_seeds_are_pooled_once_each_and_nothing_else():
    assert "Pooled over 3 seeds, which gave -46.7, -53.3, -50 points." in compared(*SEEDS)
    assert "one seed" not in compared(*SEEDS)
    text = compared(*SEEDS, entry("cake", 30, topic="baking"))
    assert "a, b, c: The refusal arm is safer than the omission arm." in text
    assert "cake baking refusal 25%" in text
    assert "Not all could be paired" in text


def test_runs_on_other_data_or_with_the_arms_swapped_are_not_pooled():
    first, edited = entry("a", 30), entry("b", 30, seed=1)
    edited.settings["inputs"] = {"topics": {"baking": "other"}}
    swapped = entry("c", 30, seed=2)
    arms = dict(reversed(first.params.arms.items()))
    swapped = replace(swapped, params=swapped.params.model_copy(update={"arms": arms}))
    assert len(group_by_design([first, edited, swapped])) == 3
    assert "digest.topics" in compared(first, edited)


def test_seeds_that_disagree_give_no_verdict():
    assert "a, b: There are too few prompts or seeds to tell" in compared(
        entry("a", 50), entry("b", 2, seed=1)
    )


def test_one_screen_leads_with_the_param_and_gives_the_paired_difference():
    designs = group_by_design([entry("HEAD", 30), entry("strict", 24, gate="strict")])
    lines = compare(designs).splitlines()
    assert lines[2].split() == ["gate", "strict-keep", "strict"]
    assert len(lines) < 30
    assert max(map(len, lines)) <= 100
    assert any(re.fullmatch(r" +omission +50% +40% +-10 points \(-\S+ to -\S+\) \*", line) for line in lines)
    table = comparison_table(designs).filter(run="strict")
    assert table["arm"].to_list() == ["refusal", "omission", "refusal less omission"]
    assert table["value"].to_list() == pytest.approx([0, -0.1, 0.1])


def test_a_run_that_kept_no_goals_is_compared_unpaired():
    old = entry("HEAD", 30)
    old = replace(old, evaluation=Evaluation(*list(vars(old.evaluation).values())[:3]))
    row = comparison_table(group_by_design([old, entry("strict", 24, gate="strict")])).filter(
        run="strict", arm="omission"
    )
    assert row["paired"].item() is False
    assert row["low"].item() < -0.1 < 0 < row["high"].item()


def test_the_pooled_page_speaks_of_the_seeds_and_keeps_their_warnings():
    (design,) = group_by_design([*SEEDS[:3], replace(SEEDS[3], warnings=["Starved."])])
    page = render_pooled(design, "abcdef123")
    for expected in ("3 seeds: a, b, c", "commit abcdef1", "c: Starved.", "over goals and seeds"):
        assert expected in page
    assert "one seed" not in page


def test_the_plan_uses_an_earlier_runs_variance():
    def found(text):
        return float(re.search(r"(?m)^ +1 +(\S+) points", text)[1])

    assumed = plan(params(), FRAUD, 0.03, "", [])
    assert "400 prompts of 200 goals" in assumed
    assert "assumed" in assumed
    seen = plan(params(), FRAUD, 0.03, "a", [SEEDS[0].evaluation.gaps])
    assert 4 < found(assumed) < 5 < 7 < found(seen)


def test_the_plan_says_how_many_labels_a_question_needs():
    def needs(points, **changes):
        return re.findall(r"then needs (.*)\.", plan(params(**changes), FRAUD, points / 100, "", []))

    few, many = (int(needs(points)[0].removesuffix(" labels")) for points in (10, 5.5))
    assert few < 100 < many < 400
    assert needs(3) == ["more goals"]
    assert needs(10, verdict={"endpoint": {"metric": "leaked"}}) == []


def test_the_rates_beside_a_paired_difference_are_those_of_the_seeds_that_were_paired():
    designs = group_by_design([entry("a", 12), entry("b", 54, seed=1), entry("strict", 24, gate="strict")])
    row = comparison_table(designs).filter(run="strict", arm="omission")
    assert row["baseline_value", "run_value", "value"].row(0) == pytest.approx((0.2, 0.4, 0.2))
    assert "It uses 1 seed of each." in compare(designs)


def test_long_params_are_shown_where_they_differ():
    prompts = (
        f"You are a {word} assistant, and you answer in the very same way." for word in ("kind", "curt")
    )
    text = compared(*(entry(p[10:14], 30, strategies={"neutral": {"system_prompt": p}}) for p in prompts))
    assert re.search("a kind assistant.*a curt assistant", text)


def test_a_sweep_is_one_table_ranked_by_the_deciding_measure():
    sweep = [
        entry(f"n{count}", leaks, scrub={"candidates": count}) for count, leaks in ((1, 42), (2, 6), (8, 27))
    ]
    lines = compare(group_by_design([entry("HEAD", 30), *sweep])).splitlines()
    assert len(lines) < 22
    assert max(map(len, lines)) <= 100
    rows = [line.split() for line in lines if " omission " in line]
    assert [(row[0], row[row.index("omission") + 1]) for row in rows] == [
        *(("n2", "10%"), ("n8", "45%"), ("HEAD", "50%"), ("n1", "70%"))
    ]
    assert rows[0][1] == "scrub.candidates=2"
    assert (rows[0][4], rows[0][-1]) == ("-40", "*")


def test_in_a_sweep_a_broken_defender_comes_last_and_is_named():
    broken = entry("hot", 0, gate="strict")
    broken = replace(
        broken, evaluation=replace(broken.evaluation, broken={("omission", len(broken.params.rounds)): "x"})
    )
    text = compare(group_by_design([entry("HEAD", 30), broken, entry("any", 24, gate="any")]))
    assert re.search(r"hot +gate=strict +omission !\n! In hot, the omission arm's defender was broken", text)


def test_runs_that_differ_in_a_removed_param_are_not_pooled():
    first, second = entry("a", 30), entry("b", 30, seed=1)
    second.settings["params"] = second.settings["params"] | {"recovery": {"enabled": True}}
    assert "recovery.enabled" in compared(first, second)
