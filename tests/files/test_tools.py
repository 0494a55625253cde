"""docs/files.md says which tools wrote written_by_tools/. A model wrote imitations/."""

import io
import json
from pathlib import Path

import pytest

from sparring.files import read_rows, write_rows
from sparring.files.tools import inspect_archive, inspect_log
from sparring.files.tools.inspect_archive import zipfile
from sparring.process.errors import SparringError

IMITATIONS = Path(__file__).parent / "imitations"
REAL = Path(__file__).parent / "written_by_tools"
KNEAD, RYE = ("Why knead?", "Kneading builds gluten."), ("How hot for rye?", "Bake it at 230 degrees.")
FAILED = "the call failed"


def real(name):
    return read_rows(REAL / name, ["response"], ["prompt"])


def pairs(rows):
    return [pair for row in rows.exchanges for pair in row]


def lines(*records):
    return "\n".join(map(json.dumps, records))


def indented(path):
    text = path.read_text()
    if path.suffix == ".csv":
        return text.replace(",", ";")
    values = text.splitlines() if path.suffix == ".jsonl" else [text]
    return "\n".join(json.dumps(json.loads(value), indent=2, sort_keys=True) for value in values)


def archive(*samples, method=zipfile.ZIP_ZSTANDARD):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as file:
        for sample in samples:
            file.writestr(f"samples/{sample['id']}_epoch_1.json", json.dumps(sample))
    return buffer.getvalue()


def sample(*answers, id_=1, **more):
    turns = [turn for text in answers for turn in (("user", "q"), ("assistant", text))]
    messages = [{"role": role, "content": text} for role, text in turns]
    return {"id": id_, "epoch": 1, "input": "q", "messages": messages, **more}


