"""Where each fact came from, in PROV-O: down to the input files' hashes, and the versions that read them."""

from collections.abc import Iterator
from itertools import filterfalse

from smallprint.facts.release import Input, InputKind
from smallprint.facts.report import Report
from smallprint.kg.graph import Graph, fit
from smallprint.kg.rdf import Triple, describe, literal, resource, term
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.reports.rdf.processes import is_stated

_READ_FROM = {
    NodeLabel.DOCUMENT: InputKind.POLICY,
    NodeLabel.FLOW: InputKind.APK,
    NodeLabel.DECLARATION: InputKind.LABEL,
}
_GENERATED = (NodeLabel.CLAIM, NodeLabel.FLOW, NodeLabel.DECLARATION, NodeLabel.FINDING)


def provenance_triples(report: Report, graph: Graph) -> Iterator[Triple]:
    audit, agent = resource(f"{graph.scope}audit"), resource(f"{graph.scope}agent")
    files = {resource(f"{graph.scope}input/{number}"): source for number, source in enumerate(report.inputs)}
    yield from describe(
        audit,
        ("rdf:type", term("prov:Activity")),
        ("prov:wasAssociatedWith", agent),
        *(("prov:used", file) for file in files),
    )
    yield from _agent(agent, report)
    for file, source in files.items():
        yield from _input(file, source)
    for label, kind in _READ_FROM.items():
        of_kind = [file for file, source in files.items() if source.kind is kind]
        for node in filterfalse(is_stated, graph.labelled(label)):
            named = [file for file in of_kind if fit(files[file].name) == node.properties.get("name")]
            yield from describe(resource(node.key), *(("prov:wasDerivedFrom", file) for file in named or of_kind))
    for node in (node for label in _GENERATED for node in graph.labelled(label)):
        yield from describe(resource(node.key), ("rdf:type", term("prov:Entity")), ("prov:wasGeneratedBy", audit))
    yield from _derivations(graph)


def _agent(agent: str, report: Report) -> Iterator[Triple]:
    versions = report.versions
    return describe(
        agent,
        ("rdf:type", term("prov:SoftwareAgent")),
        ("rdfs:label", literal(fit(f"Smallprint {versions.smallprint}"))),
        ("sp:ontologyVersion", literal(fit(versions.ontology))),
        ("sp:catalogueVersion", literal(fit(versions.catalogue))),
        ("sp:modelVersion", versions.model and literal(fit(versions.model))),
    )


def _input(file: str, source: Input) -> Iterator[Triple]:
    return describe(
        file,
        ("rdf:type", term("prov:Entity")),
        ("dct:title", literal(fit(source.name))),
        ("dct:type", literal(source.kind.value)),
        ("dct:date", literal(source.date.isoformat(), "xsd:date") if source.date else None),
        ("sp:sha256", literal(fit(source.sha256))),
    )


def _derivations(graph: Graph) -> Iterator[Triple]:
    """A finding comes from its evidence, a claim from its sentence, and a sentence from its document."""
    holders = {edge.target.key: edge.source for edge in graph.edges if edge.link is EdgeName.CONTAINS}
    for link, source, target, _ in graph.edges:
        if link is EdgeName.PROVED_BY:
            yield resource(source.key), term("prov:wasDerivedFrom"), resource(target.key)
        elif link is EdgeName.CONTAINS and target.label is NodeLabel.CLAIM:
            yield resource(target.key), term("prov:wasDerivedFrom"), resource(source.key)
            holder = holders.get(source.key)
            while holder and holder.label is not NodeLabel.DOCUMENT:
                holder = holders.get(holder.key)
            yield from describe(resource(source.key), ("prov:wasQuotedFrom", holder and resource(holder.key)))
