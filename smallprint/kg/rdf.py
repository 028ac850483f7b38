"""The graph as RDF, for SPARQL and the exports alike. Terms are kept in N-Triples syntax, which loads fastest."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from smallprint.kg.graph import Graph, Value
from smallprint.kg.schema import EDGES, EdgeName

PREFIXES = {
    "sp": "urn:smallprint:schema#",
    "dct": "http://purl.org/dc/terms/",
    "dpv": "https://w3id.org/dpv#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "pd": "https://w3id.org/dpv/pd#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "sh": "http://www.w3.org/ns/shacl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
NODE_NAMESPACE = "urn:smallprint:graph:"

Triple = tuple[str, str, str]


@cache
def term(name: str) -> str:
    """The IRI of a prefixed name, such as `dpv:Process`."""
    prefix, _, local = name.partition(":")
    return f"<{PREFIXES[prefix]}{local}>"


def resource(key: str) -> str:
    return f"<{NODE_NAMESPACE}{key}>"


@lru_cache(maxsize=4096, typed=True)  # most values recur
def literal(value: str | int | float | bool, datatype: str | None = None) -> str:
    import pyoxigraph as ox  # not above: a Cypher query has no use for it

    if isinstance(value, float):  # spelt as Python does, and so as rdflib does
        value, datatype = str(value), "xsd:double"
    return str(ox.Literal(value, datatype=ox.NamedNode(term(datatype)[1:-1]) if datatype else None))


@cache
def property_name(name: str) -> str:
    """`leaves_device` is `sp:leavesDevice`, and the edge DISCLOSED_BY is `sp:disclosedBy`."""
    first, *rest = name.lower().split("_")
    return "sp:" + first + "".join(word.title() for word in rest)


@cache
def edge_class(link: EdgeName) -> str:
    return f"sp:{link.title().replace('_', '')}Edge"


def triples(graph: Graph, only: Container[str] | None = None) -> Iterator[Triple]:
    """An edge is a triple. One with properties is also a resource, and one that can deny is only that.

    With `only`, just those properties and plain edges are given, of the graph's own nodes and of those that it touches.
    """
    for node in (graph.nodes if only is None else graph.ends).values():
        properties = node.properties
        if only is not None:
            properties = {name: value for name, value in properties.items() if property_name(name) in only}
        yield from _instance(resource(node.key), f"sp:{node.label}", properties)
    count: Counter[str] = Counter()
    for link, source, target, properties in graph.edges:
        start, end = resource(source.key), resource(target.key)
        if not EDGES[link].deniable and (only is None or property_name(link) in only):
            yield start, term(property_name(link)), end
        if properties and only is None:
            name = f"{source.key}/{link}"
            edge = resource(f"{name}/{count[name]}")
            count[name] += 1
            yield from _instance(edge, edge_class(link), properties)
            yield edge, term("sp:from"), start
            yield edge, term("sp:to"), end


def n_triples(statements: Iterable[Triple]) -> str:
    return "".join([f"{subject} {predicate} {value} .\n" for subject, predicate, value in statements])


def describe(subject: str, *pairs: tuple[str, str | None]) -> Iterator[Triple]:
    """Triples from pairs of a prefixed name and an object. A pair with no object is left out."""
    return ((subject, term(name), value) for name, value in pairs if value)


def _instance(subject: str, class_name: str, properties: Mapping[str, Value]) -> Iterator[Triple]:
    yield subject, term("rdf:type"), term(class_name)
    for name, value in properties.items():
        predicate = term(property_name(name))
        for item in value if isinstance(value, list) else (value,):
            yield subject, predicate, literal(item)
