"""The record: one SQLite file holding each release's facts and the policies and labels they were read from."""

import difflib
import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from smallprint.facts.release import AppRef, Release, StoredRelease
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.plumbing.urls import without_credentials, without_secrets
from smallprint.store import input_places, store_file
from smallprint.store.migration import brought_up_to_date
from smallprint.store.record import (
    DAMAGE,
    TAGS_OF_A_RELEASE,
    ReleaseRecord,
    digest_with_tags,
    holder,
    partial_positions,
    unpack,
)

DEFAULT_PATH = "smallprint.db"


def latest_of(releases: Sequence[StoredRelease]) -> StoredRelease:
    """A partial audit never hides a fuller one."""
    return max(reversed(releases), key=lambda stored: not stored.is_partial)


class Store:
    """Reading never creates or changes the file, and each release is written in one transaction."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(path or os.environ.get("SMALLPRINT_DB") or DEFAULT_PATH)
        self._lock_path = Path(f"{self.path}.writing")
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.path.stat()  # from Python 3.14, exists() would take a store in a shut folder for none
        except OSError as error:
            raise InputError(str(self.path), f"cannot be opened ({error.strerror})") from error

    def check(self) -> None:
        """Refuse a foreign, newer or locked file now, before any long work."""
        self._rows("SELECT 1 FROM state")

    def save(
        self,
        release: Release,
        originals: Mapping[str, bytes],
        *,
        named: bool = True,
        replace: bool = False,
        locations: Iterable[str | Path] = (),
    ) -> AppRef:
        """Store a release with its inputs' bytes, keyed by hash, and return the name it got.

        Where other inputs hold its name, a default name gains a short hash; one that the user chose needs `replace`.
        """
        record = ReleaseRecord.of(release, originals)
        with store_file.transaction(self.path) as database:
            ref = record.insert(database, named=named, replace=replace)
            if ref is None:
                cause = f"{release.app} is stored from other inputs; use --replace, or choose another --release"
                raise InputError(str(self.path), cause)
            input_places.note(database, ref.id, (input_places.origin(self.path, one) for one in locations))
        return ref

    def note_files(self, files: Iterable[Path]) -> None:
        """Inputs that are no one app's, such as a manifest. Nothing is written if all are known."""
        origins = {input_places.origin(self.path, file) for file in files}
        if origins - set(store_file.column(self.path, "SELECT origin FROM origins WHERE app = ?", input_places.NO_APP)):
            with store_file.transaction(self.path) as database:
                input_places.note(database, input_places.NO_APP, origins)

    def gate_failures(self, app: str) -> set[str]:
        """The ids of the findings that have failed a gate as new."""
        return set(store_file.column(self.path, "SELECT finding FROM gate_failures WHERE app = ?", app))

    def note_gate_failures(self, app: str, findings: Iterable[str]) -> None:
        with store_file.transaction(self.path) as database:
            database.executemany("INSERT OR IGNORE INTO gate_failures VALUES (?, ?)", ((app, one) for one in findings))

    def update(self, release: Release) -> None:
        """Swap in a new reading of a stored release, unless other inputs have replaced it meanwhile."""
        record = ReleaseRecord.of(release, {})
        with store_file.transaction(self.path) as database:
            if holder(database, record.ref) == record.fingerprint:
                record.insert(database)

    def load(self, ref: AppRef) -> Release:
        return brought_up_to_date(self.load_as_stored(ref), self.original)

    def load_as_stored(self, ref: AppRef) -> Release:
        rows = self._rows("SELECT facts FROM releases WHERE app = ? AND name = ?", ref.id, ref.release)
        if not rows:
            raise SmallprintError(f"{self.path} holds no {ref}")
        try:
            return unpack(rows[0]["facts"])
        except DAMAGE as error:
            raise InputError(str(self.path), f"the record of {ref} is damaged") from error

    def original(self, sha256: str) -> bytes:
        try:
            return zlib.decompress(self._rows("SELECT content FROM originals WHERE sha256 = ?", sha256)[0]["content"])
        except (IndexError, TypeError, zlib.error) as error:
            raise InputError(str(self.path), f"the stored input {sha256[:12]} is missing or damaged") from error

    def releases(self, app: str | None = None) -> list[StoredRelease]:
        """One app's releases, or all, in the order first stored."""
        where, values = ("", ()) if app is None else ("WHERE app = ?", (app,))
        sql = f"SELECT position, app, name, kinds, stored FROM releases {where} ORDER BY position"
        with store_file.reading(self.path) as database:
            if database is None:
                return []
            partial = partial_positions(database, app)
            return [
                StoredRelease(
                    app=AppRef(id=row["app"], release=row["name"]),
                    stored=row["stored"],
                    inputs=row["kinds"].split(",") if row["kinds"] else (),
                    is_partial=row["position"] in partial,
                )
                for row in database.execute(sql, values)
            ]

    def refs(self, app: str | None = None) -> list[AppRef]:
        return [stored.app for stored in self.releases(app)]

    def resolve(self, name: str) -> AppRef:
        """Find `APP@RELEASE`, or the latest release of `APP`."""
        app, _, release = without_secrets(os.fsencode(name).decode(errors="replace")).partition("@")
        releases = self.releases(app)
        refs = [stored.app for stored in releases]
        if not refs:
            raise SmallprintError(self._describe_missing(app))
        if not release:
            return latest_of(releases).app
        if (ref := AppRef(id=app, release=release)) not in refs:
            latest = ", ".join(ref.release for ref in refs[-8:])
            raise SmallprintError(f"{self.path}: {app} has no release '{release}'; it has {latest}")
        return ref

    def before(self, ref: AppRef) -> AppRef | None:
        """The release to compare one with. Partial audits are passed over, unless there is no other."""
        releases = self.releases(ref.id)
        earlier = releases[: [stored.app for stored in releases].index(ref)]
        return latest_of(earlier).app if earlier else None

    def select(self, name: str | None) -> list[AppRef]:
        """The one release `APP@RELEASE`, every release of `APP`, or all."""
        if name is None:
            return self.refs()
        ref = self.resolve(name)
        return [ref] if "@" in name else self.refs(ref.id)

    def tags(self, ref: AppRef) -> dict[str, str]:
        """The further columns of its row in a batch's manifest."""
        return {name: without_credentials(value) for name, value in self._rows(TAGS_OF_A_RELEASE, ref.id, ref.release)}

    def own_rule_names(self) -> set[str]:
        """Of the users' rules that any release was stored with."""
        sql = (
            "SELECT app, name, json_extract(versions, '$.rules') AS rules FROM releases WHERE rules NOTNULL GROUP BY 3"
        )
        releases = (self.load_as_stored(AppRef(id=row["app"], release=row["name"])) for row in self._rows(sql))
        return {Path(rule.file).stem for release in releases for rule in release.own_rules}

    def digests(self, app: str | None = None) -> dict[AppRef, str]:
        """A short hash of each release's facts and tags, in the order first stored. It tells a cache what is new."""
        tags = "SELECT json_group_object(name, value) FROM tags WHERE position = releases.position"
        where, values = ("", ()) if app is None else ("WHERE app = ?", (app,))
        rows = self._rows(f"SELECT app, name, digest, ({tags}) FROM releases {where} ORDER BY position", *values)
        return {AppRef(id=app, release=name): digest_with_tags(one, json.loads(held)) for app, name, one, held in rows}

    def revision(self) -> str:
        """A token that changes with every write, and differs between stores."""
        rows = self._rows("SELECT revision FROM state")
        return str(rows[0]["revision"]) if rows else "empty"

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Mark a long run of writes, so that caches of the store wait for its end rather than chase it."""
        with store_file.holding_lock(self._lock_path) as held:
            if not held:
                raise InputError(str(self.path), "another run is writing to it")
            yield

    def is_being_written(self) -> bool:
        return store_file.is_locked(self._lock_path)

    def _rows(self, sql: str, *values: str) -> list[sqlite3.Row]:
        return store_file.rows(self.path, sql, *values)

    def _describe_missing(self, app: str) -> str:
        known = store_file.column(self.path, "SELECT DISTINCT app FROM releases")
        if not known:
            return f"{self.path}: no app '{app}', as nothing is stored yet; run `smallprint audit` first"
        near = [name for name in known if app.lower() in name.lower()][:3] or difflib.get_close_matches(app, known)
        hint = f"did you mean {' or '.join(near)}?" if near else "`smallprint apps` lists them"
        return f"{self.path}: no app '{app}'; {hint}"
