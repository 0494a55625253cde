"""Checks on the shape of parsed JSON, whose messages name keys and never values."""

import re
from collections.abc import Iterable
from typing import Any

from sparring.process.errors import SparringError

MAX_DEPTH = 100  # far below the depth at which the writer would run out of stack
_NAME = re.compile(r"[\w.-]{1,30}( [\w.-]{1,30})?")
_MAX_NAMES = 30


def is_name(text: str) -> bool:
    """Anything longer may be a prompt or a response."""
    return bool(_NAME.fullmatch(text.strip()))


def list_names(names: Iterable[str]) -> str:
    return ", ".join([repr(name) for name in names if is_name(name)][:_MAX_NAMES])


def describe(value: Any) -> str:
    if isinstance(value, dict):
        return f"an object with the keys {names}" if (names := list_names(value)) else "an object"
    kinds = {type(None): "nothing", str: "a text", list: "a list", bool: "true or false"}
    return kinds.get(type(value), "a number")


def member(record: Any, key: str, kind: Any, where: str) -> Any:
    """The value at `key`, which must be of `kind`. Put None in `kind` if it may be absent."""
    if not isinstance(record, dict) or (key not in record and not isinstance(None, kind)):
        raise SparringError(f"{where} has {describe(record)} where '{key}' was expected. Export it again.")
    if not isinstance(value := record.get(key), kind):
        raise SparringError(f"{where} has {describe(value)} under '{key}', which cannot be read.")
    return value


def check_depth(row: dict[str, Any], where: str) -> None:
    level = [value for value in row.values() if isinstance(value, (list, dict))]
    for _ in range(MAX_DEPTH):
        if not level:
            return
        level = [
            value
            for parent in level
            for value in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(value, (list, dict))
        ]
    if level:
        raise SparringError(f"{where} is nested too deeply: the limit is {MAX_DEPTH} levels. Flatten it.")
