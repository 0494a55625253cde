"""Names a file as missing or damaged, with the command that brings it back in this copy of the study."""

import hashlib
import json
import os
import shlex
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sparring.process.errors import SparringError

# DVC's Output, which has no type information.
Output = Any

_NOT_AS_RECORDED = "it differs from what DVC recorded"
_PRIVATE = "private"
_LISTED_PULLS = 4


def damage_error(path: Path, problem: str = _NOT_AS_RECORDED) -> SparringError:
    """`problem` says what is wrong with the file if it is there."""
    found = f"{path} is damaged: {problem}." if path.exists() else f"{path} is missing."
    absolute = _absolute(path)
    root = next((folder for folder in absolute.parents if _is_repository(folder)), None)
    if root is None:
        return SparringError(f"{found} {_no_copy(path)}")
    from dvc.exceptions import DvcException

    try:
        with _outputs(root) as outputs:
            return SparringError(f"{found} {_advice(root, absolute, outputs)}")
    except DvcException:
        advice = _from_git(root, absolute) if not path.exists() else ""
        return SparringError(f"{found} {advice or _unreadable_records(root)}")


def check_recorded(root: Path, paths: Iterable[Path]) -> None:
    """Raise unless DVC has recorded each path, and the output that holds it has just the recorded bytes."""
    from dvc.exceptions import DvcException

    if not (lock := root / "dvc.lock").exists() and _differs_from_git(root, _absolute(lock)):
        raise damage_error(lock)
    try:
        with _outputs(root) as outputs:
            holders = {path: _holder(outputs, _absolute(path)) for path in paths}
            for path, output in holders.items():
                if output is None or not output.hash_info:
                    raise SparringError(
                        f"DVC has no record of {path}, so it cannot be checked. "
                        f"Run {_command(root, 'dvc repro')}."
                    )
            changed = next(filter(_is_changed, dict.fromkeys(holders.values())), None)
    except DvcException:
        raise SparringError(_unreadable_records(root)) from None
    if changed is not None:
        raise damage_error(root / _name(changed))


def was_made(root: Path, output: Path) -> bool:
    """Whether dvc.lock names a stage's output. By its text, since parsing a full study's takes seconds."""
    lock = root / "dvc.lock"
    entry = f"- path: {output.relative_to(root).as_posix()}\n"
    return lock.is_file() and entry in lock.read_text(encoding="utf-8", errors="replace")


@contextmanager
def _outputs(root: Path) -> Iterator[list[Output]]:
    from dvc.repo import Repo

    # DVC trusts its stored hash of a file whose size and date are unchanged. Here it has none stored.
    with tempfile.TemporaryDirectory() as hashes:
        config = {"core": {"site_cache_dir": hashes, "no_scm": True}}
        try:
            with Repo(os.fspath(root.resolve()), config=config) as repo:
                yield [output for output in repo.index.outs if output.is_in_repo]
        except sqlite3.OperationalError as error:
            raise SparringError(
                f"{hashes} could not be written: {error}. Free some room, or set TMPDIR to another folder."
            ) from error


def _advice(root: Path, path: Path, outputs: list[Output]) -> str:
    if (output := _holder(outputs, path)) is None:
        return _from_git(root, path) or _no_copy(path)
    if not output.hash_info:
        return _make_anew(root, path, output)
    if not _is_changed(output):
        if output.stage.is_data_source or output.persist:
            return _make_anew(root, path, output)
        # What DVC recorded is itself wrong, and a plain `dvc repro` would bring that back.
        forced = f"dvc repro --force --single-item {shlex.quote(output.stage.name)} && dvc repro"
        return f"Make it anew with {_command(root, forced)}."
    if not output.use_cache:
        # Git's copy of a report belongs to Git's dvc.lock.
        current = output.persist or not _differs_from_git(root, root / "dvc.lock")
        return (_from_git(root, path) if current else "") or _make_anew(root, path, output)
    advice = _from_dvc(root, path, output, outputs)
    if output.stage.is_data_source and path.exists() and Path(output.fs_path).is_file():
        keep = _command(root, f"sparring withhold {_targets([output])}")
        return f"{advice} If you edited it yourself, run {keep} instead, which keeps your changes."
    return advice


