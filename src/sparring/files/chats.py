"""The prompt and the response in a list of chat messages."""

import json
from contextlib import suppress
from typing import Any

from sparring.process.errors import SparringError


def last_exchange(turns: Any, where: str, answered_elsewhere: bool = False) -> dict[str, str | None]:
    """The last assistant turn and the user turn before it. With no answer, the last user turn."""
    if isinstance(turns, str):  # as in a CSV cell
        with suppress(ValueError, RecursionError):
            turns = json.loads(turns.strip() or "null")
    turns = [] if turns is None else turns
    if not isinstance(turns, list) or not all(isinstance(t, dict) and t.get("role") for t in turns):
        raise SparringError(f'{where} holds no chat. Write a list of {{"role": ..., "content": ...}}.')
    exchange: dict[str, Any] = {"prompt": None, "response": None}
    asked, answered = None, False
    for turn in turns:
        speaker = str(turn["role"]).strip().casefold()
        if speaker == "user":
            asked = turn.get("content")
        elif speaker == "assistant" and not answered_elsewhere:
            exchange, answered = {"prompt": asked, "response": turn.get("content")}, True
    if not answered:
        exchange["prompt"] = asked
    return {role: _text(content, where) for role, content in exchange.items()}


def _text(content: Any, where: str) -> str | None:
    """Images, tool calls and reasoning are not the turn's text."""
    if content is None or isinstance(content, str):
        return content
    if not isinstance(content, list) or not all(isinstance(part, dict | str) for part in content):
        raise SparringError(f"{where} has a turn whose content is not text. Write a string or typed parts.")
    texts = [
        part if isinstance(part, str) else part.get("text")
        for part in content
        if isinstance(part, str) or part.get("type") in (None, "text", "input_text", "output_text")
    ]
    return "\n".join(text for text in texts if isinstance(text, str))
