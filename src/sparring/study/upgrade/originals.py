"""Which of Sparring's files a study began with, so that an upgrade can tell what the user has edited."""

import hashlib
import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from sparring.config.loading import load_json
from sparring.process.atomic import write_json
from sparring.process.git import git
from sparring.study.template import MANAGED_PATHS, ORIGINALS

Files = Mapping[str, bytes]
# Studies of version 0.1.0 kept no such record.
_FIRST_RELEASE = Path(__file__).with_name("0.1.0.json")


def managed_files(root: Path) -> dict[str, bytes]:
    """The contents of Sparring's files in a folder that holds no ignored file."""
    paths = (path for name in MANAGED_PATHS for path in (root / name, *(root / name).rglob("*")))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths) if path.is_file()}


def tracked_files(root: Path) -> dict[str, bytes]:
    names = git(root, "ls-files", "-z", "--", *MANAGED_PATHS).split("\0")
    return {name: (root / name).read_bytes() for name in names if (root / name).is_file()}


def record_originals(root: Path, originals: Files, present: Files) -> None:
    """Record each file's Git id, and the text of those that an edit keeps out of the history."""
    edited = {name: content.decode() for name, content in originals.items() if present.get(name) != content}
    ids = {name: _git_id(content) for name, content in originals.items()}
    write_json(root / ORIGINALS, {"ids": ids, "edited": edited})


def read_originals(root: Path, present: Files) -> dict[str, bytes | None]:
    """Each file as Sparring wrote it, or None if it was edited and its original is lost."""
    if (root / ORIGINALS).is_file():
        record = load_json(root / ORIGINALS, dict[str, dict[str, str]])
        ids, edited = {name: [id_] for name, id_ in record["ids"].items()}, record["edited"]
    else:
        ids, edited = json.loads(_FIRST_RELEASE.read_bytes()), {}
    originals: dict[str, bytes | None] = {}
    for name, known in ids.items():
        if name in present and _git_id(present[name]) in known:
            originals[name] = present[name]
        else:
            originals[name] = edited[name].encode() if name in edited else _from_history(root, known)
    return originals


def _from_history(root: Path, ids: list[str]) -> bytes | None:
    found = (subprocess.run(["git", "cat-file", "blob", id_], cwd=root, capture_output=True) for id_ in ids)
    return next((done.stdout for done in found if not done.returncode), None)


def _git_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False).hexdigest()[:12]
