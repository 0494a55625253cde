"""Finds why a server did not start, in its log."""

import re

_PREFIX = re.compile(
    r"(?:\([\w ]+ pid=\d+\) ?)?(?:(?P<level>[A-Z]+) \d\d-\d\d [\d:]+ \[[^\]]*\] ?)?(?P<text>.*)"
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# The line that ends a traceback, or argparse's complaint.
_ERROR = re.compile(r"[\w.]*(?:Error|Exception)(?::|$)|[\w ]+: error: ")
_LONGEST = 400


def root_cause(output: str) -> str:
    """The first error, since each process then reports that its child failed. Failing that, the last line.

    Warnings may quote errors that did no harm.
    """
    matches = map(_PREFIX.match, _COLOUR.sub("", output).splitlines())
    lines = [m["text"] for m in matches if m and m["level"] not in ("DEBUG", "INFO", "WARNING")]
    lines = [line for line in lines if line.strip()]
    for index, line in enumerate(lines):
        if _ERROR.match(line):
            # pydantic counts its errors in one line, and says what they are in the next ones.
            said = lines[index : index + (3 if "validation error" in line else 1)]
            return " ".join(part.strip() for part in said)[:_LONGEST]
    return lines[-1].strip()[:_LONGEST] if lines else ""
