"""Writes the shipped ontology.ttl and shapes.ttl from the graph's schema: `python scripts/vocabulary.py`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from smallprint.kg.rdf import PREFIXES, edge_class, literal, property_name
from smallprint.kg.schema import EDGES, NODES, NodeLabel, Property, Type
from smallprint.reports.rdf.processes import ACCOUNTS, PERSON

FOLDER = Path(__file__).parents[1] / "smallprint/reports/rdf"

_DATATYPES = {Type.INTEGER: "xsd:integer", Type.NUMBER: "xsd:double", Type.BOOLEAN: "xsd:boolean"}
_ONE = "; sh:minCount 1; sh:maxCount 1"
_BEYOND_THE_SCHEMA = (
    ("sp:concepts", "skos:ConceptScheme", "Types of data, purposes, recipients, companies and SDKs"),
    ("sp:Sell", "skos:Concept, dpv:Processing; skos:broadMatch dpv:Share", "To give data to others for payment"),
    (
        "sp:Denial",
        "owl:Class; rdfs:subClassOf sp:Claim; owl:disjointWith dpv:Process",
        "A claim that something is not done; no process is derived from it",
    ),
    ("sp:from", "owl:ObjectProperty", "Where an edge starts"),
    ("sp:to", "owl:ObjectProperty", "Where an edge ends"),
    ("sp:account", "owl:DatatypeProperty", "Which account gives the process: policy, label, code, or a person"),
    ("sp:unread", "owl:DatatypeProperty", "Why an input that was given could not be read"),
    ("sp:limits", "owl:DatatypeProperty", "Something that the audit did not read, check or see"),
    ("sp:sha256", "owl:DatatypeProperty", "The hash of an input file"),
    ("sp:ontologyVersion", "owl:DatatypeProperty", "The version of the concepts that read the inputs"),
    ("sp:catalogueVersion", "owl:DatatypeProperty", "The version of the SDK catalogue that read the inputs"),
    ("sp:modelVersion", "owl:DatatypeProperty", "The version of the model that read the policy"),
)


def files() -> dict[Path, str]:
    head = "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in PREFIXES.items())
    parts = {"ontology.ttl": _ontology(), "shapes.ttl": _shapes()}
    return {FOLDER / name: "\n".join([head, *statements]) + "\n" for name, statements in parts.items()}


def _ontology() -> Iterator[str]:
    about = "What an Android app's privacy policy, Data safety label and code each say"
    yield f'<{PREFIXES["sp"][:-1]}> a owl:Ontology; dct:title "Smallprint";\n  dct:description "{about}" .'
    for name, kind, meaning in (*_terms(), *_BEYOND_THE_SCHEMA):
        yield f'{name} a {kind}; rdfs:label "{name[3:]}";\n  rdfs:comment {literal(meaning)} .'


def _terms() -> Iterator[tuple[str, str, str]]:
    yield from ((f"sp:{label}", "owl:Class", node.meaning) for label, node in NODES.items())
    for link, edge in EDGES.items():
        if edge.properties:
            yield edge_class(link), "owl:Class", edge.meaning
        if not edge.deniable:
            yield property_name(link), "owl:ObjectProperty", edge.meaning
    # A property that several classes share may mean something else on each.
    owners: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for kinds in (NODES, EDGES):
        for owner, kind in kinds.items():
            for each in kind.properties:
                owners[property_name(each.name)][each.meaning].append(owner)
    for name, meanings in owners.items():
        yield name, "owl:DatatypeProperty", ". ".join(f"On {', '.join(on)}: {text}" for text, on in meanings.items())


def _shapes() -> Iterator[str]:
    for label, node in NODES.items():
        ends = {link: [end for start, end in edge.ends if start is label] for link, edge in EDGES.items()}
        links = (_leads(property_name(link), to) for link, to in ends.items() if to and not EDGES[link].deniable)
        yield _shape(f"sp:{label}", *map(_holds, node.properties), *links)
    for link, edge in EDGES.items():
        if edge.properties:
            starts, targets = zip(*edge.ends, strict=True)
            joins = _leads("sp:from", starts) + _ONE, _leads("sp:to", targets) + _ONE
            yield _shape(edge_class(link), *map(_holds, edge.properties), *joins)
    denied, affirming = "sp:negated; sh:hasValue true", ("dpv:hasPersonalData", "dpv:hasProcessing")
    yield _shape(
        "dpv:Process",
        _holds(Property("account", "", required=True, choices=(*ACCOUNTS.values(), PERSON))),
        *(f"{path}; sh:nodeKind sh:IRI; sh:minCount 1" for path in affirming),
        *(f"{path}; sh:nodeKind sh:IRI" for path in ("dpv:hasPurpose", "dpv:hasRecipient")),
        f"{_leads('prov:wasDerivedFrom', ACCOUNTS)}; sh:minCount 1; sh:not [ sh:path {denied} ]",
    )
    yield _shape("sp:Denial", denied, *(f"{path}; sh:maxCount 0" for path in affirming))


def _shape(target: str, *paths: str) -> str:
    properties = "".join(f";\n  sh:property [ sh:path {path} ]" for path in paths)
    return f"sp:{target.partition(':')[2]}Shape a sh:NodeShape; sh:targetClass {target}{properties} ."


def _holds(each: Property) -> str:
    return (
        f"{property_name(each.name)}; sh:datatype {_DATATYPES.get(each.type, 'xsd:string')}"
        + f"; sh:in ( {' '.join(map(literal, each.choices))} )" * bool(each.choices)
        + "; sh:minCount 1" * each.required
        + "; sh:maxCount 1" * (each.type is not Type.LIST)
    )


def _leads(path: str, labels: Iterable[NodeLabel]) -> str:
    return f"{path}; sh:or ( {' '.join(f'[ sh:class sp:{label} ]' for label in dict.fromkeys(labels))} )"


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
