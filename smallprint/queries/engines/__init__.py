"""The engines that run queries. Each is imported only when it is chosen."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from smallprint.kg.graph import Graph
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.engines.bulk import BulkRows
from smallprint.queries.question import GraphQuestion, Via
from smallprint.queries.table import Table

Source = Graph | Path | None  # a graph to load into memory, an index's folder, or a server's own data
Ask = Callable[[GraphQuestion], Table]


class UnreadableIndexError(SmallprintError):
    """The index is damaged, or was swapped for a newer one while it was being read."""


class Embedded(Protocol):
    VERSION: str

    def extend(self, folder: Path, graphs: Iterable[BulkRows]) -> None:
        """Add graphs to the index in a folder, creating it if need be. An edge's ends come no later than the edge."""

    def prepared(self, question: GraphQuestion, source: Graph | Path) -> AbstractContextManager[Ask]:
        """Open all that the question needs, so that asking opens nothing more. A free one's serves any other."""


def embedded(via: Via) -> Embedded:
    if via is Via.SPARQL:
        from smallprint.queries.engines import oxigraph

        return oxigraph
    from smallprint.queries.engines import ladybug

    return ladybug


def prepared(question: GraphQuestion, source: Source, timeout: float | None = None) -> AbstractContextManager[Ask]:
    if source is None:
        from smallprint.queries.engines import neo4j

        return neo4j.prepared(timeout)
    return embedded(question.via).prepared(question, source)
