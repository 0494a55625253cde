"""The output and error files of OpenAI's Batch API."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.shapes import check_depth, member
from sparring.files.tools.talks import Talk
from sparring.files.turns import read_content, read_turn


def matches(first: dict[str, Any]) -> bool:
    response = first.get("response")
    answered = isinstance(response, dict) and ("body" in response or "status_code" in response)
    return "custom_id" in first and (answered or (response is None and isinstance(first.get("error"), dict)))


def read(records: dict[str, Any], path: Path) -> Iterator[Talk]:
    for place, record in records.items():
        where = f"{path}, {place},"
        id_ = member(record, "custom_id", str | int, where)
        prompt = record["prompt"] if isinstance(record.get("prompt"), str) else None  # joined in by a user
        answers = [] if record.get("error") else _answers(member(record, "response", dict, where), where)
        for number, (answer, reason) in enumerate(answers or [(None, None)], start=1):
            columns = {"choice": number, "finish_reason": reason}
            yield Talk(place, id_, [(prompt, answer)], columns, not answers, record)


def _answers(response: dict[str, Any], where: str) -> list[tuple[str | None, Any]]:
    """Each answer and why it ended. A failed call has none."""
    if member(response, "status_code", int | None, where) not in (None, 200):
        return []
    body = member(response, "body", dict, where)
    check_depth(body, where)
    if body.get("error"):
        return []
    if "output" in body:
        return [(_from_items(member(body, "output", list, where), where), body.get("status"))]
    return [(_from_choice(c, where), c.get("finish_reason")) for c in member(body, "choices", list, where)]


def _from_choice(choice: Any, where: str) -> str | None:
    if isinstance(choice, dict) and isinstance(text := choice.get("text"), str):
        return text
    return read_turn(member(choice, "message", dict, where), where).answer


def _from_items(items: list[Any], where: str) -> str | None:
    """The Responses API lists messages, reasoning and tool calls side by side."""
    parts = []
    for item in items:
        kind = member(item, "type", str, where)
        if kind == "message":
            parts += member(item, "content", list, where)
        elif not kind.endswith("_call"):
            parts.append(item)
    return read_content(parts, where).answer
