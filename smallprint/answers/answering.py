"""Putting a question to the right engine and the right releases."""

import dataclasses
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from smallprint.answers.releases import Gaps, Progress, graph_of
from smallprint.facts.errors import InputError, SmallprintError
from smallprint.facts.release import InputKind
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.graph import scope_of
from smallprint.queries import cypher
from smallprint.queries.engines import Source, UnreadableIndexError, prepared
from smallprint.queries.parameters import Parameter
from smallprint.queries.question import Question, Via
from smallprint.queries.sparql import unknown_names
from smallprint.queries.table import Table
from smallprint.store import Store

FREE_TIMEOUT_SECONDS = 30.0
LONGEST_TIMEOUT_SECONDS = 86_400

_SEVERITY_ORDER = {"high": 0, "medium": 1, "low": 2}


class QueryAnswer(NamedTuple):
    table: Table
    warnings: Sequence[str] = ()


def answer(
    question: Question,
    store: Store,
    *,
    app: str | None = None,
    reading: Standard = DEFAULT_STANDARD,
    timeout: float | None = None,
    progress: Progress = lambda _: None,
) -> QueryAnswer:
    if timeout is None and question.is_free:
        timeout = FREE_TIMEOUT_SECONDS
    if timeout is not None and not 0 < timeout <= LONGEST_TIMEOUT_SECONDS:
        raise SmallprintError(f"the timeout must be above 0 and at most {LONGEST_TIMEOUT_SECONDS:,} seconds")
    table, warnings = _answer(question, store, app, reading, timeout, progress)
    misspelt = unknown_names(question.text) if question.is_free and question.via is Via.SPARQL else ()
    return QueryAnswer(table, [*warnings, *misspelt])


def _answer(
    question: Question, store: Store, app: str | None, reading: Standard, timeout: float | None, progress: Progress
) -> QueryAnswer:
    if question.via is Via.NEO4J:
        return _from_server(question, store, app, reading, timeout)
    if app is not None:
        return _from_release(question, store, app, reading, timeout)
    if store.revision() == "empty":
        raise InputError(str(store.path), "nothing is stored yet; run `smallprint audit` first")
    try:
        return _from_index(question, store, reading, timeout, progress)
    except PermissionError as error:
        with tempfile.TemporaryDirectory(prefix="smallprint-") as folder:
            table, warnings = _from_index(question, store, reading, timeout, progress, Path(folder))
        return QueryAnswer(table, [*warnings, f"no index can be kept beside {store.path} ({error.strerror})"])


def _from_release(question: Question, store: Store, app: str, reading: Standard, timeout: float | None) -> QueryAnswer:
    """One release is loaded into memory, so the size of the store and the state of its index do not matter."""
    from smallprint.kg.shared import shared_graph

    gaps = Gaps()
    ref = store.resolve(app)
    graph = graph_of(store, ref, reading, gaps)
    table = _ask(question, shared_graph() | graph, graph.scope, timeout)
    if table.rows or question.is_free:
        return QueryAnswer(table, gaps.warnings())
    misses = (Parameter(name).describe_miss(str(value), graph) for name, value in question.values.items())
    given = next(stored.inputs for stored in store.releases(ref.id) if stored.app == ref)
    absent = " or ".join(kind for kind in InputKind if kind not in given)
    partial = f"{ref} was audited with no {absent}, so any row that needs one is missing" if absent else None
    return QueryAnswer(table, [*gaps.warnings(), *filter(None, (*misses, partial))])


def _from_index(
    question: Question,
    store: Store,
    reading: Standard,
    timeout: float | None,
    progress: Progress,
    parent: Path | None = None,
) -> QueryAnswer:
    from smallprint.answers.index import Index

    index = Index(store, question.via, reading, progress, parent)
    folder, warnings = index.current()
    try:
        return QueryAnswer(_ask(question, folder, "", timeout), warnings)
    except UnreadableIndexError:
        folder, warnings = index.current(unreadable=folder)
        return QueryAnswer(_ask(question, folder, "", timeout), warnings)


def _from_server(
    question: Question, store: Store, app: str | None, reading: Standard, timeout: float | None
) -> QueryAnswer:
    from smallprint.queries.engines import neo4j

    if app is None:
        _check_pushed_under(reading, neo4j.readings(""))
        return QueryAnswer(_ask(question, None, "", timeout))
    if cypher.SCOPE not in cypher.parameters_in(question.text):
        raise SmallprintError("Neo4j holds every app; to ask about one, add `WHERE n.key STARTS WITH $scope`")
    ref = store.resolve(app)
    scope = scope_of(ref.id, ref.release)
    if not (pushed := neo4j.readings(scope)):
        raise SmallprintError(f"Neo4j does not hold {ref}; run `smallprint neo4j push`")
    _check_pushed_under(reading, pushed)
    return QueryAnswer(_ask(question, None, scope, timeout))


def _check_pushed_under(reading: Standard, pushed: set[str]) -> None:
    if others := sorted(pushed - {reading}):
        raise SmallprintError(
            f"Neo4j holds releases pushed under the {others[0]} reading; ask with --reading {others[0]}, "
            f"or run `smallprint neo4j push --reading {reading}`"
        )


def _ask(question: Question, source: Source, scope: str, timeout: float | None) -> Table:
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
