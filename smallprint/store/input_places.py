"""Where each app's inputs came from. That keeps outputs off those files, and unrelated inputs out of its history."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from smallprint.plumbing.urls import is_address, url_key
from smallprint.store import store_file

NO_APP = ""  # has the manifests, catalogues and settings, and the inputs of rows that failed
_HEAD_BYTES = 32_768  # a release's facts start with its inputs


def origin(store: Path, location: str | Path) -> str:
    """The same from any working folder. A file under the store's folder is still known when the two move together."""
    if is_address(str(location)):
        place = url_key(str(location))
    else:
        path, folder = Path(os.path.realpath(location)), Path(os.path.realpath(store.parent))
        place = str(path.relative_to(folder) if path.is_relative_to(folder) else path)
    return os.fsencode(place).decode(errors="replace")


def note(database: sqlite3.Connection, app: str, origins: Iterable[str]) -> None:
    database.executemany("INSERT OR IGNORE INTO origins VALUES (?, ?)", ((app, one) for one in origins))


def of_app(store: Path, app: str, folder: Path) -> set[str] | None:
    """None if there is no such app. Where none were noted, its inputs' names are taken as relative to `folder`."""
    if not store_file.rows(store, "SELECT 1 FROM releases WHERE app = ?", app):
        return None
    noted = store_file.column(store, "SELECT origin FROM origins WHERE app = ?", app)
    names = _input_names(store, "app = ?", app)
    return set(noted) or {origin(store, name if is_address(name) else folder / name) for name in names}


def is_input(store: Path, file: Path, sha256: str | None) -> bool:
    """By its place, which outlasts an edit, or by its content, which outlasts a move."""
    place = origin(store, file)
    sql = "SELECT 1 FROM originals WHERE sha256 = ? UNION ALL SELECT 1 FROM origins WHERE origin = ? LIMIT 1"
    names = _input_names(store, "app NOT IN (SELECT app FROM origins)")
    unnoted = (origin(store, folder / name) for name in names for folder in (Path(), store.parent))
    return bool(store_file.rows(store, sql, sha256, place)) or place in unnoted


def _input_names(store: Path, which: str, *values: str) -> Iterator[str]:
    sql = f"SELECT substr(facts, 1, {_HEAD_BYTES}) AS facts FROM releases WHERE {which}"
    for row in store_file.rows(store, sql, *values):
        with suppress(zlib.error, TypeError, ValueError, KeyError):  # damage is reported when a release is asked for
            head = zlib.decompressobj().decompress(row["facts"], _HEAD_BYTES).decode(errors="replace")
            inputs, _ = json.JSONDecoder().raw_decode(head.partition('"inputs":')[2])
            yield from (source["name"] for source in inputs)
