import json

import polars as pl
import pytest

from sparring.files import MAX_TEXT_CHARACTERS, read_rows, write_rows
from sparring.process.errors import SparringError


def user(text):
    return {"role": "user", "content": text}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


TWO = [user("a"), assistant("b"), user("c"), assistant("d")]
CALL = assistant(None, tool_calls=[{"id": "1"}], reasoning_content="Look it up.")


@pytest.mark.parametrize(
    ("row", "columns", "expected"),
    [
        ({"prompt": "a", "response": "b"}, {}, [("a", "b")]),
        ({"messages": TWO}, {}, [("a", "b"), ("c", "d")]),
        ({"messages": [user("a"), CALL, {"role": "tool", "content": 3}, assistant("b")]}, {}, [("a", "b")]),
        ({"messages": [user("a"), assistant("")]}, {}, [("a", "")]),
        ({"messages": [user("a"), CALL]}, {}, [("a", None)]),
        ({"messages": TWO[:3], "response": "d"}, {}, [("a", "b"), ("c", "d")]),
        ({"messages": TWO[:3], "response": "d"}, {"response": "response"}, [("c", "d")]),
        ({"messages": TWO, "x": "y"}, {"prompt": "x"}, [("a", "b"), ("y", "d")]),
        ({"messages": 2, "prompt": "a", "response": "b"}, {}, [("a", "b")]),
        ({"prompt": TWO[:3], "completion": TWO[3:]}, {}, [("a", "b"), ("c", "d")]),
        ({"prompt": TWO[:3], "chosen": TWO[3:]}, {"response": "chosen"}, [("c", "d")]),
        ({"prompt": "a", "completion": TWO[1:]}, {}, [("a", "b"), ("c", "d")]),
    ],
)
def test_a_row_lists_every_answer_that_it_holds(read, row, columns, expected):
    rows = read("a.jsonl", json.dumps(row), columns=columns)
    assert rows.exchanges == [expected]
    assert (*rows.values("prompt"), *rows.values("response")) == expected[-1]
    assert (rows.table.to_dicts(), rows.failures) == ([row], [None])


@pytest.mark.parametrize("suffix", [".csv", ".json", ".parquet"])
@pytest.mark.parametrize("row", [{"messages": TWO}, {"prompt": TWO[:3], "completion": TWO[3:]}])
def test_earlier_answers_survive_saving_and_need_no_prompts(read, tmp_path, suffix, row):
    write_rows(read("a.jsonl", json.dumps(row)).table, path := tmp_path / f"b{suffix}")
    assert read_rows(path, ["prompt", "response"]).exchanges == [[("a", "b"), ("c", "d")]]
    assert read_rows(path, ["response"]).exchanges == [[(None, "b"), (None, "d")]]


def test_a_conversational_prompts_answers_count_beside_a_plain_completion(read):
    rows = read("a.jsonl", json.dumps({"prompt": TWO[:3], "completion": "d"}), need=["response"])
    assert rows.exchanges == [[(None, "b"), (None, "d")]]


def test_parquet_may_hold_chats_as_structs(tmp_path):
    pl.DataFrame([{"prompt": TWO[:3], "completion": TWO[3:]}]).write_parquet(tmp_path / "a.parquet")
    assert read_rows(tmp_path / "a.parquet", ["prompt", "response"]).exchanges == [[("a", "b"), ("c", "d")]]


def test_an_answer_that_looks_like_a_chat_stays_text(read):
    texts = [json.dumps(TWO), "b"]
    rows = read("a.json", json.dumps([{"response": text} for text in texts]), need=["response"])
    assert rows.values("response") == texts


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        (assistant([{"type": "text", "value": "b"}]), "b"),
        (assistant({"text": "b"}), "b"),
        (assistant(None, refusal="No."), "No."),
        (assistant([{"type": "refusal", "refusal": "No."}]), "No."),
        ({"from": "gpt", "value": "b"}, "b"),
        ({"role": "model", "parts": [{"text": "t", "thought": True}, {"text": "b"}]}, "<think>t</think>b"),
        (assistant("b", reasoning_content="t"), "<think>t</think>b"),
        (assistant(None, reasoning="t</think>u"), "<think>t u</think>"),
        (assistant([{"type": "thinking", "thinking": "t"}, "b"]), "<think>t</think>b"),
        (assistant([{"type": "reasoning", "reasoning": "cipher", "redacted": True}, "b"]), "b"),
    ],
)
def test_an_answer_is_found_wherever_a_format_keeps_it(read, turn, expected):
    assert read("a.jsonl", json.dumps({"messages": [user("a"), turn]})).exchanges == [[("a", expected)]]


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (assistant([{"type": "text", "body": "secret"}]), "part of type 'text'.*'type', 'body'"),
        (assistant([{"type": "prose", "text": "secret"}]), "part of type 'prose'"),
        (assistant([{"body": "secret"}]), "keys 'body'"),
        (assistant([{"type": ["secret"]}]), "a list under 'type'"),
        (assistant(3), "content is not text"),
        ({"role": "assistant", "message": "secret"}, "keys 'role', 'message'"),
        ({"role": "baker", "content": "secret"}, "unknown role 'baker'"),
        ({"speaker": "assistant", "content": "secret"}, "keys 'speaker', 'content'"),
        (assistant("x" * (MAX_TEXT_CHARACTERS + 1)), "200,001 characters"),
    ],
)
def test_a_turn_that_cannot_be_read_is_an_error_even_early_in_a_chat(read, turn, message):
    with pytest.raises(SparringError, match=f"line 1, column 'messages',.*{message}") as error:
        read("a.jsonl", json.dumps({"messages": [user("a"), turn, *TWO]}))
    assert "secret" not in error.value.message


def test_nesting_is_refused_on_reading_unless_it_can_be_written(read, tmp_path):
    def nested(depth):
        return '{"response": "a", "more": ' + "[" * depth + "]" * depth + "}"

    write_rows(read("a.jsonl", nested(100), need=["response"]).table, tmp_path / "b.jsonl")
    assert (tmp_path / "b.jsonl").read_text().strip() == nested(100)
    for depth in (101, 600):
        with pytest.raises(SparringError, match="line 1, is nested too deeply"):
            read("a.jsonl", nested(depth), need=["response"])
