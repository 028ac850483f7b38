"""`batch`: from a manifest or a folder of apps to a store full of releases."""

import dataclasses
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, get_args

from loky import cpu_count

from smallprint.answers.row_cache import RowCache, cache_folder
from smallprint.api import extraction
from smallprint.api.config import load_config
from smallprint.api.engines import Choice, choose_engine
from smallprint.api.own_rules import checked_rules
from smallprint.api.sources import Location, Locations, as_names, display_name, keep_secrets_out_of_logs
from smallprint.corpus.folder import Folder
from smallprint.corpus.manifest import Manifest
from smallprint.corpus.row_audit import BatchSettings
from smallprint.corpus.row_inputs import Locator, place_of
from smallprint.corpus.row_names import Namer
from smallprint.corpus.row_queue import Count, RowQueue, UnreadInput
from smallprint.corpus.worker_pools import DaskPool, LocalPool
from smallprint.extractors.policy.llm.endpoint import Endpoint, Usage
from smallprint.facts.base import Frozen
from smallprint.ontology.sdks import load_catalogue
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.rulebook import rules_version
from smallprint.store import Store
from smallprint.store.batch_log import BatchLog, Failure, FailureGroup, stored_failures

if TYPE_CHECKING:
    from smallprint.corpus.fetching import Fetcher


class BatchProgress(NamedTuple):
    rows: int
    stored: int
    unchanged: int
    failed: int


class BatchSummary(Frozen):
    rows: int
    stored: int
    unchanged: int
    failed: int
    without_policy: int  # of those stored: their policy file holds no policy, so they carry a warning
    not_fetched: int = 0  # rows with a URL that an earlier download stood in for
    shared_readings: int  # policies and builds that had been analysed for another release
    seconds: float
    failures: tuple[FailureGroup, ...]
    unread: tuple[UnreadInput, ...] = ()
    llm: Usage | None = None  # with that engine


def batch(
    manifest: Location,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    engine: str = "model",
    llm_url: str | None = None,
    llm_model: str | None = None,
    timeout: float = 300,
    memory: int = 2000,
    retry: bool = False,
    replace: bool = False,
    refetch: bool = False,
    allow_private: bool = False,
    host_delay: float = 1.0,
    rules: Locations = None,
    catalogue: Location | Sequence[Location] | None = None,
    config: Location | None = None,
    db: Location | None = None,
    progress: Callable[[BatchProgress], None] | None = None,
) -> BatchSummary:
    """Audit and store each app of a manifest or folder, on `workers` processes or the Dask cluster at `scheduler`.

    An app has `timeout` seconds and `memory` megabytes. One that fails is stored as a failure, and the run goes on.
    Rows that are stored and unchanged are skipped, so calling this again resumes a run however it ended.
    A language model's endpoint that is down ends the run, and fails no row.
    """
    _check_arguments(workers, scheduler, timeout, memory, host_delay)
    started = time.monotonic()
    entries, folder = _entries(Path(manifest))
    configured = load_config(config, rules=rules)
    catalogues = tuple(path.absolute() for path in (*configured.catalogues, *map(Path, as_names(catalogue))))
    choice = choose_engine(engine, llm_url, llm_model, config)
    versions = extraction.present_versions(choice, load_catalogue(catalogues))
    own_rules = checked_rules(configured.rules)
    versions = versions.model_copy(update={"rules": rules_version(own_rules)})
    store = Store(db)
    store.check()
    log = BatchLog(store.path, _identity(manifest), versions)
    locator = Locator(folder, store, log, lambda: _fetcher(host_delay, allow_private), refetch=refetch)
    with (
        store.writing(),
        closing(locator),
        closing(DaskPool(scheduler) if scheduler else LocalPool(workers or _default_workers(choice))) as pool,
    ):
        settings = BatchSettings(
            _for_each_worker(choice, pool.size()), catalogues, versions, float(timeout), memory, own_rules
        )
        store.note_files([entries.path, *catalogues, *([Path(config)] if config else [])])
        row_cache = RowCache(cache_folder(store.path))
        queue = RowQueue(pool, log, locator, Namer(store.path, folder), row_cache, settings, retry, replace)
        counts = queue.counts

        def tell() -> None:
            if progress:
                progress(BatchProgress(entries.length, counts["stored"], counts["unchanged"], counts["failed"]))

        queue.run(iter(entries), tell)
        log.drop_stale_failures()
    return BatchSummary(
        rows=entries.length,
        seconds=round(time.monotonic() - started, 1),
        failures=log.failure_groups(),
        unread=tuple(sorted(queue.unread, key=lambda one: one.line)),
        llm=queue.llm_usage if isinstance(choice, Endpoint) else None,
        **{count: counts[count] for count in get_args(Count)},
    )


def failures(manifest: Location, *, db: Location | None = None) -> list[Failure]:
    """Every stored failure of a manifest, by line."""
    return stored_failures(Store(db).path, _identity(manifest))


def input_files(manifest: Path) -> Iterator[str]:
    yield str(manifest)
    entries, folder = _entries(manifest)
    for entry in entries:
        yield from (place_of(folder, location) for location in entry.inputs.values())


def _entries(path: Path) -> tuple[Manifest | Folder, Path]:
    """With the folder that their paths start from."""
    return (Folder(path), path.absolute()) if path.is_dir() else (Manifest(path), path.absolute().parent)


def _check_arguments(
    workers: int | None, scheduler: str | None, timeout: float, memory: int, host_delay: float
) -> None:
    if workers is not None and scheduler:
        raise SmallprintError("--workers and --scheduler cannot both be given: a cluster has its own workers")
    for flag, value in (("--workers", workers), ("--timeout", timeout), ("--memory", memory)):
        if value is not None and not value > 0:
            raise SmallprintError(f"{flag} must be above 0")
    if not 0 <= host_delay <= 60:
        raise SmallprintError("--host-delay must be from 0 to 60 seconds")


def _identity(manifest: Location) -> str:
    return display_name(str(Path(manifest).resolve()))


def _default_workers(choice: Choice) -> int:
    cores: int = cpu_count()  # heeds a container's quota too
    return min(cores, choice.concurrency) if isinstance(choice, Endpoint) else cores


def _for_each_worker(choice: Choice, workers: int) -> Choice:
    """The workers share out the requests that an endpoint may have at once."""
    if isinstance(choice, Endpoint):
        return dataclasses.replace(choice, concurrency=max(1, choice.concurrency // workers))
    return str(choice)


def _fetcher(host_delay: float, allow_private: bool) -> "Fetcher":
    from smallprint.corpus.fetching import Fetcher, Manners

    keep_secrets_out_of_logs()
    manners = Manners(pause=host_delay)
    return Fetcher(manners, allows=lambda _: True) if allow_private else Fetcher(manners)
