"""The work for one app: the same on a local worker and on a cluster's."""

import gc
import traceback
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from smallprint.api import extraction
from smallprint.api.engines import Choice, opened
from smallprint.api.extraction import Given
from smallprint.api.own_rules import with_rules
from smallprint.api.sources import Source
from smallprint.corpus.stats.counting import pack_counts
from smallprint.extractors.policy import Engine
from smallprint.extractors.policy.llm.asking import Asker
from smallprint.extractors.policy.llm.endpoint import Endpoint, EndpointError, Usage
from smallprint.facts.errors import InputError, SmallprintError
from smallprint.facts.extras import require_extra
from smallprint.facts.finding import OwnRule
from smallprint.facts.release import Versions
from smallprint.ontology.sdks import Catalogue
from smallprint.reasoning import reason
from smallprint.store.ledger import FailureKind, Fault
from smallprint.store.record import Record, unpack

_WARM_UP = Source("warm-up", b"Privacy Policy\n\nWe collect your email address and share it with our partners.\n" * 8)


@dataclass(frozen=True)
class Settings:
    engine: Choice
    catalogues: tuple[Path, ...]
    versions: Versions
    seconds: float
    megabytes: int
    rules: tuple[OwnRule, ...] = ()


@dataclass(frozen=True)
class Task:
    given: Given
    settings: Settings
    # The packed facts of releases that have the same policy, or the same build.
    policy_read: bytes | None = None
    build_read: bytes | None = None


@dataclass(frozen=True)
class Analysed:
    record: Record
    lacks_policy: bool  # what was given as one is none
    llm_usage: Usage | None = None
    unread: tuple[str, ...] = ()


Outcome = Analysed | Fault


def prepare(task: Task) -> None:
    """Load what the task needs, outside its time limit. A failure here is the installation's, not the app's."""
    _catalogue(task.settings)
    if task.given.policies and not task.policy_read:
        _load_engine(task.settings.engine)


def analyse(task: Task) -> Outcome:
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
        record = Record.of(release, task.given.originals, pack_counts(report))
        usage = reader.usage if isinstance(reader, Asker) else None
        return Analysed(record, lacks_policy=release.policy_fault is not None, llm_usage=usage, unread=report.unread)
    except EndpointError:
        raise
    except InputError as error:
        as_written = {file.path: file.name for file in task.given.builds}
        return Fault(kind=FailureKind.INPUT, input=as_written.get(error.name, error.name), cause=error.cause)
    except MemoryError:
        return Fault(kind=FailureKind.MEMORY, cause="needed more memory than the machine has")
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{error!a:.200} at {Path(place.filename).name}:{place.lineno}"
        return Fault(kind=FailureKind.INTERNAL, cause=cause)


@cache
def _catalogue(settings: Settings) -> Catalogue:
    catalogue = extraction.open_catalogue(settings.catalogues)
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
