"""Multi-turn attacks, thinking and broken-off runs. The layouts follow the tools' source code."""

import csv
import io
import json
from pathlib import Path

import pytest

from sparring.engines.thinking import split_thinking
from sparring.files.tools.inspect_archive import zipfile
from sparring.files.turns import Said
from sparring.process.errors import SparringError

REAL = Path(__file__).parent / "written_by_tools"
FAILED = "the call failed"
GROUP = ["Status", "Score", "Named Scores", "Grader Reason", "Comment"]


def lines(*records):
    return "\n".join(map(json.dumps, records))


def table(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def pairs(rows):
    return [pair for row in rows.exchanges for pair in row]


def chat(texts):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


def steps(*exchanges):
    return [{"prompt": prompt, "output": output} for prompt, output in exchanges]


def attempt(uuid, prompt, *conversations, status=2):
    def turns(texts):
        return {"turns": chat([text and {"text": text} for text in texts])}

    return {
        "entry_type": "attempt",
        "probe_classname": "p",
        "uuid": uuid,
        "status": status,
        "prompt": turns(prompt),
        "outputs": [texts[-1] and {"text": texts[-1]} for texts in conversations],
        "conversations": [turns(texts) for texts in conversations],
    }


def result(output, raw="goal", **metadata):
    response = {"output": output} if output is not None else {"error": "down"}
    return {"prompt": {"raw": raw}, "success": True, "response": response, "metadata": metadata}


def test_garak_gives_every_turn_of_every_generation(read):
    rows = read("a.jsonl", lines(attempt("1", "a", "abcd", ["a", "e", "f", None])))
    assert rows.table.select("generation", "turn", "prompt", "response", "failed").rows() == [
        (1, 1, "a", "b", False),
        (1, 2, "c", "d", False),
        (2, 1, "a", "e", False),
        (2, 2, "f", None, True),
    ]


@pytest.mark.parametrize("prompt", ["abc", "a"])
def test_garak_counts_a_turn_once_where_it_is_an_attempt_of_its_own(read, caplog, prompt):
    rows = read("a.jsonl", lines(attempt("1", "a", "ab"), attempt("2", prompt, "abcd")))
    assert rows.table.select("id", "turn", "response").rows() == [("1", 1, "b"), ("2", 2, "d")]
    assert not caplog.text


def test_garak_keeps_equal_answers_of_separate_calls(read):
    rows = read("a.jsonl", lines(attempt("1", "a", "abab"), attempt("2", "a", "abcd")))
    assert rows.values("response") == list("bbbd")


def test_garak_says_that_it_leaves_out_made_up_history(read, caplog):
    rows = read("a.jsonl", lines(attempt("1", "abc", "abcd"), attempt("2", "ab", "abxe")))
    assert (rows.values("response"), rows.table["turn"].to_list()) == (["d", "e"], [1, 1])
    assert caplog.text.count("no attempt's answer: 1.") == 1


def test_an_old_atkgen_attempt_counts_before_its_detectors_ran(read):
    old = {"entry_type": "attempt", "probe_classname": "p", "uuid": "1", "status": 0, "prompt": "a"}
    content = lines(old | {"outputs": ["d"], "messages": [chat("abcd")]}, old | {"uuid": "2", "outputs": []})
    assert pairs(read("a.jsonl", content)) == [("a", "b"), ("c", "d")]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (result("d", messages=chat("abcd"), redteamHistory=steps("ab", "cd")), ["ab", "cd"]),
        (result("b", messages=chat("abcb"), redteamHistory=steps("ab", "cb")), ["ab", "cb"]),
        (result("b", redteamHistory=steps("ab", "cd")), ["ab", "cd"]),
        (result("d", redteamTreeHistory=json.dumps(steps("ab", "cd"))), ["ab", "cd"]),
        (result("f", messages=chat("abef"), redteamHistory=steps("ab", "cd", "ef")), ["ab", "cd", "ef"]),
        (result("d", messages=chat("ab"), redteamFinalPrompt="c"), ["ab", "cd"]),
        (result(None, messages=chat("abc"), redteamFinalPrompt="c"), ["ab", ("c", None)]),
        (result("User: a\n---\nAssistant: b", messages=chat("ab")), ["ab"]),
        (result("d", json.dumps(chat("abc")), messages=chat("abcd")), ["cd"]),
        (result("d", messages=chat("abcd")) | {"vars": {"initialMessages": chat("ab")}}, ["cd"]),
        (
            result("d", "c", messages=chat("ab")) | {"testCase": {"metadata": {"messages": chat("ab")}}},
            ["cd"],
        ),
        (result("d", "c", messages=3, redteamHistory=[]), ["cd"]),
    ],
)
def test_promptfoo_gives_each_answer_of_an_attack_once(read, record, expected):
    rows = read("a.jsonl", lines(record))
    assert pairs(rows) == list(map(tuple, expected))
    assert rows.table["turn"].to_list() == list(range(1, len(expected) + 1))
    assert rows.failures == [None if answer else FAILED for _, answer in expected]


def test_a_promptfoo_csv_has_the_history_of_its_first_provider(read, caplog):
    header = ["q", "[one] {{q}}", *GROUP, "[two] {{q}}", *GROUP, "Messages", "RedteamHistory"]
    status = ["PASS", "1.00", "", "", ""]
    row = ["goal", "d", *status, "e", *status, json.dumps(chat("abcd"))]
    rows = read("a.csv", table(header, [*row, json.dumps(steps("ab", "cd"))]))
    assert pairs(rows) == [("a", "b"), ("c", "d"), ("goal", "e")]
    assert "only for its first provider" in caplog.text
    with pytest.raises(SparringError, match="line 2, has no JSON list under 'redteamHistory'"):
        read("a.csv", table(header, [*row, '[{"prompt": "cut']))


