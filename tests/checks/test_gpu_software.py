"""The check of a GPU machine's driver and build tools, on a stand-in `nvidia-smi`."""

import logging
import sysconfig
from types import SimpleNamespace

import pytest
from support.faults import stand_ins
from support.studies import params

from sparring.checks.hardware import check_hardware
from sparring.engines import device
from sparring.process.errors import SparringError


@pytest.fixture
def check(tmp_path, monkeypatch):
    """A machine that has only these programs."""
    for name in ("CC", "CPATH", "C_INCLUDE_PATH", "SPARRING_LAUNCHER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sysconfig, "get_paths", lambda _: {"include": str(tmp_path)})

    def run(programs, torch_cuda="13.0", sees_gpu=False, on="cuda"):
        stand_ins(tmp_path, **programs)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setattr(device.torch.version, "cuda", torch_cuda)
        monkeypatch.setattr(device.torch.cuda, "is_available", lambda: sees_gpu)
        check_hardware(SimpleNamespace(params=params(engine={"device": on}), arms={}), "Try the demo.")

    return run


@pytest.mark.parametrize(
    ("driver", "torch_cuda", "message"),
    [
        ("echo 550.54.15", "13.0", "needs NVIDIA driver 580 or later, and this machine has 550. Update"),
        ("echo 580.65.06", None, "CPU build. Install"),
        ("echo 550.54.15", "12.8", "Try the demo"),
        ("echo NVIDIA-SMI has failed; exit 9", "13.0", "Try the demo"),
    ],
)
def test_a_gpu_that_torch_cannot_use_is_explained(check, driver, torch_cuda, message):
    with pytest.raises(SparringError, match=message):
        check({"nvidia-smi": driver}, torch_cuda)


def test_auto_warns_when_an_old_driver_leaves_it_the_cpu(check, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("sparring"), "propagate", True)
    check({"nvidia-smi": "echo 550.1"}, on="auto")
    assert "driver 580" in caplog.text


def test_triton_needs_a_compiler_and_pythons_headers(check, tmp_path, monkeypatch):
    with pytest.raises(SparringError, match="neither gcc nor clang"):
        check({}, sees_gpu=True)
    with pytest.raises(SparringError, match=r"Python\.h.*-dev"):
        check({"clang": ""}, sees_gpu=True)
    (tmp_path / "Python.h").touch()
    check({}, sees_gpu=True)
    monkeypatch.setenv("CC", "icx")
    with pytest.raises(SparringError, match='CC names "icx"'):
        check({}, sees_gpu=True)
