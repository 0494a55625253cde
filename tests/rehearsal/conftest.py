import pytest
from support.rehearsal import rehearsal_study
from support.studies import run


@pytest.fixture(scope="session", params=["transformers", pytest.param("vllm", marks=pytest.mark.vllm)])
def backend(request):
    return request.param


@pytest.fixture(scope="session")
def finished(backend, tmp_path_factory):
    """The rehearsal's study after `dvc repro`. Read only."""
    study = rehearsal_study(tmp_path_factory.mktemp(backend) / "rehearsal", backend)
    run(study.root, "dvc", "repro")
    return study
