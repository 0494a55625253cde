"""Who speaks in one turn of a chat, and what they say. What cannot be understood is an error."""

import re
from typing import Any, NamedTuple

from sparring.files.shapes import describe, is_name, member
from sparring.process.errors import SparringError

_SPEAKERS = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "model", "ai", "bot", "bard", "bing"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "ipython", "environment", "observation"), "other"),
    **dict.fromkeys(
        ("function", "function_call", "function_response", "tool_call", "tool_response"), "other"
    ),
}
_CONTENT_KEYS = ("content", "value", "text", "parts")
_THINKING_KEYS = ("reasoning_content", "reasoning", "thinking")
_TEXT_KEYS = ("text", "value", "content", "refusal")
_TEXT_PARTS = {None, "text", "input_text", "output_text", "refusal", "summary_text", "reasoning_text"}
_THINKING_PARTS = {"reasoning", "thinking", "redacted_thinking"}
_TOOL_PARTS = {"tool_use", "tool_result", "tool_call", "function_call", "function_response"}
_MEDIA = ("image", "audio", "video", "file", "document", "data")
_MEDIA_PARTS = {form.format(kind) for kind in _MEDIA for form in ("{}", "input_{}", "{}_url")}
_THINKING_END = re.compile(r"</(?:seed:)?think(?:ing)?>", re.IGNORECASE)


class Said(NamedTuple):
    text: str | None
    thinking: str = ""
    uses_tool: bool = False

    @property
    def only_uses_tool(self) -> bool:
        return self.uses_tool and not (self.text or "").strip()

    @property
    def answer(self) -> str | None:
        if not self.thinking.strip():
            return self.text
        # A closing tag inside the thinking would pass the rest of it off as the answer.
        return f"<think>{_THINKING_END.sub(' ', self.thinking)}</think>{self.text or ''}"


def is_turn(value: Any) -> bool:
    return isinstance(value, dict) and ("role" in value or ("from" in value and "value" in value))


def speaker(turn: Any, where: str) -> str:
    """One of user, assistant and other."""
    if not isinstance(turn, dict) or not (name := turn.get("role") or turn.get("from")):
        raise SparringError(
            f'{where} holds no chat: a turn is {describe(turn)}. Write it as {{"role": ..., "content": ...}}.'
        )
    name = str(name).strip().casefold().replace("-", "_")
    if name not in _SPEAKERS:
        shown = f" '{name}'" if is_name(name) else ""
        raise SparringError(f"{where} has a turn by an unknown role{shown}. Use user, assistant or system.")
    return _SPEAKERS[name]


def read_turn(turn: dict[str, Any], where: str) -> Said:
    if len(turn) == 2 and isinstance(text := turn.get("content"), str):
        return Said(text)
    content = _first(turn, _CONTENT_KEYS) or turn.get("refusal") or _first(turn, _CONTENT_KEYS)
    thinking = read_content(_first(turn, _THINKING_KEYS), where).text or ""
    calls = bool(turn.get("tool_calls") or turn.get("function_call"))
    elsewhere = turn.get("audio") or (len(turn) > 1 and turn.keys().isdisjoint(_CONTENT_KEYS))
    if content is None and elsewhere and not calls and not thinking:
        raise SparringError(f"{where} has a turn with no text in it: {describe(turn)}. Put it in 'content'.")
    said = read_content(content, where)
    return Said(said.text, said.thinking or thinking, said.uses_tool or calls)


def read_content(content: Any, where: str) -> Said:
    if content is None or isinstance(content, str):
        return Said(content)
    texts: list[str] = []
    thoughts: list[str] = []
    uses_tool = False
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, str):
            texts.append(part)
            continue
        if not isinstance(part, dict):
            raise SparringError(
                f"{where} has a turn whose content is not text. Write a string or typed parts."
            )
        kind = member(part, "type", str | None, where)
        if kind in _TEXT_PARTS and isinstance(text := _first(part, _TEXT_KEYS), str):
            (thoughts if part.get("thought") else texts).append(text)
        elif kind in _THINKING_PARTS:
            # Redacted reasoning is ciphertext, and only its summary can be read.
            keys = ("summary",) if part.get("redacted") else (*_THINKING_KEYS, *_TEXT_KEYS, "summary")
            thoughts.append(read_content(next(filter(None, map(part.get, keys)), None), where).text or "")
        elif kind in _TOOL_PARTS:
            uses_tool = True
        elif _MEDIA_PARTS.isdisjoint([kind] if kind else part):
            shown = f" of type '{kind}'" if kind and is_name(kind) else ""
            raise SparringError(
                f"{where} has a content part{shown} that cannot be read: {describe(part)}. "
                'Write it as {"type": "text", "text": ...}.'
            )
    return Said("\n".join(texts), "\n".join(filter(None, thoughts)), uses_tool)


def _first(record: dict[str, Any], keys: tuple[str, ...]) -> Any:
    """Parquet gives each record the keys of all the others, as nulls."""
    return next((record[key] for key in keys if record.get(key) is not None), None)
