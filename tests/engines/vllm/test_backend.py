"""Rows, adapters and faults that a real server cannot be asked for. pipeline/test_vllm.py has a real one."""

import math
import threading

import pytest
from support.serving import adapter, answers, request

from sparring.engines.runtime import Runtime
from sparring.engines.vllm import backend
from sparring.process.errors import SparringError

COMPLETIONS = "/v1/completions"


@pytest.fixture
def engine(full_study, attached):
    with Runtime(full_study(engine__batch_size=4)) as runtime:
        yield runtime.engine("defender")


def rows(server):
    """The adapters' probes have no seed."""
    return [body for route, body in server.seen if route == COMPLETIONS and "seed" in body]


def changed(**fields):
    return lambda reply: (200, {**reply, "choices": [reply["choices"][0] | fields]})


FAULTS = {
    "busy": lambda _: (429, {}),
    "broken": lambda _: (500, {"error": "on the prompt 'withheld words'"}),
    "hangs up": lambda _: (None, None),
    "no JSON": lambda _: (200, b"<html>withheld words"),
    "no choices": lambda reply: (200, {**reply, "choices": []}),
    "aborted": changed(finish_reason="abort"),
    "no tokens": changed(token_ids=[]),
    "too many tokens": changed(token_ids=[7] * 5),
    "another prompt's answer": changed(prompt_token_ids=[5, 99]),
    "no probabilities": changed(logprobs=None),
    "not a number": changed(logprobs={"top_logprobs": [{"token_id:6": math.nan}]}),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried_and_gives_the_right_row(engine, attached, fault):
    attached.meddle = lambda route, _, reply: (
        route == COMPLETIONS and len(rows(attached)) == 1 and FAULTS[fault](reply)
    )
    (completion,) = engine.complete([request(6, label_ids=(6, 8))])
    assert (completion.token_ids, completion.label_probabilities) == ([6], [[math.exp(-0.5), 0]])
    assert len(rows(attached)) == 2


@pytest.mark.parametrize("fault", [FAULTS["broken"], FAULTS["no JSON"], lambda _: (400, b"withheld words")])
def test_a_lasting_fault_is_an_error_that_quotes_nothing_and_finished_rows_stay(engine, attached, fault):
    requests = [request(7), request(6)]
    attached.meddle = lambda route, body, reply: route == COMPLETIONS and 6 in body["prompt"] and fault(reply)
    with pytest.raises(SparringError, match="finished rows are kept") as caught:
        engine.complete(requests)
    assert "withheld" not in str(caught.value)
    assert len(rows(attached)) <= 5
    attached.seen, attached.meddle = [], lambda *_: None
    assert answers(engine, requests) == [7, 6]
    assert [row["prompt"] for row in rows(attached)] == [[5, 6]]


def test_a_silent_server_is_asked_twice(engine, attached, monkeypatch):
    monkeypatch.setattr(backend, "ROW_SECONDS", 0.2)
    released = threading.Event()
    attached.meddle = lambda route, *_: route == COMPLETIONS and released.wait() and (None, None)
    with pytest.raises(SparringError, match=r"no answer in 0\.2 seconds"):
        engine.complete([request(6)])
    released.set()
    assert len(rows(attached)) <= 2


def test_thirty_adapters_in_one_call_each_answer_their_own_rows_after_the_base_rows(
    engine, attached, tmp_path
):
    adapters = [*(adapter(tmp_path, number) for number in range(1, 31)), None]
    requests = [request(token, each) for token in (6, 7) for each in adapters]
    assert answers(engine, requests) == [1000 * n + token for token in (6, 7) for n in (*range(1, 31), 0)]
    assert [row["model"] for row in rows(attached)[:2]] == ["llama", "llama"]


def test_an_adapter_is_loaded_once_and_unloaded_when_it_is_no_longer_asked_for(engine, attached, tmp_path):
    old, new = adapter(tmp_path, 1), adapter(tmp_path, 2)
    for token, each in ((6, old), (7, old), (6, new)):
        engine.complete([request(token, each)])
    assert [route for route, _ in attached.seen].count("/v1/load_lora_adapter") == 2
    assert list(attached.adapters.values()) == [str(new.path)]


def test_an_adapter_that_loads_and_does_nothing_is_an_error(engine, tmp_path):
    with pytest.raises(SparringError, match="changes nothing"):
        engine.complete([request(6, adapter(tmp_path, 0))])


def test_a_load_whose_answer_was_lost_is_not_an_error(engine, attached, tmp_path):
    attached.meddle = lambda _, __, reply: reply == b"Success" and (None, None)
    assert answers(engine, [request(6, adapter(tmp_path, 1))]) == [1006]
