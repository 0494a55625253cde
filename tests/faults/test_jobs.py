"""The job scripts, with real signals and a stand-in for the scheduler's submit command."""

import os
import shutil
import signal

import pytest
from support.faults import stand_ins, started, wait_until
from support.studies import ROOT

SLURM = ("jobs/slurm.sh", os.kill)  # Slurm warns the script alone
GRID_ENGINE = ("jobs/grid-engine.sh", os.killpg)


@pytest.fixture
def job(toy, tmp_path):
    """Run a job, signal it once its second stage has begun, and return its status and what it submitted."""
    shutil.copytree(ROOT / "jobs", toy / "jobs")
    note = f'echo "$SPARRING_JOB $*" > "{tmp_path}/submitted"'
    base = {"PATH": stand_ins(tmp_path, sbatch=note, qsub=note), "SLURM_JOB_ID": "77", "JOB_ID": "77"}

    def run(scheduler, sent=None, target="second", **env):
        script, send = scheduler
        (tmp_path / "submitted").write_text("")
        if sent:
            (toy / "hold").touch()
        with started(toy, tmp_path / "log", "bash", script, target, **base | env) as shell:
            if sent:
                wait_until(lambda: (toy / "ran").exists() and "second" in (toy / "ran").read_text(), shell)
                send(shell.pid, sent)
            status = shell.wait()
        (toy / "hold").unlink(missing_ok=True)
        return status, (tmp_path / "submitted").read_text().strip()

    return run


@pytest.mark.parametrize(
    ("scheduler", "options"),
    [(SLURM, "--export=ALL --dependency=afterany:77"), (GRID_ENGINE, "-v SPARRING_JOB=2 -hold_jid 77")],
)
def test_at_the_time_limit_a_job_submits_the_next_which_finishes(job, toy, scheduler, options):
    assert job(scheduler, signal.SIGUSR1) == (0, f"2 {options} {scheduler[0]} second")
    (toy / "dvc.lock").write_text("")
    assert job(scheduler, SPARRING_JOB="2") == (0, "")
    assert (toy / "ran").read_text().split() == ["first", "second", "second"]


def test_a_failure_ends_the_chain(job):
    assert job(SLURM, target="no-such-stage") == (255, "")


def test_a_cancellation_ends_the_chain(job):
    assert job(SLURM, signal.SIGTERM) == (128 + signal.SIGTERM, "")


def test_the_chain_is_capped(job, tmp_path):
    assert job(SLURM, signal.SIGUSR1, SPARRING_JOB="3", SPARRING_MAX_JOBS="3") == (1, "")
    assert "SPARRING_MAX_JOBS" in (tmp_path / "log").read_text()
