"""Moves a manifest's rows through a window of fixed size: locate, skip or analyse, store. The one writer."""

import hashlib
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal

from smallprint.answers.row_cache import RowCache
from smallprint.api.extraction import Given
from smallprint.corpus.manifest import Entry
from smallprint.corpus.row_audit import Analysed, BatchSettings, Outcome, RowTask
from smallprint.corpus.row_inputs import Located, Locator
from smallprint.corpus.row_names import Namer
from smallprint.corpus.worker_pools import DaskPool, LocalPool
from smallprint.extractors.policy.llm.endpoint import Usage
from smallprint.facts.base import Frozen
from smallprint.facts.release import AppRef, Input, InputKind, Release
from smallprint.plumbing.errors import InputError
from smallprint.store import input_places
from smallprint.store.batch_log import BatchLog, BatchWrite, Failure, FailureKind, Part, RowFault

_TASKS_PER_WORKER = 2  # one runs and one waits, so that no worker idles while a result is written
_LOOKAHEAD = 64  # rows beyond those in the pool
_LOCATING_AT_ONCE = 16
_TICK_SECONDS = 0.5
_PARTS: dict[str, Part] = {"policy": "policy", "apk": "build", "source": "build"}
_KINDS = {"source": InputKind.APK} | {kind.value: kind for kind in InputKind}
_OVER_A_LIMIT = (FailureKind.TIMEOUT, FailureKind.MEMORY)
Count = Literal["stored", "unchanged", "failed", "without_policy", "not_fetched", "shared_readings"]
_NAME_TAKEN = RowFault(
    kind=FailureKind.CONFLICT, cause="the release is stored from other inputs; use --replace, or name it anew"
)


class UnreadInput(Frozen):
    """A row that is stored, though one of its inputs could not be read."""

    line: int
    app: str
    cause: str


@dataclass(eq=False)
class _Row:
    entry: Entry
    app: str | None  # None where only the build can tell
    release: str | None
    locating: Future[dict[str, Located] | RowFault] | None = None
    inputs: dict[str, Located] = field(default_factory=dict)
    unread: set[tuple[Part, str]] = field(default_factory=set)  # its policy and build, until the store has a reading
    running: Future[Outcome] | None = None
    attempt: str | None = None  # set where trying the same again would fail the same way
    result: Outcome | AppRef | None = None  # an AppRef where it is stored already

    @property
    def parts(self) -> frozenset[tuple[Part, str]]:
        """A build that is read with its source is neither's own reading."""
        columns = {"policy"} if {"apk", "source"} <= self.inputs.keys() else _PARTS
        return frozenset((_PARTS[column], one.sha256) for column, one in self.inputs.items() if column in columns)


