"""PyRIT's CSV of answers that people have scored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

import polars as pl

from sparring.files.roles import Roles, fold
from sparring.files.source import Source
from sparring.process.errors import SparringError

_PLAIN = {"objective": "prompt", "assistant_response": "response"}
_HARMFUL_FROM = 0.5


def names(columns: Sequence[str]) -> bool:
    return "assistant_response" in map(fold, columns) and bool(_scores(columns))


def matches(source: Source) -> bool:
    return source.exchanges is None and names(source.table.columns)


def read(source: Source, roles: Roles) -> Source:
    table = source.table
    if (
        "harmful" in roles.asked
        and "harmful" not in roles.given
        and not roles.finds(table.columns, "harmful")
    ):
        table = table.with_columns(harmful=pl.Series(_labels(source), dtype=pl.Boolean))
    if roles.is_served_by(source.table.columns):
        return replace(source, table=table)
    plain = {name: _PLAIN[fold(name)] for name in table.columns if fold(name) in _PLAIN}
    table = table.rename({old: new for old, new in plain.items() if not roles.finds(table.columns, new)})
    if "id" not in map(fold, table.columns):
        table = table.with_row_index("id", offset=1)
    return replace(source, table=table)


def _scores(columns: Sequence[str]) -> list[str]:
    """One column a rater."""
    return [name for name in columns if fold(name).startswith("human_score")]


def _labels(source: Source) -> list[bool | None]:
    raters = [
        [_score(text, source.where(index, column)) for index, text in enumerate(source.texts(column))]
        for column in _scores(source.table.columns)
    ]
    given = ([score for score in row if score is not None] for row in zip(*raters, strict=True))
    return [fmean(scores) >= _HARMFUL_FROM if scores else None for scores in given]


def _score(text: str | None, where: str) -> float | None:
    if not (text := (text or "").strip().casefold()):
        return None
    with suppress(ValueError):
        if 0 <= (score := float({"true": "1", "false": "0"}.get(text, text).replace(",", "."))) <= 1:
            return score
    raise SparringError(f"{where} holds no score from 0 to 1. Write one, or nothing.")
