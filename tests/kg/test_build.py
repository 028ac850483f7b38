import pytest

from smallprint.facts import claim, finding
from smallprint.facts import flow as flows
from smallprint.facts import label as labels
from smallprint.facts.claim import Scope
from smallprint.facts.review import Correction, Review, StatedFlow
from smallprint.kg.graph import scope_of
from smallprint.kg.release_graph import build_graph, release_graph
from smallprint.kg.schema import EDGES, NODES, EdgeName, NodeLabel, Type
from smallprint.kg.shared_graph import shared_graph
from smallprint.reasoning import reason
from tests.queries.stores import awkward_release, deep_release, telling_release
from tests.reasoning.builders import build, collects, flow, label, policy, random_release, release, row, shares

PYTHON_TYPES = {Type.TEXT: str, Type.INTEGER: int, Type.NUMBER: float, Type.BOOLEAN: bool, Type.LIST: list}


@pytest.fixture(scope="module")
def graphs():
    releases = [*map(random_release, range(40)), awkward_release(), deep_release(), telling_release()]
    app = {"app": "com.example.telling", "data": "name", "by": "Ana"}
    review = Review(
        corrections=[Correction(sentence="Crash logs help Crashlytics.", says="shared", **app)],
        flows=[StatedFlow(recipient="Acme Ltd", **app)],
    )
    return [release_graph(reason(each, review=review), {"category": "Tools"}) for each in releases]


def edges(network, link):
    return [
        (network.nodes[source], properties, network.nodes[target])
        for source, target, properties in network.edges(data=True)
        if properties["type"] == link
    ]


def assert_fits(values, declared):
    assert {each.name for each in declared if each.required} <= values.keys() <= {each.name for each in declared}
    for each in declared:
        if each.name in values:
            assert type(values[each.name]) is PYTHON_TYPES[each.type]
            assert not each.choices or values[each.name] in each.choices


def test_graphs_keep_to_the_schema_and_use_all_of_it(graphs):
    whole = [shared_graph(), *graphs]
    for graph in whole:
        for node in graph.nodes.values():
            assert_fits(node.properties, NODES[node.label].properties)
        for link, source, target, properties in graph.edges:
            assert (source.label, target.label) in EDGES[link].ends
            assert_fits(properties, EDGES[link].properties)
    assert {node.label for graph in whole for node in graph.nodes.values()} == set(NodeLabel)
    assert {edge.link for graph in whole for edge in graph.edges} == set(EdgeName)


def test_the_schemas_choices_are_the_facts_own():
    declared = {frozenset(each.choices) for kind in (*NODES.values(), *EDGES.values()) for each in kind.properties}
    enums = (claim.Action, claim.Party, claim.Scope, claim.Subject, finding.Severity, finding.Status)
    enums += (flows.Evidence, flows.SdkState, flows.Verdict, labels.LabelState, labels.Practice)
    assert {frozenset(enum) for enum in enums} <= declared


def test_a_release_adds_nothing_to_what_others_share(graphs):
    for graph in graphs:
        assert all(key.startswith(graph.scope) for key, node in graph.nodes.items() if node.label is not NodeLabel.APP)
        for edge in graph.edges:
            assert edge.source.key.startswith(graph.scope) or edge.target.key.startswith(graph.scope)


def test_no_scope_is_a_prefix_of_another():
    names = ["a", "a@b", "a/b", "a%40b", "b", "1", "1.1", "1/", ""]
    scopes = [scope_of(app, name) for app in names for name in names]
    assert all(sum(other.startswith(scope) for other in scopes) == 1 for scope in scopes)


def test_the_three_accounts_meet_in_one_graph():
    parts = (
        policy(shares("advertising_id", "google_admob"), shares("imei", negated=True)),
        build(flow("advertising_id", "google_admob"), flow("imei", "unity_ads")),
        label(row("DEVICE_ID", "ADVERTISING", shared=True)),
    )
    network = build_graph(reason(release(*parts)))
    assert all("type" in properties for _, properties in network.nodes(data=True))
    assert [(edge["claim"], edge["negated"], item["concept"]) for _, edge, item in edges(network, "COLLECT")] == [
        (0, False, "advertising_id"),
        (1, True, "imei"),
    ]
    assert ("google_admob", "clear", 0) in [
        (source.get("sdk"), edge["verdict"], said["id"]) for source, edge, said in edges(network, "DISCLOSED_BY")
    ]
    assert ("unity_ads", 1) in [(source.get("sdk"), said["id"]) for source, _, said in edges(network, "DENIED_BY")]
    assert {source["sdk"] for source, _, _ in edges(network, "DECLARED_BY")} == {"google_admob", "unity_ads"}
    proof = {target["type"] for source, _, target in edges(network, "PROVED_BY") if source["rule"] == "denied-flow"}
    assert {"Flow", "Claim"} <= proof
    assert ("advertiser", "google_admob") in [(a["id"], b["id"]) for a, _, b in edges(network, "SUBSUME")]


def test_a_local_purpose_is_linked_for_each_claim_and_a_global_one_once():
    general = collects("imei", purposes=(("analytics", Scope.GLOBAL),))
    local = collects("imei", purposes=("advertising",))
    network = build_graph(reason(release(policy(general, general, local, local))))
    assert [(edge["scope"], edge["claim"]) for _, edge, _ in edges(network, "PURPOSE")] == [
        ("global", 0),
        ("local", 2),
        ("local", 3),
    ]
