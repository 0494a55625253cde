"""JSON and JSON Lines."""

import json
from pathlib import Path
from typing import Any

import polars as pl

from sparring.config.loading import read_text
from sparring.process.errors import SparringError

_DTYPES = {
    frozenset(): pl.String,
    frozenset({str}): pl.String,
    frozenset({bool}): pl.Boolean,
    frozenset({int}): pl.Int64,
    frozenset({float}): pl.Float64,
    frozenset({int, float}): pl.Float64,
}
_LARGEST_EXACT_INTEGER = 2**53


def read_json_lines(path: Path, bare: str) -> tuple[pl.DataFrame, list[str]]:
    lines = enumerate(read_text(path).split("\n"), start=1)
    fix = "Write one object a line."
    return _table({f"line {n}": _parse(line, path, n, fix) for n, line in lines if line.strip()}, path, bare)


def read_json(path: Path, bare: str) -> tuple[pl.DataFrame, list[str]]:
    """A list of rows, an object around one such list, or a single row."""
    fix = "Write one list of objects, or name the file .jsonl if it holds one object a line."
    data = _parse(read_text(path).rstrip() or "[]", path, None, fix)
    if isinstance(data, dict):
        lists = [value for value in data.values() if isinstance(value, list) and _holds_rows(value)]
        if len(lists) > 1:
            raise SparringError(f"{path} holds {len(lists)} lists of rows. Keep one of them.")
        data = lists[0] if lists else data
    rows = data if isinstance(data, list) else [data]
    return _table({f"row {n}": row for n, row in enumerate(rows, start=1)}, path, bare)


def _holds_rows(values: list[Any]) -> bool:
    """The turns of one chat are not rows."""
    return bool(values) and all(isinstance(value, dict) and "role" not in value for value in values)


def _parse(text: str, path: Path, line: int | None, fix: str) -> Any:
    where = f"{path}, line {line}," if line else path

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(mapping := dict(pairs)) < len(pairs):
            raise SparringError(f"{where} has an object with the same key twice. Rename one.")
        return mapping

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise SparringError(f"{path}, line {line or error.lineno}, is not JSON: {error.msg}. {fix}") from None
    except (RecursionError, ValueError):
        raise SparringError(f"{where} is nested too deeply, or holds a huge number. {fix}") from None


def _table(values: dict[str, Any], path: Path, bare: str) -> tuple[pl.DataFrame, list[str]]:
    """A row that is only a string goes in the column `bare`."""
    rows = {}
    for place, value in values.items():
        if value in (None, {}):
            continue
        if not isinstance(value, dict | str):
            raise SparringError(f'{path}, {place}, is not an object. Write it as {{"{bare}": "..."}}.')
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise SparringError(
                f"{path}, {place}, holds half a character (a lone \\ud800 to \\udfff escape). Remove it."
            ) from None
        rows[place] = value if isinstance(value, dict) else {bare: value}
    names = dict.fromkeys(name for row in rows.values() for name in row)
    columns = {name: _column([row.get(name) for row in rows.values()]) for name in names}
    return pl.DataFrame(columns), list(rows)


def _column(values: list[Any]) -> pl.Series:
    """Nested and mixed values stay Python objects: polars would reshape them to fit one type."""
    dtype = _DTYPES.get(frozenset(type(value) for value in values if value is not None))
    huge = any(isinstance(value, int) and abs(value) > _LARGEST_EXACT_INTEGER for value in values)
    return pl.Series(values, dtype=pl.Object if huge or dtype is None else dtype)
