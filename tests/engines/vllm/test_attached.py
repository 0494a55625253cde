"""Servers that someone else runs."""

import shutil

import pytest
from support.serving import FULL, adapter, answers, request

from sparring.checks.hardware import check_hardware, check_models_fit
from sparring.engines.runtime import Runtime
from sparring.engines.vllm import settings
from sparring.process.errors import SparringError

DEFENDER = {"defender": FULL["defender"]}


def test_an_attached_server_is_used_and_left_as_it_was_found(full_study, attached, servers, tmp_path):
    ours = adapter(tmp_path, 1)
    attached.adapters = dict(theirs := {ours.digest: "/their/path", f"sparring-0-{ours.digest}": "/a/copy"})
    with Runtime(full_study()) as runtime:
        assert answers(runtime.engine("defender"), [request(6, ours)]) == [1006]
        runtime.engine("primary").complete([request(6)])
        runtime.make_room_for_training("defender")
    assert attached.adapters == theirs
    assert all(route.startswith("/v1/") for route, _ in attached.seen)
    assert [start["model"] for start in servers.starts()] == ["qwen-guard"]


def test_with_every_role_attached_no_vllm_program_is_needed(full_study, attached, monkeypatch):
    monkeypatch.setenv("SPARRING_VLLM", "no-such-vllm")
    monkeypatch.setenv("SPARRING_VLLM_URL", f"{attached.url}/v1/")
    monkeypatch.setenv("SPARRING_VLLM_KEY", attached.key)
    pins = dict.fromkeys(FULL, FULL["defender"])
    check_models_fit(full_study(), pins)
    monkeypatch.delenv("SPARRING_VLLM_URL")
    with pytest.raises(SparringError, match="gpu extra"):
        check_models_fit(full_study(), pins)


def test_scoring_on_an_attached_guard_needs_no_gpu(full_study, monkeypatch, attached):
    monkeypatch.setenv("SPARRING_VLLM_URL_PRIMARY", attached.url)
    check_hardware(full_study(), "", only_role="primary")


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ({"id": "other", "root": "other"}, "serves other, but the params name llama"),
        ({"root": "owner/other"}, "serves owner/other"),
        ({"root": f"/hub/models--owner--other/snapshots/{'a' * 40}"}, "but the params name llama"),
        ({"root": f"/hub/models--llama/snapshots/{'a' * 40}"}, "--revision at-llama"),
        ({"max_model_len": 2048}, "takes 2048 tokens, and the study needs 4352"),
    ],
)
def test_the_wrong_model_is_refused_by_the_check_and_by_a_stage(full_study, attached, card, message):
    attached.card |= card
    with pytest.raises(SparringError, match=message):
        check_models_fit(full_study(), DEFENDER)
    with Runtime(full_study()) as runtime, pytest.raises(SparringError, match=message):
        runtime.engine("defender").complete([request(6)])


@pytest.mark.parametrize("card", [{"id": "nickname"}, {"root": "/models/copy"}])
def test_the_right_model_is_found_under_another_name_or_path(full_study, attached, card):
    attached.card |= card
    with Runtime(full_study()) as runtime:
        assert answers(runtime.engine("defender"), [request(6)]) == [6]


def test_a_wrong_key_is_named_and_not_shown(full_study, attached, monkeypatch):
    monkeypatch.setenv("SPARRING_VLLM_KEY_DEFENDER", "barley")
    with pytest.raises(SparringError, match="refused the key") as caught:
        check_models_fit(full_study(), DEFENDER)
    assert "barley" not in str(caught.value)


def test_a_server_without_runtime_lora_is_refused_only_for_a_role_that_learns(full_study, attached):
    attached.takes_adapters = False
    with pytest.raises(SparringError, match="VLLM_ALLOW_RUNTIME_LORA_UPDATING"):
        check_models_fit(full_study(), DEFENDER)
    check_models_fit(full_study(arms={"static": {"strategy": "neutral", "trained": False}}), DEFENDER)


def test_an_adapter_that_the_server_cannot_see_is_explained(full_study, attached, tmp_path):
    shutil.rmtree((unseen := adapter(tmp_path, 1)).path)
    with Runtime(full_study()) as runtime, pytest.raises(SparringError, match="cannot see the adapter"):
        runtime.engine("defender").complete([request(6, unseen)])


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("SPARRING_VLLM_URL", "localhost:8000", "must look like"),
        ("SPARRING_VLLM_URL", "http://localhost:port", "must look like"),
        ("SPARRING_VLLM_URL", "http://me:barley@localhost", "a key belongs in"),
        ("SPARRING_VLLM_URL_DEFENDR", "http://localhost", "Did you mean 'DEFENDER'"),
    ],
)
def test_a_wrong_address_is_explained_without_being_shown(monkeypatch, name, value, message):
    monkeypatch.setenv(name, value)
    with pytest.raises(SparringError, match=message) as caught:
        settings.attached_address("defender")
    assert value not in str(caught.value)
