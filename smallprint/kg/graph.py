"""A typed graph: what the rules and the query engines load and the exports write."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from smallprint.kg.schema import EdgeName, NodeLabel

if TYPE_CHECKING:
    import networkx

Value = str | int | float | bool | list[str]
Given = str | int | float | bool | Iterable[str] | None

# Control characters, and the code points that XML or UTF-8 cannot carry.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Node(NamedTuple):
    label: NodeLabel
    key: str
    properties: dict[str, Value]


class Edge(NamedTuple):
    link: EdgeName
    source: Node
    target: Node
    properties: dict[str, Value]


class Graph:
    """Its edges may end at nodes of another graph, as a release's do at the shared concepts."""

    def __init__(self, nodes: Iterable[Node] = (), edges: Iterable[Edge] = (), scope: str = "") -> None:
        self.nodes = {node.key: node for node in nodes}  # its own
        self.edges = list(edges)
        self.scope = scope  # in a release's graph, the prefix of its own keys

    @property
    def ends(self) -> dict[str, Node]:
        """Its own nodes, and the others that its edges touch."""
        return self.nodes | {node.key: node for edge in self.edges for node in (edge.source, edge.target)}

    @cached_property
    def network(self) -> "networkx.MultiDiGraph[str]":
        """The finished graph, to walk or write. Nodes go by their keys, and `type` holds a label or an edge's name."""
        import networkx  # not above: a query that the index answers has no use for it

        network: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        network.add_nodes_from((key, {"type": node.label.value, **node.properties}) for key, node in self.ends.items())
        for link, source, target, properties in self.edges:
            network.add_edge(source.key, target.key, None, type=link.value, **properties)
        return network

    def add_node(self, label: NodeLabel, key: str, /, **properties: Given) -> Node:
        """The first node with a key stands."""
        return self.nodes.get(key) or self.nodes.setdefault(key, Node(label, key, _storable(properties)))

    def add_edge(self, link: EdgeName, source: Node | None, target: Node | None, /, **properties: Given) -> None:
        """Nothing is added where an end is missing, as for a term with no concept."""
        if source and target:
            self.edges.append(Edge(link, source, target, _storable(properties)))

    def labelled(self, label: NodeLabel) -> list[Node]:
        return [node for node in self.nodes.values() if node.label is label]

    def __or__(self, other: "Graph") -> "Graph":
        return Graph((self.nodes | other.nodes).values(), self.edges + other.edges, self.scope or other.scope)


def scope_of(app: str, release: str) -> str:
    """The prefix of all of a release's keys, and of no other key."""
    return f"{_escape(app)}@{_escape(release)}/"


def key_of(label: NodeLabel, name: str | int, scope: str = "") -> str:
    return f"{scope}{label}/{name if isinstance(name, int) else _escape(name)}"


@lru_cache(maxsize=4096, typed=True)  # most values are ids, which recur
def fit(text: str) -> str:
    """Text that every engine and format can carry."""
    return _UNFIT.sub(" ", str(text))


def _escape(name: str) -> str:
    return quote(name, safe="", errors="surrogatepass")


def _storable(properties: Mapping[str, Given]) -> dict[str, Value]:
    """Values that every engine and format keeps alike: empty text is left out, and a list is a sorted set."""
    values: dict[str, Value] = {}
    for name, value in properties.items():
        if isinstance(value, str):
            if value:
                values[name] = fit(value)
        elif isinstance(value, int | float):
            values[name] = value
        elif value is not None:
            values[name] = sorted({fit(item) for item in value if item})
    return values
