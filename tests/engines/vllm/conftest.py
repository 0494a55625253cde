import os
import shutil
import sys
import tempfile
import threading
from itertools import count

import pytest
from support import vllm_stand_in
from support.serving import FULL, GB, Servers, record_pins
from support.studies import ROOT

from sparring.config.editing import edit_params
from sparring.engines.chat import Chat
from sparring.engines.vllm import client, machine
from sparring.engines.vllm.placement import Device
from sparring.engines.vllm.settings import check_visible
from sparring.workspace.layout import Study


@pytest.fixture(autouse=True)
def servers(tmp_path, monkeypatch):
    """The stand-in is the `vllm` program, and this test's runs know of no others."""
    for name in [name for name in os.environ if name.startswith(("SPARRING_", "CUDA_VISIBLE"))]:
        monkeypatch.delenv(name)
    (folder := tmp_path / "servers").mkdir()
    (program := folder / "vllm").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -IS "{vllm_stand_in.__file__}" "$@"\n'
    )
    program.chmod(0o755)
    for name, value in {"SPARRING_VLLM": program, "STAND_IN_FOLDER": folder, "TMPDIR": folder}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setattr(client, "RETRY_DELAYS_SECONDS", (0.0, 0.05, 0.1))
    return Servers(folder)


@pytest.fixture
def hardware(monkeypatch):
    """Sets the machine's size in GB. `free` yields what each look at a GPU's free memory finds."""

    def build(gpus=(85,), ram=256, free=None):
        def find_gpus(wanted, measure_free=False):
            check_visible(tuple(wanted), len(gpus))
            sizes = {i: (gpus[i], next(free) if free and measure_free else gpus[i]) for i in wanted}
            return {i: (f"uuid-{i}", Device(f"GPU {i}", a * GB, b * GB)) for i, (a, b) in sizes.items()}

        monkeypatch.setattr(machine, "find_gpus", find_gpus)
        monkeypatch.setattr(machine, "gpu_count", lambda: len(gpus))
        monkeypatch.setattr(machine, "ram_bytes", lambda: ram * GB)
        monkeypatch.setattr(machine, "available_ram_bytes", lambda: ram * GB)

    build()
    return build


@pytest.fixture
def full_study(tmp_path, monkeypatch, hardware):
    """The full preset as its check would leave it, with changes. No tokenizer is needed."""
    monkeypatch.setattr(Chat, "load", lambda pin, context_tokens: Chat(pin.name, None, (1,), context_tokens))
    numbers = count()

    def make(**changes):
        study = Study(tmp_path / f"study-{next(numbers)}")
        study.data.mkdir(parents=True)
        (study.data / "topics").symlink_to(ROOT / "data" / "topics")
        shutil.copy(ROOT / "params.yaml", study.params_path)
        if changes:
            edit_params(study.params_path, [(key.replace("__", "."), v) for key, v in changes.items()])
        record_pins(study, FULL)
        return study

    return make


@pytest.fixture
def attached(monkeypatch):
    """A running server of the defender's model, which the environment names."""
    server = vllm_stand_in.StandIn("llama", "sesame")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SPARRING_VLLM_URL_DEFENDER", server.url)
    monkeypatch.setenv("SPARRING_VLLM_KEY_DEFENDER", server.key)
    yield server
    server.shutdown()
    server.server_close()
