"""Runs a query in a worker process, so that a crash, a hang or a flood of memory ends only the query."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import lru_cache, partial

from smallprint.kg.graph import Graph
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.engines import Ask, Source, prepared
from smallprint.queries.question import GraphQuestion, Via
from smallprint.queries.table import Table
from smallprint.supervisor import Limits, Supervisor, WorkerStoppedError

_MEGABYTES = 4000
_TOO_LARGE = "the query needs too much memory; narrow it"

_loaded: dict[Via, tuple[bytes, Ask, ExitStack]] = {}  # in the worker: the graph that each engine last loaded


def ask_in_child(question: GraphQuestion, source: Source, timeout: float) -> Table:
    given = pickle.dumps(source) if isinstance(source, Graph) and question.is_free else source
    server = tuple(value for name, value in os.environ.items() if name.startswith("NEO4J_"))
    try:
        return _supervisor(os.getpid(), server).run(
            partial(_ask, question, given, timeout), Limits(timeout, _MEGABYTES)
        )
    except WorkerStoppedError as stop:
        causes = {
            "timeout": f"the query was stopped after {timeout:g} s; narrow it, or raise the timeout",
            "memory": _TOO_LARGE,
            "crash": f"the engine failed on this query ({stop})",
        }
        raise SmallprintError(causes[stop.kind]) from None


@lru_cache(maxsize=1)
def _supervisor(process: int, server: tuple[str, ...]) -> Supervisor:
    """Its worker serves one query after another. It keeps its environment, and a fork must not share it."""
    return Supervisor()


def _ask(question: GraphQuestion, source: Source | bytes, timeout: float) -> Table:
    try:
        opened = (
            nullcontext(_kept(question, source)) if isinstance(source, bytes) else prepared(question, source, timeout)
        )
        with opened as ask, _no_file_grows():
            return ask(question)
    except SmallprintError:
        raise
    except MemoryError:
        raise SmallprintError(_TOO_LARGE) from None
    except Exception as error:
        raise SmallprintError(f"the engine failed on this query ({error!r:.200})") from None


def _kept(question: GraphQuestion, graph: bytes) -> Ask:
    """Loading a graph costs far more than asking it, and all of a release's rules ask the same one."""
    if question.via in _loaded and _loaded[question.via][0] != graph:
        _loaded.pop(question.via)[2].close()
    if question.via not in _loaded:
        stack = ExitStack()
        _loaded[question.via] = graph, stack.enter_context(prepared(question, pickle.loads(graph))), stack
    return _loaded[question.via][1]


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
