"""Runs the built-in inferences and rules on one release's premises, in Oxigraph."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pyoxigraph as ox

from smallprint.facts.finding import Rule
from smallprint.kg import rdf
from smallprint.kg.graph import Graph, key_of
from smallprint.kg.schema import NodeLabel
from smallprint.queries.engines.oxigraph import plain
from smallprint.queries.rulebook import built_in

Row = dict[str, Any]

# In the order in which they run: each may use what those before it inferred.
_INFERENCES = ("exemption", "disclosed-by", "denied-by", "declared-by")


class Inferred(NamedTuple):
    """A node's id, and the id of the node that it gained an edge to, or the value that it gained."""

    subject: int
    value: Any


class Premises:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._store = ox.Store()
        self._store.load(rdf.n_triples(rdf.triples(graph, _terms_used())), ox.RdfFormat.N_TRIPLES, lenient=True)
        self._inferred: list[ox.Quad] = []

    def set_aside(self, claims: Collection[int]) -> None:
        for claim in claims:
            node = ox.NamedNode(rdf.NODE_NAMESPACE + key_of(NodeLabel.CLAIM, claim, self._graph.scope))
            for quad in list(self._store.quads_for_pattern(node, None, None)):
                self._store.remove(quad)

    def infer(self) -> dict[str, list[Inferred]]:
        """Adds what each inference constructs, in place of any that it added before."""
        while self._inferred:
            self._store.remove(self._inferred.pop())
        found = {}
        for name, text in _inferences().items():
            triples = self._store.query(text, prefixes=rdf.PREFIXES)
            assert isinstance(triples, ox.QueryTriples)
            quads = [ox.Quad(one.subject, one.predicate, one.object) for one in triples]
            self._store.extend(quads)
            self._inferred += quads
            found[name] = sorted({Inferred(self._id(one.subject), self._id(one.object)) for one in quads})
        return found

    def rows(self, rule: Rule) -> list[Row]:
        solutions = self._store.query(built_in(rule).text, prefixes=rdf.PREFIXES)
        assert isinstance(solutions, ox.QuerySolutions)
        names = [variable.value for variable in solutions.variables]
        rows = [dict(zip(names, map(plain, solution), strict=True)) for solution in solutions]
        return sorted(rows, key=lambda row: [(value is None, value) for value in row.values()])

    def _id(self, term: Any) -> Any:
        node = self._graph.nodes.get(term.value.removeprefix(rdf.NODE_NAMESPACE))
        return node.properties["id"] if node else term.value


@cache
def _inferences() -> dict[str, str]:
    folder = Path(__file__).with_name("inferences")
    return {name: (folder / f"{name}.rq").read_text(encoding="utf-8") for name in _INFERENCES}


@cache
def _terms_used() -> frozenset[str]:
    """Loading only what some query names takes a third of the time."""
    return frozenset(_names("\n".join([*_inferences().values(), *(built_in(rule).text for rule in Rule)])))


def _names(text: str) -> Iterator[str]:
    return (name[0] for name in re.finditer(r"sp:\w+", text))
