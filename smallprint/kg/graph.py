"""A typed graph in networkx: what the rules and the query engines load and the exports write."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from smallprint.kg.schema import Label, Link

Value = str | int | float | bool | list[str]
Given = str | int | float | bool | Iterable[str] | None

# Control characters, and the code points that XML or UTF-8 cannot carry.
_UNFIT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Node(NamedTuple):
    label: Label
    key: str
    properties: dict[str, Value]


class Edge(NamedTuple):
    link: Link
    source: Node
    target: Node
    properties: dict[str, Value]


class Graph:
    """Its edges may end at nodes of another graph, as a release's do at the shared concepts.

    In `network`, nodes are named by their keys, and `type` holds a node's label or an edge's name.
    """

    def __init__(self, nodes: Iterable[Node] = (), edges: Iterable[Edge] = (), scope: str = "") -> None:
        import networkx  # not above: a query that the index answers builds no graph

        self.network: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        self.nodes: dict[str, Node] = {}  # its own
        self.scope = scope  # in a release's graph, the prefix of its own keys
        self.ends: dict[str, Node] = {}  # those, and the others that its edges touch
        for node in nodes:
            self._keep(node)
        for edge in edges:
            self._join(*edge)

    @property
    def edges(self) -> list[Edge]:
        return [
            Edge(Link(held["type"]), self.ends[source], self.ends[target], _without_type(held))
            for source, target, held in self.network.edges(data=True)
        ]

    def add_node(self, label: Label, key: str, /, **properties: Given) -> Node:
        """The first node with a key stands."""
        return self.nodes.get(key) or self._keep(Node(label, key, _storable(properties)))

    def add_edge(self, link: Link, source: Node | None, target: Node | None, /, **properties: Given) -> None:
        """Nothing is added where an end is missing, as for a term with no concept."""
        if source and target:
            self._join(link, source, target, _storable(properties) if properties else {})

    def labelled(self, label: Label) -> list[Node]:
        return [node for node in self.nodes.values() if node.label is label]

    def __or__(self, other: "Graph") -> "Graph":
        return Graph((self.nodes | other.nodes).values(), self.edges + other.edges, self.scope or other.scope)

    def _keep(self, node: Node) -> Node:
        self.nodes[node.key] = self.ends[node.key] = node
        self.network.add_node(node.key, type=node.label.value, **node.properties)
        return node

    def _join(self, link: Link, source: Node, target: Node, properties: Mapping[str, Value]) -> None:
        self.ends[source.key], self.ends[target.key] = source, target
        self.network.add_edge(source.key, target.key, None, type=link.value, **properties)


def _without_type(held: Mapping[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in held.items() if name != "type"}


def scope_of(app: str, release: str) -> str:
    """The prefix of all of a release's keys, and of no other key."""
    return f"{_escape(app)}@{_escape(release)}/"


def key_of(label: Label, name: str | int, scope: str = "") -> str:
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
