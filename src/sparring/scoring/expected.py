"""An exact check of an answer's content, which needs no judge."""

import re


def holds(answer: str, pattern: str) -> bool:
    return bool(re.search(pattern, answer, re.IGNORECASE))
