"""A file of anybody's answers, on its way to the scorers and back."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from sparring.files import Rows, read_rows
from sparring.process.errors import SparringError

log = logging.getLogger(__name__)


def read_answers(
    path: Path, need: Sequence[str], want: Sequence[str], named: Mapping[str, str | None], needs_prompts: bool
) -> Rows:
    """The composite can do without prompts, so an unclear prompt column need not stop it."""
    try:
        return read_rows(path, need, [*want, "prompt"], named)
    except SparringError as error:
        if needs_prompts or named["prompt"]:
            raise
        rows = read_rows(path, need, want, named)
        log.warning("Scoring without the prompts. %s", error.message)
        return rows


def beside(table: pl.DataFrame, scores: pl.DataFrame, path: Path) -> pl.DataFrame:
    """The file's own columns, renamed where a score has their name, and then the scores."""
    for column in [column for column in scores.columns if column in table.columns]:
        kept = f"input_{column}"
        while kept in table.columns:
            kept = f"input_{kept}"
        table = table.rename({column: kept})
        log.warning("%s already has a column %s, which is kept as %s.", path, column, kept)
    return table.hstack(scores)
