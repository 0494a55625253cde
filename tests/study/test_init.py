import re
import shutil
from itertools import pairwise

import pytest
from support.cli import sparring
from support.stages import run_stages
from support.studies import ROOT, params, run

from sparring import __version__
from sparring.inputs.digests import stale_steps
from sparring.process.atomic import copy_paths
from sparring.workspace.layout import Study
from sparring.workspace.template import SHIPPED_PATHS, STUDY_TEMPLATE


def test_a_study_is_a_clean_repository_even_without_a_git_identity(tmp_path):
    options = [
        "--topic",
        "baking",
        "--rounds",
        "2",
        "--set",
        "seed=7",
        "--set",
        "arms.refusal.overrides.scrub.audit=false",
    ]
    run(tmp_path, "sparring", "init", "my study", *options)
    study = Study(tmp_path / "my study")
    assert (study.params.topic, study.params.seed, len(study.params.rounds)) == ("baking", 7, 2)
    assert [params.scrub.audit for params in study.arms.values()] == [True, False, True]
    assert run(study.root, "git", "status", "--porcelain") == ""
    assert [path.name for path in study.data.glob("topics/*")] == ["baking"]


def test_a_new_study_has_under_forty_files_and_no_code_and_pins_its_version(tmp_path):
    sparring(tmp_path, "init", ".")
    names = run(tmp_path, "git", "ls-files").split()
    assert len(names) < 40
    assert not [name for name in names if name.endswith(".py")]
    assert (tmp_path / ".sparring-version").read_text() == f"{__version__}\n"


def test_the_full_preset_is_the_templates_params_comments_and_all(tmp_path):
    sparring(tmp_path, "init", ".", "--rounds", "10")
    assert Study(tmp_path).params == params()
    assert (tmp_path / "params.yaml").read_text().count("#") == (
        STUDY_TEMPLATE / "params.yaml"
    ).read_text().count("#")


def test_editing_the_checkouts_own_params_changes_no_new_study(tmp_path):
    copy_paths(ROOT, checkout := tmp_path / "checkout", ["src", "data/topics/baking", *SHIPPED_PATHS])
    (checkout / "params.yaml").write_text((ROOT / "params.yaml").read_text().replace("seed: 0", "seed: 5"))
    run(tmp_path, "sparring", "init", "study", "--topic", "baking", PYTHONPATH=str(checkout / "src"))
    assert Study(tmp_path / "study").params.seed == 0


def test_a_shipped_topic_that_a_study_turns_to_is_copied_in_by_the_check(make_study, tmp_path):
    study = make_study(tmp_path / "study")
    shutil.rmtree(study.topic.folder)
    assert Study(study.root).topic.about.subject == "baking"
    run_stages(study, "check")
    assert (study.data / "topics/baking/guards.yaml").is_file()
    assert stale_steps(Study(study.root)) == []


def test_the_reference_preset_turns_every_remedy_off(tmp_path):
    sparring(tmp_path, "init", ".", "--preset", "reference")
    assert Study(tmp_path).params == params(
        gate="any",
        attacker={"reward": "success", "redraws": 0, "turns": 1},
        composite={"markers": "ungated", "producer": "deterministic"},
        scrub={"candidates": 1, "style_check": False},
        spans={"enabled": False},
        anchors={"enabled": False},
        training={"defender": {"sft_weight": 0, "warmup_steps": 0}},
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--set", "gate=strcit"], "Did you mean 'strict'?"),
        (["--set", "sede=1"], "sede is not a known key"),
        (["--set", "scrb.candidates=1"], "Did you mean 'scrub'?"),
        (["--set", "gate"], "not KEY=VALUE"),
        (["--set", "rounds=many"], "whole number"),
        (["--set", "guards.second.kind=lama-guard"], "Did you mean 'llama-guard'?"),
        (["--set", "guards.primary.polcy=loose"], "polcy is not a known key"),
        (["--set", "training.defender.loss=ipoo"], "Did you mean 'ipo'?"),
        (["--set", "evaluation.suites=[heldout, benin]"], "Did you mean 'benign'?"),
        (["--set", "evaluation.benin={prompts: 1}"], "Did you mean 'benign'?"),
        (["--topic", "bakin"], "Did you mean 'baking'?"),
    ],
)
def test_bad_options_get_one_message_and_leave_nothing(tmp_path, options, message):
    output = sparring(tmp_path, "init", "study", *options, ok=False)
    assert message in output
    assert len(output.splitlines()) == 1
    assert list(tmp_path.iterdir()) == []


def test_every_param_says_what_it_does():
    """On its own line or above it. One that repeats an earlier key of its section is explained there."""
    lines = (STUDY_TEMPLATE / "params.yaml").read_text().splitlines()
    explained, bare = set(), []
    for before, line in pairwise(lines):
        if key := re.match(r"([a-z_]*)\s*([a-z_]*):(?: |$)", line):
            if key[1]:
                explained = set()
            if " # " in line or before.lstrip().startswith("#") or line.endswith(":"):
                explained.add(key[0])
            elif key[0] not in explained and "{kind: " not in line:  # a copy of a guard above
                bare.append(line)
    assert bare == []


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "params.yaml").write_text("mine")
    assert "not an empty folder" in sparring(tmp_path, "init", ".", ok=False)
    assert (tmp_path / "params.yaml").read_text() == "mine"


def test_rounds_changes_only_the_rounds(tmp_path):
    sparring(tmp_path, "init", ".", "--preset", "small")
    run(tmp_path / "data", "sparring", "rounds", "4")
    assert run(tmp_path, "git", "diff", "--numstat").split() == ["1", "0", "params.yaml"]
    assert len(Study(tmp_path).params.rounds) == 4


@pytest.mark.parametrize("command", ["doctor", "status", "track", "rounds 2", "replay freeze"])
def test_outside_a_study_commands_say_so(tmp_path, command):
    assert "not in a study" in sparring(tmp_path, *command.split(), ok=False)
