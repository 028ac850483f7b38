"""Cypher on ladybug, the embedded engine."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

import ladybug

from smallprint.kg.graph import Graph
from smallprint.kg.schema import EDGES, KEY, NODES, EdgeName, NodeLabel, Type
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries import cypher
from smallprint.queries.engines import Ask, UnreadableIndexError
from smallprint.queries.engines.bulk import BulkRows, rows_of
from smallprint.queries.engines.ladybug_tables import TABLE_NAMES, Tables
from smallprint.queries.question import GraphQuestion
from smallprint.queries.table import Table, gather, scalar

VERSION = f"ladybug {ladybug.Database.get_version()}"

_FILE = "graph.lbug"
# Unless told, ladybug takes 80% of the machine's memory and reserves 8 TB of address space.
_BUFFER_POOL_BYTES = 2 << 30
_MAX_MEMORY_GRAPH_BYTES = 4 << 30
_MAX_INDEX_BYTES = 128 << 30
_MAX_THREADS = 4
_GRAPHS_PER_COPY = 10_000  # bounds the temporary files
_LARGE_INDEX_BYTES = 100 << 20  # below this, memory is not worth the time of reopening
_LINKS_BY_TABLE = {table: link for link, table in TABLE_NAMES.items()}
# More threads would load with a fifth more CPU time and memory.
_database = partial(
    ladybug.Database, buffer_pool_size=_BUFFER_POOL_BYTES, max_db_size=_MAX_INDEX_BYTES, max_num_threads=1
)


def extend(folder: Path, graphs: Iterable[BulkRows]) -> None:
    """A copy costs more in a larger table, so there are few. Closing the database between them frees its memory."""
    tables, remaining = Tables(), iter(graphs)
    for first in remaining:
        definitions = [] if (folder / _FILE).exists() else tables.definitions()
        with tempfile.TemporaryDirectory(prefix="smallprint-") as scratch:
            copies = tables.copies(chain([first], islice(remaining, _GRAPHS_PER_COPY - 1)), Path(scratch))
            if definitions or (folder / _FILE).stat().st_size < _LARGE_INDEX_BYTES:
                _write(folder, [*definitions, *copies])
            else:
                for copy in copies:
                    _write(folder, [copy])


def _write(folder: Path, statements: Iterable[str]) -> None:
    try:
        with closing(_database(folder.absolute() / _FILE)) as database, ladybug.Connection(database) as connection:
            for statement in (*statements, "CHECKPOINT"):
                connection.execute(statement)
    except RuntimeError as error:
        raise OSError(str(error)) from error


@contextmanager
def prepared(question: GraphQuestion, source: Graph | Path) -> Iterator[Ask]:
    with closing(_open(source)) as database, ladybug.Connection(database) as connection:
        if isinstance(source, Graph):
            tables = _tables_for(question)
            with tempfile.TemporaryDirectory(prefix="smallprint-") as scratch:
                for statement in (*tables.definitions(), *tables.copies([rows_of(source)], Path(scratch))):
                    connection.execute(statement)
        yield partial(_ask, connection)


def _open(source: Graph | Path) -> ladybug.Database:
    if isinstance(source, Graph):
        return _database(max_db_size=_MAX_MEMORY_GRAPH_BYTES)
    try:
        return _database(source.absolute() / _FILE, read_only=True, max_num_threads=_MAX_THREADS)
    except RuntimeError as error:
        raise UnreadableIndexError(str(error)) from error


def _tables_for(question: GraphQuestion) -> Tables:
    """Each table costs about 20 ms to make, and a named query spells out the ones that it reads."""
    if question.is_free:
        return Tables()
    tokens = cypher.tokens(question.text)
    names = {token.text for before, token in pairwise(tokens) if before.text in (":", "|")}
    return Tables([label for label in NodeLabel if label in names], [link for link in EdgeName if link in names])


def _ask(connection: ladybug.Connection, question: GraphQuestion) -> Table:
    try:
        result = connection.execute(_with_table_names(question.text), dict(question.values))
        assert isinstance(result, ladybug.QueryResult), "one statement gives one result"
        with result:
            rows = ([_plain(value) for value in row] for row in result)
            return gather(map(_column_name, result.get_column_names()), rows, limited=question.is_free)
    except (RuntimeError, ValueError, TypeError, OverflowError) as error:
        hint = " `smallprint query --schema` lists the nodes, edges and properties." * (
            "Binder exception" in str(error)
        )
        raise SmallprintError(f"ladybug: {_without_pointer(str(error))}{hint}") from error


def _with_table_names(text: str) -> str:
    """Put the tables' names in place of the edges' names, where those differ."""
    parts, previous = [], ""
    for token in cypher.tokens(text):
        is_link = previous in (":", "|") and token.name in TABLE_NAMES
        parts.append(TABLE_NAMES[EdgeName(str(token.name))] if is_link else token.text)
        previous = previous if token.kind == "space" else token.text
    return "".join(parts)


def _column_name(name: str) -> str:
    """ladybug names the column of `label(n)` after its inner form, which lists every table."""
    return re.sub(r"LABEL\((\w+)\._ID,\[[\w,]*\]\)", r"label(\1)", name)


def _without_pointer(message: str) -> str:
    """A parser's message ends in the query's line and a row of carets, which mean nothing on one line."""
    lines = message.strip().splitlines()
    return " ".join(lines[:-2] if len(lines) > 2 and not lines[-1].strip(" ^") else lines)


def _plain(value: object) -> Any:
    if isinstance(value, str):
        return str(_LINKS_BY_TABLE.get(value, value))
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return _element(value)
    if isinstance(value, Decimal):  # as which a sum of integers arrives
        return int(value) if value == value.to_integral_value() else float(value)
    return scalar(value)


def _element(value: dict[Any, Any]) -> dict[str, Any]:
    """A node, edge or path in the shape that the Neo4j engine gives; any other map as it is."""
    if value.keys() == {"_NODES", "_RELS"}:
        return {"nodes": _plain(value["_NODES"]), "edges": _plain(value["_RELS"])}
    name = _plain(value.get("_LABEL"))
    if name in list(NodeLabel):
        properties = (KEY, *NODES[NodeLabel(name)].properties)
    elif name in list(EdgeName):
        properties = EDGES[EdgeName(name)].properties
    else:
        return {str(key): _plain(item) for key, item in value.items()}
    held = [(each, value[each.name]) for each in properties if value.get(each.name) is not None]
    # Where a pattern has no label, `id` arrives as text, the one type that fits the ids of all labels.
    return {"type": name} | {each.name: int(item) if each.type is Type.INTEGER else item for each, item in held}
