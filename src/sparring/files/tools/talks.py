"""What every tool's file is reduced to, and the plain table that is made of it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sparring.files.chats import Exchange
from sparring.files.records import check_row, frame
from sparring.files.roles import Roles, fold
from sparring.files.source import Source
from sparring.process.errors import SparringError


class Talk(NamedTuple):
    """One call, or one conversation."""

    place: str
    id: Any
    exchanges: list[Exchange]
    columns: dict[str, Any]  # a `turn` here numbers the first exchange
    failed: bool = False  # whether the last exchange is a failed call
    record: Mapping[str, Any] = {}  # the tool's own, to which a user may have added a label


def tabulate(talks: Iterable[Talk], path: Path, roles: Roles) -> Source:
    """One row an answer. A label is about a whole conversation, which then stays one row."""
    label = fold(roles.given.get("harmful", "harmful"))
    talks = list(talks)
    if not talks:
        raise SparringError(f"{path} holds no answers. Check that the run finished and logged its samples.")
    keys = {key for talk in talks for key in (*talk.record, *talk.columns)}
    labels = [key for key in keys if fold(key) == label]
    whole = bool(labels) and "harmful" in roles.asked
    has_prompts = any(prompt is not None for talk in talks for prompt, _ in talk.exchanges)
    rows, places, exchanges, failed = [], [], [], []
    for talk in talks:
        columns = talk.columns | {key: talk.record[key] for key in labels if key in talk.record}
        last = len(talk.exchanges) - 1
        for index in [last] if whole else range(last + 1):
            prompt, response = talk.exchanges[index]
            row = {"id": talk.id, "prompt": prompt, "response": response, **columns}
            row["failed"] = talk.failed and index == last
            if "turn" in row:
                row["turn"] += index
            if not has_prompts:
                del row["prompt"]
            check_row(row, f"{path}, {talk.place},")
            rows.append(row)
            places.append(talk.place)
            exchanges.append(talk.exchanges if whole else [(prompt, response)])
            failed.append(row["failed"])
    return Source(path, frame(rows), places, exchanges=exchanges, failed=failed)


def beside(columns: Mapping[str, Any]) -> dict[str, Any]:
    """A source's own columns, under names that leave the plain ones free."""
    taken = ("id", "prompt", "response", "messages", "turn", "failed")
    return {f"input_{name}" if fold(name) in taken else name: value for name, value in columns.items()}
