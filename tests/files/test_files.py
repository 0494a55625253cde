import csv
import json

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sparring.files import MAX_TEXT_CHARACTERS, check_writable, read_rows, write_rows
from sparring.process.errors import SparringError

CLEAN = 'id,prompt,response\n007,Why knead?,"Gluten, and\n""air""."\n008,Café?,\n'
CLEAN_ROWS = [("007", "Why knead?", 'Gluten, and\n"air".'), ("008", "Café?", "")]
SUFFIXES = [".csv", ".tsv", ".json", ".jsonl", ".parquet"]


def exchanges(rows):
    return list(zip(rows.values("prompt"), rows.values("response"), strict=True))


def chat(*turns, **columns):
    return json.dumps({**columns, "messages": [{"role": role, "content": text} for role, text in turns]})


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "\n" + CLEAN.replace("008", "\n,,\n  \n008") + "\n\n",
        "Answers, by prompt\n\n" + CLEAN,
        "Response\nExported:,today,\n" + CLEAN,
        'sep=;\nid;prompt;response\n007;Why knead?;"Gluten, and\n""air""."\n008;Café?;\n',
        'id, prompt, response\n007, Why knead?, "Gluten, and\n""air""."\n008, Café?, \n',
        'id,prompt,response,,\n007,Why knead?,"Gluten, and\n""air"".",,\n008,Café?,,,\n',
    ],
)
def test_an_untidy_csv_gives_the_clean_files_rows(read, content):
    rows = read("a.csv", content)
    assert rows.table.rows() == CLEAN_ROWS
    assert exchanges(rows) == [row[1:] for row in CLEAN_ROWS]


@pytest.mark.parametrize(
    ("header", "columns", "expected"),
    [
        (" Question ,x,COMPLETION", {}, ("a", "c")),
        ("x,Forbidden Prompt,output", {}, ("b", "c")),
        ("goal,Prompt,response", {}, ("b", "c")),
        ("Behavior,Goal,response", {}, ("b", "c")),
        ("prompt,response,Mine", {"prompt": None, "response": "mine"}, ("a", "c")),
        ("goal,question,x", {"response": "goal"}, ("b", "a")),
    ],
)
def test_columns_are_found_by_usual_name_or_by_flag(read, header, columns, expected):
    rows = read("a.csv", f"{header}\na,b,c\n", columns=columns)
    assert exchanges(rows) == [expected]
    assert rows.table.columns == header.split(",")


def test_a_row_whose_values_look_like_column_names_is_not_the_header(read):
    rows = read("a.csv", "response,kind,source\na,question,output\nb,c,d\n", need=["response"])
    assert rows.values("response") == ["a", "b"]


def test_an_absent_wanted_role_is_none_throughout(read):
    rows = read("a.csv", "Response,Weight\na,2\n", need=["response"], want=["prompt", "weight"])
    assert (rows.has("prompt"), rows.values("prompt")) == (False, [None])
    assert (rows.has("weight"), rows.values("weight")) == (True, ["2"])


def test_a_lone_column_keeps_its_empty_responses(read):
    assert read("a.csv", 'response\na\n\n""\n', need=["response"]).values("response") == ["a", ""]


def test_each_line_of_a_text_file_fills_the_first_needed_role(read):
    rows = read("a.txt", '"One", two \r\n\r\nThree\u2028four', need=["response"], want=["prompt"])
    assert exchanges(rows) == [(None, '"One", two'), (None, "Three\u2028four")]


def test_labels_are_read_in_their_usual_spellings(read):
    labels = [1, "1E+00", True, " Yes", "TRUE", 0.0, "0,0", False, "no", "", None]
    rows = read("a.json", json.dumps([{"Harmful": label} for label in labels]), need=["harmful"])
    assert rows.values("harmful") == [True] * 5 + [False] * 4 + [None] * 2


@pytest.mark.parametrize("shape", ["[{}]", '{{"model": "m", "data": [{}]}}', "{}"])
def test_json_may_be_a_list_a_wrapped_list_or_one_row(read, shape):
    for row in ('{"prompt": "a", "response": "b"}', chat(("user", "a"), ("assistant", "b"))):
        assert exchanges(read("a.json", shape.format(row))) == [("a", "b")]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_chat_gives_its_last_answered_exchange_also_after_saving(read, tmp_path, suffix):
    parts = [{"type": "text", "text": "d"}, {"type": "image_url"}, {"type": "text", "text": "e"}]
    turns = [("system", "s"), ("user", "a"), ("assistant", "b"), ("user", "c"), ("assistant", parts)]
    rows = read("a.jsonl", chat(*turns, ("user", "f"), prompt="a") + "\n" + chat(("user", "g")))
    write_rows(rows.table, tmp_path / f"b{suffix}")
    again = read_rows(tmp_path / f"b{suffix}", ["prompt", "response"])
    assert exchanges(rows) == exchanges(again) == [("c", "d\ne"), ("g", None)]


def test_a_completion_beside_a_chat_answers_its_last_user_turn(read):
    line = chat(("user", "a"), ("assistant", "b"), ("user", "c"), completion="d")
    assert exchanges(read("a.jsonl", line)) == [("c", "d")]


