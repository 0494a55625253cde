"""Writes a defender in the formats that transformers, PEFT and vLLM load, with no need of Sparring."""

import json
import shutil
from copy import copy
from dataclasses import replace
from pathlib import Path

from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.engines.chat import DATE, Chat, conversation
from sparring.engines.defender import CARD, Card
from sparring.process.atomic import write_json
from sparring.process.errors import SparringError

# Put before the model's own template. Tools such as garak send no system prompt of their own.
_DEFAULT_SYSTEM = """\
{%%- set last = messages | length - (1 if messages[-1]['role'] == 'user' else 2) %%}\
{%%- if messages[0]['role'] != 'system' %%}{%%- set messages = %s %%}{%%- endif %%}"""
_AS_MEASURED = """\
{%%- set date_string = date_string | default(%s) %%}\
{%%- set enable_thinking = enable_thinking | default(false) %%}"""
_AS_SYSTEM_TURN = "[{'role': 'system', 'content': %s}] + messages"
_IN_LAST_USER_TURN = (
    "messages[:last] + [{'role': 'user', 'content': %s + '\\n\\n' + messages[last]['content']}]"
    " + messages[last + 1:]"
)


def write_defender(card: Card, adapter: Adapter, folder: Path, merge: bool) -> None:
    chat = chat_with_system_prompt(card)
    chat.tokenizer.save_pretrained(folder)
    if merge:
        from peft import PeftModel

        # In bfloat16, rounding would lose much of a small adapter's change.
        base = card.base.load_language_model(dtype="float32")
        PeftModel.from_pretrained(base, adapter.path).merge_and_unload().save_pretrained(folder)
    else:
        for name in ADAPTER_FILES:
            shutil.copyfile(adapter.path / name, folder / name)
    write_settings(card, chat, folder)
    write_json(folder / CARD, card.model_dump())


def write_settings(card: Card, chat: Chat, folder: Path) -> None:
    """Write the chat template and sampling under which the defender was measured."""
    from transformers import GenerationConfig

    (folder / "chat_template.jinja").write_text(chat.tokenizer.get_chat_template(), encoding="utf-8")
    sampling = card.sampling.model_dump(exclude={"max_tokens"}) if card.sampling.temperature else {}
    generation = GenerationConfig(eos_token_id=list(chat.stop_ids), do_sample=bool(sampling), **sampling)
    generation.save_pretrained(folder)


def chat_with_system_prompt(card: Card) -> Chat:
    """The base model's chat, whose template defaults to the defender's system prompt and to no thinking."""
    measured, system = Chat.load(card.base, card.context_tokens), card.system_prompt
    turns = ("Question?", "Answer.", "Another?")
    trained = measured.served_ids(conversation(system, *turns))
    prefix = _AS_MEASURED % json.dumps(DATE)
    if system:
        content = json.dumps(measured.content(system), ensure_ascii=False)
        prefix += _DEFAULT_SYSTEM % (
            (_AS_SYSTEM_TURN if measured.keeps_system else _IN_LAST_USER_TURN) % content
        )
    # A copy, since the loaded one is shared.
    chat = replace(measured, tokenizer=copy(measured.tokenizer))
    chat.tokenizer.chat_template = prefix + measured.template
    asked = [{**turn, "content": measured.content(turn["content"])} for turn in conversation(None, *turns)]
    served = chat.tokenizer.apply_chat_template(asked, add_generation_prompt=True, return_dict=False)
    if tuple(served) != trained:
        raise SparringError(f"The chat template of {chat.name} cannot be given a default system prompt.")
    return chat
