import os
import signal

import pytest
from dvc.repo import Repo
from support.cli import sparring
from support.faults import started, wait_for_end, wait_until
from support.studies import run

from sparring.workspace.activity import running
from sparring.workspace.layout import Study


def git(root, *arguments):
    return run(root, "git", *arguments).strip()


def ran(root):
    return (root / "ran").read_text().split() if (root / "ran").exists() else []


@pytest.fixture
def killed_experiment(toy, tmp_path):
    (toy / "hold").touch()
    (toy / "notes.txt").write_text("not committed\n")
    with started(toy, tmp_path / "log", "dvc", "exp", "run", "-S", "seed=1") as dvc:
        wait_until(lambda: "second" in ran(toy), dvc)
        assert "This study is running (dvc, process" in sparring(toy, "mend", ok=False)
        family = [dvc, *dvc.children(recursive=True)]
        os.killpg(dvc.pid, signal.SIGKILL)
        wait_for_end(family)
    (toy / "hold").unlink()
    return toy


def test_a_killed_workspace_experiment_is_named_mended_and_can_be_run_again(killed_experiment):
    root = killed_experiment
    assert "HEAD detached" in sparring(root, "doctor", ok=False)
    assert git(root, "branch", "--show-current") == ""
    assert "git diff params.yaml" in sparring(root, "mend")
    assert git(root, "branch", "--show-current") == "trunk"
    assert (root / "notes.txt").read_text() == "not committed\n"
    assert sparring(root, "mend") == "Nothing to mend.\n"
    run(root, "dvc", "exp", "run", "--name", "again")
    assert ran(root) == ["first", "second", "second"]
    assert "again" in git(root, "for-each-ref", "refs/exps")
    assert (root / "params.yaml").read_text() == "seed: 1\n"


def test_commits_made_on_the_detached_head_get_a_branch(killed_experiment):
    root = killed_experiment
    git(root, "commit", "--all", "--message", "Mine")
    sparring(root, "mend")
    assert git(root, "branch", "--show-current").startswith("mended-")
    assert git(root, "log", "--format=%s").split() == ["Mine", "Start"]


@pytest.mark.parametrize(
    ("killed_in", "params"),
    [("queue.BaseStashQueue._pack_args", "seed: 0\n"), ("scmrepo.git.Stash.apply", "seed: 1\n")],
    ids=["making the experiment", "starting it"],
)
def test_changes_that_dvc_had_stashed_come_back(toy, killed_in, params):
    (toy / "notes.txt").write_text("not committed\n")
    # These moments are too short to hit from outside, so DVC's own code sends the signal.
    script = f"""
import os, scmrepo.git, dvc.repo, dvc.repo.experiments.queue.base as queue
def kill_or_go_on(self, *args, go_on={killed_in}, **options):
    if isinstance(self, scmrepo.git.Stash) and not self.scm.get_ref("refs/exps/exec/EXEC_MERGE"):
        return go_on(self, *args, **options)
    os.kill(os.getpid(), 9)
{killed_in} = kill_or_go_on
dvc.repo.Repo().experiments.run(params=["seed=1"])
"""
    run(toy, "python", "-c", script, ok=False)
    assert "in Git's stash" in sparring(toy, "mend")
    assert git(toy, "branch", "--show-current") == "trunk"
    assert (toy / "notes.txt").read_text() == "not committed\n"
    assert (toy / "params.yaml").read_text() == params
    assert "repro.dat" not in git(toy, "status", "--porcelain")


def test_a_head_that_the_user_detached_and_their_stash_are_left_alone(toy):
    (toy / "notes.txt").write_text("not committed\n")
    git(toy, "stash")
    git(toy, "checkout", "--detach")
    assert sparring(toy, "mend") == "Nothing to mend.\n"


@pytest.mark.parametrize("committed", [False, True])
def test_wherever_the_lock_file_is_cut_no_stage_runs_again(toy, monkeypatch, committed):
    monkeypatch.chdir(toy)
    run(toy, "dvc", "repro")
    whole = (toy / "dvc.lock").read_text()
    if committed:
        git(toy, "add", "dvc.lock")
        git(toy, "commit", "--message", "Lock")
    for length in range(0, len(whole), 53):
        (toy / "dvc.lock").write_text(whole[:length])
        sparring(toy, "mend")
        with Repo() as repo:
            repo.reproduce()
        assert (toy / "dvc.lock").read_text() == whole
    assert ran(toy) == ["first", "second"]


def test_a_merge_conflict_in_the_lock_file_is_left_to_the_user(toy):
    (toy / "dvc.lock").write_text("schema: '2.0'\n<<<<<<< HEAD\n")
    assert "merge conflict" in sparring(toy, "mend", ok=False)
    assert (toy / "dvc.lock").exists()


@pytest.mark.parametrize("rwlock", ["", '{"write": {"first": {"pid": 1, "cmd": "dvc repro"}}, "read": {}}'])
def test_stale_locks_and_drafts_are_removed(toy, rwlock):
    left = [
        toy / ".dvc/tmp/rwlock",
        toy / ".git/index.lock",
        toy / "models/defenders/.1.0a1b.draft/adapters.json",
    ]
    for path in left:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(rwlock)
    assert len(sparring(toy, "mend").splitlines()) == 3
    assert not any(path.exists() for path in left)


def test_a_stage_that_holds_its_lock_stops_mending_and_clearing(toy):
    with running(Study(toy)):
        assert "perhaps on another machine" in sparring(toy, "mend", ok=False)
        assert "perhaps on another machine" in sparring(toy, "cache", "clear", "--yes", ok=False)
