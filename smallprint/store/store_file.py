"""The store's file: its format, and opening it without ever harming what it holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from smallprint.plumbing.errors import InputError

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"SmPr")
LOCK_WAIT_SECONDS = 5.0

_SCHEMA = (
    """CREATE TABLE releases (
        position INTEGER PRIMARY KEY AUTOINCREMENT,
        app TEXT NOT NULL,
        name TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        kinds TEXT NOT NULL,
        stored TEXT NOT NULL,
        digest TEXT NOT NULL,
        versions TEXT NOT NULL,
        policy TEXT,
        build TEXT,
        summary BLOB,
        facts BLOB NOT NULL,
        UNIQUE (app, name))""",
    "CREATE INDEX releases_by_inputs ON releases (fingerprint, app)",
    "CREATE INDEX releases_by_policy ON releases (policy, versions)",
    "CREATE INDEX releases_by_build ON releases (build, versions)",
    """CREATE TABLE tags (
        position INTEGER NOT NULL REFERENCES releases,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (position, name)) WITHOUT ROWID""",
    "CREATE INDEX tags_by_value ON tags (name, value)",
    """CREATE TABLE failures (
        manifest TEXT NOT NULL,
        entry TEXT NOT NULL,
        run TEXT NOT NULL,
        attempt TEXT,
        line INTEGER NOT NULL,
        app TEXT NOT NULL,
        release TEXT NOT NULL,
        kind TEXT NOT NULL,
        input TEXT NOT NULL,
        cause TEXT NOT NULL,
        PRIMARY KEY (manifest, entry))""",
    "CREATE TABLE downloads (url TEXT PRIMARY KEY, sha256 TEXT NOT NULL, run TEXT NOT NULL)",
    "CREATE TABLE originals (sha256 TEXT PRIMARY KEY, content BLOB NOT NULL)",
    "CREATE TABLE state (revision TEXT NOT NULL)",
    "INSERT INTO state VALUES ('new')",
    f"PRAGMA application_id = {APPLICATION_ID}",
)

# A store of format 1 gains these with its first write. Until then, readers see them as empty.
_TABLES_OF_FORMAT_2 = (
    "origins (app TEXT, origin TEXT, PRIMARY KEY (app, origin)) WITHOUT ROWID",
    "gate_failures (app TEXT, finding TEXT, PRIMARY KEY (app, finding)) WITHOUT ROWID",
)

_NOT_OURS = "is not a Smallprint store"
_LOCKED = "is locked by another program; try again when that has finished"
_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_NOTADB: _NOT_OURS,
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check its permissions",
}


@contextmanager
def reading(path: Path, wait: float | None = None) -> Iterator[sqlite3.Connection | None]:
    """None where nothing has been stored yet."""
    if not path.exists():
        yield None
        return
    # Not mode=ro: after a killed writer, the next reader must be able to roll its journal back.
    with _connect(path, "rw", wait) as database:
        database.execute("BEGIN")
        version = _format(database, path)
        for table in _TABLES_OF_FORMAT_2 if version == 1 else ():
            database.execute(f"CREATE TEMP TABLE {table}")
        yield database if version else None


def rows(path: Path, sql: str, *values: object, wait: float | None = None) -> list[sqlite3.Row]:
    """One question, in a transaction of its own."""
    with reading(path, wait) as database:
        return database.execute(sql, values).fetchall() if database else []


def column(path: Path, sql: str, *values: object) -> list[str]:
    return [row[0] for row in rows(path, sql, *values)]


@contextmanager
def transaction(path: Path, wait: float | None = None) -> Iterator[sqlite3.Connection]:
    """Creates the store if need be. Nothing is kept unless the block ends well."""
    _make_folder(path)
    with _connect(path, "rwc", wait) as database:
        database.execute("BEGIN IMMEDIATE")
        version = _format(database, path)
        for statement in () if version else _SCHEMA:
            database.execute(statement)
        if version < FORMAT_VERSION:
            for table in _TABLES_OF_FORMAT_2:
                database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        yield database
        database.execute("UPDATE state SET revision = lower(hex(randomblob(16)))")
        database.execute("COMMIT")


@contextmanager
def holding_lock(path: Path) -> Iterator[bool]:
    """Try for a lock that the system drops when its holder dies. SQLite's works on every platform."""
    _make_folder(path)
    with _connect(path, "rwc", wait=1) as lock:
        yield _try(lock, "BEGIN EXCLUSIVE")


def is_locked(path: Path) -> bool:
    if not path.exists():
        return False
    with _connect(path, "ro", wait=0) as lock:
        return not _try(lock, "PRAGMA schema_version")


def _make_folder(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(str(path), f"its folder cannot be made ({error.strerror})") from error


def _try(lock: sqlite3.Connection, statement: str) -> bool:
    try:
        lock.execute(statement)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


@contextmanager
def _connect(path: Path, mode: str, wait: float | None = None) -> Iterator[sqlite3.Connection]:
    if path.is_dir():
        raise InputError(str(path), "is a folder, not a Smallprint store")
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    timeout = LOCK_WAIT_SECONDS if wait is None else wait
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=timeout, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            yield database
    except sqlite3.DatabaseError as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise InputError(str(path), _CAUSES.get(primary_code, f"cannot be used ({error})")) from error


def _format(database: sqlite3.Connection, path: Path) -> int:
    """0 for a blank file; an error for anyone else's database, or a later format of ours."""
    owner = database.execute("PRAGMA application_id").fetchone()[0]
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if owner != APPLICATION_ID:
        # SQLite takes a one-byte file for a blank database, so its size is what tells.
        if path.stat().st_size:
            raise InputError(str(path), _NOT_OURS)
        return 0
    if version > FORMAT_VERSION:
        cause = f"has store format {version}, and this Smallprint reads up to {FORMAT_VERSION}; upgrade Smallprint"
        raise InputError(str(path), cause)
    return int(version)