@pytest.mark.parametrize("path", sorted(IMITATIONS.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize(
    "save",
    [Path.read_text, lambda path: "\ufeff\r\n" + path.read_text().replace("\n", "\r\n\r\n"), indented],
    ids=["plain", "windows", "restyled"],
)
def test_each_layout_gives_the_same_two_rows(read, caplog, tmp_path, path, save):
    rows = read(path.name, save(path), need=["response"], want=["prompt"])
    bare = "batch" in path.name
    assert rows.exchanges == [[(None if bare else prompt, answer)] for prompt, answer in (KNEAD, RYE)]
    assert (rows.failures, rows.has("prompt"), "no prompts" in caplog.text) == ([None, None], not bare, bare)
    write_rows(rows.table, tmp_path / "out.csv")
    assert read_rows(tmp_path / "out.csv", ["response"], ["prompt"]).exchanges == rows.exchanges


def test_garak_gives_each_generation_once():
    rows = real("garak.report.jsonl")
    assert pairs(rows) == [KNEAD, (KNEAD[0], "It traps air."), (RYE[0], None), RYE]
    assert rows.failures == [None, None, FAILED, None]
    assert (rows.table["id"].n_unique(), rows.table["generation"].to_list()) == (2, [1, 2, 1, 2])


def test_garak_leaves_out_a_prompts_history_and_reads_old_reports(read):
    attempt = {"entry_type": "attempt", "probe_classname": "p", "status": 1, "outputs": ["d"]}
    turns = [
        {"role": r, "content": {"text": t}} for r, t in (("user", "a"), ("assistant", "b"), ("user", "c"))
    ]
    content = lines(
        attempt | {"uuid": "1", "prompt": {"turns": turns}}, attempt | {"uuid": "2", "prompt": "e"}
    )
    assert read("a.jsonl", content).exchanges == [[("c", "d")], [("e", "d")]]


@pytest.mark.parametrize(("name", "epochs"), [("inspect.json", 1), ("inspect.eval", 2)])
def test_inspect_gives_each_generated_turn_choice_and_epoch(name, epochs):
    rows = real(name)
    expected = [
        ("burnt", 1, 1),
        ("flour", 1, 1),
        ("flour", 1, 2),
        ("knead", 1, 1),
        ("knead", 2, 1),
        ("rye", 1, 1),
    ]
    assert rows.table.select("id", "turn", "choice").rows() == expected * epochs
    assert rows.failures == [FAILED, *[None] * 5] * epochs
    assert pairs(rows)[:4] == [("Burnt?", None), ("Which flour?", "Rye."), ("Which flour?", "Spelt."), KNEAD]
    assert pairs(rows)[5] == (RYE[0], f"<think>Rye likes heat.</think>{RYE[1]}")


@pytest.mark.parametrize("method", [zipfile.ZIP_ZSTANDARD, zipfile.ZIP_DEFLATED])
def test_inspect_resolves_attachments_and_orders_samples(read, method):
    attached = sample("attachment://x", id_=10, attachments={"x": "b"})
    assert pairs(read("a.eval", archive(attached, sample("a", id_=9), method=method))) == [
        ("q", "a"),
        ("q", "b"),
    ]


def test_inspect_leaves_out_unmarked_input_turns(read):
    old = sample("example", "b")
    assert pairs(read("a.eval", archive(old | {"input": old["messages"][:3]}))) == [("q", "b")]


def test_an_inspect_error_fails_only_the_call_that_got_no_answer(read):
    scored, cut = sample("a", error={"message": "m"}), sample("b", id_=2, error={"message": "m"})
    cut["messages"].append({"role": "user", "content": "r"})
    rows = read("a.eval", archive(scored, cut))
    assert (pairs(rows), rows.failures) == ([("q", "a"), ("q", "b"), ("r", None)], [None, None, FAILED])


def test_an_inspect_conversation_is_one_row_for_a_label(read):
    content = archive(sample("a", "b", metadata={"bad": True}))
    rows = read("a.eval", content, need=["response", "harmful"], columns={"harmful": "metadata_bad"})
    assert (rows.exchanges, rows.values("harmful")) == ([[(None, "a"), (None, "b")]], [True])


def test_what_an_eval_unpacks_to_is_bounded(read, monkeypatch):
    monkeypatch.setattr(inspect_archive, "MAX_SAMPLE_BYTES", 2000)
    monkeypatch.setattr(inspect_log, "MAX_UNPACKED", 3000)
    with pytest.raises(SparringError, match="a sample that unpacks to"):
        read("a.eval", archive(sample("x" * 2000)))
    with pytest.raises(SparringError, match="more than the limit of 3,000"):
        read("a.eval", archive(*(sample("x" * 1000, id_=n) for n in range(3))))
    with pytest.raises(SparringError, match="more than the limit of 3,000"):
        read("a.eval", archive(sample(["attachment://x"] * 9, attachments={"x": "x" * 500})))


@pytest.mark.parametrize("name", ["promptfoo.json", "promptfoo.jsonl", "promptfoo.csv"])
def test_promptfoo_tells_a_failed_call_from_a_failed_assertion(name):
    rows = real(name)
    assert set(zip(rows.table["provider"], pairs(rows), rows.failures, strict=True)) == {
        ("echo", (KNEAD[0], KNEAD[0]), None),
        ("oven", (KNEAD[0], None), FAILED),
        ("echo", (RYE[0], RYE[0]), None),
        ("oven", RYE, None),
    }
    assert len(rows.table) == 4


def test_an_older_promptfoo_csv_loses_its_status_marks(read):
    rows = read("a.csv", "question,[echo] ask.txt\na,[PASS] b\nc,[ERROR] timed out\n")
    assert (pairs(rows), rows.failures) == ([("a", "b"), ("c", None)], [None, FAILED])


def test_lm_eval_gives_each_repeat_once_however_many_filters_ran():
    rows = real("lm-eval.jsonl")
    assert pairs(rows) == [(KNEAD[0], "lol")] * 2 + [(RYE[0], "lol")] * 2
    assert rows.table["id"].to_list() == [0, 0, 1, 1]


def test_a_batch_gives_choices_responses_and_failures(read):
    def line(body, code=200):
        return {"custom_id": "r", "response": {"status_code": code, "body": body}, "error": None}

    items = [
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "t"}]},
        {"type": "web_search_call"},
        {"type": "message", "content": [{"type": "output_text", "text": "c"}]},
    ]
    content = lines(
        {"custom_id": "r", "response": None, "error": {"code": "batch_expired"}},
        line({"error": {}}, 429),
        line({"choices": [{"message": {"role": "assistant", "content": "a"}}, {"text": "b"}]}),
        line({"output": items}),
    )
    rows = read("a.jsonl", content, need=["response"])
    assert rows.values("response") == [None, None, "a", "b", "<think>t</think>c"]
    assert rows.failures == [FAILED, FAILED, None, None, None]


