"""Many releases as one graph. Turtle and N-Triples are written a release at a time, so any number fits."""

from collections.abc import Iterable, Iterator, Mapping

from smallprint.facts.report import Report
from smallprint.kg.build import release_graph
from smallprint.kg.graph import Edge, Graph, Node, scope_of
from smallprint.kg.rdf import Triple
from smallprint.kg.shared import with_concepts_used
from smallprint.reports.rdf import release_triples

Tagged = Iterable[tuple[Report, Mapping[str, str]]]


def triples_by_release(releases: Tagged) -> Iterator[list[Triple]]:
    """What releases have in common, such as concepts, comes with the first that needs it."""
    written: set[Triple] = set()
    for report, tags in releases:
        scope = scope_of(report.app.id, report.app.release)
        fresh = [triple for triple in release_triples(report, tags) if triple not in written]
        written.update(triple for triple in fresh if scope not in triple[0] and scope not in triple[2])
        yield fresh


def one_graph(releases: Tagged) -> Graph:
    nodes: dict[str, Node] = {}
    edges: list[Edge] = []
    for report, tags in releases:
        graph = release_graph(report, tags)
        nodes |= graph.nodes
        edges += graph.edges
    return with_concepts_used(Graph(nodes.values(), edges))
