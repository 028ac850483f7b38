"""The schema for people and programs to read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from smallprint.kg import rdf
from smallprint.kg.schema import EDGES, KEY, NODES, EdgeType, NodeLabel, Property


def schema_rows() -> list[dict[str, Any]]:
    """One entry for each label, then one for each edge."""
    nodes: list[dict[str, Any]] = [
        {
            "kind": "node",
            "name": label.value,
            "meaning": node.meaning,
            "rdf": f"sp:{label}",
            "properties": _properties((KEY, *node.properties)),
        }
        for label, node in NODES.items()
    ]
    edges: list[dict[str, Any]] = [
        {
            "kind": "edge",
            "name": link.value,
            "meaning": edge.meaning,
            "rdf": ", ".join(
                [rdf.property_name(link)] * (not edge.deniable) + [rdf.edge_class(link)] * bool(edge.properties)
            ),
            "joins": _joins(edge),
            "properties": _properties(edge.properties),
        }
        for link, edge in EDGES.items()
    ]
    return nodes + edges


def _properties(properties: Iterable[Property]) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "type": each.type.value, "required": each.required, "meaning": each.meaning}
        for each in properties
    ]


def _joins(edge: EdgeType) -> list[str]:
    targets: defaultdict[NodeLabel, list[NodeLabel]] = defaultdict(list)
    for source, target in edge.ends:
        targets[source].append(target)
    return [f"{source} -> {', '.join(ends)}" for source, ends in targets.items()]
