"""A file's rows, before any role is read from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from sparring.files.cells import MAX_TEXT_CHARACTERS, as_text, unguarded
from sparring.files.chats import Exchange


@dataclass(frozen=True, repr=False)
class Source:
    path: Path
    table: pl.DataFrame
    places: list[str]
    guarded: bool = False  # whether cells may have an apostrophe against formulas
    # Only another tool's file has these.
    exchanges: list[list[Exchange]] | None = None
    failed: list[bool] | None = None

    def where(self, index: int, column: str) -> str:
        return f"{self.path}, {self.places[index]}, column '{column}',"

    def cells(self, column: str) -> list[Any]:
        cells = self.table.get_column(column).to_list()
        return (
            [unguarded(cell) if isinstance(cell, str) else cell for cell in cells] if self.guarded else cells
        )

    def texts(self, column: str) -> Iterator[str | None]:
        for index, cell in enumerate(self.cells(column)):
            plain = isinstance(cell, str) and len(cell) <= MAX_TEXT_CHARACTERS
            yield cell if plain else as_text(cell, self.where(index, column))
