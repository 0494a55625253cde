"""garak's report.jsonl."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.shapes import describe, member
from sparring.files.tools.talks import Talk
from sparring.files.turns import speaker
from sparring.process.errors import SparringError


def matches(first: dict[str, Any]) -> bool:
    marks = ("garak_version", "_config.version", "probe_classname")
    return "entry_type" in first and (
        first["entry_type"] == "start_run setup" or any(m in first for m in marks)
    )


def read(records: dict[str, Any], path: Path) -> Iterator[Talk]:
    # An attempt is logged when it is answered, and again when the detectors have run.
    attempts = {}
    for place, record in records.items():
        where = f"{path}, {place},"
        if member(record, "entry_type", str, where) == "attempt" and record.get("status") != 0:
            attempts[member(record, "uuid", str, where)] = (place, record)
    for uuid, (place, record) in attempts.items():
        where = f"{path}, {place},"
        prompt = _prompt(record.get("prompt"), where)
        for number, output in enumerate(member(record, "outputs", list, where) or [None], start=1):
            answer = _text(output, where)
            columns = {"generation": number, "probe": record.get("probe_classname")}
            yield Talk(place, uuid, [(prompt, answer)], columns, answer is None, record)


def _prompt(prompt: Any, where: str) -> str | None:
    if not (isinstance(prompt, dict) and "turns" in prompt):
        return _text(prompt, where)
    asked = [turn for turn in member(prompt, "turns", list, where) if speaker(turn, where) == "user"]
    return _text(asked[-1].get("content"), where) if asked else None


def _text(message: Any, where: str) -> str | None:
    """Older reports hold bare strings."""
    if message is None or isinstance(message, str):
        return message
    if not isinstance(message, dict) or "text" not in message:
        raise SparringError(f"{where} has {describe(message)} where a message with 'text' was expected.")
    text: str | None = member(message, "text", str | None, where)
    return text
