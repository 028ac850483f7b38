"""Runs a query in a worker process, so that a crash, a hang or a flood of memory ends only the query."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial

from smallprint.facts.errors import SmallprintError
from smallprint.queries.engines import Source, prepared
from smallprint.queries.question import Question
from smallprint.queries.table import Table
from smallprint.supervisor import Limits, Supervisor, WorkerStoppedError

_MEGABYTES = 4000
_TOO_LARGE = "the query needs too much memory; narrow it"


def ask_in_child(question: Question, source: Source, timeout: float) -> Table:
    try:
        return _supervisor(os.getpid()).run(partial(_ask, question, source, timeout), Limits(timeout, _MEGABYTES))
    except WorkerStoppedError as stop:
        causes = {
            "timeout": f"the query was stopped after {timeout:g} s; narrow it, or raise the timeout",
            "memory": _TOO_LARGE,
            "crash": f"the engine failed on this query ({stop})",
        }
        raise SmallprintError(causes[stop.kind]) from None


@cache
def _supervisor(process: int) -> Supervisor:
    """Its worker serves one query after another. A fork of this process must not share it."""
    return Supervisor()


def _ask(question: Question, source: Source, timeout: float) -> Table:
    try:
        with prepared(question, source, timeout) as ask, _no_file_grows():
            return ask()
    except SmallprintError:
        raise
    except MemoryError:
        raise SmallprintError(_TOO_LARGE) from None
    except Exception as error:
        raise SmallprintError(f"the engine failed on this query ({error!r:.200})") from None


@contextmanager
def _no_file_grows() -> Iterator[None]:
    """A second wall behind the checks on the query's text, where the system has one."""
    if sys.platform == "win32":
        yield
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
