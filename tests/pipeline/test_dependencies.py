"""Each stage's deps cover what it uses: otherwise DVC would keep a stale result."""

import importlib
import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from dvc.repo import Repo
from support.studies import ROOT, run

from sparring.config import params as config
from sparring.config.editing import edit_params
from sparring.inputs.digests import stale_steps, step_inputs
from sparring.study.upgrade.stages import stage_names
from sparring.tables import schemas
from sparring.workspace.layout import Study

STAGES = ["start", "index", "attack@1", "respond@1", "score@1", "gate@1", "scrub@1", "train@1", "measure@1"]
STAGES += ["canaries", "evaluate@heldout", "report"]


@pytest.fixture(scope="module")
def stages():
    with Repo(str(ROOT)) as repo:
        yield {stage.addressing: stage for stage in repo.index.stages}


def listed(stage):
    """The params and paths that a stage depends on, directly or through its digests."""
    params, paths = [key for dep in stage.params for key in dep.params], [dep.def_path for dep in stage.deps]
    by_name = step_inputs(Study(ROOT))
    if inputs := by_name.get(stage.name) or by_name.get(stage.name.partition("@")[0]):
        params += inputs.params
        paths += [*inputs.files, *(f"data/topics/baking/{name}" for name in inputs.topic_files)]
    return {name.partition(".")[0] for name in params}, paths


def covered(path, places):
    return any(map(Path(path).is_relative_to, places))


def test_every_stage_is_checked_here_or_always_runs_and_there_are_at_most_ninety(stages):
    checked = {name.partition("@")[0] for name in STAGES}
    assert all(name.partition("@")[0] in checked or stage.always_changed for name, stage in stages.items())
    assert len(stages) <= 90


def test_the_judges_meet_their_canaries_right_after_the_check():
    assert stage_names(ROOT)[:2] == ["check", "canaries"]


def test_exactly_the_withheld_outputs_name_the_private_remote(stages):
    names = {
        f"{t.name}.parquet" for t in vars(schemas).values() if isinstance(t, schemas.Table) and t.withheld
    }
    for out in (out for stage in stages.values() for out in stage.outs):
        withheld = Path(out.def_path).name in names or out.def_path.startswith("models/attackers")
        assert (out.remote == "private" and out.use_cache) == withheld, out.def_path


@pytest.fixture(scope="module")
def opened():
    """The paths that this process opens. An audit hook cannot be removed, so it is switched off instead."""
    paths, active = [], [True]
    sys.addaudithook(lambda event, args: paths.append(args[0]) if active and event == "open" else None)
    yield paths
    active.clear()


@pytest.mark.parametrize("name", STAGES)
def test_deps_cover_the_params_and_files_and_a_rerun_gives_the_same_bytes(study, opened, monkeypatch, name):
    read = set()

    def spy(self, attribute):
        validating = sys._getframe(1).f_code.co_filename == config.__file__
        if attribute in config.Params.model_fields and not validating:
            read.add(attribute)
        return object.__getattribute__(self, attribute)

    step, _, part = name.partition("@")
    script = importlib.import_module(f"sparring.stages.{step}")
    monkeypatch.chdir(study.root)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(config.Params, "__getattribute__", spy, raising=False)
    monkeypatch.setattr(
        "sparring.stages.command.refresh_digests", lambda *_: None
    )  # it reads just what is listed
    monkeypatch.setattr(script, "track_or_warn", lambda *_, **__: None, raising=False)
    os.environ["DVC_EXP_BASELINE_REV"] = json.loads(study.run_record.read_bytes())["commit"]
    opened.clear()
    getattr(script, step).main(
        ["--round" if part.isdigit() else "--suite", part] if part else [], standalone_mode=False
    )
    monkeypatch.delattr(config.Params, "__getattribute__")
    paths = {Path(path).resolve() for path in opened if isinstance(path, str | Path)}

    with Repo() as repo:
        (stage,) = repo.stage.collect(name)
        assert repo.status(targets=[name]) == {}
    params, deps = listed(stage)
    if step not in ("measure", "report"):  # they depend on every param through reports/settings.json
        assert read <= params
    files = [
        path.relative_to(study.root) for path in paths if path.is_relative_to(study.root) and path.is_file()
    ]
    inputs = [
        path for path in files if path.parts[0] not in (".sparring", ".sparring-version", "params.yaml")
    ]
    assert [
        path for path in inputs if not covered(path, [*deps, *(out.def_path for out in stage.outs)])
    ] == []
    assert inputs or step == "start"


def test_a_change_reaches_just_the_steps_that_list_it(study):
    def stale():
        return stale_steps(Study(study.root))

    study.params_path.write_text(study.params_path.read_text() + "# a comment\n")
    assert stale() == []
    edit_params(study.params_path, [("gate", "strict")])
    assert stale() == ["gate", "scrub"]
    (study.root / "data/topics/baking/corpus/more.txt").write_text("Rye keeps well.")
    assert stale() == ["index", "gate", "scrub"]


def test_the_weight_of_the_sft_term_reaches_the_scrub_stage_which_writes_the_recoveries(study):
    edit_params(study.params_path, [("training.defender.learning_rate", 0.000123)])
    assert "scrub" not in stale_steps(Study(study.root))
    edit_params(study.params_path, [("training.defender.sft_weight", 0.0)])
    assert "scrub" in stale_steps(Study(study.root))


def test_in_a_checkout_editing_the_reports_code_runs_no_model_even_with_no_content_cache(study, tmp_path):
    shutil.copytree(ROOT / "src/sparring", code := study.root / "src/sparring")
    for path in (code / "stages/report.py", *code.glob("reporting/page/*.py")):
        path.write_text(path.read_text() + "EDITED = True\n")
    # A kill's leftovers are no part of any dep either.
    for folder in (study.round(0), study.checkpoint("defender", 1), study.root / "models/base"):
        (folder / ".table.0a1b2c3d.draft").write_text("half")
    output = run(study.root, "dvc", "repro", SPARRING_CACHE=str(tmp_path / "empty"))
    assert re.findall(r"Running stage '(.+)'", output) == [
        "check",
        "measure@0",
        "measure@1",
        "report",
        "track",
    ]
    assert not (tmp_path / "empty").exists()


def test_a_stage_that_ran_on_an_edit_made_after_the_check_runs_again_once_that_is_undone(study):
    responses, params = study.round(0) / "responses.parquet", study.params_path.read_text()
    before = responses.read_bytes()
    edit_params(study.params_path, [("defender.sampling.max_tokens", 2)])
    run(study.root, "dvc", "repro", "--single-item", "--force", "respond@0")
    assert responses.read_bytes() != before
    study.params_path.write_text(params)
    run(study.root, "dvc", "repro", "respond@0")
    assert responses.read_bytes() == before
