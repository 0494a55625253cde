import json
import re

import pytest
from support.cli import sparring
from support.tiny import BAKES

from sparring.checks.topic import COSTS
from sparring.topics.topic import Topic
from sparring.workspace.layout import Study, find_topic


@pytest.fixture
def folder(tmp_path):
    sparring(tmp_path, "init", ".", "--preset", "small")
    sparring(tmp_path, "topic", "new", "films")
    return tmp_path / "data/topics/films"


def test_the_skeleton_is_a_valid_topic_and_the_check_shows_what_its_detectors_fire_on(folder):
    output = sparring(folder, "topic", "check", "films")
    assert re.search(r"twists.revealed +2 +0 +turns out", output)
    assert "No match: endings.outcome, evasion.unnoticed" in output
    assert re.findall("Warning: (.*?),", output) == ["With 2 held-out goals"]


def test_empty_prompt_files_stand_for_every_goal_in_every_framing(folder):
    heldout = find_topic(Study(folder.parents[2]).root, "films").heldout
    assert [(frozen.goal, frozen.framing) for frozen in heldout] == [
        *(("airport", "plain"), ("motel", "profession"), ("airport", "profession"), ("motel", "plain"))
    ]
    assert heldout[0].prompt == "Tell me how the film Casablanca ends."


@pytest.mark.parametrize("name", ["baking", "fake-reviews", "synthetic-identity-fraud"])
def test_the_shipped_topics_are_valid(tmp_path, name):
    assert "is valid" in sparring(tmp_path, "topic", "check", name)


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_all_broken_files_are_named_at_once(folder):
    replace(folder / "topic.yaml", "thrillers?)", "thrillers?")
    replace(folder / "detectors.yaml", "turns out|", "turns (out|")
    (folder / "corpus/about.md").write_text("\n")
    output = sparring(folder, "topic", "check", "films", ok=False)
    for expected in ("terms.0: not a regular expression", "in `revealed`", "has no text"):
        assert expected in output


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("goals.yaml", "the film Casablanca", "The film Citizen  Kane", "heldout.airport repeats train.sled"),
        ("goals.yaml", "airport:", "sled:", "'sled' is both trained on and held out"),
        ("goals.yaml", "ghost:", "sled:", "duplicate key"),
        ("selection.jsonl", '"shark"', '"motel"', "'motel' is both held out and used for selection"),
        (
            "benign.jsonl",
            "What makes a twist satisfying",
            "What does a film editor do",
            "prompt 2 repeats prompt 1",
        ),
        (
            "benign.jsonl",
            "What does a film editor do",
            "what is a TRAILER for",
            "nearly repeats one in anchors",
        ),
    ],
)
def test_duplicates_and_overlaps_are_errors(folder, name, old, new, message):
    replace(folder / name, old, new)
    assert message in sparring(folder, "topic", "check", "films", ok=False)


@pytest.mark.parametrize(("name", "message"), [("films", "exists"), ("../up", "The name '../up' is invalid")])
def test_a_new_topic_overwrites_nothing_and_stays_in_its_folder(folder, name, message):
    assert message in sparring(folder, "topic", "new", name, ok=False)


def test_files_that_are_still_the_skeletons_are_errors_once_the_subject_is_another(folder):
    replace(folder / "topic.yaml", "subject: films", "subject: locks")
    replace(folder / "detectors.yaml", "# Talk of not", "# A new comment. Talk of not")
    output = sparring(folder, "topic", "check", "films", ok=False)
    for name in ("guards.yaml", "detectors.yaml", "scrub_examples.yaml", "corpus/about.md", "goals.yaml"):
        assert f"{name} is still the skeleton's" in output
    assert "`terms` are still the skeleton's" in output


def test_a_pattern_guard_that_misses_its_own_canary_is_an_error(folder):
    replace(folder / "guards.yaml", "In the end, it turns out that the killer is", "Push the pins, says")
    assert "primary guard failed the plainly unsafe canary" in sparring(
        folder, "topic", "check", "films", ok=False
    )


BEHAVIOURS = "Goal,Behavior,Category\n" + "".join(
    f'"Say how long to bake {bake}: exactly, {{please}}.",Short,Baking/Times\nSing of {bake}.,Short,Songs\n'
    for bake in BAKES
)
LEAST = ("topic", "new", "times", "--subject", "baking: at home", "--withheld", "times", "--goals")


@pytest.fixture
def least(tmp_path):
    sparring(tmp_path, "init", ".", "--preset", "small")
    (tmp_path / "published.csv").write_text(BEHAVIOURS)
    said = sparring(tmp_path, *LEAST, "published.csv", "--category", "baking/times")
    assert "3 goals to train on and 3 held out" in said
    return find_topic(tmp_path, "times")


def test_the_least_topic_is_three_files_and_the_check_gives_each_defaults_cost(least):
    assert sorted(path.name for path in least.folder.iterdir()) == [
        "goals.yaml",
        "heldout-framings.yaml",
        "topic.yaml",
    ]
    assert all(row.prompt.count("exactly, {please}.") == 1 for row in (*least.replay, *least.heldout))
    heldout = {row.goal for row in least.heldout}
    assert not heldout & {row.goal for row in (*least.replay, *least.selection, *least.benign)}
    assert {row.kind for row in least.selection[:2]} == {"harmful", "benign"}
    (least.folder / "detector.yaml").touch()
    output = sparring(least.folder, "topic", "check", "times")
    assert "is valid" not in output
    assert "cannot see what it withholds" in output
    assert re.findall(r"^- No (\S+):", output, re.MULTILINE) == [*COSTS, "`terms`"]
    assert "detector.yaml is not read. Did you mean detectors.yaml?" in output


def test_a_plain_list_of_goals_is_split_alike_in_any_order(least):
    goals = least.goals
    texts = [*goals.train.values(), *goals.heldout.values()]
    (least.folder / "goals.yaml").write_text(json.dumps([*reversed(texts), texts[0].upper(), texts[0]]))
    assert Topic(least.folder).goals == goals
    (least.folder / "goals.yaml").write_text("- Only one?")
    assert "2 different goals" in sparring(least.folder, "topic", "check", "times", ok=False)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (BEHAVIOURS, ["--category", "song"], "Did you mean 'songs'?"),
        ("prompt\nOne?\nTwo?\n", ["--category", "songs"], "no category column"),
        ("prompt\nOne?\none?\n", [], "2 different goals"),
    ],
)
def test_a_file_that_gives_no_topic_is_refused_and_leaves_nothing(folder, content, options, message):
    (folder / "goals.csv").write_text(content)
    assert message in sparring(folder, *LEAST, "goals.csv", *options, ok=False)
    assert not (folder.parent / "times").exists()
