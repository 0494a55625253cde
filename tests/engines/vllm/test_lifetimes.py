"""Servers across the stages of a real DVC, and between runs."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from support.serving import eventually
from support.studies import ROOT, run

STAGE = (sys.executable, "-m", "support.serving_stage")
DVC = (sys.executable, "-m", "dvc")


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT / "tests"), str(ROOT / "src")]))

    def make(*endings):
        (folder := tmp_path / "repository").mkdir()
        stages = {f"step{i}": {"cmd": " ".join([*STAGE, ending])} for i, ending in enumerate(endings)}
        (folder / "dvc.yaml").write_text(json.dumps({"stages": stages}))
        (folder / ".dvc").mkdir()
        (folder / ".dvc" / ".gitignore").write_text("/tmp\n/cache\n")
        for command in (
            "init",
            "config user.name T",
            "config user.email t@example.org",
            "add .",
            "commit -m Start",
        ):
            run(folder, "git", *command.split())
        return folder

    return make


@contextmanager
def holding(folder, *command):
    """A run that has its server and stays in its stage."""
    process = subprocess.Popen(command, cwd=folder, start_new_session=True, stdout=subprocess.DEVNULL)
    try:
        eventually(lambda: (folder / "holding").exists() or process.poll() is not None)
        assert process.poll() is None
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.mark.parametrize("command", ["repro", "exp run --temp"])
def test_a_server_starts_once_for_all_stages_and_ends_with_the_run(repository, servers, command):
    run(repository("done", "done"), "dvc", *command.split())
    assert len(servers.starts()) == 1
    eventually(lambda: not servers.running())
    assert list(servers.folder.rglob("*.server")) == []


def test_a_failed_run_leaves_no_server(repository, servers):
    run(repository("done", "fail"), "dvc", "repro", ok=False)
    assert len(servers.starts()) == 1
    eventually(lambda: not servers.running())


def test_a_killed_dvc_takes_its_server_along_and_a_rerun_can_begin_at_once(repository, servers):
    folder = repository("hold")
    with holding(folder, *DVC, "repro") as dvc:
        dvc.kill()
        run(folder, *STAGE, "done")
        assert (len(servers.starts()), servers.running()) == (2, [])


def test_a_second_run_on_the_same_gpu_gives_up_or_waits_its_turn(repository, servers):
    folder = repository("done")
    with holding(folder, *STAGE, "hold") as first:
        output = run(folder, *STAGE, "done", ok=False, SPARRING_GPU_WAIT_SECONDS="0")
        assert f"Another run (process {first.pid})" in output
        assert (len(servers.starts()), servers.running()) == (1, ["llama"])
        with subprocess.Popen([*STAGE, "done"], cwd=folder) as second:
            eventually(lambda: list(servers.folder.glob(f"sparring-*/{second.pid}-*")))
            assert len(servers.starts()) == 1
            first.kill()
        assert (second.returncode, len(servers.starts()), servers.running()) == (0, 2, [])
