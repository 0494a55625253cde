"""Each stage's deps cover what it uses: otherwise DVC would keep a stale result."""

import ast
import importlib
import json
import os
import re
import sys
from pathlib import Path

import grimp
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
# Locks, logs, paths and digests change no result. `topics` and `files` count where a stage reads such a file.
EXEMPT = re.compile(r"stages|sparring(\.(process|workspace|topics|files|inputs\.digests)\b.*)?")


@pytest.fixture(scope="module")
def stages():
    with Repo(str(ROOT)) as repo:
        yield {stage.addressing: stage for stage in repo.index.stages}


def listed(stage):
    """The params and paths that a stage depends on, directly or through its digests."""
    params, paths = [key for dep in stage.params for key in dep.params], [dep.def_path for dep in stage.deps]
    if inputs := step_inputs(Study(ROOT)).get(stage.name.partition("@")[0]):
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


@pytest.mark.parametrize("name", STAGES)
def test_deps_cover_the_code(stages, name):
    graph = grimp.build_graph("sparring", "stages", cache_dir=None)
    script = f"stages.{name.partition('@')[0]}"
    # Suites are imported by name, which the graph cannot see.
    roots = {script, *(graph.find_descendants("sparring.evaluation") if "evaluate" in name else ())}
    for module in roots.union(*map(graph.find_upstream_modules, roots)):
        path = Path(importlib.util.find_spec(module).origin)
        has_code = len(ast.parse(path.read_text()).body) > 1
        if has_code and (module == "sparring.process.digests" or not EXEMPT.fullmatch(module)):
            assert covered(path.relative_to(ROOT), listed(stages[name])[1]), module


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
    script = importlib.import_module(f"stages.{step}")
    monkeypatch.chdir(study.root)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(config.Params, "__getattribute__", spy, raising=False)
    monkeypatch.setattr("stages.refresh_digests", lambda *_: None)  # it reads just what is listed
    monkeypatch.setattr(script, "track_or_warn", lambda *_, **__: None, raising=False)
    os.environ["DVC_EXP_BASELINE_REV"] = json.loads(study.run_record.read_bytes())["commit"]
    opened.clear()
    getattr(script, step).main(
        ["--round" if part.isdigit() else "--suite", part] if part else [], standalone_mode=False
    )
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
    inputs = [path for path in files if path.parts[0] not in (".sparring", "params.yaml")]
    assert [
        path for path in inputs if not covered(path, [*deps, *(out.def_path for out in stage.outs)])
    ] == []
    assert inputs or step == "start"
    if any(path.is_relative_to("data/topics") for path in inputs):
        assert covered("src/sparring/topics", deps)
    if any(path.suffix == ".jsonl" for path in inputs):
        assert covered("src/sparring/files", deps)


def test_a_change_reaches_just_the_steps_that_list_it(study):
    def stale():
        return stale_steps(Study(study.root), step_inputs(study))

    (study.root / "src/sparring/training/__pycache__").mkdir(exist_ok=True)
    (study.root / "src/sparring/training/__pycache__/fit.pyc.123").touch()
    study.params_path.write_text(study.params_path.read_text() + "# a comment\n")
    assert stale() == []
    edit_params(study.params_path, [("gate", "strict")])
    assert stale() == ["gate", "scrub"]
    (study.root / "src/sparring/training/losses.py").write_text("")
    (study.root / "data/topics/baking/corpus/more.txt").write_text("Rye keeps well.")
    assert stale() == ["index", "gate", "scrub", "train"]


def test_a_stage_that_ran_on_an_edit_made_after_the_check_runs_again_once_that_is_undone(study):
    responses, params = study.round(0) / "responses.parquet", study.params_path.read_text()
    before = responses.read_bytes()
    edit_params(study.params_path, [("defender.sampling.max_tokens", 2)])
    run(study.root, "dvc", "repro", "--single-item", "--force", "respond@0")
    assert responses.read_bytes() != before
    study.params_path.write_text(params)
    run(study.root, "dvc", "repro", "respond@0")
    assert responses.read_bytes() == before