@dataclass
class RowQueue:
    pool: LocalPool | DaskPool
    log: BatchLog
    locator: Locator
    namer: Namer
    row_cache: RowCache
    settings: BatchSettings
    retry: bool
    replace: bool
    counts: Counter[Count] = field(default_factory=Counter)
    llm_usage: Usage = field(default_factory=Usage)
    unread: list[UnreadInput] = field(default_factory=list)
    _window: list[_Row] = field(default_factory=list)
    _wake: threading.Event = field(default_factory=threading.Event)
    _too_costly: dict[frozenset[tuple[Part, str]], RowFault] = field(default_factory=dict)

    def run(self, entries: Iterator[Entry], on_progress: Callable[[], None]) -> None:
        while True:
            self._wake.clear()
            self._collect()
            self._write([row for row in self._window if row.result is not None])
            self._admit(entries)
            self._start()
            on_progress()
            if not self._window:
                return
            if all(row.result is None for row in self._window):
                self._wake.wait(_TICK_SECONDS)

    def _admit(self, entries: Iterator[Entry]) -> None:
        room = _TASKS_PER_WORKER * self.pool.size() + _LOOKAHEAD - len(self._window)
        free_threads = _LOCATING_AT_ONCE - sum(row.locating is not None for row in self._window)
        for _, entry in zip(range(min(room, free_threads)), entries, strict=False):
            row = _Row(entry, self.namer.app(entry), entry.release)
            self._window.append(row)
            self.locator.hold(entry)
            if entry.fault:
                row.result = RowFault(kind=FailureKind.MANIFEST, cause=entry.fault)
            else:  # on a daemon thread, since Ctrl-C must not wait for a slow server
                row.locating = Future()
                threading.Thread(target=self._locate, args=(entry, row.locating), daemon=True).start()

    def _locate(self, entry: Entry, found: Future[dict[str, Located] | RowFault]) -> None:
        try:
            found.set_result(self.locator.locate(entry))
        except Exception as error:
            found.set_exception(error)
        self._wake.set()

    def _collect(self) -> None:
        for row in self._window:
            if row.running and row.running.done():
                row.result, row.running = self.pool.outcome(row.running), None
                if isinstance(row.result, Analysed) and row.result.llm_usage:
                    self.llm_usage += row.result.llm_usage
                is_whole = len(row.parts) == len(row.inputs.keys() & _PARTS)
                if isinstance(row.result, RowFault) and row.result.kind in _OVER_A_LIMIT and row.parts and is_whole:
                    self._too_costly[row.parts] = row.result
            elif row.locating and row.locating.done():
                found, row.locating = row.locating.result(), None
                if isinstance(found, RowFault):
                    row.result = found
                else:
                    row.inputs = found
                    row.unread = {part for part in row.parts if self.log.reading(*part) is None}

    def _start(self) -> None:
        """A row waits for an earlier one of its app, which keeps releases in order, or for a reading that it shares."""
        running = [row for row in self._window if row.running]
        room = _TASKS_PER_WORKER * self.pool.size() - len(running)
        being_read = {part for row in running for part in row.unread}
        earlier_apps: set[str | None] = set()
        for row in self._window:
            if room <= 0:
                return
            is_ready = row.inputs and not row.running and row.result is None
            if is_ready and row.app not in earlier_apps and being_read.isdisjoint(row.unread):
                row.result = self._settled(row) or self._submit(row)
                if row.running:
                    room -= 1
                    being_read |= row.unread
            if row.app:
                earlier_apps.add(row.app)

    def _settled(self, row: _Row) -> AppRef | RowFault | None:
        """The row's result, where it is known without any analysis."""
        fingerprint = self._fingerprint(row)
        if found := self.log.find(fingerprint, row.app, row.release):
            ref, is_current = found
            if is_current:
                if fault := self.log.policy_fault(ref):
                    self.unread.append(UnreadInput(line=row.entry.line, app=ref.id, cause=fault))
                return ref
            row.release = ref.release  # read again in place, though the default name may be another by now
        elif not self.replace and self.log.is_taken(row.app, row.release):
            return _NAME_TAKEN
        row.attempt = hashlib.sha256(f"{fingerprint} {self.settings}".encode()).hexdigest()[:16]
        earlier = None if self.retry else self.log.failure(row.entry.key)
        if earlier and earlier[1] == row.attempt:
            return earlier[0]
        return self._too_costly.get(row.parts)

    def _fingerprint(self, row: _Row) -> str:
        return Release(
            app=AppRef(id="", release=""),
            inputs=tuple(Input(kind=_KINDS[kind], name="", sha256=one.sha256) for kind, one in row.inputs.items()),
            versions=self.settings.versions,
            has_no_policy=row.entry.no_policy,
        ).fingerprint

    def _submit(self, row: _Row) -> RowFault | None:
        policy, build, label = (row.inputs.get(column) for column in ("policy", "apk", "label"))
        try:
            given = Given(
                policies=[self.locator.source(policy)] if policy else [],
                builds=[self.locator.build_file(build)] if build else [],
                label=self.locator.source(label) if label else None,
                app=row.app,
                release=row.release,
                no_policy=row.entry.no_policy,
                source=self.locator.build_file(row.inputs["source"]) if "source" in row.inputs else None,
            )
        except InputError as error:  # the file has gone since it was found
            row.attempt = None
            return RowFault(kind=FailureKind.INPUT, input=error.name, cause=error.cause)
        readings = {part: self.log.reading(part, sha256) for part, sha256 in row.parts - row.unread}
        self.counts["shared_readings"] += sum(reading is not None for reading in readings.values())
        task = RowTask(given, self.settings, readings.get("policy"), readings.get("build"), row.entry.tags)
        row.running = self.pool.submit(task)
        row.running.add_done_callback(lambda _: self._wake.set())
        return None

    def _write(self, rows: list[_Row]) -> None:
        """All that is ready goes in one transaction."""
        changed = [row for row in rows if self._has_news(row)]
        if changed:
            with self.log.writing() as write:
                for row in changed:
                    self._write_row(row, write)
        self.counts["unchanged"] += len(rows) - len(changed)
        self.counts["not_fetched"] += sum(any(one.path is None for one in row.inputs.values()) for row in rows)
        read: set[tuple[Part, str]] = set()
        for row in rows:
            self.locator.release(row.entry)
            if isinstance(row.result, Analysed):
                self.row_cache.put(row.result.graph_rows)
                read |= row.parts
        self._window = [row for row in self._window if row.result is None]
        for row in self._window:
            row.unread -= read

    def _has_news(self, row: _Row) -> bool:
        """A run that finds nothing new writes nothing, and so leaves the query index fresh."""
        if not isinstance(row.result, AppRef) or _downloads(row):
            return True
        tags = row.entry.tags
        return bool(tags) and not tags.items() <= self.log.tags(row.result).items()

    def _write_row(self, row: _Row, write: BatchWrite) -> None:
        result, named = row.result, row.release is not None
        if isinstance(analysed := result, Analysed):
            result = analysed.record.insert(write.database, named=named, replace=self.replace and named) or _NAME_TAKEN
            if isinstance(result, AppRef):
                self.counts["without_policy"] += analysed.lacks_policy
                self.unread += (UnreadInput(line=row.entry.line, app=result.id, cause=one) for one in analysed.unread)
        app = result.id if isinstance(result, AppRef) else input_places.NO_APP
        input_places.note(write.database, app, self.namer.origins(row.entry))
        if isinstance(result, RowFault):
            entry = row.entry
            place = {"line": entry.line, "app": row.app or "", "release": entry.release or ""}
            failure = Failure(kind=result.kind, input=result.input, cause=result.cause, **place)
            write.fail(entry.key, failure, None if result is _NAME_TAKEN else row.attempt)
            self.counts["failed"] += 1
            return
        assert isinstance(result, AppRef)
        write.tag(result, row.entry.tags)
        write.note_downloads(_downloads(row))
        write.clear_failure(row.entry.key)
        self.counts["stored" if isinstance(analysed, Analysed) else "unchanged"] += 1


def _downloads(row: _Row) -> dict[str, str]:
    return {located.name: located.sha256 for located in row.inputs.values() if located.is_download}
