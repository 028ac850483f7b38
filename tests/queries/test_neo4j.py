"""Against a real server, where NEO4J_URI names one. These tests write to it."""

import socket
import uuid

import pytest

from smallprint import query
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.kg.schema import NodeLabel
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.engines import prepared
from smallprint.queries.question import GraphQuestion, Via
from tests.queries.stores import needs_neo4j, small_release, stored

pytest.importorskip("neo4j")

from smallprint.answers.push import push

COUNTS = "MATCH (n) OPTIONAL MATCH (n)-[e]->() RETURN count(DISTINCT n) AS nodes, count(e) AS edges"


def ask_server(text, **values):
    question = GraphQuestion(Via.NEO4J, text, values)
    with prepared(question, None) as ask:
        return ask(question).records()


def push_all(store):
    return push(StoredGraphs(store).graphs(store.refs()))


@pytest.fixture
def app():
    return f"com.example.{uuid.uuid4().hex}"


@needs_neo4j
def test_pushing_again_changes_nothing(tmp_path, app):
    store = stored(tmp_path / "store.db", small_release(app, "1"), small_release(app, "2"))
    assert push_all(store) == 2
    before = ask_server(COUNTS)
    push_all(store)
    assert ask_server(COUNTS) == before
    assert len(ask_server("SHOW CONSTRAINTS WHERE name STARTS WITH 'smallprint_'")) == len(NodeLabel)


@needs_neo4j
def test_a_push_replaces_its_own_release_and_no_other(tmp_path, app):
    store = stored(tmp_path / "store.db", small_release(app, "1"), small_release(app, "1.1"))
    push_all(store)
    stored(store.path, small_release(app, "1", "contacts"))
    push([StoredGraphs(store).graph(store.resolve(f"{app}@1"))])
    text = "MATCH (d:DataItem {app: $app})-[:MEANS]->(c) RETURN d.release AS release, c.id AS data ORDER BY release"
    assert ask_server(text, app=app) == [
        {"release": "1", "data": "contacts"},
        {"release": "1.1", "data": "email_address"},
    ]


@needs_neo4j
def test_a_free_query_gives_what_ladybug_gives(tmp_path, app):
    store = stored(tmp_path / "store.db", small_release(app))
    push_all(store)
    text = "MATCH path = ()-[e:COLLECT]->()<-[:ABOUT]-(c) WHERE c.key STARTS WITH $scope RETURN c, e, path"
    rows = query(cypher=text, via="neo4j", app=app, db=store.path)
    assert rows and rows == query(cypher=text, app=app, db=store.path)


@needs_neo4j
def test_asking_about_one_app_never_answers_for_others_or_for_none(tmp_path, app):
    store = stored(tmp_path / "store.db", small_release(app))
    with pytest.raises(SmallprintError, match="neo4j push"):
        query("findings", via="neo4j", app=app, db=store.path)
    with pytest.raises(SmallprintError, match=r"\$scope"):
        query(cypher="MATCH (f:Finding) RETURN f", via="neo4j", app=app, db=store.path)


@needs_neo4j
def test_the_server_itself_refuses_a_write_that_got_past_the_checks():
    with pytest.raises(SmallprintError, match="Neo4j: Writing in read access mode"):
        ask_server("CREATE (:App {key: 'x'})")


@needs_neo4j
def test_a_faulty_query_fails_with_the_servers_message():
    with pytest.raises(SmallprintError, match="Neo4j: Variable `n` not defined"):
        query(cypher="RETURN n", via="neo4j")


@needs_neo4j
def test_a_wrong_password_is_one_clear_line(monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-this-one")
    with pytest.raises(SmallprintError, match="refused the login"):
        query("findings", via="neo4j")


@pytest.mark.parametrize(
    ("uri", "message"),
    [
        ("", "no Neo4j server is set"),
        ("127.0.0.1:PORT", "must look like"),
        ("bolt://user:secret@127.0.0.1:PORT", "must look like"),
        ("bolt://127.0.0.1:PORT", "does not answer"),
    ],
)
def test_a_server_that_is_not_there_is_one_clear_line(monkeypatch, uri, message):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NEO4J_URI", uri.replace("PORT", str(unanswered.getsockname()[1])))
        with pytest.raises(SmallprintError, match=message) as raised:
            push([])
    assert "secret" not in str(raised.value)


@needs_neo4j
def test_a_release_answers_only_under_the_reading_that_it_was_pushed_under(tmp_path, app):
    store = stored(tmp_path / "store.db", small_release(app))
    push_all(store)
    with pytest.raises(SmallprintError, match="pushed under the lenient reading"):
        query("findings", app=app, via="neo4j", reading="strict", db=store.path)