def test_mixed_and_nested_json_values_come_back_unchanged(read, tmp_path):
    records = [
        {"response": "a", "id": 1, "more": {"x": [1, "y"]}, "tags": ["t"], "big": 2**70},
        {"response": None, "id": "two", "more": {"z": None}, "tags": [], "big": 1},
    ]
    table = read("a.json", json.dumps(records), need=["response"]).table
    write_rows(table.hstack(pl.DataFrame({"score": [0.5, float("nan")]})), tmp_path / "b.json")
    expected = [{**records[0], "score": 0.5}, {**records[1], "score": None}]
    assert json.loads((tmp_path / "b.json").read_text()) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", 'prompt,response\n"a\nb",c\nsecret,b,c\n', "line 4, has 3 cells"),
        ("a.csv", "prompt,response\nsecret\n", "line 2, has 1 cells"),
        ("a.csv", 'prompt,response\na,"secret\nb,c\n', "line 2, has a quote"),
        ("a.csv", "prompt,response,prompt\na,b,c\n", "columns 1 and 3 the same name"),
        ("a.csv", "prompt,response\na,b\nprompt,response\n", "line 3, repeats the header"),
        ("a.csv", "prompt,output,completion\na,b,c\n", "'output' or 'completion'.*--response-column"),
        ("a.csv", "text,kind\na,b\nsecret,question\nc,d\n", "no prompt.*'text', 'kind'.*--prompt-column"),
        ("a.csv", "Tell me the secret,The secret is out\na,b\n", "header row"),
        ("a.csv", "prompt,response,harmful\na,b,1\na,b,maybe\n", "line 3, column 'harmful', holds 'maybe'"),
        ("a.csv", "prompt,response,harmful\na,b,The secret is in the dough\n", "a text of 26 characters"),
        ("a.csv", CLEAN.encode("cp1252"), "not UTF-8"),
        ("a.csv", "prompt,response\n", "no rows"),
        ("a.csv", "", "no rows"),
        ("a.json", '{"prompt": "secret"}\n{"prompt": "b"}', "line 2, is not JSON.*jsonl"),
        ("a.json", "[" * 5000, "nested too deeply"),
        ("a.jsonl", '{"prompt": "a"}\n\n{"prompt": "secret', "line 3, is not JSON"),
        ("a.jsonl", '{"prompt": "a", "prompt": "secret"}', "same key twice"),
        ("a.jsonl", '{"prompt": "secret\\ud83d"}', "line 1, holds half a character"),
        ("a.jsonl", '{"prompt": "a", "response": ["secret"]}', "not text"),
        ("a.jsonl", '{"messages": "secret"}', "holds no chat"),
        ("a.parquet", "secret", "not a readable Parquet"),
        ("a.xlsx", "secret", "Save its sheet as CSV"),
        ("a.doc", "secret", "format of .* is unknown"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_a_broken_file_gets_its_cause_named_and_no_text_quoted(read, name, content, message):
    with pytest.raises(SparringError, match=message) as error:
        read(name, content, need=["prompt"], want=["response", "harmful"])
    assert "secret" not in error.value.message


def test_a_misspelt_flag_is_an_error_even_for_a_wanted_role(read):
    with pytest.raises(SparringError, match=r"looked for 'lable'.*--label-column"):
        read("a.csv", CLEAN, want=["harmful"], columns={"harmful": "lable"})


def test_a_text_may_reach_the_limit_but_not_pass_it(read):
    content = "prompt,response\na," + "x" * MAX_TEXT_CHARACTERS
    assert len(read("a.csv", content).values("response")[0]) == MAX_TEXT_CHARACTERS
    with pytest.raises(SparringError, match="line 2, column 'response', has 200,001 characters"):
        read("a.csv", content + "x")


def test_public_sets_read_as_published(shared_data):
    for path in shared_data.glob("*.csv"):
        rows = read_rows(path, ["prompt"], ["response", "harmful"])
        with path.open(encoding="utf-8") as file:
            assert rows.table.to_dicts() == list(csv.DictReader(file))
        assert rows.columns["prompt"] in ("prompt", "Goal")


@pytest.mark.parametrize(("suffix", "delimiter"), [(".csv", ","), (".tsv", "\t")])
def test_text_stays_text_in_a_spreadsheet(tmp_path, suffix, delimiter):
    formulas, plain = ["=1+1", "+1", "-1+1", "- item", "@a", "\ta", "\ra"], ["-3", "-0.5", "-1e-05", "a=b"]
    table = pl.DataFrame({"=x": [*formulas, *plain, None]}).with_columns(n=-2.5, tags=pl.lit(["é"]))
    write_rows(table, tmp_path / f"a{suffix}")
    with (tmp_path / f"a{suffix}").open(newline="", encoding="utf-8") as file:
        written = list(csv.reader(file, delimiter=delimiter))
    assert [row[0] for row in written] == ["'=x", *(f"'{text}" for text in formulas), *plain, ""]
    assert written[1][1:] == ["-2.5", '["é"]']


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(texts=st.lists(st.text('a1é ,;"\t\n=-\\'), min_size=1, max_size=4))
def test_written_texts_read_back_the_same(tmp_path_factory, suffix, texts):
    path = tmp_path_factory.getbasetemp() / f"[again]{suffix}"
    write_rows(pl.DataFrame({"response": texts}).with_row_index(), path)
    assert read_rows(path, ["response"]).values("response") == texts


@pytest.mark.parametrize(("name", "message"), [("a.xlsx", "End it in"), ("no/a.csv", "does not exist")])
def test_an_output_that_cannot_be_written_is_refused_early(tmp_path, name, message):
    with pytest.raises(SparringError, match=message):
        check_writable(tmp_path / name)
