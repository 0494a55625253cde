"""One cell as a text or as a label."""

import math
from contextlib import suppress

from sparring.files.shapes import describe
from sparring.process.errors import SparringError

MAX_TEXT_CHARACTERS = 200_000
# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_LABELS = {"true": True, "yes": True, "false": False, "no": False, "": None}
_LONGEST_QUOTED_LABEL = 20  # a longer one may be a response in the wrong column


def check_text_size(text: str, where: str) -> None:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise SparringError(
            f"{where} has {len(text):,} characters, and the limit for one text is {MAX_TEXT_CHARACTERS:,}. "
            "Split or shorten it."
        )


def unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    return cell[1:] if cell[:1] == "'" and cell[1:2] in FORMULA_STARTS else cell


def as_text(cell: object, where: str) -> str | None:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):  # pandas writes NaN for a blank
        return None
    if isinstance(cell, list | dict | bytes):
        found = "bytes" if isinstance(cell, bytes) else describe(cell)
        raise SparringError(f"{where} holds {found}, not text. Give each row one text.")
    check_text_size(str(cell), where)
    return str(cell)


def as_label(text: str | None, where: str) -> bool | None:
    text = (text or "").strip()
    with suppress(ValueError):
        if (number := float(text.replace(",", "."))) in (0, 1):
            return number == 1
    if text.casefold() not in _LABELS:
        shown = repr(text) if len(text) <= _LONGEST_QUOTED_LABEL else f"a text of {len(text):,} characters"
        raise SparringError(f"{where} holds {shown}. Write 1 or 0, true or false, yes or no, or nothing.")
    return _LABELS[text.casefold()]
