"""Adding nodes that belong to one release, and finding the shared ones."""

from collections.abc import Iterable

from smallprint.facts.release import AppRef
from smallprint.kg.graph import Given, Graph, Node, key_of, scope_of
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.kg.shared_graph import add_plain_concept, shared_nodes
from smallprint.ontology import Kind


class Builder:
    """A concept or SDK from a user's own catalogue is kept within the release: another may define that id otherwise."""

    def __init__(self, ref: AppRef) -> None:
        self.graph = Graph(scope=scope_of(ref.id, ref.release))
        self.link = self.graph.add_edge
        self._owner = {"app": ref.id, "release": ref.release}

    def add(self, label: NodeLabel, name: str | int, /, **properties: Given) -> Node:
        return self.graph.add_node(label, key_of(label, name, self.graph.scope), **self._owner, **properties)

    def find(self, label: NodeLabel, name: str | int | None) -> Node | None:
        return None if name is None else self.graph.nodes.get(key_of(label, name, self.graph.scope))

    def meaning(self, concept: str | None, kind: Kind) -> Node | None:
        """The concept or SDK with this id."""
        if concept is None:
            return None
        return shared_nodes().get(concept) or self.find(NodeLabel.SDK, concept) or self._own_concept(concept, kind)

    def sdk(self, sdk: str, name: str, company: str | None = None, roles: Iterable[str] = ()) -> Node:
        known = self.find(NodeLabel.SDK, sdk) or shared_nodes().get(sdk)
        if known and known.label is NodeLabel.SDK:
            return known
        node = self.add(NodeLabel.SDK, sdk, id=sdk, name=name, company=company)
        for parent in dict.fromkeys([*roles, company or "third_party"]):
            above = shared_nodes().get(parent)
            is_concept = above and above.label is NodeLabel.CONCEPT
            self.link(EdgeName.SUBSUME, above if is_concept else self._own_concept(parent, Kind.ENTITY), node)
        return node

    def _own_concept(self, concept: str, kind: Kind) -> Node:
        if known := self.find(NodeLabel.CONCEPT, concept):
            return known
        key = key_of(NodeLabel.CONCEPT, concept, self.graph.scope)
        node = add_plain_concept(self.graph, key, concept, kind, name=concept, **self._owner)
        if kind is Kind.ENTITY:
            self.link(EdgeName.SUBSUME, shared_nodes()["third_party"], node)
        return node
