"""The part of the graph that all apps share: the ontology and the SDK catalogue."""

from collections.abc import Iterable
from functools import cache

from smallprint.facts.flow import data_ref
from smallprint.kg.graph import Graph, Node, key_of
from smallprint.kg.recipients import sdk_recipient, shared_rows
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.kg.subsumption import lineage
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.sdks import load_catalogue


@cache
def shared_graph() -> Graph:
    ontology, catalogue, graph = load_ontology(), load_catalogue(), Graph()
    for concept in ontology:
        graph.add_node(
            NodeLabel.CONCEPT,
            key_of(NodeLabel.CONCEPT, concept.id),
            id=concept.id,
            kind=concept.kind,
            name=concept.label,
            play=concept.play,
            umbrella=concept.umbrella,
            sensitive=concept.sensitive,
        )
    for maker in (*catalogue.companies.values(), *catalogue.families.values()):
        add_plain_concept(graph, key_of(NodeLabel.CONCEPT, maker.id), maker.id, Kind.ENTITY, name=maker.name)
    for sdk in catalogue.sdks.values():
        graph.add_node(
            NodeLabel.SDK,
            key_of(NodeLabel.SDK, sdk.id),
            id=sdk.id,
            name=sdk.name,
            company=sdk.company,
            collects=(play for row in sdk.collects for play in data_ref(row.data, row.filed_as).play),
            shares=(play for row in shared_rows(sdk) for play in data_ref(row.data, row.filed_as).play),
            is_independent=sdk_recipient(sdk).independent,
        )
    by_id = _by_id(graph)
    for name, node in by_id.items():
        for parent in ontology[name].parents if name in ontology else catalogue.parents(name):
            graph.add_edge(EdgeName.SUBSUME, by_id[parent], node)
    return graph


def add_plain_concept(graph: Graph, key: str, concept: str, kind: Kind, /, **properties: str) -> Node:
    """A concept of which the ontology says nothing."""
    return graph.add_node(
        NodeLabel.CONCEPT, key, id=concept, kind=kind, play=(), umbrella=False, sensitive=False, **properties
    )


@cache
def shared_nodes() -> dict[str, Node]:
    """Concepts and SDKs by their ids."""
    return _by_id(shared_graph())


def with_concepts_used(graph: Graph, also: Iterable[str] = ()) -> Graph:
    """A release's graph, made whole by the shared nodes that it touches, any `also` named, and those above."""
    shared = shared_graph()
    named = [*(str(node.properties["id"]) for key, node in graph.ends.items() if key in shared.nodes), *also]
    used = {shared_nodes()[above].key for name in named if name in shared_nodes() for above in lineage(name)}
    nodes = (node for key, node in shared.nodes.items() if key in used)
    return graph | Graph(nodes, (edge for edge in shared.edges if edge.target.key in used))


def _by_id(graph: Graph) -> dict[str, Node]:
    return {str(node.properties["id"]): node for node in graph.nodes.values()}
