"""What a user's rule means: its header, the inputs that it needs, and which of its rows are findings."""

import pytest

from smallprint.facts.finding import OwnRule, Rule
from smallprint.plumbing.errors import InputError
from smallprint.queries.engines import prepared
from smallprint.queries.rule_names import inputs_named, never_matching
from smallprint.queries.rulebook import built_in, parse_rule
from smallprint.reasoning import own_rules, reason
from smallprint.reports.markdown import render_report
from tests.reasoning.builders import build, flow, label, release, row

HEADER = "# severity: high\n# message: Matched.\n"
ADS = flow("advertising_id", "google_admob", sent=True)


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    def ask_here(question, graph, _timeout):
        with prepared(question, graph) as ask:
            return ask(question)

    monkeypatch.setattr(own_rules, "ask_in_child", ask_here)


def report(query, *flows, header=HEADER, name="own"):
    rule = OwnRule(file=f"{name}.{'cypher' if 'RETURN' in query else 'rq'}", text=header + query)
    return reason(release(build(*flows, ADS), label(row("EMAIL", optional=False)), own_rules=[rule]))


def found(*arguments, **options):
    return [finding for finding in report(*arguments, **options).findings if finding.rule == "own"]


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ('SELECT ?f { OPTIONAL { ?f a sp:Flow ; sp:data "contacts" } }', 0),
        ('SELECT (COUNT(?f) AS ?n) (GROUP_CONCAT(?d) AS ?all) { ?f a sp:Flow ; sp:data "contacts", ?d }', 0),
        ("MATCH (f:Flow {data: 'contacts'}) RETURN count(f), collect(f)", 0),
        ("SELECT (COUNT(?f) AS ?n) { ?f a sp:Flow }", 1),
        ("SELECT ?optional { ?row sp:isOptional ?optional FILTER(!?optional) }", 1),
        ('SELECT ?r { ?r a sp:Release OPTIONAL { ?f sp:data "contacts" } FILTER(!BOUND(?f)) }', 1),
        ("ASK { ?f a sp:Flow }", 1),
        ('ASK { ?f sp:data "contacts" }', 0),
    ],
)
def test_a_row_is_a_finding_unless_it_stands_for_no_match(query, count):
    assert len(found(query)) == count


def test_an_id_outlasts_the_places_of_collected_nodes_and_paths():
    query = (
        "MATCH path = (f:Flow {data: 'advertising_id'})-[e:SENT_TO]->(s:Sdk) RETURN path, e, s.name, collect(f) AS fs"
    )
    header = "# severity: low\n# message: {s.name}: {fs}\n"
    ([first], [second]) = (found(query, *more, header=header) for more in ((), (flow("contacts", None, sent=True),)))
    assert (first.id, first.message) == (second.id, "Google AdMob: advertising_id to Google AdMob")
    assert [step.flow for step in second.proof if step.flow is not None] == [1]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("SELECT ?f {\n?f a sp:Finding }", "line 4: .* no Finding"),
        ('SELECT ?f { ?f sp:play "PSL_E_MAIL" }', "line 3: PSL_E_MAIL is none"),
        ("MATCH (f:Flow)\nWHERE f.party = 'third-party' RETURN f", "line 4: party is never"),
        ("PREFIX sp: <http://example.org/>\nSELECT ?f { ?f a sp:Flow }", "line 3: sp: is"),
        ('SELECT (COUNT(?f) AS ?n) { ?f sp:data "contacts" } HAVING (COUNT(?f) = 0)', "return the Release too"),
        ("SELECT ?e { ?e a sp:BundlesEdge }", "return the nodes"),
        ("# at-fault: policy, label\nASK {}", "line 3: at-fault takes"),
        ("# message: Again.\nASK {}", "line 3: .* twice"),
    ],
)
def test_a_rule_that_would_mislead_is_refused(query, cause):
    with pytest.raises(InputError, match=cause):
        found(query)


def test_the_built_in_rules_have_none_of_those_slips():
    assert [slip for rule in Rule for slip in never_matching(built_in(rule).query)] == []


@pytest.mark.parametrize(
    ("query", "inputs"),
    [
        ("SELECT ?f { ?f a sp:Flow FILTER NOT EXISTS { ?f sp:disclosedBy ?c } }", {"policy", "apk"}),
        ("MATCH (f: Flow) WHERE f.verdict = 'omitted' RETURN f", {"policy", "apk"}),
        ("MATCH (r:Release {encrypted: false}) RETURN r", {"label"}),
        ("SELECT ?r { ?r sp:permissions ?p }", {"apk"}),
        ("SELECT ?s { ?s a sp:Statement }", {"policy"}),
        ('SELECT ?d { ?d sp:isOptional false ; sp:data "see: Claim" } # not sp:Flow', {"label"}),
        ("MATCH (s:Sdk)<-[:SENT_TO]-(f)-[:MEANS]->(c:Concept) RETURN s.name, f.data, c.play", {"apk"}),
    ],
)
def test_a_rule_needs_the_inputs_that_its_names_come_from(query, inputs):
    assert set(inputs_named(query)) == inputs


def test_a_header_is_read_as_people_type_it():
    header = "// Severity: High\n// needs: APK and Label\n// message: A flow\n//   to {?who}.\n// A remark.\n"
    query = "SELECT ?who { ?f sp:recipient ?who }\n# message: an aside\n"
    assert [finding.message for finding in found(query, header=header)] == ["A flow to Google AdMob."]
    assert parse_rule("own.rq", header + query).needs == [["apk"], ["label"]]


def test_a_rules_name_stays_text_in_markdown():
    assert "`a' <b>`" in render_report(report("ASK {}", name="a` <b>"))
