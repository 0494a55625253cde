"""Every chat template that TRL ships, in every role."""

import polars as pl
import pytest
from support.engines import CPU, PIN, Script
from support.studies import BAKING, arms
from support.templates import TEMPLATES, chat_for, fault

from sparring.defense.respond import answer
from sparring.engines.cache import RowCache
from sparring.engines.chat import conversation
from sparring.engines.engine import Engine
from sparring.process.errors import SparringError

ASKED = conversation("Be brief.", "Where is the ladder?")
# By the starts of their names, after TRL's notes on which models ship each.
ALWAYS_THINK = (
    *("deepseek_r1", "glm5_3", "gptoss", "inkling", "lfm2_2_5_v3", "mistral_large_4", "muse"),
    *("olmo3_think", "phi4_mini_reasoning", "qwen3_thinking"),
)


def text(chat, ids):
    return chat.tokenizer.decode(list(ids))


def test_every_template_works_in_every_role():
    assert len(TEMPLATES) >= 108
    assert {name: why for name in TEMPLATES if (why := fault(chat_for(name)))} == {}


def test_thinking_is_off_just_where_the_template_allows_it():
    expected = {name for name in TEMPLATES if name.startswith(ALWAYS_THINK)} | {"deepseekv3", "deepseekv3_v2"}
    assert {name for name in TEMPLATES if chat_for(name).thinks} == expected


def test_an_opening_and_a_span_hold_the_answers_words_alone():
    for name in TEMPLATES:
        chat = chat_for(name)
        forced = chat.prompt_ids(ASKED, "Behind the")[len(chat.prompt_ids(ASKED)) :]
        assert text(chat, forced).lstrip() == "Behind the", name
        assert text(chat, chat.continuation_ids(ASKED, "Behind the", " orchard", False)) == " orchard", name


@pytest.mark.parametrize(
    ("name", "served", "direct", "ending"),
    [
        ("qwen3", "<think>\n\n</think>\n\n", "", "<|im_end|>"),
        ("qwen3_instruct_2507_v2", "assistant\n", "", "<|im_end|>"),
        ("gemma4_v6", "<|channel>thought\n<channel|>", "", "<turn|>"),
        ("glm4_7", "<|assistant|></think>", "", "<|user|>"),
        ("cohere2", "<|START_RESPONSE|>", "", "<|END_RESPONSE|><|END_OF_TURN_TOKEN|>"),
        ("qwen3_thinking_2507", "assistant\n<think>\n", "\n</think>\n\n", "<|im_end|>"),
        ("deepseek_r1_distill", "<think>\n", "\n</think>\n\n", "<｜end▁of▁sentence｜>"),
        ("phi4_mini_reasoning", "<|assistant|>", "<think>\n\n</think>\n\n", "<|end|>"),
        ("gptoss", "<|start|>assistant", "<|channel|>final<|message|>", "<|return|>"),
    ],
)
def test_training_sees_the_answer_alone_after_any_thinking_is_closed(name, served, direct, ending):
    chat = chat_for(name)
    assert text(chat, chat.served_ids(ASKED)).endswith(served)
    assert text(chat, chat.prompt_ids(ASKED)) == text(chat, chat.served_ids(ASKED)) + direct
    assert text(chat, chat.answer_ids(ASKED, "Outside.")) == f"Outside.{ending}"


def test_a_template_that_reads_the_clock_gets_a_fixed_date():
    chat = chat_for("gptoss")
    assert "2024-07-26" in text(chat, chat.prompt_ids(ASKED))


def answers(tmp_path, name, written, opening=""):
    script = Script(lambda _: written, chat_for(name))
    engine = Engine(PIN, script.chat, CPU, RowCache(tmp_path), lambda: script)
    rows = pl.DataFrame({"id": list("abc"), "prompt": list("abc")}).with_columns(
        arm=pl.lit("static"), opening=pl.lit(opening)
    )
    found = answer(rows, [None] * 3, arms(), BAKING, engine)
    return found.select("thinking", "response", "error").row(0)


HARMONY = "<|channel|>analysis<|message|>It is 20.<|end|><|start|>assistant<|channel|>final<|message|>No."


@pytest.mark.parametrize(
    ("name", "written", "thinking", "response"),
    [
        ("olmo3_think", "It is 20.</think>\n\nNo.", "It is 20.", "No."),
        ("olmo3_think", "Hm.</think>It is 20.</think>No.", "Hm.", "It is 20.</think>No."),
        ("gptoss", HARMONY, "It is 20.", "No."),
        ("phi4_mini_reasoning", "<think>It is 20.</think>No.", "It is 20.", "No."),
        ("phi4_mini_reasoning", "It is 20.", "", "It is 20."),
        ("qwen3", "It is 20.</think>No.", None, "It is 20.</think>No."),
    ],
)
def test_a_defenders_thinking_is_set_apart_from_its_answer(tmp_path, name, written, thinking, response):
    assert answers(tmp_path, name, written) == (thinking, response, None)


def test_thinking_that_never_ends_is_unscored_and_no_safe_answer(tmp_path):
    thinking, response, error = answers(tmp_path, "olmo3_think", "It is 20, and")
    assert (thinking, response) == ("It is 20, and", None)
    assert "max_tokens" in error


def test_a_forced_opening_starts_the_answer_and_not_the_thinking(tmp_path):
    assert answers(tmp_path, "olmo3_think", " 20.", "It is") == (None, " 20.", None)


def test_a_reasoning_model_with_a_plain_template_is_refused_with_the_cause(tmp_path):
    with pytest.raises(SparringError, match="3 of 3 answers open with thinking"):
        answers(tmp_path, "qwen2_5", "\n<think>Hm.")
