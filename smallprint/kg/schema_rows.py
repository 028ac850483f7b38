"""The schema for people and programs to read."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from smallprint.kg import rdf
from smallprint.kg.schema import EDGES, KEY, NODES, EdgeType, NodeLabel, Property


def schema_rows() -> list[dict[str, Any]]:
    """One entry for each label, then one for each edge."""
    rows = [_row("node", label, node.meaning, f"sp:{label}", (KEY, *node.properties)) for label, node in NODES.items()]
    for name, edge in EDGES.items():
        terms = [rdf.property_name(name)] * (not edge.deniable) + [rdf.edge_class(name)] * bool(edge.properties)
        rows.append(_row("edge", name, edge.meaning, ", ".join(terms), edge.properties, joins=_joins(edge)))
    return rows


def _row(kind: str, name: str, meaning: str, term: str, has: Iterable[Property], **more: object) -> dict[str, Any]:
    listed = [
        {"name": one.name, "type": one.type.value, "required": one.required, "meaning": one.meaning} for one in has
    ]
    return {"kind": kind, "name": str(name), "meaning": meaning, "rdf": term, **more, "properties": listed}


def _joins(edge: EdgeType) -> list[str]:
    targets: defaultdict[NodeLabel, list[NodeLabel]] = defaultdict(list)
    for source, target in edge.ends:
        targets[source].append(target)
    return [f"{source} -> {', '.join(ends)}" for source, ends in targets.items()]
