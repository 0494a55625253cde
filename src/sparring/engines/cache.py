"""Results stored by content, below DVC: a row is computed once, and a killed stage loses one batch."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from sparring.process.errors import SparringError

log = logging.getLogger(__name__)

T = TypeVar("T")

DATABASE = "rows.sqlite"
_ATTEMPTS = 3
# The statements are fixed, so a plain error means that the stored schema has changed.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_JSON, _VECTOR = b"j", b"v"


class RowCache:
    def __init__(self, folder: Path, wait_seconds: float = 60) -> None:
        """`wait_seconds` is how long each attempt waits for another process that is writing."""
        self._path = folder / DATABASE
        self._wait_seconds = wait_seconds

    def compute(
        self,
        keys: Sequence[str],
        items: Sequence[T],
        run: Callable[[list[T]], Iterable[Mapping[int, Any]]],
        keep: Callable[[Any], bool] = lambda _: True,
    ) -> list[Any]:
        """A JSON value or float32 vector per key. `run` gets each missing item once, and yields by index."""
        found = self._read(set(keys))
        missing = {key: item for key, item in zip(keys, items, strict=True) if key not in found}
        missing_keys = list(missing)
        for batch in run(list(missing.values())) if missing else ():
            found |= {missing_keys[index]: _encode(value) for index, value in batch.items()}
            kept = [missing_keys[index] for index, value in batch.items() if keep(value)]
            self._write({key: found[key] for key in kept})
        return [_decode(found[key]) for key in keys]

    def count(self) -> int:
        return int(self._transact(lambda db: db.execute("SELECT count(*) FROM results").fetchone()[0]))

    def _read(self, keys: set[str]) -> dict[str, bytes]:
        query = "SELECT CAST(value AS BLOB), CAST(checksum AS INTEGER) FROM results WHERE key = ?"
        stored = self._transact(
            lambda db: {key: row for key in keys if (row := db.execute(query, [key]).fetchone())}
        )
        found = {
            key: value for key, (value, check) in stored.items() if value and check == _checksum(key, value)
        }
        if damaged := len(stored) - len(found):
            log.warning("Damaged rows in the cache, which are computed again: %d.", damaged)
        return found

    def _write(self, values: Mapping[str, bytes]) -> None:
        if rows := [(key, value, _checksum(key, value)) for key, value in values.items()]:
            self._transact(lambda db: db.executemany("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", rows))

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """A connection each time, since another process may have replaced a damaged file."""
        for _ in range(_ATTEMPTS):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                # The default journal: SQLite's write-ahead log does not work on a network file system.
                with closing(sqlite3.connect(self._path, timeout=self._wait_seconds)) as db, db:
                    db.execute("CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, value, checksum)")
                    db.execute("BEGIN")
                    return work(db)
            # SQLite's message about a damaged schema quotes it, and may then be no UTF-8.
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                problem = error
                if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                    log.warning("The cache %s is damaged, and starts again empty.", self._path)
                    self._path.unlink(missing_ok=True)
        raise SparringError(
            f"Cannot use the cache {self._path}: {problem}. Check that its disk has room and that no stopped "
            "process holds it, or run `sparring cache clear`. Then run the command again."
        )


def _checksum(key: str, value: bytes) -> int:
    """A row's checksum. It covers the key too, so that a damaged index cannot return another row."""
    return zlib.crc32(value, zlib.crc32(key.encode()))


def _encode(value: Any) -> bytes:
    if isinstance(value, np.ndarray) and value.dtype == np.float32 and value.ndim == 1:
        return _VECTOR + value.astype("<f4").tobytes()
    return _JSON + json.dumps(value, separators=(",", ":")).encode()


def _decode(stored: bytes) -> Any:
    if stored.startswith(_VECTOR):
        return np.frombuffer(stored, "<f4", offset=1).astype(np.float32)
    return json.loads(stored[1:])
