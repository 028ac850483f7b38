"""What a batch asks of the store and adds to it: earlier readings, failures, downloads and grouping columns."""

import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from smallprint.facts.base import Frozen
from smallprint.facts.release import AppRef, Versions
from smallprint.plumbing.urls import url_key, without_secrets
from smallprint.store import store_file
from smallprint.store.record import TAGS_OF_A_RELEASE, unpack

LOCK_WAIT_SECONDS = 600.0  # a long run outwaits a slow reader
_EXAMPLES = 3

Part = Literal["policy", "build"]


class FailureKind(StrEnum):
    MANIFEST = "manifest"  # the row itself is wrong
    INPUT = "input"
    FETCH = "fetch"
    CONFLICT = "conflict"  # other inputs hold the release's name
    TIMEOUT = "timeout"
    MEMORY = "memory"
    CRASH = "crash"
    INTERNAL = "internal"


class RowFault(Frozen):
    kind: FailureKind
    input: Annotated[str, AfterValidator(without_secrets)] = ""  # the file or URL to blame, where one is
    cause: str


class Failure(RowFault):
    """A row of a manifest that was not stored."""

    line: int
    app: str
    release: str


class FailureGroup(Frozen):
    kind: FailureKind
    cause: str
    count: int
    examples: tuple[Failure, ...]


_FIELDS = ", ".join(Failure.model_fields)


class BatchLog:
    """One run of one manifest. Each question is a transaction of its own, so that others can read meanwhile."""

    def __init__(self, path: Path, manifest: str, versions: Versions) -> None:
        self.manifest = manifest
        self.run = uuid.uuid4().hex
        self._path = path
        # A release with no policy that could be read names no engine.
        without_engine = versions.model_copy(update={"engine": None, "model": None})
        self._versions = (versions.model_dump_json(), without_engine.model_dump_json())

    def find(self, fingerprint: str, app: str | None, release: str | None) -> tuple[AppRef, bool] | None:
        """The release with these inputs, and whether the present versions read it. A name left out matches any."""
        names = {column: name for column, name in (("app", app), ("name", release)) if name}
        conditions = "".join(f" AND {column} = ?" for column in names)
        sql = f"SELECT app, name, versions FROM releases WHERE fingerprint = ?{conditions} LIMIT 1"
        for row in self._rows(sql, fingerprint, *names.values()):
            return AppRef(id=row["app"], release=row["name"]), row["versions"] in self._versions
        return None

    def is_taken(self, app: str | None, release: str | None) -> bool:
        return bool(self._rows("SELECT 1 FROM releases WHERE app = ? AND name = ?", app, release))

    def reading(self, part: Part, sha256: str) -> bytes | None:
        """The packed facts of a release for which the present versions read this policy or build."""
        sql = f"SELECT facts FROM releases WHERE {part} = ? AND versions IN (?, ?) LIMIT 1"
        return next((row["facts"] for row in self._rows(sql, sha256, *self._versions)), None)

    def policy_fault(self, ref: AppRef) -> str | None:
        sql = "SELECT facts FROM releases WHERE app = ? AND name = ? AND policy IS NULL AND kinds LIKE '%policy%'"
        return next((unpack(row["facts"]).policy_fault for row in self._rows(sql, ref.id, ref.release)), None)

    def has_original(self, sha256: str) -> bool:
        return bool(self._rows("SELECT 1 FROM originals WHERE sha256 = ?", sha256))

    def downloaded(self, url: str, *, in_this_run: bool) -> str | None:
        """The hash of what a URL gave."""
        rows = self._rows("SELECT sha256, run FROM downloads WHERE url = ?", url_key(url))
        return rows[0]["sha256"] if rows and (rows[0]["run"] == self.run or not in_this_run) else None

    def tags(self, ref: AppRef) -> dict[str, str]:
        return {row["name"]: row["value"] for row in self._rows(TAGS_OF_A_RELEASE, ref.id, ref.release)}

    def failure(self, entry: str) -> tuple[Failure, str | None] | None:
        """How a row last failed, and a token of what was attempted."""
        rows = self._rows("SELECT * FROM failures WHERE manifest = ? AND entry = ?", self.manifest, entry)
        return (_failure(rows[0]), rows[0]["attempt"]) if rows else None

    def failure_groups(self) -> tuple[FailureGroup, ...]:
        """This run's failures by cause, commonest first."""
        rows = self._rows(
            f"SELECT * FROM (SELECT {_FIELDS}, count(*) OVER same AS count, row_number() OVER (same ORDER BY line) AS n"
            " FROM failures WHERE manifest = ? AND run = ? WINDOW same AS (PARTITION BY kind, cause))"
            f" WHERE n <= {_EXAMPLES} ORDER BY count DESC, kind, cause, line",
            *(self.manifest, self.run),
        )
        examples: dict[tuple[FailureKind, str, int], list[Failure]] = {}
        for row in rows:
            examples.setdefault((row["kind"], row["cause"], row["count"]), []).append(_failure(row))
        return tuple(
            FailureGroup(kind=kind, cause=cause, count=count, examples=tuple(first))
            for (kind, cause, count), first in examples.items()
        )

    def drop_stale_failures(self) -> None:
        """After a whole run: those of rows that the manifest no longer has."""
        stale = "FROM failures WHERE manifest = ? AND run != ?"
        if self._rows(f"SELECT 1 {stale} LIMIT 1", self.manifest, self.run):
            with store_file.transaction(self._path, LOCK_WAIT_SECONDS) as database:
                database.execute(f"DELETE {stale}", (self.manifest, self.run))

    @contextmanager
    def writing(self) -> Iterator["BatchWrite"]:
        """One transaction."""
        with store_file.transaction(self._path, LOCK_WAIT_SECONDS) as database:
            yield BatchWrite(database, self.manifest, self.run)

    def _rows(self, sql: str, *values: str | None) -> list[sqlite3.Row]:
        return store_file.rows(self._path, sql, *values, wait=LOCK_WAIT_SECONDS)


class BatchWrite:
    def __init__(self, database: sqlite3.Connection, manifest: str, run: str) -> None:
        self.database, self._manifest, self._run = database, manifest, run

    def tag(self, ref: AppRef, tags: Mapping[str, str]) -> None:
        self.database.executemany(
            "INSERT OR REPLACE INTO tags SELECT position, ?, ? FROM releases WHERE app = ? AND name = ?",
            [(name, value, ref.id, ref.release) for name, value in tags.items()],
        )

    def note_downloads(self, hashes: Mapping[str, str]) -> None:
        rows = [(url_key(url), sha256, self._run) for url, sha256 in hashes.items()]
        self.database.executemany("INSERT OR REPLACE INTO downloads VALUES (?, ?, ?)", rows)

    def fail(self, entry: str, failure: Failure, attempt: str | None) -> None:
        values = (self._manifest, entry, self._run, attempt, *failure.model_dump(mode="json").values())
        places = ", ".join("?" * len(values))
        self.database.execute(
            f"INSERT OR REPLACE INTO failures (manifest, entry, run, attempt, {_FIELDS}) VALUES ({places})", values
        )

    def clear_failure(self, entry: str) -> None:
        self.database.execute("DELETE FROM failures WHERE manifest = ? AND entry = ?", (self._manifest, entry))


def stored_failures(path: Path, manifest: str) -> list[Failure]:
    sql = "SELECT * FROM failures WHERE manifest = ? ORDER BY line"
    return list(map(_failure, store_file.rows(path, sql, manifest)))


def _failure(row: sqlite3.Row) -> Failure:
    return Failure(**{name: row[name] for name in Failure.model_fields})
