"""Reading typed text files, publishing files whole, and content digests."""

import difflib
import hashlib
import json
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from sparring.core.damage import damage_error
from sparring.core.errors import SparringError, writing

T = TypeVar("T")

DRAFTS = ".*.draft"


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
        raise SparringError(f"{source} is not valid YAML{where}: {problem}.") from None


def load_yaml(path: Path, kind: type[T]) -> T:
    return validate(parse_yaml(read_text(path), path), kind, path)


def load_json(path: Path, kind: type[T]) -> T:
    """For a file that Sparring wrote, so that a fault in it is damage and no slip of the user's."""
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


def unknown_name(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    guess = "".join(f" Did you mean '{match}'?" for match in difflib.get_close_matches(name, known, n=1))
    return f"there is no {what} '{name}'.{guess} Choose from: {', '.join(known)}."


@contextmanager
def publishing(path: Path) -> Iterator[Path]:
    """Yield a draft to write as a file or a folder, then rename it, so that no reader meets half of it.

    A kill leaves the draft behind. Git and DVC ignore its name, and `sparring mend` removes it.
    """
    draft, old = (path.with_name(f".{path.name}.{secrets.token_hex(4)}.draft") for _ in range(2))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            if draft.is_dir() and path.is_dir():
                path.rename(old)
            draft.replace(path)
        finally:
            remove(draft)
            remove(old)


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill, and move it in if all went well, so that a failure leaves nothing behind."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SparringError(f"{folder} exists and is not an empty folder. Name a new one.")
    # On the same disk: merged weights may not fit in the system's temporary folder.
    beside = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    with writing(folder), tempfile.TemporaryDirectory(dir=beside, prefix=".", suffix=".draft") as draft:
        yield Path(draft)
        folder.mkdir(parents=True, exist_ok=True)
        for path in list(Path(draft).iterdir()):
            path.rename(folder / path.name)


def remove(path: Path) -> None:
    """A file or a folder, if it is there. A link is removed and not followed."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    with publishing(path) as draft:
        draft.write_text(json.dumps(value, indent=2, allow_nan=False) + "\n", encoding="utf-8")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def digest_files(paths: Iterable[Path]) -> str:
    contents = []
    for path in sorted(paths):
        with path.open("rb") as file:
            contents.append((path.name, hashlib.file_digest(file, "sha256").hexdigest()))
    return digest(contents)


def derive_seed(*identity: object) -> int:
    """A seed from what a row is, so that it depends on neither the row's position nor its neighbours."""
    return int(digest(*identity)[:8], 16) >> 1
