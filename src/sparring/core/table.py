"""A stored table: checked against its schema on write and on read, and migrated from earlier formats."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandera.polars as pa
import polars as pl
from pandera.errors import SchemaErrors

from sparring.core.errors import SparringError
from sparring.core.files import publishing

FORMAT_VERSION = 2
_VERSION_KEY = "sparring.format_version"
_RESTORE = "Restore it with `dvc checkout` or `dvc pull`, or rebuild it with `dvc repro`."


@dataclass(frozen=True)
class Table:
    """`migrations[n]` turns a frame of format n into one of format n + 1, where the two differ."""

    name: str
    columns: dict[str, pa.Column]
    key: tuple[str, ...] = ("id",)
    withheld: bool = False
    migrations: Mapping[int, Callable[[pl.DataFrame], pl.DataFrame]] = field(default_factory=dict)

    @property
    def dtypes(self) -> dict[str, pl.DataType]:
        return {name: column.dtype.type for name, column in self.columns.items() if not column.regex}

    def path(self, folder: Path) -> Path:
        return folder / f"{self.name}.parquet"

    def frame(self, rows: Iterable[Mapping[str, Any]]) -> pl.DataFrame:
        """This table's columns of the rows, correctly typed even when there are none."""
        return pl.DataFrame([dict(row) for row in rows], schema=self.dtypes)

    def write(self, frame: pl.DataFrame, folder: Path) -> None:
        if problems := self._problems(frame):
            raise SparringError(f"Not writing {self.path(folder)}, which would be invalid: {problems}.")
        with publishing(self.path(folder)) as draft:
            frame.rechunk().write_parquet(draft, metadata={_VERSION_KEY: str(FORMAT_VERSION)})

    def read(self, folder: Path) -> pl.DataFrame:
        path = self.path(folder)
        if not path.is_file():
            raise SparringError(f"{path} is missing. {_RESTORE}")
        # Bytes, because polars would read brackets in a path as a glob.
        content = path.read_bytes()
        try:
            version = pl.read_parquet_metadata(content).get(_VERSION_KEY)
            frame = pl.read_parquet(content)
        except (pl.exceptions.PolarsError, OSError):
            raise SparringError(f"{path} is not a readable Parquet file. {_RESTORE}") from None
        if version not in (None, *map(str, range(1, FORMAT_VERSION + 1))):
            raise SparringError(
                f"{path} has format version {version}, and this Sparring reads up to {FORMAT_VERSION}. "
                "Upgrade it."
            )
        for step in range(int(version or FORMAT_VERSION), FORMAT_VERSION):
            if migrate := self.migrations.get(step):
                frame = migrate(frame)
        if problems := self._problems(frame) or (version is None and "it carries no format version"):
            raise SparringError(f"{path} is not a valid {self.name} table: {problems}. {_RESTORE}")
        return frame

    def _problems(self, frame: pl.DataFrame) -> str:
        try:
            pa.DataFrameSchema(self.columns, strict=True, unique=list(self.key)).validate(frame, lazy=True)
        except SchemaErrors as errors:
            # pandera's own message quotes the failing values, which may be withheld.
            found = {
                f"column {case['column'] or case['failure_case']} fails {case['check']}"
                if case["check"] != "multiple_fields_uniqueness"
                else f"rows repeat the same {', '.join(self.key)}"
                for case in errors.failure_cases.iter_rows(named=True)
            }
            return "; ".join(sorted(found))
        return ""
