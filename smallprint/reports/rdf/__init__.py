"""Releases as RDF: the graph that SPARQL queries see, with its reading in DPV 2.3 and its provenance in PROV-O.

Each format is written a release at a time, so any number fits, and in an order that depends only on the triples.
"""

import io
import json
from collections.abc import Iterator
from pathlib import Path

import pyoxigraph as ox
import rdflib
from rdflib.plugins.serializers.turtle import TurtleSerializer

from smallprint.kg import rdf
from smallprint.kg.schema import EDGES, NODES, Type
from smallprint.kg.shared_graph import shared_graph, with_concepts_used
from smallprint.reports.graph_files import Tagged, exported_graph
from smallprint.reports.rdf.concepts import concept_triples
from smallprint.reports.rdf.processes import concepts_named, process_triples
from smallprint.reports.rdf.provenance import provenance_triples


class _ExactTurtle(TurtleSerializer):
    def label(self, node: rdflib.term.Node, position: int) -> str:
        """rdflib would round a double to seven digits and respell it."""
        is_double = isinstance(node, rdflib.Literal) and node.datatype == rdflib.XSD.double
        return node.n3() if is_double else super().label(node, position)


def n_triples(releases: Tagged) -> Iterator[str]:
    """What releases have in common, such as concepts, comes with the first that needs it."""
    written: set[rdf.Triple] = set()
    for report, tags in releases:
        graph = with_concepts_used(exported_graph(report, tags), also=concepts_named(report))
        added = (*concept_triples(graph), *process_triples(report, graph), *provenance_triples(report, graph))
        fresh = {*rdf.triples(graph), *added} - written
        written.update(triple for triple in fresh if graph.scope not in triple[0] + triple[2])
        yield rdf.n_triples(sorted(fresh))


def turtle(releases: Tagged) -> Iterator[str]:
    for text in n_triples(releases):
        _ExactTurtle(_parsed(text)).serialize(file := io.BytesIO())
        yield file.getvalue().decode()


def bulk_turtle(releases: Tagged) -> Iterator[str]:
    """Oxigraph's is plainer than rdflib's, and takes a fifteenth of the time."""
    for text in n_triples(releases):
        quads = ox.parse(text, ox.RdfFormat.N_TRIPLES)
        yield (ox.serialize(quads, format=ox.RdfFormat.TURTLE, prefixes=rdf.PREFIXES) or b"").decode()


def json_ld(releases: Tagged) -> Iterator[str]:
    """Flattened and compacted, with its context inline."""
    # Unless the context says otherwise, JSON-LD takes a confidence of 1.0 for an integer.
    held = (each for kinds in (NODES, EDGES) for kind in kinds.values() for each in kind.properties)
    doubles = {rdf.property_name(each.name): {"@type": "xsd:double"} for each in held if each.type is Type.NUMBER}
    context, separator = {**rdf.PREFIXES, **doubles}, "\n"
    yield f'{{"@context": {json.dumps(context, indent=2)}, "@graph": ['
    for text in n_triples(releases):
        nodes = json.loads(_parsed(text).serialize(format="json-ld", context=context))["@graph"]
        yield separator + ",\n".join(sorted(map(json.dumps, nodes)))
        separator = ",\n"
    yield "\n]}\n"


def vocabulary(name: str) -> str:
    """`concepts`, or one of the files that scripts/vocabulary.py derives from the graph's schema."""
    if name != "concepts":
        return Path(__file__).with_name(f"{name}.ttl").read_text(encoding="utf-8")
    return _parsed(rdf.n_triples([*rdf.triples(shared_graph()), *concept_triples(shared_graph())])).serialize()


def _parsed(text: str) -> rdflib.Graph:
    graph = rdflib.Graph("SimpleMemory", bind_namespaces="none")  # this store keeps the order
    for prefix, namespace in rdf.PREFIXES.items():
        graph.bind(prefix, namespace)
    return graph.parse(data=text, format="nt")
