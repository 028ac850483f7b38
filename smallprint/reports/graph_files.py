"""The graph as GraphML and as node-link JSON. Both formats keep `id` for themselves, so a node's own is `local_id`."""

import json
from xml.etree import ElementTree

from smallprint.facts.report import Report
from smallprint.kg.build import release_graph
from smallprint.kg.graph import Graph, Node, Value
from smallprint.kg.shared import with_concepts_used

_GRAPHML = "http://graphml.graphdrawing.org/xmlns"
_GRAPHML_TYPES = {bool: "boolean", int: "long", float: "double"}
_CAPTIONS = ("text", "name", "heading", "rule", "data", "sentence", "id", "release")


def render_node_link(report: Report) -> str:
    return node_link(with_concepts_used(release_graph(report)), app=report.app.id, release=report.app.release)


def render_graphml(report: Report) -> str:
    return graphml(with_concepts_used(release_graph(report)))


def node_link(graph: Graph, **about: str) -> str:
    document = {
        "directed": True,
        "multigraph": True,
        "graph": about,
        "nodes": [{"id": node.key, **_attributes(node)} for node in graph.nodes.values()],
        "edges": [
            {"source": source.key, "target": target.key, "key": number, "type": link, **properties}
            for number, (link, source, target, properties) in enumerate(graph.edges)
        ],
    }
    return json.dumps(document, indent=2) + "\n"


def graphml(graph: Graph) -> str:
    """Written directly: networkx's writer gives ids and booleans that GraphML's schema does not allow."""
    root = ElementTree.Element("graphml", xmlns=_GRAPHML)
    body = ElementTree.Element("graph", edgedefault="directed")
    keys: set[str] = set()

    def add(kind: str, identity: dict[str, str], attributes: dict[str, Value]) -> None:
        element = ElementTree.SubElement(body, kind, identity)
        for name, value in attributes.items():
            if (key := f"{kind}_{name}") not in keys:
                keys.add(key)
                declared = {"for": kind, "attr.name": name, "attr.type": _GRAPHML_TYPES.get(type(value), "string")}
                ElementTree.SubElement(root, "key", {"id": key, **declared})
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            ElementTree.SubElement(element, "data", key=key).text = text

    ids = {key: f"n{number}" for number, key in enumerate(graph.nodes)}
    for key, node in graph.nodes.items():
        add("node", {"id": ids[key]}, {"key": key, **_attributes(node)})
    for number, (link, source, target, properties) in enumerate(graph.edges):
        identity = {"id": f"e{number}", "source": ids[source.key], "target": ids[target.key]}
        add("edge", identity, {"type": link.value, **properties})
    root.append(body)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _attributes(node: Node) -> dict[str, Value]:
    """`label` is what graph viewers draw."""
    properties = dict(node.properties)
    caption = next(properties[name] for name in _CAPTIONS if name in properties)
    if "id" in properties:
        properties["local_id"] = str(properties.pop("id"))
    return {"type": node.label.value, "label": str(caption), **properties}
