import shutil

import pytest
from support.studies import run

from sparring.workspace.layout import Study


@pytest.fixture(scope="session")
def first_run(make_study, tmp_path_factory):
    """A committed two-round study, and what `dvc repro` printed. It ran one round, and was then extended."""
    # One attacker is fine-tuned, so that the study has attacker adapters to withhold.
    tuned = "arms.static.overrides.attacker.reward=success"
    study = make_study(tmp_path_factory.mktemp("pipeline") / "baseline", "rounds=1", tuned)
    output = run(study.root, "dvc", "repro")
    run(study.root, "sparring", "rounds", "2")
    extension = run(study.root, "dvc", "repro")
    run(study.root, "git", "add", "--all")
    run(study.root, "git", "commit", "--message", "Baseline")
    return Study(study.root), output, extension


@pytest.fixture(scope="session")
def baseline(first_run):
    """Read only."""
    return first_run[0]


@pytest.fixture
def study(baseline, tmp_path):
    """A copy of the baseline to change, without its MLflow store."""
    ignore = shutil.ignore_patterns("mlflow.db", "mlruns")
    return Study(shutil.copytree(baseline.root, tmp_path / "copy", ignore=ignore))
