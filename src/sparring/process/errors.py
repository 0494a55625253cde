"""How faults reach the user."""

import difflib
import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

_NO_ROOM = (*map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)), "database or disk is full")
_WRITING = "While writing "


class SparringError(click.ClickException):
    """A fault the user can mend. Its message names the cause and the fix, and quotes no withheld text."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Note the path on any error, for `explaining`: a failed write often names none, or only a draft."""
    try:
        yield
    except Exception as error:
        error.add_note(f"{_WRITING}{path}")
        raise


@contextmanager
def explaining() -> Iterator[None]:
    """A full disk or a forbidden path is the user's to mend, so it gets a message and no traceback."""
    try:
        yield
    except BrokenPipeError:
        raise
    except Exception as error:
        notes = [note for note in getattr(error, "__notes__", ()) if note.startswith(_WRITING)]
        # The last is the outermost. Those before it lie inside its draft.
        path = notes[-1].removeprefix(_WRITING) if notes else None
        if isinstance(error, SparringError) and not path:
            raise
        # SQLite, safetensors and polars have error types of their own, which may quote more than the cause.
        if cause := next((cause for cause in _NO_ROOM if cause in str(error)), None):
            named = path or getattr(error, "filename2", None) or getattr(error, "filename", None) or "A file"
            raise SparringError(
                f"{named} could not be written: {cause}. Free some room, and run the command again."
            ) from error
        if isinstance(error, OSError):
            problem = f"{path} could not be written: {error}" if path else error
            raise SparringError(f"{problem}. Mend that, and run the command again.") from error
        raise


def unknown_name(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    guess = "".join(f" Did you mean '{match}'?" for match in difflib.get_close_matches(name, known, n=1))
    return f"there is no {what} '{name}'.{guess}" + f" Choose from: {', '.join(known)}." * bool(known)
