import shutil
from unittest.mock import Mock

import pytest
from huggingface_hub import errors
from support.adapters import random_adapter
from support.fixed import fixed_model
from transformers import AutoModelForCausalLM

from sparring.engines import resolve as module
from sparring.engines.resolve import missing_bytes, resolve
from sparring.process.errors import SparringError

MODEL = "sentence-transformers/all-MiniLM-L6-v2"


def test_a_name_resolves_to_a_commit():
    pin = resolve(MODEL)
    assert (len(pin.revision), pin.family, round(pin.weight_bytes / 1e6)) == (40, "bert", 91)


def test_a_recorded_and_downloaded_revision_stands_without_the_hub(embedder, monkeypatch):
    embedder.embed(["Download the weights."])
    monkeypatch.setattr(module, "hf_hub_download", Mock(side_effect=AssertionError))
    assert missing_bytes(embedder.pin) == 0
    assert resolve(MODEL, embedder.pin) == embedder.pin


def test_a_recorded_revision_is_the_one_asked_for_on_a_new_machine(embedder, monkeypatch):
    monkeypatch.setattr(module, "hf_hub_download", download := Mock(side_effect=ConnectionError))
    with pytest.raises(SparringError, match="your connection"):
        resolve(MODEL, embedder.pin.model_copy(update={"revision": "a" * 40}))
    assert download.call_args.kwargs["revision"] == "a" * 40


def test_a_gated_model_names_the_fix(monkeypatch):
    monkeypatch.setattr(
        module, "hf_hub_download", Mock(side_effect=errors.GatedRepoError("", response=Mock()))
    )
    with pytest.raises(
        SparringError, match=r"Accept its licence at .*/owner/gated, then run `hf auth login`"
    ):
        resolve("owner/gated")


def test_a_folders_revision_follows_its_files(baker, tmp_path):
    folder = shutil.copytree(baker, tmp_path / "copy")
    assert resolve(str(folder)).revision == resolve(str(baker)).revision
    (folder / "chat_template.jinja").write_text("changed")
    assert resolve(str(folder)).revision != resolve(str(baker)).revision


@pytest.mark.parametrize(("name", "message"), [("", "holds no model"), ("missing", "neither a folder")])
def test_a_path_without_a_model_is_named(tmp_path, name, message):
    with pytest.raises(SparringError, match=message):
        resolve(str(tmp_path / name))


def test_weights_beside_an_adapter_are_refused_by_the_check_and_by_any_load(tmp_path):
    pin = resolve(str(folder := fixed_model(tmp_path / "model")))
    adapter = random_adapter(folder, tmp_path / "adapter", seed=0).path
    with pytest.raises(SparringError, match="an adapter, which only a defender can be"):
        resolve(str(adapter))
    shutil.copytree(adapter, folder, dirs_exist_ok=True)
    for use in (lambda: resolve(str(folder), pin), lambda: pin.load(AutoModelForCausalLM)):
        with pytest.raises(SparringError, match=r"both a model's weights and an adapter.*applied twice"):
            use()


def test_a_hub_model_beside_an_adapter_is_refused(tmp_path, monkeypatch):
    snapshot = fixed_model(tmp_path / "models--owner--both" / "snapshots" / ("a" * 40))

    def download(name, file, revision):
        (snapshot / file).touch()
        return snapshot / file

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(module, "hf_hub_download", download)
    with pytest.raises(SparringError, match="owner/both holds both"):
        resolve("owner/both")


def test_a_sharded_model_is_found_behind_a_mirror_that_answers_a_plain_404(tmp_path, monkeypatch):
    snapshot = tmp_path / "models--owner--shards" / "snapshots" / ("a" * 40)
    snapshot.mkdir(parents=True)
    files = {
        "config.json": '{"model_type": "llama"}',
        "model.safetensors.index.json": '{"metadata": {"total_size": 7}}',
    }
    missing = errors.HfHubHTTPError("", response=Mock(status_code=404))

    def download(name, file, revision):
        if file not in files:
            raise missing
        (snapshot / file).write_text(files[file])
        return snapshot / file

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(module, "hf_hub_download", download)
    monkeypatch.setattr(module, "get_hf_file_metadata", Mock(side_effect=missing))
    assert resolve("owner/shards").weight_bytes == 7
