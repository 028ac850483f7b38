"""Each rule's own examples, and the rules that exist in two languages."""

import pytest

from smallprint.api.example import FOLDER as EXAMPLE
from smallprint.api.own_rules import load_rules
from smallprint.facts.finding import Rule
from smallprint.kg.graph import Graph
from smallprint.kg.release_graph import release_graph
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.kg.shared_graph import shared_graph
from smallprint.queries.engines import prepared
from smallprint.queries.question import GraphQuestion, Via
from smallprint.queries.rulebook import FOLDER, built_in, rulebook
from smallprint.queries.sparql import unknown_names
from smallprint.reasoning import reason
from smallprint.reasoning.reasoner import facts_of
from tests.policy.reading import read
from tests.queries.stores import needs_neo4j
from tests.reasoning.builders import build, flow, label, random_release, release, row

SHIPPED_EXAMPLES = load_rules([EXAMPLE / "rules"])
IN_BOTH = (Rule.UNDISCLOSED_FLOW, Rule.DILUTED_PURPOSE)


def described(example, own_rules):
    """The release that a header's example describes, as docs/contributing.md explains."""
    parts = dict(part.strip().partition(" ")[::2] for part in example.split("|"))
    given = [read(parts["policy"])] if "policy" in parts else []
    if "flow" in parts:
        data, _, sdk = parts["flow"].partition(" to ")
        given.append(build(flow(data, sdk or None, sent=True)))
    if "label" in parts:
        practice, play, *rest = parts["label"].split()
        answers = {name: parts[name] == "true" for name in ("deletable", "encrypted") if name in parts}
        one = row(play, *filter(str.isupper, rest), shared=practice == "share", optional="required" not in rest)
        given.append(label(one, **answers))
    return release(*given, has_no_policy="no-policy" in parts, own_rules=own_rules)


@pytest.mark.parametrize("example", ["matches", "passes"])
@pytest.mark.parametrize("rule", rulebook(SHIPPED_EXAMPLES).values(), ids=lambda rule: rule.name)
def test_a_rule_matches_its_one_example_and_not_its_other(rule, example):
    report = reason(described(rule.header[example], [one for one in SHIPPED_EXAMPLES if one.file == rule.file]))
    assert rule.name in report.checks_run
    assert any(finding.rule == rule.name for finding in report.findings) is (example == "matches")


def test_each_rule_is_a_file_and_names_only_what_the_graph_has():
    assert {path.name for path in FOLDER.iterdir()} == {*(f"{r}.rq" for r in Rule), *(f"{r}.cypher" for r in IN_BOTH)}
    assert [hint for path in FOLDER.parent.glob("*/*.rq") for hint in unknown_names(path.read_text("utf-8"))] == []


@pytest.fixture(scope="module")
def releases():
    every = (random_release(seed).model_copy() for seed in range(100, 160))
    return [one for one in every if one.policy]


@pytest.fixture(scope="module")
def premises(releases):
    graphs = [release_graph(facts_of(one)) for one in releases]
    nodes, edges = [n for graph in graphs for n in graph.nodes.values()], [e for graph in graphs for e in graph.edges]
    assert not any(
        node.label is NodeLabel.FINDING or {"verdict", "exemption"} & node.properties.keys() for node in nodes
    )
    assert not any(edge.link in (EdgeName.DISCLOSED_BY, EdgeName.DENIED_BY, EdgeName.DECLARED_BY) for edge in edges)
    return graphs, shared_graph() | Graph(nodes, edges)


def rows(via, rule, source):
    text = built_in(rule).text if via is Via.SPARQL else (FOLDER / f"{rule}.cypher").read_text("utf-8")
    question = GraphQuestion(via, text, {}, rule)
    with prepared(question, source) as ask:
        return sorted(map(tuple, ask(question).rows))


@pytest.mark.parametrize("via", [Via.CYPHER, pytest.param(Via.NEO4J, marks=needs_neo4j)])
@pytest.mark.parametrize("rule", IN_BOTH)
def test_the_engines_find_the_same_rows_in_the_premises_alone(premises, releases, rule, via):
    graphs, whole = premises
    if via is Via.NEO4J:
        from smallprint.answers.push import push

        push(graphs)
    apps = {one.app.id for one in releases}  # a server may hold other tests' apps
    expected = rows(Via.SPARQL, rule, whole)
    assert len(expected) > 20
    assert [one for one in rows(via, rule, None if via is Via.NEO4J else whole) if one[0] in apps] == expected


def test_a_flow_is_undisclosed_just_where_the_inferences_tie_no_claim_to_it(releases):
    for report in map(reason, releases):
        tied = {edge.flow for edge in report.inferences if edge.claim is not None}
        assert [one.verdict == "omitted" for one in report.flows] == [one.id not in tied for one in report.flows]
