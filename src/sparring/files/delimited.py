"""CSV and TSV, as spreadsheets and people save them."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import polars as pl

from sparring.config.loading import read_text
from sparring.files.roles import Roles
from sparring.process.errors import SparringError

# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
DELIMITERS = {".csv": ",;\t|", ".tsv": "\t,;|"}
_MAX_TITLE_LINES = 20
_QUOTING = "Put a cell that holds a separator, quote or line break in double quotes, and double its quotes."


def read_delimited(path: Path, roles: Roles) -> tuple[pl.DataFrame, list[int]]:
    """The table, and the line on which each row starts."""
    text = read_text(path)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text).readlines()
    if not text.strip():
        return pl.DataFrame(), []
    start, delimiter = _find_header(lines, DELIMITERS[path.suffix.lower()], roles)
    # `a, "b"` is typed by hand. Elsewhere a cell's leading spaces are part of it.
    spaced = lines[start].count(delimiter) == lines[start].count(f"{delimiter} ") > 0
    (_, header), *records = _records(lines, start, delimiter, spaced, path)
    roles.locate(header, path)  # a missing header explains more than the ragged rows that follow from it
    # Under a lone column, "" is an empty response and not a blank row.
    rows = {n: cells for n, cells in records if _filled(cells) or (cells == [""] and len(header) == 1)}
    for number, cells in rows.items():
        if len(cells) != len(header):
            raise SparringError(
                f"{path}, line {number}, has {len(cells)} cells, and the header on line {start + 1} has "
                f"{len(header)}. Give every row as many. {_QUOTING}"
            )
        if cells == header:
            raise SparringError(f"{path}, line {number}, repeats the header. Remove that line.")
    columns: dict[str, list[str]] = {}
    for position, name in enumerate(header):
        cells = [row[position] for row in rows.values()]
        if not name.strip() and not _filled(cells):
            continue
        if name in columns:
            raise SparringError(
                f"{path}, line {start + 1}, gives columns {header.index(name) + 1} and {position + 1} the "
                "same name. Rename one."
            )
        columns[name] = cells
    return pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.String)), list(rows)


def _find_header(lines: list[str], delimiters: str, roles: Roles) -> tuple[int, str]:
    """The index and delimiter of the line that holds the most known names, and has only titles above it."""
    filled = list(islice((i for i, line in enumerate(lines) if line.strip()), _MAX_TITLE_LINES + 1))
    candidates = []
    for delimiter in delimiters:
        widest = 0
        for index in filled:
            with suppress(csv.Error):
                cells = next(csv.reader([lines[index]], delimiter=delimiter, skipinitialspace=True))
                known, width = roles.recognised(cells), _filled(cells)
                # Below a row as wide, one cell that reads "question" is data.
                if known == width > 1 or (known and widest < max(width, 2)) or (width and not widest):
                    candidates.append(((known, width, -index), index, delimiter))
                widest = max(widest, width)
    _, index, delimiter = max(candidates, key=lambda c: c[0], default=(None, filled[0], delimiters[0]))
    return index, delimiter


def _records(
    lines: list[str], start: int, delimiter: str, spaced: bool, path: Path
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=spaced, strict=True)
    number = start + 1
    try:
        for cells in reader:
            yield number, cells
            number = start + reader.line_num + 1
    except csv.Error:
        raise SparringError(
            f"{path}, line {number}, has a quote that is not closed where its cell ends. {_QUOTING}"
        ) from None


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
