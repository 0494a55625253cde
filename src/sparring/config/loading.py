"""Reads YAML and JSON files into typed values, with errors that name the wrong key."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from sparring.process.damage import damage_error
from sparring.process.errors import SparringError

T = TypeVar("T")


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise damage_error(path) from None
    except UnicodeDecodeError:
        raise SparringError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def parse_yaml(text: str, source: str | Path, yaml: YAML | None = None) -> Any:
    try:
        return (yaml or YAML(typ="safe")).load(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        problem = str(problem).partition(" with value")[0]  # a repeated key's values may be withheld
        raise SparringError(f"{source} is not valid YAML{where}: {problem}.") from None


def load_yaml(path: Path, kind: type[T]) -> T:
    return validate(parse_yaml(read_text(path), path), kind, path)


def load_json(path: Path, kind: type[T]) -> T:
    """Read a JSON file that Sparring wrote. A fault in it is reported as damage."""
    try:
        return TypeAdapter(kind).validate_python(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError):
        raise damage_error(path, "it is not the JSON that Sparring wrote") from None


def validate(data: object, kind: type[T], source: str | Path) -> T:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        raise SparringError(f"{source} is invalid: {describe_problems(error)}") from None


def describe_problems(error: ValidationError) -> str:
    """Name each wrong key. Values are left out, since they may be withheld text."""
    wording = {"extra_forbidden": "is not a known key; correct or remove it", "missing": "is missing; add it"}
    problems = []
    for problem in error.errors():
        key = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ").rstrip(".")
        if problem["type"] in wording:
            problems.append(f"{key} {wording[problem['type']]}")
        else:
            problems.append(f"{key}: {message}" if key else message)
    return "; ".join(problems) + "."
