"""The index of the whole store: a cache beside it, one for each embedded engine and reading standard.

Each state of the index is a folder that is never changed once the manifest names it. A new one is built aside, and
swapped in by replacing the manifest, so a reader sees the old or the new and a killed build harms nothing.
"""

import json
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from smallprint.answers.row_cache import RowCache
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.facts.release import AppRef
from smallprint.facts.standard import DEFAULT_STANDARD
from smallprint.kg.cache_version import derived_version
from smallprint.kg.graph import key_of
from smallprint.kg.schema import NodeLabel
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.writing import atomic_write
from smallprint.queries.engines import bulk, embedded
from smallprint.queries.question import Via
from smallprint.store.store_file import holding_lock

_QUIET_RELEASES = 20  # so few are indexed before anyone would wonder


class IndexState(NamedTuple):
    folder: str
    size: int
    versions: str
    revision: str
    digests: dict[str, str]
    left_out: list[str]
    unread: int


class Index:
    def __init__(self, graphs: StoredGraphs, via: Via, parent: Path) -> None:
        self._graphs, self._store, self._engine = graphs, graphs.store, embedded(via)
        self._home = parent.absolute() / (via if graphs.reading is DEFAULT_STANDARD else f"{via}-{graphs.reading}")
        makers = derived_version("queries/*.py", "queries/engines/*.py")
        self._versions = f"{self._engine.VERSION}, smallprint {makers}"

    def current(self, unreadable: Path | None = None) -> tuple[Path, list[str]]:
        """The folder to read, and what to warn of. `unreadable` is a folder that was tried and failed.

        Raises PermissionError where it needs building and there is no place for it.
        """
        manifest = self._usable(unreadable)
        if not (manifest and self._may_serve(manifest)):
            with self._building():
                manifest = self._usable(unreadable)  # another process may have built it meanwhile
                if not (manifest and self._may_serve(manifest)):
                    manifest = self._refresh(manifest)
        self._graphs.left_out, self._graphs.unread = manifest.left_out, manifest.unread
        count = len(manifest.digests)
        behind = f"a batch is writing to the store; the answer is from the {count:,} releases indexed so far"
        return self._home / manifest.folder, [behind] * self._store.is_being_written()

    def _usable(self, unreadable: Path | None) -> IndexState | None:
        try:
            manifest = IndexState(**json.loads((self._home / "manifest.json").read_bytes()))
            folder = self._home / manifest.folder
            is_sound = folder != unreadable and manifest.versions == self._versions and _size(folder) == manifest.size
        except (OSError, ValueError, TypeError):
            return None
        return manifest if is_sound else None

    def _may_serve(self, manifest: IndexState) -> bool:
        return manifest.revision == self._graphs.revision() or self._store.is_being_written()

    @contextmanager
    def _building(self) -> Iterator[None]:
        """One builder at a time; the others wait for its result."""
        lock = self._home / "building"
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            lock.touch()
        except OSError as error:
            raise PermissionError(error.errno, error.strerror) from error
        has_waited = False
        while True:
            with holding_lock(lock) as held:
                if held:
                    yield
                    return
            if not has_waited:
                self._graphs.progress("waiting for another process to finish the index")
            has_waited = True

    def _refresh(self, old: IndexState | None) -> IndexState:
        """Where releases have only been added, they are added to a copy; any other change starts afresh."""
        graphs = self._graphs
        revision = graphs.revision()  # read first: a write from here on leaves the index out of date, not wrong
        stored = self._store.digests()
        digests = {str(ref): graphs.digest(ref, digest) for ref, digest in stored.items()}
        base = old if old and not old.left_out and old.digests.items() <= digests.items() else None
        missing = {ref: digest for ref, digest in stored.items() if not base or str(ref) not in base.digests}
        if len(missing) > _QUIET_RELEASES:
            self._graphs.progress(f"indexing {len(missing):,} releases; later queries reuse the index")
        self._remove_all_but(old)
        folder = self._home / uuid.uuid4().hex
        graphs.left_out, graphs.unread = [], base.unread if base else 0
        rows = _each_app_once(graphs.bulk_rows(missing, RowCache(self._home.parent)), stored.keys() - missing.keys())
        try:
            self._build(folder, base, rows)
            manifest = IndexState(
                folder.name, _size(folder), self._versions, revision, digests, graphs.left_out, graphs.unread
            )
            with atomic_write(self._home / "manifest.json") as stream:
                stream.write(json.dumps(manifest._asdict()).encode())
        except OSError as error:
            self._remove_all_but(old)
            raise InputError(str(self._home), f"the index cannot be built ({error.strerror or error})") from error
        self._remove_all_but(manifest)
        return manifest

    def _build(self, folder: Path, base: IndexState | None, graphs: Iterable[bulk.BulkRows]) -> None:
        from smallprint.kg.shared_graph import shared_graph

        if base:
            shutil.copytree(self._home / base.folder, folder)
        else:
            folder.mkdir()
            graphs = chain([bulk.rows_of(shared_graph())], graphs)
        self._engine.extend(folder, graphs)

    def _remove_all_but(self, kept: IndexState | None) -> None:
        for path in self._home.iterdir():
            if path.is_dir() and not (kept and path.name == kept.folder):
                with suppress(OSError):  # some systems keep what a reader has open; the next build tries again
                    shutil.rmtree(path)


def _each_app_once(graphs: Iterable[bulk.BulkRows], indexed: Iterable[AppRef]) -> Iterator[bulk.BulkRows]:
    """Each release's graph holds its app's node, and ladybug refuses a key that it already has."""
    seen = {key_of(NodeLabel.APP, ref.id).encode() for ref in indexed}
    for rows in graphs:
        app = rows[NodeLabel.APP].partition(b"\t")[0]
        yield rows | {NodeLabel.APP: b""} if app in seen else rows
        seen.add(app)


def _size(folder: Path) -> int:
    """Tells of a lost or truncated file before an engine crashes on it."""
    return sum(path.stat().st_size for path in folder.iterdir())
