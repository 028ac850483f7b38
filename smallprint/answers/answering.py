"""Putting a question to the right engine and the right releases."""

import dataclasses
import tempfile
from pathlib import Path
from typing import Any

from smallprint.answers.index import Index
from smallprint.answers.row_cache import cache_folder
from smallprint.answers.stored_graphs import StoredGraphs
from smallprint.facts.release import AppRef, InputKind
from smallprint.facts.standard import Standard
from smallprint.kg.graph import scope_of
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.queries import cypher
from smallprint.queries.engines import Source, UnreadableIndexError, prepared
from smallprint.queries.parameters import Parameter
from smallprint.queries.question import GraphQuestion, Via
from smallprint.queries.sparql import unknown_names
from smallprint.queries.table import Table

FREE_TIMEOUT_SECONDS = 30.0
LONGEST_TIMEOUT_SECONDS = 86_400

_SEVERITY_ORDER = {"high": 0, "medium": 1, "low": 2}


def answer(
    question: GraphQuestion, graphs: StoredGraphs, app: str | None = None, timeout: float | None = None
) -> tuple[Table, list[str]]:
    """With what to warn of."""
    if timeout is None and question.is_free:
        timeout = FREE_TIMEOUT_SECONDS
    if timeout is not None and not 0 < timeout <= LONGEST_TIMEOUT_SECONDS:
        raise SmallprintError(f"the timeout must be above 0 and at most {LONGEST_TIMEOUT_SECONDS:,} seconds")
    ref = None if app is None else graphs.store.resolve(app)
    if question.via is Via.NEO4J:
        table, notes = _from_server(question, graphs.reading, ref, timeout), list[str]()
    else:
        table, notes = _from_release(question, graphs, ref, timeout) if ref else _from_store(question, graphs, timeout)
    misspelt = unknown_names(question.text) if question.is_free and question.via is Via.SPARQL else ()
    return table, [*graphs.warnings(), *notes, *misspelt]


def _from_release(
    question: GraphQuestion, graphs: StoredGraphs, ref: AppRef, timeout: float | None
) -> tuple[Table, list[str]]:
    """One release is loaded into memory, so the size of the store and the state of its index do not matter."""
    from smallprint.kg.shared_graph import shared_graph

    graph = graphs.graph(ref)
    table = _ask(question, shared_graph() | graph, graph.scope, timeout)
    if table.rows or question.is_free:
        return table, []
    misses = (Parameter(name).describe_miss(str(value), graph) for name, value in question.values.items())
    given = next(stored.inputs for stored in graphs.store.releases(ref.id) if stored.app == ref)
    absent = " or ".join(kind for kind in InputKind if kind not in given)
    partial = f"{ref} was audited with no {absent}, so any row that needs one is missing" if absent else None
    return table, list(filter(None, (*misses, partial)))


def _from_store(question: GraphQuestion, graphs: StoredGraphs, timeout: float | None) -> tuple[Table, list[str]]:
    path = graphs.store.path
    if graphs.store.revision() == "empty":
        raise InputError(str(path), "nothing is stored yet; run `smallprint audit` first")
    try:
        return _from_index(question, Index(graphs, question.via, cache_folder(path)), timeout)
    except PermissionError as error:
        with tempfile.TemporaryDirectory(prefix="smallprint-") as folder:
            table, notes = _from_index(question, Index(graphs, question.via, Path(folder)), timeout)
        return table, [*notes, f"no index can be kept beside {path} ({error.strerror})"]


def _from_index(question: GraphQuestion, index: Index, timeout: float | None) -> tuple[Table, list[str]]:
    folder, notes = index.current()
    try:
        return _ask(question, folder, "", timeout), notes
    except UnreadableIndexError:
        folder, notes = index.current(unreadable=folder)
        return _ask(question, folder, "", timeout), notes


def _from_server(question: GraphQuestion, reading: Standard, ref: AppRef | None, timeout: float | None) -> Table:
    from smallprint.queries.engines import neo4j

    if ref and cypher.SCOPE not in cypher.parameters_in(question.text):
        raise SmallprintError("Neo4j holds every app; to ask about one, add `WHERE n.key STARTS WITH $scope`")
    scope = scope_of(ref.id, ref.release) if ref else ""
    pushed = neo4j.readings(scope)
    if ref and not pushed:
        raise SmallprintError(f"Neo4j does not hold {ref}; run `smallprint neo4j push`")
    if others := sorted(pushed - {reading}):
        raise SmallprintError(
            f"Neo4j holds releases pushed under the {others[0]} reading; ask with --reading {others[0]}, "
            f"or run `smallprint neo4j push --reading {reading}`"
        )
    return _ask(question, None, scope, timeout)


def _ask(question: GraphQuestion, source: Source, scope: str, timeout: float | None) -> Table:
    if question.via is not Via.SPARQL and cypher.SCOPE in cypher.parameters_in(question.text):
        question = dataclasses.replace(question, values={**question.values, cypher.SCOPE: scope})
    if timeout is None:
        with prepared(question, source) as ask:
            table = ask(question)
    else:
        from smallprint.queries.child import ask_in_child

        table = ask_in_child(question, source, timeout)
    return table if question.is_free else _in_order(table)


def _in_order(table: Table) -> Table:
    """Sorted here and not in the queries, as the engines place nulls and letters differently."""
    severity = table.columns.index("severity") if "severity" in table.columns else None

    def order(row: list[Any]) -> tuple[Any, ...]:
        rank = 0 if severity is None else _SEVERITY_ORDER[row[severity]]
        return row[0], row[1], rank, *["" if value is None else str(value) for value in row[2:]]

    return Table(table.columns, sorted(table.rows, key=order))
