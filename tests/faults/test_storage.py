"""The row cache and the files that stages publish, on disks that are full or damaged."""

import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import polars as pl
import pytest
from support.faults import file_size_limit, flip_a_bit

from sparring.engines.base import ADAPTER_FILES, Adapter
from sparring.engines.cache import DATABASE, RowCache
from sparring.engines.checkpoints import read_checkpoint, write_checkpoint
from sparring.process.atomic import publishing, write_json
from sparring.process.errors import SparringError, explaining

ROWS = {f"key-{n}": {"token_ids": [n, 1234567], "chance": n / 7} for n in range(20)}


def compute(cache, rows=ROWS):
    """Return the values, and how many of them had to be computed."""
    computed = []

    def run(missing):
        for index, value in enumerate(missing):
            computed.append(value)
            yield {index: value}

    return cache.compute(list(rows), list(rows.values()), run), len(computed)


def test_values_come_back_exactly_and_vectors_take_four_bytes_a_number(tmp_path):
    vector = np.random.default_rng(0).normal(size=100_000).astype(np.float32)
    rows = {"vector": vector, "other": [0.1 + 0.2, float("inf"), 2**70, None, "\u00e9"]}
    for expected_work in (2, 0):
        (stored, other), work = compute(RowCache(tmp_path), rows)
        assert (stored.tobytes(), stored.dtype, other) == (vector.tobytes(), np.float32, rows["other"])
        assert work == expected_work
    assert (tmp_path / DATABASE).stat().st_size < 1.1 * vector.nbytes


def test_a_changed_digit_that_still_parses_is_computed_again(tmp_path):
    compute(RowCache(tmp_path))
    path = tmp_path / DATABASE
    path.write_bytes(path.read_bytes().replace(b"[3,1234567]", b"[3,1234568]"))
    assert compute(RowCache(tmp_path)) == (list(ROWS.values()), 1)
    assert compute(RowCache(tmp_path))[1] == 0


def test_no_flipped_bit_or_cut_in_the_database_gives_a_wrong_row(tmp_path):
    compute(RowCache(tmp_path))
    path = tmp_path / DATABASE
    whole = path.read_bytes()
    used = [position for position, byte in enumerate(whole) if byte or position < 120]
    for position in (*used[:220], *used[220::23]):
        path.write_bytes(whole)
        flip_a_bit(path, position)
        assert RowCache(tmp_path).compute(list(ROWS), list(ROWS.values()), at_once) == list(ROWS.values())
    for length in (0, 50, 5000):
        path.write_bytes(whole[:length])
        assert compute(RowCache(tmp_path))[0] == list(ROWS.values())


def at_once(missing):
    yield dict(enumerate(missing))


def test_a_full_disk_keeps_the_finished_rows(tmp_path):
    rows = {f"key-{n}": "x" * 5000 for n in range(20)}
    with pytest.raises(SparringError, match="disk has room"), file_size_limit(60_000):
        compute(RowCache(tmp_path), rows)
    values, work = compute(RowCache(tmp_path), rows)
    assert values == list(rows.values())
    assert 0 < work < 20


def test_a_cache_that_stays_locked_is_an_error_and_is_not_deleted(tmp_path):
    compute(RowCache(tmp_path))
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SparringError, match="database is locked"):
            compute(RowCache(tmp_path, wait_seconds=0.01))
    assert compute(RowCache(tmp_path))[1] == 0


def test_several_writers_can_create_and_share_one_cache(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: compute(RowCache(tmp_path))[0], range(4)))
    assert results == [list(ROWS.values())] * 4
    assert RowCache(tmp_path).count() == len(ROWS)


@pytest.mark.parametrize("write", ["write_parquet", "write_csv"])
def test_a_table_that_does_not_fit_is_explained_and_leaves_the_old_one(tmp_path, write):
    table = pl.DataFrame({"text": [os.urandom(50).hex() for _ in range(1000)]})
    write_json(path := tmp_path / "table", "old")
    message = re.escape(f"{path} could not be written: File too large")
    with pytest.raises(SparringError, match=message), explaining(), file_size_limit(10_000):  # noqa: SIM117
        with publishing(path) as draft:
            getattr(table, write)(draft)
    assert [path.read_text() for path in tmp_path.iterdir()] == ['"old"\n']


def test_a_path_that_cannot_be_made_is_named_and_python_callers_keep_the_systems_error(tmp_path):
    (tmp_path / "file").touch()
    path = tmp_path / "file" / "out.json"
    with pytest.raises(FileExistsError):
        write_json(path, 1)
    with pytest.raises(SparringError, match=re.escape(f"{path} could not be written")), explaining():
        write_json(path, 1)


def test_a_full_database_is_explained():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(SparringError, match="Free some room"), explaining():
            database.execute("CREATE TABLE anything (value)")


def test_a_checkpoint_is_replaced_whole_or_not_at_all(tmp_path):
    for name in ADAPTER_FILES:
        (tmp_path / name).write_bytes(bytes(20_000))
    adapter, folder = Adapter.at(tmp_path), tmp_path / "defenders" / "1"
    write_checkpoint(folder, {"old": adapter})
    with pytest.raises(SparringError, match="defenders/1 could not"), explaining(), file_size_limit(10_000):
        write_checkpoint(folder, {"new": adapter})
    assert list(read_checkpoint(folder)) == ["old"]
    write_checkpoint(folder, {"new": adapter})
    assert {path.name for path in folder.parent.glob("*/*")} == {"adapters.json", "new"}
