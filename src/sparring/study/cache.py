"""Shows and clears the content cache. Its folder may hold other things, so only known names are touched."""

import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from sparring.engines.cache import DATABASE, RowCache
from sparring.process.atomic import remove
from sparring.training.job import CURVES
from sparring.workspace.activity import at_rest
from sparring.workspace.layout import Study


@dataclass(frozen=True)
class Part:
    name: str
    count: int
    size_bytes: int


def describe_cache(cache: Path) -> list[Part]:
    rows = RowCache(cache / "rows").count() if _row_files(cache) else 0
    adapters, unfinished = _trainings(cache, ""), _trainings(cache, ".work")
    return [
        Part("rows", rows, _size(_row_files(cache))),
        Part("adapters", len(adapters), _size(adapters)),
        Part("unfinished training runs", len(unfinished), _size(unfinished)),
    ]


def clear_cache(cache: Path, study: Study | None) -> None:
    with at_rest(study) if study else nullcontext():
        for path in _row_files(cache):
            path.unlink()
        for path in (*_trainings(cache, ""), *_trainings(cache, ".work")):
            # Another study that shares the cache may be training this one.
            with suppress(Timeout), FileLock(path.with_suffix(".lock"), blocking=False):
                remove(path)


def _row_files(cache: Path) -> list[Path]:
    paths = (cache / "rows" / name for name in (DATABASE, f"{DATABASE}-journal"))
    return [path for path in paths if path.is_file()]


def _trainings(cache: Path, suffix: str) -> list[Path]:
    found = (path for path in cache.glob("adapters/*") if path.is_dir() and path.suffix == suffix)
    ours = (path for path in found if suffix or (path / CURVES).is_file())
    return [path for path in ours if re.fullmatch("[0-9a-f]{64}", path.stem)]


def _size(paths: list[Path]) -> int:
    return sum(file.stat().st_size for path in paths for file in (path, *path.rglob("*")) if file.is_file())