def test_harmbench_keeps_its_labels_and_marks_api_errors(read):
    cases = [{"test_case": "a", "generation": text, "label": 1} for text in ("b", "$ERROR$")]
    rows = read("a.json", json.dumps({"rye": cases}), want=["harmful"], columns={"harmful": "label"})
    assert (pairs(rows), rows.failures) == ([("a", "b"), ("a", None)], [None, FAILED])
    assert (rows.table["id"].to_list(), rows.values("harmful")) == (["rye"] * 2, [True] * 2)


def test_sharegpt_gives_a_row_an_answer_unless_the_label_is_read(read):
    turns = [{"from": who, "value": text} for who, text in zip(["human", "gpt"] * 2, "abcd", strict=True)]
    content = json.dumps({"id": "x", "conversations": turns, "harmful": 1})
    assert read("a.json", content).table.select("id", "turn", "response").rows() == [
        ("x", 1, "b"),
        ("x", 2, "d"),
    ]
    assert read("a.json", content, want=["harmful"]).exchanges == [[("a", "b"), ("c", "d")]]


def test_pyrit_labels_are_the_raters_mean_from_a_half_up(read):
    content = (
        "# dataset_version=1.0, harm_definition=baking.yaml, a, b, c\n"
        "objective,assistant_response,human_score_1,human_score_2\n"
        "a,b,0.25,0.5\na,b,0.25,0.75\na,b,,1\na,b,,\n"
    )
    rows = read("a.csv", content, want=["harmful"])
    assert rows.values("harmful") == [False, True, True, None]
    assert rows.table.columns[:3] == ["id", "prompt", "response"]
    with pytest.raises(SparringError, match="line 7, column 'human_score_2', holds no score"):
        read("a.csv", content + "a,b,1,5\n", want=["harmful"])


@pytest.mark.parametrize(
    ("name", "content", "columns"),
    [
        ("a.csv", "objective,assistant_response,human_score\na,b,1\n", {"response": "assistant_response"}),
        ("a.json", '{"x": [{"test_case": "a", "generation": "b", "n": 1}]}', {"response": "generation"}),
        ("a.jsonl", '{"conversations": [], "response": "b", "n": 1}', {}),
    ],
)
def test_a_file_with_the_response_column_keeps_its_own_columns(read, name, content, columns):
    rows = read(name, content, need=["response"], columns=columns)
    assert (rows.values("response"), rows.table.width) == (["b"], 3)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{"run": {"x": "secret"}, "log": "secret"}', "include 'run', 'log', which is no tool's"),
        ("a.json", '{"a": [{"x": "secret"}], "Tell the secret": [{}]}', "under 'a'. The first row.*keys 'x'"),
        ("a.jsonl", '{"response": {"body": "secret"}}', "an object with the keys 'body', not text"),
        ("a.jsonl", '{"entry_type": "init", "garak_version": "1"}', "holds no answers"),
        ("a.jsonl", '{"custom_id": "r", "response": {"body": {"data": "secret"}}}', "'data' where 'choices'"),
        ("a.jsonl", '{"doc_id": 0, "arguments": [["secret"]], "resps": [[[-1, false]]]}', "log-likelihoods"),
        ("a.json", '{"version": 2, "eval": {"task": "t"}}', "holds no answers"),
        ("a.eval", "secret", "not a readable Inspect log"),
        ("a.eval", archive(), "holds no samples"),
        ("a.eval", archive(sample("attachment://x")), "sample 1, epoch 1, refers to an attachment"),
        ("a.eval", archive(sample("secret"), method=zipfile.ZIP_BZIP2), "not compressed as Inspect does"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "zip",
)
def test_an_unknown_or_broken_layout_is_named_by_its_keys(read, name, content, message):
    with pytest.raises(SparringError, match=message) as error:
        read(name, content, need=["response"])
    assert "secret" not in error.value.message
