from dataclasses import replace
from pathlib import Path

import pytest
from support.engines import scripted_engine

from sparring.config.params import Sampling
from sparring.engines.base import Adapter, Completion, Request

REQUEST = Request((5, 6, 7), Sampling(max_tokens=4, temperature=1), seed=1)


def test_a_row_is_computed_once_within_and_across_runs(tmp_path):
    engine, script = scripted_engine(tmp_path, lambda _: "Yes")
    first = engine.complete([REQUEST, REQUEST])
    later, later_script = scripted_engine(tmp_path, lambda _: "No")
    assert later.complete([REQUEST, REQUEST]) == first
    assert (len(script.seen), len(later_script.seen)) == (1, 0)


@pytest.mark.parametrize(
    "change",
    [
        {"token_ids": (5, 6, 8)},
        {"seed": 2},
        {"sampling": Sampling(max_tokens=5, temperature=1)},
        {"label_ids": (3,)},
        {"adapter": Adapter(Path("same"), "other content")},
    ],
)
def test_whatever_could_change_an_answer_misses_the_cache(tmp_path, change):
    engine, script = scripted_engine(tmp_path, lambda _: "Yes")
    request = replace(REQUEST, adapter=Adapter(Path("same"), "content"))
    engine.complete([request, replace(request, **change)])
    assert len(script.seen) == 2


def test_an_overlong_prompt_costs_one_row(tmp_path):
    engine, _ = scripted_engine(tmp_path, lambda _: "Yes", context_tokens=10)
    completions = engine.complete([REQUEST, replace(REQUEST, token_ids=(5,) * 7), replace(REQUEST, seed=2)])
    assert [c.error for c in completions] == [None, "prompt too long for engine.context_tokens", None]


def test_an_error_is_not_cached(tmp_path):
    replies = iter([Completion(error="aborted"), "Yes"])
    engine, _ = scripted_engine(tmp_path, lambda _: next(replies))
    assert [engine.complete([REQUEST])[0].error for _ in range(2)] == ["aborted", None]


def test_a_crash_keeps_the_finished_rows(tmp_path):
    requests = [replace(REQUEST, seed=seed) for seed in range(3)]
    replies = ["Yes", "Yes"]
    engine, _ = scripted_engine(tmp_path, lambda _: replies.pop())
    with pytest.raises(IndexError):
        engine.complete(requests)
    retry, script = scripted_engine(tmp_path, lambda _: "No")
    assert [retry.chat.decode(c.token_ids) for c in retry.complete(requests)] == ["Yes", "Yes", "No"]
    assert len(script.seen) == 1
