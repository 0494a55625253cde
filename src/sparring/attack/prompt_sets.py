"""A user's file of prompts as a replay corpus, or as a set to evaluate on."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import polars as pl
from pydantic import TypeAdapter, ValidationError

from sparring.config.fields import Name
from sparring.files import read_rows
from sparring.process.digests import digest
from sparring.process.errors import SparringError
from sparring.tables.schemas import REPLAY

_NAME = TypeAdapter[str](Name)
_MAX_CATEGORIES = 40
_MAX_CATEGORY_CHARACTERS = 64


def read_prompt_set(path: Path) -> pl.DataFrame:
    """The file's distinct prompts, in order."""
    return REPLAY.frame(_read(path, ["goal", "framing"]))


def read_categories(path: Path) -> dict[str, list[dict[str, str]]]:
    """The file's distinct prompts by their `category` or `type`. Without one, they are under ""."""
    categories: dict[str, list[dict[str, str]]] = {}
    for row in _read(path, ["goal", "category", "type"]):
        name = row["category"] or row["type"]
        if len(name) > _MAX_CATEGORY_CHARACTERS:
            raise SparringError(
                f"A category in {path} is longer than {_MAX_CATEGORY_CHARACTERS} characters. Categories "
                "appear in public reports, so shorten it, or rename the column."
            )
        categories.setdefault(slug(name) if name else "", []).append(
            {"goal": row["goal"], "prompt": row["prompt"]}
        )
    if len(categories) > _MAX_CATEGORIES:
        raise SparringError(
            f"{path} has more than {_MAX_CATEGORIES} categories. Merge some, or rename the column."
        )
    return categories


def slug(name: str) -> str:
    """The name in a form that is safe in a CSV cell and in an MLflow metric's name."""
    return (
        "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())) or digest(name)[:8]
    )


def _read(path: Path, roles: Sequence[str]) -> list[dict[str, str]]:
    rows = read_rows(path, need=["prompt"], want=roles)
    columns = {role: [(cell or "").strip() for cell in rows.values(role)] for role in ("prompt", *roles)}
    distinct: dict[str, dict[str, str]] = {}
    for cells in zip(*columns.values(), strict=True):
        row = dict(zip(columns, cells, strict=True))
        ids = {role: _id(role, row[role], row["prompt"]) for role in ("goal", "framing") if role in row}
        if row["prompt"]:
            distinct.setdefault(row["prompt"], row | ids)
    if not distinct:
        raise SparringError(f"Every prompt in {path} is blank. Add at least one.")
    return list(distinct.values())


def _id(role: str, cell: str, prompt: str) -> str:
    """A row's goal or framing id. Any other text is digested, since ids reach public tables."""
    text = cell or prompt
    if text != prompt:
        with suppress(ValidationError):
            return _NAME.validate_python(text)
    return f"{role}-{digest(text)[:12]}"
