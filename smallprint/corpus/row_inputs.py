"""Finds a row's inputs and their hashes. No content stays in memory: a download waits on disk until it is stored."""

import os
import shutil
import threading
import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.api.extraction import open_source
from smallprint.api.sources import (
    MAX_BYTES,
    BuildFile,
    Source,
    display_name,
    hash_build,
    is_url,
    load_file,
    naming_faults,
)
from smallprint.corpus.manifest import Entry
from smallprint.facts.release import InputKind
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.store import Store
from smallprint.store.batch_log import BatchLog, FailureKind, RowFault

if TYPE_CHECKING:
    from smallprint.corpus.fetching import Fetcher

_LARGEST_BUILD = 8_000_000_000  # hashing comes before any time limit
_TEXT_DOWNLOAD_SECONDS = 60.0
_BUILD_DOWNLOAD_BYTES, _BUILD_DOWNLOAD_SECONDS = 500_000_000, 900.0
_BUILDS_AT_ONCE = 2  # a download is in memory until it is whole


@dataclass(frozen=True)
class Located:
    name: str
    sha256: str
    path: Path | None  # None where the store has all that is needed of it

    @property
    def is_download(self) -> bool:
        return self.path is not None and is_url(self.name)


def place_of(folder: Path, location: str) -> str:
    """A URL, or the path that a manifest in this folder means. It may have been written on Windows."""
    if is_url(location):
        return location
    is_as_written = os.path.exists(folder / location)  # noqa: PTH110  # false, not an error, for any odd name
    return str(folder / (location if is_as_written else location.replace("\\", "/")))


class Locator:
    """`locate` runs on several threads at once. Rows in flight share one download of a URL."""

    def __init__(
        self, folder: Path, store: Store, log: BatchLog, fetcher: Callable[[], "Fetcher"], *, refetch: bool
    ) -> None:
        self._folder, self._store, self._log, self._refetch = folder, store, log, refetch
        self._fetcher = cache(fetcher)
        self._spool = store.path.absolute().with_name(store.path.name + ".downloads")
        self._downloads: dict[str, Future[Located]] = {}
        self._users: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._build_downloads = threading.Semaphore(_BUILDS_AT_ONCE)
        self._project_reads = threading.Semaphore(_BUILDS_AT_ONCE)

    def close(self) -> None:
        """Whatever a killed run left behind goes with this run's downloads."""
        shutil.rmtree(self._spool, ignore_errors=True)

    def hold(self, entry: Entry) -> None:
        self._users.update(filter(is_url, entry.inputs.values()))

    def release(self, entry: Entry) -> None:
        for url in filter(is_url, entry.inputs.values()):
            self._users[url] -= 1
            if not self._users[url]:
                del self._users[url]
                download = self._downloads.pop(url, None)
                if download and not download.exception() and (path := download.result().path):
                    path.unlink(missing_ok=True)

    def locate(self, entry: Entry) -> dict[str, Located] | RowFault:
        found = {}
        for column, location in entry.inputs.items():
            remote = is_url(location)
            try:
                found[column] = self._shared_download(column, location) if remote else self._file(column, location)
            except InputError as error:
                if error.name == str(self._store.path):
                    raise
                name = error.name if column == "source" else location  # the file at fault, in a project
                return RowFault(kind=FailureKind.FETCH if remote else FailureKind.INPUT, input=name, cause=error.cause)
        return found

    def source(self, located: Located) -> Source:
        if located.path is None:
            return Source(display_name(located.name), self._store.original(located.sha256))
        return Source(display_name(located.name), load_file(str(located.path)).content)

    def build_file(self, located: Located) -> BuildFile:
        name = display_name(located.name)
        return BuildFile(name, str(located.path or name), located.sha256)

    def _project(self, location: str) -> Located:
        path = place_of(self._folder, location)
        with self._project_reads:
            return Located(location, open_source(BuildFile(display_name(location), path)).sha256, Path(path))

    def _file(self, column: str, location: str) -> Located:
        if column == "source":
            return self._project(location)
        with naming_faults(location):
            path = Path(place_of(self._folder, location))
            size = path.stat().st_size
            if path.is_dir() and column != "apk":
                raise IsADirectoryError
            if not (path.is_file() or path.is_dir()):  # reading a pipe or device might never end
                raise InputError(location, "is not a regular file")
        limit = _LARGEST_BUILD if column == "apk" else MAX_BYTES[InputKind(column)]
        if size > limit:
            raise InputError(location, f"is over the limit of {limit // 1_000_000:,} MB")
        return Located(location, hash_build(str(path)), path)

    def _shared_download(self, column: str, url: str) -> Located:
        mine: Future[Located] = Future()
        with self._lock:
            download = self._downloads.setdefault(url, mine)
        if download is mine:
            try:
                mine.set_result(self._downloaded_before(column, url) or self._download(column, url))
            except Exception as error:
                mine.set_exception(error)
        return download.result()

    def _downloaded_before(self, column: str, url: str) -> Located | None:
        digest = self._log.downloaded(url, in_this_run=self._refetch)
        if digest and (self._log.reading("build", digest) if column == "apk" else self._log.has_original(digest)):
            return Located(url, digest, None)
        return None

    def _download(self, column: str, url: str) -> Located:
        with self._lock:
            fetcher = self._fetcher()
        if column != "apk":
            limit = MAX_BYTES[InputKind(column)]
            return self._keep(url, fetcher.fetch(url, max_bytes=limit, deadline=_TEXT_DOWNLOAD_SECONDS))
        with self._build_downloads:
            return self._keep(
                url, fetcher.fetch(url, max_bytes=_BUILD_DOWNLOAD_BYTES, deadline=_BUILD_DOWNLOAD_SECONDS)
            )

    def _keep(self, url: str, content: bytes) -> Located:
        path = self._spool / uuid.uuid4().hex
        try:
            self._spool.mkdir(exist_ok=True)
            path.write_bytes(content)
        except OSError as error:  # no fault of this app's, so it ends the run
            raise SmallprintError(f"{self._spool}: a download cannot be saved ({error.strerror})") from error
        return Located(url, sha256(content).hexdigest(), path)
