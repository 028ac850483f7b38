"""Our concepts as SKOS, tied to DPV's terms."""

from collections.abc import Iterator

from smallprint.kg.graph import Graph, Node
from smallprint.kg.rdf import Triple, describe, literal, resource, term
from smallprint.kg.schema import MEANINGS, EdgeName, NodeLabel
from smallprint.ontology import Concept, load_ontology

SCHEME = "sp:concepts"


def concept_triples(graph: Graph) -> Iterator[Triple]:
    for node in (node for label in MEANINGS for node in graph.labelled(label)):
        concept = _ontology_entry(node)
        yield from describe(
            resource(node.key),
            ("rdf:type", term("skos:Concept")),
            ("skos:prefLabel", literal(str(node.properties["name"]))),
            ("skos:inScheme", None if "release" in node.properties else term(SCHEME)),
            ("skos:exactMatch", term(concept.dpv) if concept and concept.dpv else None),
            ("skos:broadMatch", term(concept.dpv_broader) if concept and concept.dpv_broader else None),
        )
    for link, source, target, _ in graph.edges:
        if link is EdgeName.SUBSUME and source.label in MEANINGS:
            yield resource(target.key), term("skos:broader"), resource(source.key)


def in_dpv(node: Node) -> str:
    """DPV's own term where it has an equal one; otherwise our node, which SKOS or `sp:means` places."""
    concept = _ontology_entry(node)
    return term(concept.dpv) if concept and concept.dpv else resource(node.key)


def _ontology_entry(node: Node) -> Concept | None:
    name, ontology = str(node.properties.get("id")), load_ontology()
    return ontology[name] if node.label is NodeLabel.CONCEPT and name in ontology else None