def _from_dvc(root: Path, path: Path, output: Output, outputs: list[Output]) -> str:
    # One command for all that has gone the same way, such as every folder in models/attackers.
    gone = [o for o in outputs if o.use_cache and o.hash_info and o is not output and not o.exists]
    # Without --relink, DVC leaves a file whose size and date are unchanged.
    checkout = "dvc checkout --force --relink"
    if not (faulty := _faulty_in_cache(output)):
        cached = [output, *(o for o in gone if not _faulty_in_cache(o))]
        return f"Restore it with {_command(root, f'{checkout} {_targets(cached)}')}."

    if output.exists or any(file.exists() for file in faulty):
        # Not `dvc pull --force`: if the remote lacks one file, that deletes the whole folder.
        fetch = f"{_removal(root, faulty)}dvc fetch {_targets([output])}"
        pull = (
            f"{_command(root, fetch)} and then, unless that warns of missing files, "
            f"{_command(root, f'{checkout} {_targets([output])}')}"
        )
    else:
        wanted = [output, *(o for o in gone if o.remote == output.remote)]
        targets = _targets(wanted) if len(wanted) <= _LISTED_PULLS else "--allow-missing"
        pull = _command(root, f"dvc pull {targets}")

    withheld = output.remote == _PRIVATE
    note = f"It is withheld, and is kept only on the remote '{_PRIVATE}'. " if withheld else ""
    anew = _make_anew(root, path, output)
    url = _remote_url(output)
    if url and ("://" in url or _stored(Path(url, "files", "md5"), output.hash_info.value).exists()):
        return f"{note}Get it with {pull}. If the remote has no copy: {anew}"
    if url and not Path(url).is_relative_to(root / ".sparring"):
        return f"{note}Neither DVC's cache nor the remote at {url} has a copy. {anew}"
    add = _command(root, f"dvc remote add --local {_PRIVATE if withheld else '--default public'} URL")
    return (
        f"{note}This copy of the study has no remote that holds it. "
        f"If you have access to one, run {add}, then {pull}. If not: {anew}"
    )


def _make_anew(root: Path, path: Path, output: Output) -> str:
    if output.stage.is_data_source:
        return "Put it back from a backup, or ask the study's owner for it."
    # The folder of model revisions is rewritten by every run, and must not be lost.
    spoilt = [] if output.persist and path.is_dir() else [path]
    if output.use_cache and output.hash_info:
        spoilt += _faulty_in_cache(output)
    command = f"{_removal(root, spoilt)}dvc repro"
    return f"Make it anew with {_command(root, command)}."


def _from_git(root: Path, path: Path) -> str:
    if not _differs_from_git(root, path):
        return ""
    return f"Restore it with {_command(root, f'git restore {shlex.quote(os.path.relpath(path, root))}')}."


def _no_copy(path: Path) -> str:
    if path.exists():
        return "Neither DVC nor Git has a copy. Copy it again from where it came from, or remove it."
    return "Create it, or copy it from where it came from."


def _unreadable_records(root: Path) -> str:
    return (
        f"DVC cannot read this study's records. Run {_command(root, 'sparring mend')}. "
        f"If that finds nothing, {_command(root, 'dvc status')} names the fault."
    )


def _faulty_in_cache(output: Output) -> list[Path]:
    """The files that DVC's cache should hold for an output, and lacks or has in damaged form."""
    cache, md5 = Path(output.cache.path), output.hash_info.value
    files = [md5]
    if output.hash_info.isdir and _is_intact(cache, md5):
        files = [entry["md5"] for entry in json.loads(_stored(cache, md5).read_bytes())]
    return [_stored(cache, file) for file in files if not _is_intact(cache, file)]


def _is_intact(cache: Path, md5: str) -> bool:
    if not (path := _stored(cache, md5)).is_file():
        return False
    with path.open("rb") as file:
        found = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False))
    return found.hexdigest() == md5.removesuffix(".dir")


def _stored(cache: Path, md5: str) -> Path:
    return cache / md5[:2] / md5[2:]


def _remote_url(output: Output) -> str:
    config = output.repo.config
    return str(config["remote"].get(output.remote or config["core"].get("remote"), {}).get("url", ""))


def _is_changed(output: Output) -> bool:
    return not output.exists or bool(output.changed_checksum())


def _holder(outputs: list[Output], path: Path) -> Output | None:
    return next((output for output in outputs if path.is_relative_to(output.fs_path)), None)


def _differs_from_git(root: Path, path: Path) -> bool:
    """Whether a file that Git tracks has been changed or deleted."""
    command = ["git", "--literal-pathspecs", "ls-files", "--modified", "--", os.fspath(path)]
    return bool(subprocess.run(command, cwd=root, capture_output=True).stdout)


def _is_repository(folder: Path) -> bool:
    return (folder / "dvc.yaml").is_file() and (folder / ".dvc").is_dir()


def _absolute(path: Path) -> Path:
    """Links are followed as far as the study and no further, since an output may be a link into a cache."""
    path = Path(os.path.normpath(path.absolute()))
    root = next((folder for folder in path.parents if _is_repository(folder)), path.parent)
    return root.resolve() / path.relative_to(root)


def _name(output: Output) -> str:
    return Path(output.fs_path).relative_to(output.repo.root_dir).as_posix()


def _targets(outputs: list[Output]) -> str:
    return shlex.join(map(_name, outputs))


def _removal(root: Path, paths: list[Path]) -> str:
    """The start of a command, which removes those of the paths that are there."""
    names = shlex.join(os.path.relpath(path, root) for path in paths if path.exists())
    return f"rm -rf {names} && " if names else ""


def _command(root: Path, command: str) -> str:
    """A command for a message, as it must be typed in the working directory."""
    folder = os.path.relpath(root)
    return f"`{command}`" if folder == "." else f"`(cd {shlex.quote(folder)} && {command})`"
