"""A digest, written last of all, that tells a whole folder from a half-written or damaged one."""

from pathlib import Path

from sparring.process.digests import digest_files

_SEAL = "seal"


def seal(folder: Path) -> None:
    (folder / _SEAL).write_bytes(_digest(folder))


def is_whole(folder: Path) -> bool:
    return (folder / _SEAL).is_file() and (folder / _SEAL).read_bytes() == _digest(folder)


def _digest(folder: Path) -> bytes:
    return digest_files(path for path in folder.rglob("*") if path.is_file() and path.name != _SEAL).encode()
