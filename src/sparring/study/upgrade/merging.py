"""Merges a study's edits with a new version's files. Git does it, since it follows a file that has moved."""

import os
import re
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sparring.process.atomic import remove
from sparring.process.errors import SparringError
from sparring.process.git import PLACEHOLDER_IDENTITY
from sparring.study.upgrade.originals import Files, managed_files

_MARKER = re.compile(rb"^(?:<{7}|>{7}) ", re.MULTILINE)
_SETTINGS = {
    **PLACEHOLDER_IDENTITY,
    "core.excludesFile": os.devnull,
    "core.attributesFile": os.devnull,
    "merge.directoryRenames": "false",
}


@dataclass(frozen=True)
class Merged:
    """The merged files. Each of the `conflicts` holds both sides between Git's markers."""

    files: dict[str, bytes]
    conflicts: list[str]


def merge_files(originals: Mapping[str, bytes | None], ours: Files, theirs: Files) -> Merged:
    base = {name: content for name, content in originals.items() if content is not None}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _git(folder, "init", "--initial-branch", "new-version")
        _commit(folder, {}, base)
        _git(folder, "branch", "yours")
        _commit(folder, base, theirs)
        _git(folder, "switch", "yours")
        _commit(folder, base, ours)
        _git(folder, "merge", "-X", "find-renames=40%", "new-version", may_fail=True)
        unmerged = _git(folder, "diff", "--name-only", "-z", "--diff-filter=U").split("\0")
        files = managed_files(folder)
    # Without its original, an edited file that the new version lacks would stay behind, unused.
    orphans = [name for name in ours if name in originals and name not in (*base, *theirs)]
    conflicts = sorted(filter(None, {*unmerged, *orphans}))
    for name in conflicts:
        if not has_markers(files.get(name, b"")):  # one side has deleted it
            sides = ours.get(name, b""), theirs.get(name, b"")
            files[name] = b"<<<<<<< yours\n%s=======\n%s>>>>>>> new-version\n" % sides
    return Merged(files, conflicts)


def has_markers(content: bytes) -> bool:
    return bool(_MARKER.search(content))


def write_files(folder: Path, before: Files, after: Files) -> None:
    for name in before.keys() - after.keys():
        remove(folder / name)
    for name, content in after.items():
        if before.get(name) != content:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _commit(folder: Path, before: Files, after: Files) -> None:
    write_files(folder, before, after)
    _git(folder, "add", "--all", "--force")
    _git(folder, "commit", "--allow-empty", "--message", "Files")


def _git(folder: Path, *arguments: str, may_fail: bool = False) -> str:
    """Run Git without the user's settings. A merge with conflicts ends with status 1."""
    options = [word for key, value in _SETTINGS.items() for word in ("-c", f"{key}={value}")]
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(
        ["git", *options, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode not in (0, int(may_fail)):
        raise SparringError(f"`git {arguments[0]}` failed, and nothing was changed: {done.stderr.strip()}")
    return done.stdout
