"""A release as the store keeps it. Packing is the costly part of a write, so a batch's workers do it."""

import dataclasses
import datetime
import hashlib
import json
import re
import sqlite3
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from smallprint.facts.release import AppRef, InputKind, Release
from smallprint.plumbing.urls import without_secrets

DAMAGE = (zlib.error, TypeError, ValidationError)  # what unpacking a damaged record raises
TAGS_OF_A_RELEASE = (
    "SELECT tags.name, value FROM tags JOIN releases USING (position) WHERE app = ? AND releases.name = ?"
)
_COLUMNS = ("fingerprint", "kinds", "digest", "versions", "policy", "build", "summary", "facts")
_UPSERT = (
    f"INSERT INTO releases (app, name, stored, {', '.join(_COLUMNS)}) VALUES (?, ?, ?{', ?' * len(_COLUMNS)})"
    f" ON CONFLICT (app, name) DO UPDATE SET {', '.join(f'{column} = excluded.{column}' for column in _COLUMNS)}"
)


@dataclass(frozen=True)
class ReleaseRecord:
    ref: AppRef
    fingerprint: str
    kinds: str
    digest: str
    versions: str
    policy: str | None  # the hash of its one policy, if that could be read
    build: str | None
    summary: bytes | None  # what statistics need of the report, cached
    facts: bytes
    originals: Mapping[str, bytes]  # compressed

    @classmethod
    def of(cls, release: Release, originals: Mapping[str, bytes], summary: bytes | None = None) -> "ReleaseRecord":
        facts = release.model_dump_json().encode()
        return cls(
            ref=release.app,
            fingerprint=release.fingerprint,
            kinds=",".join(dict.fromkeys(source.kind for source in release.inputs)),
            digest=hashlib.sha256(facts).hexdigest()[:16],
            versions=release.versions.model_dump_json(),
            policy=_only_input(release, InputKind.POLICY) if release.policy else None,
            build=_only_input(release, InputKind.APK),
            summary=summary,
            facts=zlib.compress(facts),
            originals={sha256: zlib.compress(content) for sha256, content in originals.items()},
        )

    def insert(self, database: sqlite3.Connection, *, named: bool = True, replace: bool = False) -> AppRef | None:
        """The name that it got; None, and nothing is written, where other inputs hold the name that the user chose."""
        record = self
        is_taken = holder(database, self.ref) not in (None, self.fingerprint)
        if is_taken and (not replace or (not named and self._is_part_of_holder(database))):
            if named:
                return None
            record = self._renamed(f"{self.ref.release}-{self.fingerprint[:8]}")
        is_stored = holder(database, record.ref) is not None
        now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
        values = [getattr(record, column) for column in _COLUMNS]
        database.executemany("INSERT OR IGNORE INTO originals VALUES (?, ?)", record.originals.items())
        database.execute(_UPSERT, (record.ref.id, record.ref.release, now, *values))
        if is_stored and not named:
            _move_past_its_variants(database, record.ref, self.ref.release)
        return record.ref

    def _is_part_of_holder(self, database: sqlite3.Connection) -> bool:
        sql = "SELECT facts FROM releases WHERE app = ? AND name = ?"
        return is_part_of(self.facts, database.execute(sql, (self.ref.id, self.ref.release)).fetchone()["facts"])

    def _renamed(self, name: str) -> "ReleaseRecord":
        release = unpack(self.facts).model_copy(update={"app": AppRef(id=self.ref.id, release=name)})
        return dataclasses.replace(ReleaseRecord.of(release, {}, self.summary), originals=self.originals)


def digest_with_tags(digest: str, tags: Mapping[str, str]) -> str:
    """A short hash of all that a release's graph is made from."""
    return hashlib.sha256(json.dumps([digest, tags], sort_keys=True).encode()).hexdigest()[:16]


def unpack(facts: bytes) -> Release:
    """Version 0.1.0 stored URLs with their secrets, as names and within warnings."""
    text = zlib.decompress(facts)
    release = Release.model_validate_json(text)
    names = [source.name for source in release.inputs if source.name != without_secrets(source.name)]
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(_in_json(name), _in_json(without_secrets(name)))
    return Release.model_validate_json(text) if names else release


def _in_json(text: str) -> bytes:
    return json.dumps(text, ensure_ascii=False)[1:-1].encode()


def is_part_of(facts: bytes, fuller: bytes) -> bool:
    try:
        return unpack(facts).is_part_of(unpack(fuller))
    except DAMAGE:  # reported when that release is asked for
        return False


def partial_positions(database: sqlite3.Connection, app: str | None = None) -> set[int]:
    """The releases of which a fuller audit is stored. The query only spares unpacking those that cannot be."""
    pairs = database.execute(
        "SELECT part.position, part.facts, whole.facts FROM releases part JOIN releases whole USING (app)"
        " WHERE part.position != whole.position AND part.kinds != 'policy,apk,label' AND iif(part.kinds LIKE '%apk%',"
        " whole.build IS part.build, length(whole.kinds) > length(part.kinds))" + " AND app = ?" * (app is not None),
        () if app is None else (app,),
    )
    return {position for position, part, whole in pairs if is_part_of(part, whole)}


def holder(database: sqlite3.Connection, ref: AppRef) -> str | None:
    """The fingerprint of the inputs that are stored under a name."""
    sql = "SELECT fingerprint FROM releases WHERE app = ? AND name = ?"
    row = database.execute(sql, (ref.id, ref.release)).fetchone()
    return str(row["fingerprint"]) if row else None


def _move_past_its_variants(database: sqlite3.Connection, ref: AppRef, default_name: str) -> None:
    """Going back to earlier inputs of the latest version makes them the latest again. An older version stays put."""
    rows = database.execute("SELECT name, position FROM releases WHERE app = ? ORDER BY position", (ref.id,))
    positions = dict(map(tuple, rows))
    *_, last = positions
    if last != ref.release and re.fullmatch(rf"{re.escape(default_name)}(-[0-9a-f]{{8}})?", last):
        (end,) = database.execute("SELECT max(position) + 1 FROM releases").fetchone()
        for table in ("releases", "tags"):
            database.execute(f"UPDATE {table} SET position = ? WHERE position = ?", (end, positions[ref.release]))


def _only_input(release: Release, kind: InputKind) -> str | None:
    hashes = [source.sha256 for source in release.inputs if source.kind is kind]
    return hashes[0] if len(hashes) == 1 else None
