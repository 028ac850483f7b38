"""`smallprint query` and `smallprint neo4j`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smallprint.cli.completion import query_names, stored_apps
from smallprint.cli.options import ConfigFile, Database, Output, Reading
from smallprint.cli.output import emit, note, width
from smallprint.cli.rendering import FORMAT_HELP, implied_format
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.question import GraphQuestion, Via
from smallprint.queries.table import Table
from smallprint.reports.escaping import csv_table

if TYPE_CHECKING:
    from smallprint.answers.stored_graphs import StoredGraphs

neo4j_app = typer.Typer(no_args_is_help=True)

OneApp = Annotated[
    str | None,
    typer.Option(
        "--app",
        metavar="APP[@RELEASE]",
        help="One release, the latest unless named. By default all.",
        autocompletion=stored_apps,
    ),
]


class RowFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


def query_command(
    name: Annotated[
        str | None, typer.Argument(help="A named query. Leave it out to list them.", autocompletion=query_names)
    ] = None,
    cypher: Annotated[str | None, typer.Option(metavar="TEXT", help="Run this Cypher, which may only read.")] = None,
    sparql: Annotated[str | None, typer.Option(metavar="TEXT", help="Run this SPARQL, which may only read.")] = None,
    app: OneApp = None,
    param: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A parameter, such as data=location. Repeatable.")
    ] = None,
    via: Annotated[Via, typer.Option(help="The engine.")] = Via.CYPHER,
    schema: Annotated[bool, typer.Option("--schema", help="Print the graph's nodes and edges.")] = False,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop the query after this long. Free queries get 30.")
    ] = None,
    form: Annotated[RowFormat | None, typer.Option("--format", help=FORMAT_HELP)] = None,
    output: Output = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Ask the graph a named question, or one in Cypher or SPARQL.

    \b
      smallprint query                   # list the named queries
      smallprint query undisclosed-flows --app com.example.app
      smallprint query who-receives --param data=location -o who.csv
      smallprint query --schema          # the nodes and edges
      smallprint query --cypher "MATCH (f:Finding) RETURN f.rule, count(*)"
    """
    check_target(output, db=db, config=config)
    row_format = form or RowFormat(implied_format(output, RowFormat))
    is_asking = (name, cypher, sparql) != (None, None, None)
    if schema and is_asking:
        raise SmallprintError("--schema takes no query")
    if not is_asking and not schema and (app or param):
        raise SmallprintError("name a query, or give --cypher or --sparql; `smallprint query` lists the names")
    if not is_asking:
        emit(_schema(row_format) if schema else _library(row_format), output)
        return

    from smallprint.answers.answering import answer

    graphs = _stored_graphs(db, config, reading)
    values = _parameters(param or [], typed=name is None)
    question = GraphQuestion.of(
        name, cypher=cypher, sparql=sparql, via=via, parameters=values, own_rules=graphs.store.own_rule_names
    )
    table, warnings = answer(question, graphs, app, timeout)
    for message in warnings:
        note(f"warning: {message}")
    emit(_render(table, row_format), output)


@neo4j_app.callback()
def neo4j_group() -> None:
    """Work with a Neo4j server.

    \b
      smallprint neo4j push
      smallprint query undisclosed-flows --via neo4j
    """


@neo4j_app.command("push")
def push_command(app: OneApp = None, reading: Reading = None, config: ConfigFile = None, db: Database = None) -> None:
    """Load the store into the server.

    The server is at NEO4J_URI, and is entered as NEO4J_USERNAME with NEO4J_PASSWORD.

    \b
      smallprint neo4j push
      smallprint neo4j push --app com.example.app
    """
    from smallprint.answers.push import push

    graphs = _stored_graphs(db, config, reading)
    count = push(graphs.graphs(graphs.store.refs() if app is None else [graphs.store.resolve(app)]))
    for message in graphs.warnings():
        note(f"warning: {message}")
    emit(f"Pushed {count:,} release{'s' * (count != 1)} to Neo4j.")


def _stored_graphs(db: Path | None, config: Path | None, reading: str | None) -> "StoredGraphs":
    from smallprint.answers.stored_graphs import StoredGraphs
    from smallprint.api.config import load_config
    from smallprint.store import Store

    settings = load_config(config, reading)
    return StoredGraphs(Store(db), settings.reading, settings, note)


def _parameters(pairs: list[str], *, typed: bool) -> dict[str, str | int | float | bool]:
    values: dict[str, str | int | float | bool] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise SmallprintError(f"--param takes NAME=VALUE, not '{pair}'")
        if name in values:
            raise SmallprintError(f"--param {name} is given twice")
        values[name] = _as_typed(text) if typed else text
    return values


def _as_typed(text: str) -> str | int | float | bool:
    """A JSON number, boolean or string is that; anything else is text."""
    try:
        value = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, str | int | float) else text


def _render(table: Table, row_format: RowFormat) -> str:
    from smallprint.cli.rows import cell_text, rows_text

    if row_format is RowFormat.JSON:
        # One row on each line: Python's indenting encoder is several times slower.
        return "[" + ",\n ".join(map(json.dumps, table.records())) + "]"
    if row_format is RowFormat.CSV:
        rows = ([value if type(value) in (int, float) else cell_text(value) for value in row] for row in table.rows)
        return csv_table(table.columns, rows)
    return rows_text(table, width())


def _library(row_format: RowFormat) -> str:
    from smallprint.cli.rows import library_text
    from smallprint.queries.library import named_queries

    queries = named_queries().values()
    if row_format is RowFormat.TEXT:
        return library_text(queries, width())
    rows = [[each.name, each.summary, list(each.parameters), list(each.columns), each.example] for each in queries]
    return _render(Table(["name", "summary", "parameters", "columns", "example"], rows), row_format)


def _schema(row_format: RowFormat) -> str:
    from smallprint.cli.rows import schema_text
    from smallprint.kg.schema_rows import schema_rows

    entries = schema_rows()
    if row_format is RowFormat.TEXT:
        return schema_text(entries, width())
    columns = ["kind", "name", "meaning", "rdf", "joins", "properties"]
    return _render(Table(columns, [[entry.get(column, []) for column in columns] for entry in entries]), row_format)
