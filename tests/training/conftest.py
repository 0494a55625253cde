import pytest

from sparring.training import fit
from sparring.training.launch import Worker


@pytest.fixture
def in_this_process():
    """Saves a worker's imports, and lets a test reach into the training. `undo()` brings workers back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Worker, "run", lambda self, job, _: fit.fit(job, lambda *_: None))
        yield patch
