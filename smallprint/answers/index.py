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

from smallprint.answers.releases import Gaps, Progress, graphs_of
from smallprint.facts.errors import InputError
from smallprint.facts.release import AppRef
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.derived import derived_version
from smallprint.kg.graph import Graph, key_of
from smallprint.kg.schema import Label
from smallprint.queries.engines import embedded
from smallprint.queries.question import Via
from smallprint.store import Store
from smallprint.store.store_file import holding_lock

_QUIET_RELEASES = 20  # so few are indexed before anyone would wonder


class Manifest(NamedTuple):
    folder: str
    size: int
    versions: str
    revision: str
    digests: dict[str, str]
    left_out: list[str]
    unread: int


class Index:
    def __init__(
        self, store: Store, via: Via, reading: Standard, progress: Progress, parent: Path | None = None
    ) -> None:
        self._store, self._engine, self._progress = store, embedded(via), progress
        self._reading = reading
        name = via if reading is DEFAULT_STANDARD else f"{via}-{reading}"
        self._home = (parent or store.path.with_name(store.path.name + ".index")) / name
        makers = derived_version("queries/engines/*.py")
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
        warnings = Gaps(manifest.left_out, manifest.unread).warnings()
        if self._store.is_being_written():
            count = len(manifest.digests)
            warnings.append(
                f"a batch is writing to the store; the answer is from the {count:,} releases indexed so far"
            )
        return self._home / manifest.folder, warnings

    def _usable(self, unreadable: Path | None) -> Manifest | None:
        try:
            manifest = Manifest(**json.loads((self._home / "manifest.json").read_bytes()))
            folder = self._home / manifest.folder
            is_sound = folder != unreadable and manifest.versions == self._versions and _size(folder) == manifest.size
        except (OSError, ValueError, TypeError):
            return None
        return manifest if is_sound else None

    def _may_serve(self, manifest: Manifest) -> bool:
        return manifest.revision == self._store.revision() or self._store.is_being_written()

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
                self._progress("waiting for another process to finish the index")
            has_waited = True

    def _refresh(self, old: Manifest | None) -> Manifest:
        """Where releases have only been added, they are added to a copy; any other change starts afresh."""
        revision = self._store.revision()  # read first: a write from here on leaves the index out of date, not wrong
        stored = self._store.digests()
        digests = {str(ref): digest for ref, digest in stored.items()}
        base = old if old and not old.left_out and old.digests.items() <= digests.items() else None
        indexed = [ref for ref in stored if base and str(ref) in base.digests]
        missing = [ref for ref in stored if not base or str(ref) not in base.digests]
        if len(missing) > _QUIET_RELEASES:
            self._progress(f"indexing {len(missing):,} releases; later queries reuse the index")
        self._remove_all_but(old)
        folder = self._home / uuid.uuid4().hex
        gaps = Gaps([], base.unread) if base else Gaps()
        graphs = _each_app_once(graphs_of(self._store, missing, self._reading, gaps, self._progress), indexed)
        try:
            self._build(folder, base, graphs)
            manifest = Manifest(
                folder.name,
                _size(folder),
                self._versions,
                revision,
                digests,
                gaps.left_out,
                gaps.unread,
            )
            draft = self._home / "manifest.draft"
            draft.write_text(json.dumps(manifest._asdict()), encoding="utf-8")
            draft.replace(self._home / "manifest.json")
        except OSError as error:
            self._remove_all_but(old)
            raise InputError(str(self._home), f"the index cannot be built ({error.strerror or error})") from error
        self._remove_all_but(manifest)
        return manifest

    def _build(self, folder: Path, base: Manifest | None, graphs: Iterable[Graph]) -> None:
        from smallprint.kg.shared import shared_graph

        if base:
            shutil.copytree(self._home / base.folder, folder)
        else:
            folder.mkdir()
            graphs = chain([shared_graph()], graphs)
        self._engine.extend(folder, graphs)

    def _remove_all_but(self, kept: Manifest | None) -> None:
        for path in self._home.iterdir():
            if path.is_dir() and not (kept and path.name == kept.folder):
                with suppress(OSError):  # some systems keep what a reader has open; the next build tries again
                    shutil.rmtree(path)


def _each_app_once(graphs: Iterable[Graph], indexed: Iterable[AppRef]) -> Iterator[Graph]:
    """Each release's graph holds its app's node, and ladybug refuses a key that it already has."""
    seen = {key_of(Label.APP, ref.id) for ref in indexed}
    for graph in graphs:
        yield Graph([node for key, node in graph.nodes.items() if key not in seen], graph.edges, graph.scope)
        seen.update(node.key for node in graph.labelled(Label.APP))


def _size(folder: Path) -> int:
    """Tells of a lost or truncated file before an engine crashes on it."""
    return sum(path.stat().st_size for path in folder.iterdir())
