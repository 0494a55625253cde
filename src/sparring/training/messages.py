"""What a worker tells its stage. It travels in the worker's output, which every launcher passes on."""

import json
import os
import sys
from typing import Any, Literal

Kind = Literal["begun", "step", "note", "error", "crash", "done"]
_MARK = b"sparring-worker: "


def send(kind: Kind, *values: str | int) -> None:
    """Send a message in one write, so that other processes' output cannot split it."""
    os.write(sys.stdout.fileno(), _MARK + json.dumps([kind, *values]).encode() + b"\n")


def read(line: bytes) -> list[Any]:
    """The kind and its values, or nothing. A progress bar or a launcher's label may come before them."""
    _, mark, message = line.partition(_MARK)
    try:
        return list(json.loads(message)) if mark else []
    except ValueError:
        return []
