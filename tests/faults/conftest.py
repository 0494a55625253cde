import shutil

import pytest
from support.studies import run

from sparring import __version__
from sparring.workspace.layout import Study


@pytest.fixture(scope="session")
def unbroken(make_study, tmp_path_factory):
    """One round in float32 at batch size 1, committed. Read only."""
    changes = ("rounds=1", "engine.batch_size=1", "training.defender.epochs=12", "attacker.reward=success")
    study = make_study(tmp_path_factory.mktemp("faults") / "unbroken", *changes)
    run(study.root, "dvc", "repro", "measure@0")
    run(study.root, "git", "add", "--all")
    run(study.root, "git", "commit", "--message", "One round")
    return Study(study.root)


@pytest.fixture
def finished(unbroken, tmp_path):
    """A copy to change, without its MLflow store."""
    ignore = shutil.ignore_patterns("mlflow.db", "mlruns")
    return Study(shutil.copytree(unbroken.root, tmp_path / "copy", ignore=ignore))


@pytest.fixture
def toy(tmp_path):
    """A repository whose two stages cost nothing. The second waits while there is a file `hold`."""
    root = tmp_path / "toy"
    root.mkdir()
    files = {
        ".sparring-version": __version__,
        ".gitignore": "/.sparring/\n/hold\n/ran\n/first\n/second\n",
        ".dvc/.gitignore": "/tmp\n/cache\n",
        ".dvc/config": "[core]\nanalytics = false\ncheck_update = false\n",
        "notes.txt": "committed\n",
        "params.yaml": "seed: 0\n",
        "dvc.yaml": """
            stages:
              first:
                cmd: echo first >> ran; echo 1 > first
                deps: [.sparring-version]
                outs: [first]
              second:
                cmd: echo second >> ran; while [ -e hold ]; do sleep 0.05; done; echo 2 > second
                params: [seed]
                deps: [first]
                outs: [second]
        """,
    }
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    identity = "git config user.name Test && git config user.email test@localhost"
    run(root, "sh", "-c", f"git init -b trunk && {identity} && git add --all && git commit -m Start")
    return root
