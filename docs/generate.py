"""Writes the manual's reference parts from the code. `make docs` runs it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from sparring.cli import main
from sparring.tables import schemas
from sparring.workspace.template import STUDY_TEMPLATE

DOCS = Path(__file__).parent
_LONGEST_DEFAULT = 45
_TABLES = {
    "In reports": {
        "rounds.csv": schemas.MEASURES,
        "evaluation.csv": schemas.EVALUATION,
        "differences.csv": schemas.DIFFERENCES,
        "endpoint.csv": schemas.GAPS,
        "goals.csv": schemas.GOALS,
    },
    "In a round": {
        table.name: table
        for table in (
            *(schemas.PROMPTS, schemas.HEALTH, schemas.RESPONSES, schemas.HARMLESS, schemas.SCORES),
            *(schemas.FAILURES, schemas.SCRUBS, schemas.SCRUB_SCORES, schemas.EXAMPLES),
            *(schemas.TRAINING, schemas.CURVES),
        )
    },
    "In a suite": {table.name: table for table in (schemas.SUITE_RESPONSES, schemas.SUITE_SCORES)},
}


def params() -> Iterator[str]:
    """Each param that has a comment in params.yaml, beside it or above it. Long texts are left out."""
    yield "```text"
    path: list[str] = []
    above: list[str] = []
    for line in (STUDY_TEMPLATE / "params.yaml").read_text().splitlines()[1:]:
        if line.lstrip().startswith("#"):
            above.append(line.strip("# "))
        elif found := re.fullmatch(r"( *)([a-z_-]+):(.*?)(?:  # (.*))?", line):
            indent, key, value, beside = found.groups()
            path = [*path[: len(indent) // 2], key]
            is_prose = value == " >-" or (len(value) > _LONGEST_DEFAULT and value[-1] not in "]}")
            shown = "" if is_prose else value
            if meaning := " ".join(filter(None, [*above, beside])):
                yield f"{'.'.join(path)}:{shown}  # {meaning}"
            above = []
    yield "```"


def commands(command: click.Command = main, name: str = "") -> Iterator[str]:
    if name and (not isinstance(command, click.Group) or command.invoke_without_command):
        arguments = [p.human_readable_name for p in command.params if isinstance(p, click.Argument)]
        options = ", ".join(f"`{p.opts[0]}`" for p in command.params if isinstance(p, click.Option))
        summary = (command.help or "").partition("\n")[0]
        yield f"- `{' '.join([name, *arguments])}`: {summary}{f' ({options})' * bool(options)}"
    for word, own in getattr(command, "commands", {}).items():
        yield from commands(own, f"{name} {word}".strip())


def tables() -> Iterator[str]:
    for place, found in _TABLES.items():
        yield f"\n## {place}\n"
        for name, table in found.items():
            names = [re.sub(r"\^(\w+)\.\+\$", r"\1NAME", column) for column in table.columns]
            names = [re.sub(r"[$^()]", "", name).replace("|", ", ") for name in names]
            own = [column for column in names if column not in schemas.ROW_KEYS]
            listed = ["the row's keys", *own] if len(names) - len(own) == len(schemas.ROW_KEYS) else names
            yield f"- **{name}**{' (withheld)' * table.withheld}: {', '.join(listed)}"
    yield f"\nA row's keys are {', '.join(schemas.ROW_KEYS)}."


def audit() -> Iterator[str]:
    """Each of TRL's templates, by what Sparring makes of it. Numbered variants share a name."""
    sys.path.append(str(DOCS.parent / "tests"))
    from support.templates import TEMPLATES, chat_for, fault

    groups: dict[str, list[str]] = {}
    for name in TEMPLATES:
        chat = chat_for(name)
        works = "every role, with thinking" if chat.thinks else "every role, without thinking"
        groups.setdefault(fault(chat) or works, []).append(name)
    yield from ("| works in | templates | families |", "|---|---|---|")
    for works, names in groups.items():
        families = dict.fromkeys(re.sub(r"_v\d+$", "", name) for name in names)
        yield f"| {works} | {len(names)} | {', '.join(families)} |"


def pages() -> dict[Path, str]:
    written = {}
    for part in (params, commands, tables, audit):
        path = DOCS / f"{part.__name__}.md"
        before, mark, rest = path.read_text().partition("<!-- generated -->\n")
        written[path] = before + mark + "\n".join([*part(), rest[rest.index("<!-- end -->") :]])
    return written


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text)
