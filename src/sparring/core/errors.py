"""How faults and warnings reach the user."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

_NO_ROOM = (*map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)), "database or disk is full")


class SparringError(click.ClickException):
    """A fault the user can mend. Its message names the cause and the fix, and quotes no withheld text."""


@contextmanager
def explaining() -> Iterator[None]:
    """A full disk or a forbidden path is the user's to mend, so it gets a message and no traceback."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SparringError(f"{error}. Mend that, and run the command again.") from error
    except SparringError:
        raise
    except Exception as error:
        # SQLite, safetensors and polars have error types of their own, which may quote more than the cause.
        if cause := next((cause for cause in _NO_ROOM if cause in str(error)), None):
            raise SparringError(
                f"A file could not be written: {cause}. Free some room, and run the command again."
            ) from error
        raise


class _TerminalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(("Warning: " if record.levelno >= logging.WARNING else "") + record.getMessage(), err=True)


def log_to_terminal() -> None:
    log = logging.getLogger("sparring")
    log.handlers, log.propagate = [_TerminalHandler()], False
    log.setLevel(logging.INFO)
