"""The audit of one row of a batch, in a worker process and under its limits."""

import gc
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from smallprint.answers.row_cache import PackedRows, rows_version
from smallprint.api import extraction
from smallprint.api.engines import Choice, opened
from smallprint.api.extraction import Given
from smallprint.api.own_rules import with_rules
from smallprint.api.sources import Source
from smallprint.corpus.stats.counting import pack_counts
from smallprint.extractors.policy import Engine
from smallprint.extractors.policy.llm.asking import Asker
from smallprint.extractors.policy.llm.endpoint import Endpoint, EndpointError, Usage
from smallprint.facts.finding import OwnRule
from smallprint.facts.release import Versions
from smallprint.ontology.sdks import Catalogue, load_catalogue
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.plumbing.extras import require_extra
from smallprint.plumbing.tuning import ALLOCATIONS_PER_COLLECTION
from smallprint.plumbing.urls import without_credentials
from smallprint.reasoning import reason
from smallprint.store.batch_log import FailureKind, RowFault
from smallprint.store.record import ReleaseRecord, digest_with_tags, unpack
from smallprint.supervisor import Limits, Supervisor, WorkerStoppedError

_FLAGS = {"timeout": " (--timeout)", "memory": " (--memory)", "crash": ""}
_WARM_UP = Source("warm-up", b"Privacy Policy\n\nWe collect your email address and share it with our partners.\n" * 8)


@dataclass(frozen=True)
class BatchSettings:
    engine: Choice
    catalogues: tuple[Path, ...]
    versions: Versions
    seconds: float
    megabytes: int
    rules: tuple[OwnRule, ...] = ()


@dataclass(frozen=True)
class RowTask:
    given: Given
    settings: BatchSettings
    # The packed facts of releases that have the same policy, or the same build.
    policy_read: bytes | None = None
    build_read: bytes | None = None
    tags: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Analysed:
    record: ReleaseRecord
    graph_rows: PackedRows
    lacks_policy: bool  # what was given as one is none
    llm_usage: Usage | None = None
    unread: tuple[str, ...] = ()


Outcome = Analysed | RowFault


def audit_in_worker(supervisor: Supervisor, task: RowTask) -> Outcome:
    settings, reads_policy = task.settings, bool(task.given.policies) and not task.policy_read
    # Waiting for a language model is not the app's doing, and has its own limit.
    limits = Limits(settings.seconds, settings.megabytes, reads_policy and isinstance(settings.engine, Endpoint))
    try:
        return supervisor.run(partial(analyse, task), limits, partial(prepare, settings, reads_policy))
    except WorkerStoppedError as stop:
        return RowFault(kind=FailureKind(stop.kind), cause=f"{stop}{_FLAGS[stop.kind]}")


def prepare(settings: BatchSettings, reads_policy: bool) -> None:
    """Load what a row needs, outside its time limit. A failure here is the installation's, not the app's."""
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    _catalogue(settings)
    if reads_policy:
        _load_engine(settings.engine)


def analyse(task: RowTask) -> Outcome:
    """Raises only `EndpointError`, which is no fault of this app's."""
    try:
        with opened(task.settings.engine) as reader:
            release = extraction.extract_release(
                task.given,
                reader,
                _catalogue(task.settings),
                policy=unpack(task.policy_read).policy if task.policy_read else None,
                build=unpack(task.build_read).build if task.build_read else None,
            )
        release = with_rules(release, task.settings.rules)
        report = reason(release)
        record = ReleaseRecord.of(release, task.given.originals, pack_counts(report))
        tags = {name: without_credentials(value) for name, value in task.tags.items()}
        rows = PackedRows.of(report, tags, digest_with_tags(record.digest, task.tags), _rows_version())
        usage = reader.usage if isinstance(reader, Asker) else None
        return Analysed(record, rows, release.policy_fault is not None, usage, report.unread)
    except EndpointError:
        raise
    except InputError as error:
        as_written = {file.path: file.name for file in task.given.builds}
        return RowFault(kind=FailureKind.INPUT, input=as_written.get(error.name, error.name), cause=error.cause)
    except MemoryError:
        return RowFault(kind=FailureKind.MEMORY, cause="needed more memory than the machine has")
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{error!a:.200} at {Path(place.filename).name}:{place.lineno}"
        return RowFault(kind=FailureKind.INTERNAL, cause=cause)


_rows_version = cache(rows_version)


@cache
def _catalogue(settings: BatchSettings) -> Catalogue:
    catalogue = load_catalogue(settings.catalogues)
    if extraction.present_versions(settings.engine, catalogue) != settings.versions.model_copy(update={"rules": None}):
        raise SmallprintError("a worker has another version of Smallprint or its model; install the same on each")
    return catalogue


@cache
def _load_engine(engine: Choice) -> None:
    if isinstance(engine, Endpoint):
        require_extra("llm", "openai", feature="--engine llm, on each worker,")
        import_module("openai")
        engine = Engine.MODEL
    extraction.extract_policy([_WARM_UP], engine)
    gc.freeze()  # what is loaded by now stays, so the collector need not walk it again and again
