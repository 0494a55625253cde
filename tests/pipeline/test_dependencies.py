"""Each stage's deps cover what it uses: otherwise DVC would keep a stale result."""

import ast
import importlib
import os
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import grimp
import pytest
from dvc.repo import Repo
from support.studies import ROOT

from sparring.config import params as config
from sparring.inputs.record import TOPIC_FILES
from sparring.study.upgrade.stages import stage_names
from sparring.tables import schemas

STAGES = ["start", "index", "attack@1", "respond@1", "score@1", "gate@1", "scrub@1", "train@1", "measure@1"]
STAGES += ["canaries", "evaluate@heldout", "report"]
# Locks, logs and paths change no result. `topics` and `files` count where a stage reads such a file.
EXEMPT = re.compile(r"stages|sparring(\.(process|workspace|topics|files)\b.*)?")


@pytest.fixture(scope="module")
def stages():
    with Repo(str(ROOT)) as repo:
        yield {stage.addressing: stage for stage in repo.index.stages}


def covered(path, entries):
    return any(Path(path).is_relative_to(entry.def_path) for entry in entries)


def test_every_stage_is_checked_here_or_always_runs_and_there_are_under_ninety(stages):
    checked = {name.partition("@")[0] for name in STAGES}
    assert all(name.partition("@")[0] in checked or stage.always_changed for name, stage in stages.items())
    assert len(stages) < 90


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
            assert covered(path.relative_to(ROOT), stages[name].deps), module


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
    monkeypatch.setattr(script, "track_or_warn", lambda *_, **__: None, raising=False)
    opened.clear()
    getattr(script, step).main(
        ["--round" if part.isdigit() else "--suite", part] if part else [], standalone_mode=False
    )
    paths = {Path(path).resolve() for path in opened if isinstance(path, str | Path)}

    with Repo() as repo:
        (stage,) = repo.stage.collect(name)
        assert repo.status(targets=[name]) == {}
    if step not in ("measure", "report"):  # they depend on every param through reports/settings.json
        assert read <= {key.partition(".")[0] for dep in stage.params for key in dep.params}
    files = [
        path.relative_to(study.root) for path in paths if path.is_relative_to(study.root) and path.is_file()
    ]
    inputs = [path for path in files if path.parts[0] not in (".sparring", "params.yaml")]
    assert covered(f"data/topic-digests/{step}.json", stage.deps) == (step in TOPIC_FILES)
    digested = [SimpleNamespace(def_path=f"data/topics/baking/{name}") for name in TOPIC_FILES.get(step, ())]
    assert [path for path in inputs if not covered(path, [*stage.deps, *stage.outs, *digested])] == []
    assert inputs or step == "start"
    if any(path.is_relative_to("data/topics") for path in inputs):
        assert covered("src/sparring/topics", stage.deps)
    if any(path.suffix == ".jsonl" for path in inputs):
        assert covered("src/sparring/files", stage.deps)
