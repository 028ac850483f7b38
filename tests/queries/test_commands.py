"""`smallprint query`, `export` and `neo4j push`, as a user meets them."""

import csv
import io
import json
import random

import pytest

from smallprint.cli.rows import rows_text
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.queries.library import named_queries
from smallprint.queries.table import Table
from tests.cli.running import run
from tests.queries.stores import awkward_release, needs_neo4j, stored

APP = "com.example.small"


@pytest.fixture
def ask(small_store):
    return lambda *arguments: run(*arguments, "--db", small_store.path)


def fits(text):
    return max(map(len, text.splitlines())) <= 80


def test_with_no_name_it_lists_the_queries():
    text = run("query").stdout
    assert fits(text)
    assert all(name in text for name in named_queries())
    assert [entry["name"] for entry in run("query", "--format", "json").json()] == list(named_queries())


def test_the_schema_names_every_node_and_edge():
    text = run("query", "--schema").stdout
    assert fits(text)
    assert all(f"({label})" in text for label in NodeLabel)
    assert [entry["name"] for entry in run("query", "--schema", "--format", "json").json()] == [*NodeLabel, *EdgeName]


def test_the_three_formats_hold_the_same_row(ask):
    asked = ("query", "who-receives", "--app", APP, "--via", "sparql", "--param", "data=advertising id")
    (row,) = ask(*asked, "--format", "json").json()
    assert row.items() >= {"app": APP, "release": "1.0", "source": "code", "basis": "bundled"}.items()
    assert list(csv.DictReader(io.StringIO(ask(*asked, "--format", "csv").stdout))) == [row]
    assert all(value in ask(*asked).stdout for value in row.values())


def test_no_rows_is_an_answer(ask):
    asked = ("query", "contradictions", "--app", APP)
    assert ask(*asked).stdout == "0 rows\n"
    assert ask(*asked, "--format", "json").json() == []
    assert ask(*asked, "--format", "csv").stdout.startswith("app,release,finding")


def test_a_free_querys_parameters_have_types_and_its_text_is_no_formula(ask):
    text = "SELECT (param:a() AS ?a) (param:b() AS ?b) (param:c() AS ?c) (param:d() AS ?d) {}"
    values = [f"--param={pair}" for pair in ("a=-2", 'b="2"', "c==1+1", "d=true")]
    assert (
        ask("query", "--sparql", text, "--app", APP, *values, "--format", "csv").stdout == "a,b,c,d\n-2,2,'=1+1,true\n"
    )


def test_a_policys_text_cannot_act_on_the_terminal(tmp_path):
    store = stored(tmp_path / "store.db", awkward_release())
    text = run("query", "term-meaning", "--via", "sparql", "--db", store.path).stdout
    assert "quoted" in text and "\x1b" not in text and fits(text)


@pytest.mark.parametrize("seed", range(40))
def test_any_table_fits_the_width_and_loses_no_letter(seed):
    rng = random.Random(seed)
    columns = [f"c{number}" for number in range(rng.randint(1, 9))]

    def cell():
        return " ".join("x" * rng.choice((1, 5, 12, 90)) for _ in range(rng.choice((0, 1, 1, 3, 30))))

    rows = [[cell() for _ in columns] for _ in range(rng.randint(1, 3))]
    text = rows_text(Table(columns, rows), 80)
    assert fits(text)
    assert text.count("x") == sum(value.count("x") for row in rows for value in row)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["query", "--cypher", "MATCH (n) DELETE n"], "cannot use DELETE"),
        (["query", "--sparql", "SELECT {", "--app", APP], "Oxigraph: error"),
        (["query", "who-receives", "--param", "location"], "NAME=VALUE"),
        (["query", "findings", "--schema"], "takes no query"),
        (["query", "--app", APP], "name a query"),
        (["export"], "name either"),
        (["export", "com.example.smal"], "did you mean"),
        (["export", "--vocabulary", "shapes", "--format", "graphml"], "only as turtle"),
    ],
)
def test_a_users_mistake_is_one_line_and_exit_2(ask, arguments, message):
    result = ask(*arguments)
    assert (result.code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert message in result.stderr


def test_export_takes_its_format_from_the_files_ending(ask, tmp_path):
    assert ask("export", APP).stdout.startswith("@prefix")
    assert ask("export", APP, "--format", "graphml").stdout.startswith("<?xml")
    assert ask("export", APP, "-o", tmp_path / "graph.jsonld").stdout == ""
    assert "@context" in json.loads((tmp_path / "graph.jsonld").read_text())


@needs_neo4j
def test_push_then_query(ask):
    assert ask("neo4j", "push").stdout == "Pushed 1 release to Neo4j.\n"
    asked = ("query", "undisclosed-flows", "--app", APP, "--format", "json")
    assert ask(*asked, "--via", "neo4j").json() == ask(*asked).json() != []
