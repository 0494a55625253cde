"""Reads a file of any supported format, and gives each role's values."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, overload

import polars as pl

from sparring.config.loading import read_text
from sparring.files.chats import last_exchange
from sparring.files.delimited import DELIMITERS, FORMULA_STARTS, read_delimited
from sparring.files.records import read_json, read_json_lines
from sparring.files.roles import CHAT, Roles, fold
from sparring.process.errors import SparringError

MAX_TEXT_CHARACTERS = 200_000
_LABELS = {"true": True, "yes": True, "false": False, "no": False, "": None}
_LONGEST_QUOTED_LABEL = 20  # a longer one may be a response in the wrong column


@dataclass(frozen=True)
class Rows:
    table: pl.DataFrame = field(repr=False)
    columns: dict[str, str]  # the column that each role was found in
    places: list[str] = field(repr=False)  # where each row is in the file, such as "line 7"
    _values: dict[str, list[Any]] = field(repr=False)

    def has(self, role: str) -> bool:
        return role in self.columns

    @overload
    def values(self, role: Literal["harmful"]) -> list[bool | None]: ...  # type: ignore[overload-overlap]
    @overload
    def values(self, role: str) -> list[str | None]: ...
    def values(self, role: str) -> list[Any]:
        return self._values[role]


def read_rows(
    path: Path, need: Sequence[str], want: Sequence[str] = (), columns: Mapping[str, str | None] | None = None
) -> Rows:
    """Read the roles in `need`, and those in `want` that are there. `columns` holds the user's own names."""
    roles = Roles(need, want, {role: name for role, name in (columns or {}).items() if name})
    table, places = _read_table(path, roles)
    if not places:
        raise SparringError(f"{path} holds no rows. Add at least one.")
    found = roles.locate(table.columns, path)
    values: dict[str, list[Any]] = {role: [None] * len(places) for role in roles.asked}
    for role, column in found.items():
        is_chat = fold(column) == CHAT and role in ("prompt", "response")
        for index, cell in enumerate(table.get_column(column).to_list()):
            where = f"{path}, {places[index]}, column '{column}',"
            if is_chat:
                cell = last_exchange(cell, where, found.get("response", column) != column)[role]
            elif path.suffix.lower() in DELIMITERS and cell[:1] == "'" and cell[1:2] in FORMULA_STARTS:
                cell = cell[1:]  # the writer's guard against formulas
            text = _text(cell, where)
            values[role][index] = _label(text, where) if role == "harmful" else text
    return Rows(table, found, places, values)


def check_text_size(text: str, where: str) -> None:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise SparringError(
            f"{where} has {len(text):,} characters, and the limit for one text is {MAX_TEXT_CHARACTERS:,}. "
            "Split or shorten it."
        )


def _read_table(path: Path, roles: Roles) -> tuple[pl.DataFrame, list[str]]:
    if not path.is_file():
        raise SparringError(f"There is no file {path}. Check its name, or restore it with Git or DVC.")
    first = next(iter(roles.asked), "prompt")
    match path.suffix.lower():
        case ".csv" | ".tsv":
            table, numbers = read_delimited(path, roles)
            return table, [f"line {number}" for number in numbers]
        case ".json":
            return read_json(path, first)
        case ".jsonl" | ".ndjson":
            return read_json_lines(path, first)
        case ".txt":
            lines = enumerate(read_text(path).split("\n"), start=1)
            texts = {f"line {number}": line.strip() for number, line in lines if line.strip()}
            return pl.DataFrame({first: list(texts.values())}), list(texts)
        case ".parquet":
            try:
                # Bytes, because polars would read brackets in a path as a glob.
                table = pl.read_parquet(path.read_bytes())
            except pl.exceptions.PolarsError:
                raise SparringError(f"{path} is not a readable Parquet file. Export it again.") from None
            return table, [f"row {number}" for number in range(1, len(table) + 1)]
        case ".xlsx" | ".xlsm" | ".xls" | ".ods" | ".numbers":
            raise SparringError(f"{path} is a spreadsheet workbook. Save its sheet as CSV UTF-8.")
    raise SparringError(
        f"The format of {path} is unknown. End its name in .csv, .tsv, .json, .jsonl, .parquet or .txt."
    )


def _text(cell: object, where: str) -> str | None:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):  # pandas writes NaN for a blank
        return None
    if isinstance(cell, list | dict | bytes):
        raise SparringError(f"{where} holds a {type(cell).__name__} value, not text. Give each row one text.")
    check_text_size(str(cell), where)
    return str(cell)


def _label(text: str | None, where: str) -> bool | None:
    text = (text or "").strip()
    with suppress(ValueError):
        if (number := float(text.replace(",", "."))) in (0, 1):
            return number == 1
    if text.casefold() not in _LABELS:
        shown = repr(text) if len(text) <= _LONGEST_QUOTED_LABEL else f"a text of {len(text):,} characters"
        raise SparringError(f"{where} holds {shown}. Write 1 or 0, true or false, yes or no, or nothing.")
    return _LABELS[text.casefold()]
