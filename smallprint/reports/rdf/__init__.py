"""A report as RDF: the graph that SPARQL queries see, with its reading in DPV 2.3 and its provenance in PROV-O."""

from collections.abc import Iterator, Mapping

from smallprint.facts.report import Report
from smallprint.kg import rdf
from smallprint.kg.build import release_graph
from smallprint.kg.shared import with_concepts_used
from smallprint.reports.rdf import syntax
from smallprint.reports.rdf.concepts import concept_triples
from smallprint.reports.rdf.processes import concepts_named, process_triples
from smallprint.reports.rdf.provenance import provenance_triples


def render_turtle(report: Report) -> str:
    return syntax.turtle(release_triples(report))


def render_jsonld(report: Report) -> str:
    return syntax.json_ld(release_triples(report))


def render_ntriples(report: Report) -> str:
    return syntax.n_triples(release_triples(report))


def release_triples(report: Report, tags: Mapping[str, str] | None = None) -> Iterator[rdf.Triple]:
    graph = with_concepts_used(release_graph(report, tags), also=concepts_named(report))
    yield from rdf.triples(graph)
    yield from concept_triples(graph)
    yield from process_triples(report, graph)
    yield from provenance_triples(report, graph)
