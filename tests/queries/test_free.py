"""Free queries read the graph and do nothing else. Their targets here are temporary files and a loopback socket."""

import multiprocessing
import socket
import sys

import pytest

from smallprint import query
from smallprint.kg.graph import Graph, Node
from smallprint.kg.release_graph import release_graph
from smallprint.kg.schema import NodeLabel
from smallprint.kg.shared_graph import shared_graph
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries import table
from smallprint.queries.child import ask_in_child
from smallprint.queries.engines import prepared
from smallprint.queries.question import GraphQuestion, Via
from smallprint.reasoning import reason
from tests.queries.stores import AWKWARD
from tests.reasoning.builders import collects, policy, release

APP = "com.example.small"


def ask_here(graph=None, **asked):
    """Without a child process, where the test is not about one."""
    question = GraphQuestion.of(**asked)
    with prepared(question, graph or Graph()) as ask:
        return ask(question).records()


@pytest.fixture
def listener():
    """A loopback address. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}/"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "text",
    [
        "CREATE (:App {key: 'x'})",
        "MATCH (n) DETACH DELETE n",
        "match (n:App) sEt n.id = 'x'",
        "MATCH (n:App) REMOVE n.id",
        "MERGE (:App {key: 'x'})",
        "DROP TABLE App",
        "ALTER TABLE App ADD x INT64",
        "LOAD FROM 'a.csv' RETURN *",
        "WITH 1 AS x LOAD/**/FROM 'a.csv' RETURN *",
        "WITH 1 AS x WHERE x = 1LOAD FROM 'a.csv' RETURN *",
        "WITH 1 AS x WHERE x < 1e5LOAD FROM 'a.csv' RETURN *",
        "WITH 1 AS x WHERE x < 0xACALL show_tables() RETURN *",
        "WITH '//' AS x LOAD FROM 'a.csv' RETURN *",
        "WITH '\\'' AS x LOAD FROM 'a.csv' RETURN '\\''",
        "WITH '\\\\' AS x LOAD FROM 'a.csv' RETURN *",
        "WITH 1 AS `'` LOAD FROM 'a.csv' RETURN 1 AS `'`",
        "WITH 1 AS `\\` LOAD FROM 'a.csv' RETURN 1 AS `x`",
        "WITH 1 AS x // note\rLOAD FROM 'a.csv' RETURN *",
        "WITH 1 AS x\u2003LOAD FROM 'a.csv' RETURN *",
        "WITH 'a\\u0027 AS x LOAD CSV FROM \\u0027file:///a.csv' AS row RETURN row",
        "WITH 1 AS x \\u004cOAD CSV FROM 'file:///a.csv' AS row RETURN row",
        "COPY (MATCH (n:App) RETURN n.id) TO 'a.csv'",
        "/* RETURN */ COPY App FROM 'a.csv'",
        "EXPORT DATABASE 'out'",
        "IMPORT DATABASE 'out'",
        "EXPLAIN COPY App FROM 'a.csv'",
        "ATTACH 'other' AS other (dbtype lbug)",
        "INSTALL json",
        "CALL read_csv_serial('a.csv') RETURN *",
        "CALL `read_csv_serial`('a.csv') RETURN *",
        "CALL threads = 1",
        "CALL { CREATE (:App) } RETURN 1",
        "RETURN 1; COPY (RETURN 1) TO 'a.csv'",
        "RETURN 1 UNION USE system RETURN 1",
        "RETURN apoc.cypher.runFirstColumnSingle('x', {})",
        "RETURN `apoc` . /**/ `util`.md5(['x'])",
        "RETURN `apoc.util.md5`(['x'])",
        'RETURN "to_json($x)"',
        "BEGIN TRANSACTION",
        "SHOW USERS",
        "RETURN 'open",
        "RETURN 1 /* open",
        " ; ",
    ],
)
def test_cypher_that_does_more_than_read_is_refused_before_any_engine_sees_it(text):
    with pytest.raises(SmallprintError, match=r"a free query|cannot read the query|is empty"):
        GraphQuestion.of(cypher=text)


def test_the_same_words_are_harmless_in_strings_names_and_comments():
    text = """// CREATE; LOAD FROM
        WITH 'DELETE; /* \\' */' AS `set` /* CALL x(); **/
        RETURN `set`, $words AS words, "é" AS created, 1.5e1 AS number, date('2026-01-02') AS day;"""
    assert ask_here(cypher=text, parameters={"words": AWKWARD}) == [
        {"set": "DELETE; /* ' */", "words": AWKWARD, "created": "é", "number": 15.0, "day": "2026-01-02"}
    ]


def test_text_that_looks_like_another_type_stays_text():
    values = {"a": "[1, 2]", "b": '{"a": 1}', "c": "12", "d": "550e8400-e29b-41d4-a716-446655440000", "e": ""}
    assert ask_here(cypher="RETURN " + ", ".join(f"${name} AS {name}" for name in values), parameters=values) == [
        values
    ]


@pytest.mark.parametrize(
    "text",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "select*{sErViCe silent<URL>{?s ?p ?o}}",
        "PREFIX : <URL> ASK { SERVICE:x {} }",
        "PREFIX ex: <URL> ASK { SERVICEex:x {} }",
        "ASK { VALUES ?at { <URL> } SERVICE ?at {} }",
        "ASK { FILTER EXISTS { SERVICE # a note\n <URL> {} } }",
        "PREFIX : <URL> ASK { FILTER(1<2)SERVICE:x#>\n{} }",
        "ASK { FILTER('a'<'b>') SERVICE <URL> {} FILTER('' = '') }",
        "ASK { OPTIONAL { ?s ?p trueSERVICE<URL>{} } }",
        "ASK { \\u0053ERVICE <URL> {} }",
        "CONSTRUCT { ?s ?p ?o } { { SELECT * { SERVICE <URL> { ?s ?p ?o } } } }",
        "LOAD <URL>",
        "INSERT DATA { <urn:a> <urn:b> <urn:c> }",
        "ASK {} ; DROP ALL",
    ],
)
def test_sparql_cannot_write_or_reach_the_network(listener, text):
    with pytest.raises(SmallprintError, match="a free query"):
        ask_here(sparql=text.replace("URL", listener))


def test_sparql_from_fetches_nothing(listener):
    assert ask_here(sparql=f"SELECT * FROM <{listener}> {{ ?s ?p ?o }}") == []


def test_the_word_service_is_harmless_where_it_is_no_keyword():
    text = """PREFIX service: <urn:service:>  # SERVICE <urn:x> {}
        SELECT ?service ?iri ?words
        { BIND ("SERVICE <urn:x> {}" AS ?service) BIND (service:service AS ?iri) BIND (param:words() AS ?words) }"""
    assert ask_here(sparql=text, parameters={"words": AWKWARD}) == [
        {"service": "SERVICE <urn:x> {}", "iri": "urn:service:service", "words": AWKWARD}
    ]


@pytest.mark.parametrize("app", [APP, None])
def test_free_queries_answer_for_one_app_or_the_store(small_store, app):
    asked = {"app": app, "db": small_store.path, "parameters": {"id": 0}}
    cypher = "MATCH (f:Flow {id: $id})-[e]->(s:Sdk) RETURN s.id AS sdk, f.leaves_device AS sent"
    sparql = "SELECT ?sdk ?sent { ?f sp:sentTo/sp:id ?sdk ; sp:leavesDevice ?sent ; sp:id ?n FILTER (?n = param:id()) }"
    assert query(cypher=cypher, **asked) == query(sparql=sparql, **asked) == [{"sdk": "google_admob", "sent": True}]


def test_nodes_edges_and_paths_come_back_as_plain_data():
    graph = shared_graph() | release_graph(reason(release(policy(collects("imei", purposes=("analytics",))))))
    text = "MATCH path = (c)-[:ABOUT]->(:DataItem)-[e:PURPOSE]->(p:Purpose) RETURN c, e, path, label(e) AS name"
    (found,) = ask_here(graph, cypher=text)
    assert found["c"].items() >= {"type": "Claim", "id": 0, "play": ["PSL_DEVICE_ID"], "conditions": []}.items()
    assert found["e"] == {"type": "PURPOSE", "scope": "local", "practice": "collect", "negated": False, "claim": 0}
    assert [node["type"] for node in found["path"]["nodes"]] == ["Claim", "DataItem", "Purpose"]
    assert found["name"] == "PURPOSE"


def test_ask_and_construct_give_rows_too():
    assert ask_here(sparql="ASK {}") == [{"answer": True}]
    assert ask_here(sparql="CONSTRUCT { <urn:a> <urn:b> 1 } {}") == [
        {"subject": "urn:a", "predicate": "urn:b", "object": 1}
    ]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"cypher": "MATCH (n:Nope) RETURN n"}, "ladybug: .*Nope does not exist"),
        ({"cypher": "MATCH (n RETURN n"}, "ladybug: Parser exception"),
        ({"cypher": "RETURN $x"}, r"needs a value for \$x"),
        ({"cypher": "RETURN 1", "parameters": {"x": 1}}, r"has no \$x"),
        ({"sparql": "SELECT ?service {"}, "Oxigraph: error at 1:"),
        ({"sparql": "SELECT * { ?s ?p 'we add things' "}, "Oxigraph: error at 1:"),
        ({"sparql": "SELECT (param:x() AS ?x) {}"}, r"needs a value for param:x\(\)"),
        ({"sparql": "ASK {}", "parameters": {"x": 1}}, r"has no param:x\(\)"),
    ],
)
def test_a_faulty_query_fails_with_the_engines_message(asked, message):
    with pytest.raises(SmallprintError, match=message):
        ask_here(**asked)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(table, "MAX_FREE_ROWS", 2)
    with pytest.raises(SmallprintError, match="add a LIMIT"):
        ask_here(sparql="SELECT * { VALUES ?n { 1 2 3 } }")


def test_an_endless_query_is_stopped(small_store):
    endless = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
    with pytest.raises(SmallprintError, match="stopped after 1 s"):
        query(sparql=endless, app=APP, db=small_store.path, timeout=1)


def test_an_engines_crash_ends_only_the_query(small_store):
    nested = "ASK { FILTER " + "(" * 200_000 + "1" + ")" * 200_000 + " }"
    with pytest.raises(SmallprintError, match=r"the engine failed|Oxigraph"):
        query(sparql=nested, app=APP, db=small_store.path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no resource limits")
def test_a_write_that_got_past_the_checks_would_still_write_nothing(tmp_path):
    target = tmp_path / "out.csv"
    with pytest.raises(SmallprintError):
        ask_in_child(GraphQuestion(Via.CYPHER, f"COPY (RETURN 1) TO '{target}'", {}), Graph(), timeout=30)
    assert not target.exists() or target.read_bytes() == b""


@pytest.mark.parametrize(
    "asked", [{"cypher": "MATCH (a:App) RETURN a.id"}, {"sparql": "SELECT ?id { [] a sp:App ; sp:id ?id }"}]
)
def test_one_child_serves_graph_after_graph_and_answers_each_from_its_own(asked):
    answers, children = [], []
    for app in ("a", "a", "b"):
        graph = Graph([Node(NodeLabel.APP, "App/x", {"id": app})])
        answers += ask_in_child(GraphQuestion.of(**asked), graph, timeout=120).rows
        children.append(set(multiprocessing.active_children()))
    assert answers == [["a"], ["a"], ["b"]]
    assert children[0] == children[2] != set()
