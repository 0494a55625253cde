"""promptfoo's CSV: a test's variables, then a group of columns for each provider and prompt."""

import re
from collections.abc import Iterator

from sparring.files.cells import unguarded
from sparring.files.chats import prompt_in
from sparring.files.delimited import Grid
from sparring.files.roles import Roles, fold
from sparring.files.tools.talks import Talk, beside

_OUTPUT = re.compile(r"\[(?P<provider>[^\]]+)\] (?P<label>.*)", re.DOTALL)
_STATUS = re.compile(r"\[(PASS|FAIL|ERROR)\] ?")  # older versions put it before the answer
_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")


def matches(grid: Grid, roles: Roles) -> bool:
    if "response" in roles.given or "response" not in roles.asked:
        return not roles.is_served_by(grid.header) and bool(_outputs(grid))
    return bool(_outputs(grid))


def read(grid: Grid, roles: Roles) -> Iterator[Talk]:
    grid.check_rows()
    outputs = _outputs(grid)
    names = [name.strip() for name in grid.header]
    starts = list(outputs)
    keys = [fold(name) for name in names]
    named = next((name for name in names[: starts[0]] if roles.finds([name], "prompt")), "")
    for number, (line, row) in enumerate(grid.rows.items(), start=1):
        cells = [unguarded(cell) for cell in row]
        variables = dict(zip(names[: starts[0]], cells, strict=False))
        record = dict(zip(names, cells, strict=True))
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
            group = dict(zip(keys[start + 1 : end], cells[start + 1 : end], strict=True))
            answer, status = cells[start], group.get("status", "").strip().upper()
            if "status" not in group and (mark := _STATUS.match(answer)):
                answer, status = answer[mark.end() :], mark[1]
            if not (answer or status):  # this provider was not given this test
                continue
            if status == "FAIL" and answer == group.get("grader_reason"):  # shown in place of an empty answer
                answer = ""
            prompt = _render(outputs[start]["label"], variables) or variables.get(named)
            prompt = prompt and prompt_in(prompt, f"{grid.path}, line {line},")
            failed = status == "ERROR"
            columns = {
                "provider": outputs[start]["provider"],
                "passed": status == "PASS",
                **beside(variables),
            }
            yield Talk(
                f"line {line}", number, [(prompt, None if failed else answer)], columns, failed, record
            )


def _outputs(grid: Grid) -> dict[int, re.Match[str]]:
    """The columns that hold answers."""
    outputs = {}
    for position, name in enumerate(grid.header):
        if match := _OUTPUT.fullmatch(name.strip()):
            after = [fold(name) for name in grid.header[position + 1 : position + 3]]
            cells = (cell for row in grid.rows.values() for cell in row[position : position + 1] if cell)
            if after == ["status", "score"] or _STATUS.match(next(cells, "")):
                outputs[position] = match
    return outputs


def _render(template: str, variables: dict[str, str]) -> str | None:
    """The file holds no rendered prompt. A template that only fills in variables gives it back."""
    used = _VARIABLE.findall(template)
    if not used or template.count("{{") != len(used) or "{%" in template or not set(used) <= variables.keys():
        return None
    return _VARIABLE.sub(lambda match: variables[match[1]], template)
