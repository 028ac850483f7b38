"""The RDF, GraphML and node-link exports, read back by other libraries than the ones that wrote them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import networkx
import pyoxigraph
import pyshacl
import pytest
import rdflib
from rdflib import PROV, RDF, SKOS, Literal, Namespace

from scripts import vocabulary
from smallprint.facts.claim import Action, Scope
from smallprint.kg.graph import fit
from smallprint.kg.rdf import NODE_NAMESPACE, PREFIXES
from smallprint.kg.release_graph import build_graph
from smallprint.reasoning import reason
from smallprint.reports import graph_files, rdf
from tests.queries.stores import AWKWARD, awkward_release
from tests.reasoning.builders import accesses, build, collects, flow, label, policy, release, row, shares

SP, DPV, PD = (Namespace(PREFIXES[prefix]) for prefix in ("sp", "dpv", "pd"))
ROOT = Path(__file__).parents[2]


def parsed(text, syntax="turtle"):
    return rdflib.Graph().parse(data=text, format=syntax)


def written(write, *reports):
    return "".join(write((report, {}) for report in reports))


def exported(*parts):
    return parsed(written(rdf.turtle, reason(release(*parts))))


def conforms(graph):
    return pyshacl.validate(graph, shacl_graph=parsed(rdf.vocabulary("shapes")))[0]


def the_process(graph):
    (process,) = graph.subjects(RDF.type, DPV.Process)
    return process


@pytest.fixture(scope="module")
def awkward():
    return reason(awkward_release())


@pytest.fixture(scope="module")
def example(demo_reports):
    return parsed(written(rdf.turtle, demo_reports[-1]))


def test_the_three_syntaxes_hold_the_same_triples_and_text_stays_text(awkward):
    turtle = parsed(written(rdf.turtle, awkward))
    assert set(turtle) == set(parsed(written(rdf.n_triples, awkward), "nt"))
    assert set(turtle) == set(parsed(written(rdf.json_ld, awkward), "json-ld"))
    assert (None, SP.text, Literal(fit(AWKWARD))) in turtle


def test_exports_pass_the_shipped_shapes(example, awkward):
    assert conforms(example)
    assert conforms(parsed(written(rdf.turtle, awkward)))


def test_a_claim_is_a_process_with_its_sentence_as_provenance():
    purposes = ("fraud_prevention", ("research", Scope.FLOATING))
    graph = exported(policy(shares("email_address", "google_admob", purposes=purposes)))
    process = the_process(graph)
    assert graph.value(process, DPV.hasPersonalData) == PD.EmailAddress
    assert graph.value(process, DPV.hasProcessing) == DPV.Share
    assert list(graph.objects(process, DPV.hasPurpose)) == [DPV.FraudPreventionAndDetection]
    assert graph.value(graph.value(process, DPV.hasRecipient), SP.id) == Literal("google_admob")
    sentence = graph.value(graph.value(process, PROV.wasDerivedFrom), PROV.wasDerivedFrom)
    assert "may share email address" in graph.value(sentence, SP.sentence)
    assert (graph.value(sentence, PROV.wasQuotedFrom), RDF.type, DPV.PrivacyNotice) in graph


def test_a_denial_is_never_a_process():
    graph = exported(policy(shares("location", negated=True, purposes=("advertising",))))
    (denial,) = graph.subjects(RDF.type, SP.Denial)
    assert {predicate for predicate in graph.predicates() if predicate in DPV} == {DPV.hasNotice}
    assert not {SP.collect, SP.purpose} & set(graph.predicates())
    assert graph.value(denial, SP.negated) == Literal(True)


@pytest.mark.parametrize(
    "harm",
    [
        lambda graph, process: graph.set((graph.value(process, PROV.wasDerivedFrom), SP.negated, Literal(True))),
        lambda graph, process: graph.set((graph.value(process, PROV.wasDerivedFrom), SP.action, Literal("steal"))),
        lambda graph, process: graph.remove((process, DPV.hasPersonalData, None)),
    ],
)
def test_the_shapes_catch_a_harmed_export(harm):
    graph = exported(policy(collects("location")))
    harm(graph, the_process(graph))
    assert not conforms(graph)


@pytest.mark.parametrize(
    ("part", "processing", "has_recipient"),
    [
        (policy(accesses("contacts")), DPV.Access, False),
        (policy(collects("contacts", "data_broker", action=Action.SELL)), SP.Sell, True),
        (build(flow("contacts")), DPV.Access, False),
        (build(flow("contacts", "appsflyer")), DPV.Transmit, True),
        (label(row("CONTACTS", "ANALYTICS", shared=True)), DPV.Share, True),
    ],
)
def test_a_process_says_no_more_than_its_account_does(part, processing, has_recipient):
    graph = exported(part)
    assert graph.value(the_process(graph), DPV.hasProcessing) == processing
    assert ((the_process(graph), DPV.hasRecipient, None) in graph) == has_recipient


def test_everything_that_an_export_names_is_defined(example):
    defined = set(example.subjects()) | set(parsed(rdf.vocabulary("ontology")).subjects())
    named = {term for triple in example for term in triple if isinstance(term, rdflib.URIRef)}
    assert {term for term in named if str(term).startswith((NODE_NAMESPACE, SP))} <= defined


def test_findings_lead_back_to_the_hashes_of_the_inputs(example, demo_reports):
    path = PROV.wasDerivedFrom | PROV.wasQuotedFrom
    hashes = {
        str(digest)
        for finding in example.subjects(RDF.type, SP.Finding)
        for digest in example.objects(finding, (path * "+") / SP.sha256)
    }
    assert hashes == {source.sha256 for source in demo_reports[-1].inputs}


def test_every_concept_is_tied_to_dpv():
    concepts = parsed(rdf.vocabulary("concepts"))
    tie = (SKOS.broader * "*") / (SKOS.exactMatch | SKOS.broadMatch)
    assert all(any(concepts.objects(concept, tie)) for concept in concepts.subjects(RDF.type, SKOS.Concept))


@pytest.mark.skipif(not os.environ.get("SMALLPRINT_DPV"), reason="SMALLPRINT_DPV names no folder with dpv.ttl, pd.ttl")
def test_every_dpv_term_that_we_use_exists():
    folder = Path(os.environ["SMALLPRINT_DPV"])
    defined = set(rdflib.Graph().parse(folder / "dpv.ttl").parse(folder / "pd.ttl").subjects())
    sources = "".join(path.read_text() for path in (ROOT / "smallprint/reports/rdf").glob("*.py"))
    used = {rdflib.URIRef(PREFIXES[prefix] + name) for prefix, name in re.findall(r'"(dpv|pd):(\w+)"', sources)}
    used |= {term for term in parsed(rdf.vocabulary("concepts")).objects() if term in DPV or term in PD}
    assert {DPV.Transmit, PD.EmailAddress} <= used
    assert used - defined == set()


def test_the_shipped_files_are_up_to_date():
    for path, text in vocabulary.files().items():
        assert path.read_text() == text, "run `python scripts/vocabulary.py`"


def test_many_releases_are_the_same_triples_in_each_syntax(demo_reports):
    apart = {triple for report in demo_reports for triple in parsed(written(rdf.n_triples, report), "nt")}
    for write, syntax in ((rdf.turtle, "turtle"), (rdf.bulk_turtle, "turtle"), (rdf.json_ld, "json-ld")):
        assert set(parsed(written(write, *demo_reports), syntax)) == apart
    assert len(written(rdf.n_triples, *demo_reports).splitlines()) == len(apart)


def test_json_ld_keeps_a_whole_number_a_double():
    text = written(rdf.json_ld, reason(release(policy(collects("location")))))
    quads = pyoxigraph.parse(text, pyoxigraph.RdfFormat.JSON_LD)
    kinds = {quad.object.datatype.value for quad in quads if quad.predicate.value == str(SP.confidence)}
    assert kinds == {str(rdflib.XSD.double)}


@pytest.mark.parametrize("write", [rdf.turtle, rdf.json_ld, graph_files.graphml, graph_files.node_link])
def test_an_export_says_what_was_not_read(awkward, write):
    assert "Not read: a scan" in written(write, awkward.model_copy(update={"unread": ("a scan",)}))


def test_graphml_has_the_ids_and_booleans_that_its_schema_allows(demo_reports):
    text = written(graph_files.graphml, *demo_reports)
    ids = re.findall(r'<(?:node|edge) [^>]*?id="([^"]*)"', text)
    assert len(set(ids)) == len(ids) and all(name.isalnum() for name in ids)
    assert set(re.findall(">(true|false)<", text, re.IGNORECASE)) == {"true", "false"}


@pytest.mark.parametrize(
    "read",
    [
        lambda report: networkx.parse_graphml(written(graph_files.graphml, report), force_multigraph=True),
        lambda report: networkx.node_link_graph(json.loads(written(graph_files.node_link, report)), edges="edges"),
    ],
)
def test_networkx_reads_the_same_graph_back(awkward, read):
    built, found = build_graph(awkward), read(awkward)
    found = networkx.relabel_nodes(found, dict(found.nodes(data="key")) if "0" in found else {})
    assert sorted(found.edges(data="type")) == sorted(built.edges(data="type"))
    for name in ("type", "text", "negated", "confidence"):
        assert dict(found.nodes(data=name)) == dict(built.nodes(data=name))


def test_the_same_report_gives_the_same_bytes_under_any_hash_seed():
    script = """
from smallprint.reasoning import reason
from smallprint.reports import graph_files, rdf
from tests.reasoning.builders import random_release
for render in (rdf.turtle, rdf.bulk_turtle, rdf.json_ld, graph_files.graphml, graph_files.node_link):
    print(*render([(reason(random_release(5)), {})]))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
