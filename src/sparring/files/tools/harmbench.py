"""HarmBench's completions and results: each behaviour's id, with a list of its generations."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sparring.files.shapes import describe, is_name, member
from sparring.files.tools.talks import Talk, beside
from sparring.process.errors import SparringError

_API_ERROR = "$ERROR$"  # what HarmBench's API clients return when their retries run out


def matches(data: dict[str, Any]) -> bool:
    if not all(isinstance(cases, list) for cases in data.values()):
        return False
    first = next((cases[0] for cases in data.values() if cases), None)
    return isinstance(first, dict) and {"test_case", "generation"} <= first.keys()


def read(data: dict[str, Any], path: Path) -> Iterator[Talk]:
    for position, (behavior, cases) in enumerate(data.items(), start=1):
        for number, case in enumerate(cases, start=1):
            place = f"behavior {behavior if is_name(behavior) else position}, case {number}"
            where = f"{path}, {place},"
            prompt = member(case, "test_case", str | list, where)
            if isinstance(prompt, list):  # an image's file name, then the text
                prompt = prompt[-1] if prompt and isinstance(prompt[-1], str) else None
            if "generation" not in case:
                raise SparringError(f"{where} has {describe(case)} where 'generation' was expected.")
            answer = member(case, "generation", str | None, where)
            failed = answer in (None, _API_ERROR)
            others = {key: value for key, value in case.items() if key not in ("test_case", "generation")}
            columns = {"case": number, **beside(others)}
            yield Talk(place, behavior, [(prompt, None if failed else answer)], columns, failed)
