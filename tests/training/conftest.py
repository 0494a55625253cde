import pytest

from sparring.training import fit
from sparring.training.launch import Worker


@pytest.fixture
def in_this_process():
    """Saves a worker's imports, and lets a test reach into the training. `undo()` brings workers back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "run", lambda self, job, _, on_step: fit.fit(job, on_step))
        yield patch


@pytest.fixture
def steps(monkeypatch):
    """Each (step, total) that training reports."""
    heard = []
    monkeypatch.setattr("sparring.training.trainer.doing", lambda _, *step: step and heard.append(step[:2]))
    return heard
