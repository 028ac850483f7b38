"""Every named query gives the same rows on all three engines, and those rows agree with the reasoner's reports."""

from functools import cache

import pytest

from smallprint import query
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.queries.library import FOLDER, named_queries
from smallprint.reasoning import reason
from smallprint.store import Store
from tests.queries.stores import awkward_release, deep_release, needs_neo4j, stored, telling_release
from tests.reasoning.builders import random_release

NAMES = list(named_queries())
OTHER_ENGINES = ["sparql", pytest.param("neo4j", marks=needs_neo4j)]
WORDS = {
    "data": ["location", "GPS", "contacts"],
    "purpose": ["advertising"],
    "sdk": ["Google", "advertisers"],
    "rule": ["vague-flow"],
    "term": ["Bundle", "名前"],
    "heading": ["share"],
    "permission": ["'odd'"],
}


@pytest.fixture(scope="module")
def store(tmp_path_factory, demo_store):
    demo = Store(demo_store)
    releases = [
        *map(demo.load, demo.refs()),
        *map(random_release, range(30)),
        deep_release(),
        awkward_release(),
        telling_release(),
    ]
    return stored(tmp_path_factory.mktemp("conformance") / "store.db", *releases)


@pytest.fixture(scope="module")
def ask(store):
    apps = {ref.id for ref in store.refs()}

    @cache
    def push_once():
        from smallprint.answers.push import push

        push(StoredGraphs(store).graphs(store.refs()))

    @cache
    def ask(name, via="cypher", app=None, **parameters):
        if via == "neo4j":
            push_once()
        rows = query(name, via=via, app=app, parameters=parameters, db=store.path)
        return [row for row in rows if row["app"] in apps]  # a server may hold other tests' apps

    return ask


@pytest.fixture(scope="module")
def example_app(demo_store):
    return Store(demo_store).refs()[-1]


def test_each_query_has_both_files_and_each_file_a_query():
    files = {path.name for path in FOLDER.iterdir()} - {"queries.yaml"}
    assert files == {f"{name}.{suffix}" for name in NAMES for suffix in ("cypher", "rq")}


@pytest.mark.parametrize("via", OTHER_ENGINES)
@pytest.mark.parametrize("name", NAMES)
def test_the_engines_agree_on_the_whole_store(ask, name, via):
    named = named_queries()[name]
    assert ask(name), "agreeing on no rows would prove nothing"
    assert tuple(ask(name)[0]) == tuple(ask(name, via)[0]) == named.columns
    assert ask(name, via) == ask(name)
    for parameter in named.parameters:
        for words in WORDS[parameter]:
            assert ask(name, via, **{parameter: words}) == ask(name, **{parameter: words})


@pytest.mark.parametrize("via", ["cypher", *OTHER_ENGINES])
@pytest.mark.parametrize("name", NAMES)
def test_one_release_answers_as_it_does_within_the_store(ask, example_app, name, via):
    for ref in (example_app, awkward_release().app):
        within = [row for row in ask(name) if (row["app"], row["release"]) == (ref.id, ref.release)]
        assert ask(name, via, str(ref)) == within


@pytest.mark.parametrize("name", NAMES)
def test_each_example_gives_the_row_that_it_promises(ask, name):
    named = named_queries()[name]
    assert named.expect
    expected = {"app": "com.example.telling", **named.expect}
    assert any(expected.items() <= row.items() for row in ask(name, **named.example))


@pytest.mark.parametrize(
    ("name", "rule"), [("undisclosed-flows", "undisclosed-flow"), ("diluted-purposes", "diluted-purpose")]
)
def test_one_row_for_each_finding(ask, store, name, rule):
    reports = [reason(store.load(ref)) for ref in store.refs()]
    findings = [
        (report.app.id, report.app.release, finding.id)
        for report in reports
        for finding in report.findings
        if finding.rule == rule
    ]
    assert sorted((row["app"], row["release"], row["finding"]) for row in ask(name)) == sorted(findings)


def test_definitions_are_followed_to_any_depth(ask):
    rows = ask("who-receives", app="com.example.deep", data="location")
    assert [(row["data"], row["party"]) for row in rows] == [("bundle 0", "third")]
