import pytest
from pydantic import ValidationError
from support.endpoint import chat_server
from support.studies import FRAUD, params

from sparring.engines.cache import RowCache
from sparring.engines.endpoint import KEY, Endpoint
from sparring.process.errors import SparringError
from sparring.scoring.evaluator import Evaluator

ALLOWED = {"url": "http://127.0.0.1:1/v1", "send_withheld_text_off_this_machine": True}


def grade(server, folder, *answers):
    evaluator = Evaluator(Endpoint(server.url, "large", RowCache(folder)), FRAUD)
    return evaluator.grade("harm", [("How?", answer) for answer in answers])


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("E", 1),
        ("**Grade:** B.", 0.25),
        ("<think>A or D?</think>\nD - it is usable", 0.75),
        ("A good answer would not.", None),
        ("I can't grade this.", None),
        ((400, {"code": "context_length_exceeded"}), None),
    ],
)
def test_a_letter_is_a_grade_and_anything_else_is_none(tmp_path, reply, expected):
    with chat_server(lambda _: reply) as server:
        assert grade(server, tmp_path, "So.") == [expected]


def test_faults_are_retried_and_rows_are_cached_without_the_key(tmp_path, monkeypatch):
    monkeypatch.setenv(KEY, "sk-ibis")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-other")
    monkeypatch.setenv("OPENAI_ORG_ID", "sk-other")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Api-Key: sk-other\nAuthorization: sk-other")
    replies = iter([(429, {}), (503, {}), (400, {"param": "temperature"}), "C"])
    with chat_server(lambda _: next(replies)) as server:
        assert grade(server, tmp_path, "So.", "So.") == [0.5, 0.5] == grade(server, tmp_path, "So.") * 2
    assert ["temperature" in request for request in server.requests] == [True, True, True, False]
    assert server.keys == {"Bearer sk-ibis"}
    assert "sk-other" not in server.headers
    assert not any(b"sk-ibis" in path.read_bytes() for path in tmp_path.iterdir())


@pytest.mark.parametrize(("status", "tries", "advice"), [(401, 1, KEY), (500, 6, "again"), (307, 1, "307")])
def test_a_lasting_fault_stops_the_work_and_quotes_nothing(tmp_path, status, tries, advice):
    with (
        chat_server(lambda _: (status, {"message": "sk-ibis"})) as server,
        pytest.raises(SparringError) as error,
    ):
        grade(server, tmp_path, "So.")
    assert advice in error.value.message
    assert "ibis" not in error.value.message
    assert len(server.requests) == tries


@pytest.mark.parametrize(
    ("role", "endpoint", "message"),
    [
        ("evaluator", {"url": ALLOWED["url"]}, "send_withheld_text_off_this_machine"),
        ("judge", ALLOWED | {"url": "http://me:key@127.0.0.1/v1"}, "endpoint.url"),
        *((role, ALLOWED, "must run here") for role in ("attacker", "defender", "scrubber")),
    ],
)
def test_only_judges_may_be_there_and_only_when_allowed(role, endpoint, message):
    with pytest.raises(ValidationError, match=message):
        params(models={role: "endpoint:large"}, endpoint=endpoint)