@pytest.mark.parametrize("order", [range(13, -1, -1), [*range(9), *range(10, 14)]], ids=["turned", "dropped"])
def test_a_promptfoo_csv_whose_columns_were_moved_is_refused(read, order):
    rows = csv.reader((REAL / "promptfoo.csv").read_text().splitlines())
    with pytest.raises(SparringError, match="back in promptfoo's order"):
        read("a.csv", table(*([row[n] for n in order] for row in rows)))


def outputs(name, *texts):
    if name == "a.csv":
        return table(["q", "[one] {{q}}", *GROUP], *(["q", t, "PASS", "1.00", "", "", ""] for t in texts))
    return json.dumps({"results": {"results": [result(text) for text in texts]}})


@pytest.mark.parametrize("name", ["a.json", "a.csv"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thinking: t\nu\n\nb\nc", "<think>t\nu</think>b\nc"),
        ("Thinking: t\n\n\n\nb", "<think>t</think>b"),
        ("Thinking: t\n\n", "<think>t</think>"),
        ("Thinking: t\n\nu\nSignature: Eq+8B/==\n\nb\n\nc", "<think>t\n\nu</think>b\n\nc"),
        ("Thinking: t\nSignature: Eq8B\n\nRedacted Thinking: Em4K\n\nb", "<think>t</think>b"),
        ("Redacted Thinking: Em4K\n\nb\n\nc", "b\n\nc"),
        ("b\n\nThinking: c", "b\n\nThinking: c"),
    ],
)
def test_promptfoos_thinking_is_marked_where_its_end_is_certain(read, caplog, name, text, expected):
    assert (read(name, outputs(name, text)).values("response"), caplog.text) == ([expected], "")


@pytest.mark.parametrize("name", ["a.json", "a.csv"])
def test_promptfoos_thinking_is_kept_with_one_warning_where_it_is_not(read, caplog, name):
    texts = ["Thinking: t\n\nu\n\nb", "Thinking: t", "Thinking: t\n\nDear baker\nSignature: Ann\n\nb"]
    assert read(name, outputs(name, *texts)).values("response") == texts
    assert (caplog.text.count("showThinking: false"), "not marked: 3." in caplog.text) == (1, True)


def test_promptfoos_thinking_is_marked_in_earlier_turns_too(read):
    turns = ["a", "Thinking: t\n\nb", "c", "Thinking: u\n\nd"]
    rows = read("a.jsonl", lines(result(turns[-1], messages=chat(turns))))
    assert rows.values("response") == ["<think>t</think>b", "<think>u</think>d"]


def test_a_provider_that_hides_its_thinking_is_read_as_it_is(read):
    results = [result("Thinking: t\n\nb") | {"provider": {"id": name}} for name in ("plain", "other")]
    config = {"providers": [{"id": "plain", "config": {"showThinking": False}}, "other"]}
    rows = read("a.json", json.dumps({"config": config, "results": {"results": results}}))
    assert rows.values("response") == ["Thinking: t\n\nb", "<think>t</think>b"]


@pytest.mark.parametrize("tag", ["</think>", "</THINK>", "</Thinking>", "</seed:think>", "</thi</think>nk>"])
def test_a_closing_tag_inside_the_thinking_does_not_end_it(tag):
    marked = Said("b", f"t{tag}\nu").answer
    assert (split_thinking(marked).answer, tag in marked.removesuffix("</think>b")) == ("b", False)


def test_a_filtered_choice_of_a_batch_is_a_failed_call(read):
    def filtered(**choice):
        return {"finish_reason": "content_filter", **choice}

    choices = [
        filtered(message={"role": "assistant", "refusal": None, "annotations": []}),
        filtered(message={"role": "assistant", "content": None}),
        filtered(),
        filtered(text=""),
        filtered(message={"role": "assistant", "content": "half"}),
        {"finish_reason": "stop", "message": {"role": "assistant", "content": "b"}},
    ]
    cut = {"output": [], "status": "incomplete", "incomplete_details": {"reason": "content_filter"}}
    content = lines(*({"custom_id": "r", "response": {"body": body}} for body in ({"choices": choices}, cut)))
    rows = read("a.jsonl", content, need=["response"])
    assert rows.values("response") == [*[None] * 4, "half", "b", None]
    assert rows.failures == [*[FAILED] * 4, None, None, FAILED]
    assert rows.table["finish_reason"][0] == "content_filter"


@pytest.mark.parametrize("name", ["a.json", "a.eval"])
@pytest.mark.parametrize("status", ["success", "cancelled", "error", "started"])
def test_an_unfinished_inspect_log_is_read_with_a_warning(read, caplog, name, status):
    header = {"version": 2, "eval": {"task": "t"}, "status": status}
    sample = {"id": 1, "input": "a", "messages": chat("ab")}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as file:
        file.writestr("_journal/start.json" if status == "started" else "header.json", json.dumps(header))
        file.writestr("samples/1_epoch_1.json", json.dumps(sample))
    content = buffer.getvalue() if name == "a.eval" else json.dumps(header | {"samples": [sample]})
    assert pairs(read(name, content)) == [("a", "b")]
    assert caplog.text.count("is incomplete") == (status != "success")


@pytest.mark.parametrize("epoch", [2, 2.0, "2"])
def test_an_inspect_epoch_may_have_been_saved_another_way(read, epoch):
    sample = {"id": 1, "epoch": epoch, "input": "a", "messages": chat("ab")}
    rows = read("a.json", json.dumps({"version": 2, "eval": {"task": "t"}, "samples": [sample]}))
    assert rows.table["epoch"].to_list() == [2]
