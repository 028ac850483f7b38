"""Each release's graph as bulk rows, kept beside the store so that no release is reasoned twice to be indexed.

A batch fills it as it goes, and building an index fills the gaps. It is only a cache: whatever is missing, stale or
damaged is made again from the store, and a write that fails is let go.
"""

import sqlite3
import zlib
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from smallprint.facts.release import AppRef
from smallprint.facts.standard import Standard
from smallprint.kg.cache_version import derived_version
from smallprint.queries.engines import bulk

if TYPE_CHECKING:
    from smallprint.facts.report import Report

_TABLE = "rows (release, reading, digest, version, is_unread, packed, UNIQUE (release, reading))"


class PackedRows(NamedTuple):
    release: str
    reading: str
    digest: str  # of the release's facts and tags
    version: str  # of the code that made them
    is_unread: bool  # an input of the release could not be read
    packed: bytes

    @classmethod
    def of(cls, report: "Report", tags: Mapping[str, str], digest: str, version: str) -> "PackedRows":
        from smallprint.kg.release_graph import release_graph

        packed = bulk.pack(bulk.rows_of(release_graph(report, tags)))
        return cls(str(report.app), str(report.reading), digest, version, bool(report.unread), packed)


def rows_version() -> str:
    return derived_version("queries/*.py", "queries/engines/bulk.py", "answers/row_cache.py")


def cache_folder(store: Path) -> Path:
    return store.with_name(store.name + ".index")


class RowCache:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "rows.db"

    def get(self, ref: AppRef, reading: Standard, digest: str, version: str) -> tuple[bulk.BulkRows, bool] | None:
        """With whether an input of the release is unread."""
        sql = "SELECT packed, is_unread FROM rows WHERE release = ? AND reading = ? AND digest = ? AND version = ?"
        with suppress(zlib.error, TypeError):
            for packed, is_unread in self._execute(sql, str(ref), str(reading), digest, version):
                return bulk.unpack(packed), bool(is_unread)
        return None

    def put(self, rows: PackedRows) -> None:
        self._execute("INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?, ?, ?)", *rows)

    def _execute(self, sql: str, *values: object) -> list[Any]:
        with suppress(OSError, sqlite3.OperationalError):
            self._file.parent.mkdir(exist_ok=True)
            try:
                with closing(sqlite3.connect(self._file, isolation_level=None)) as database:
                    database.executescript(f"PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS {_TABLE}")
                    return database.execute(sql, values).fetchall()
            except sqlite3.DatabaseError as error:
                if not isinstance(error, sqlite3.OperationalError):  # damaged, and not just locked or full
                    self._file.unlink()
        return []
