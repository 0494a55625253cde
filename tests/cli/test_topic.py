import re

import pytest
from support.cli import sparring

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
