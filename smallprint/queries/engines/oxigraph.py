"""SPARQL on Oxigraph."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from smallprint.kg import rdf
from smallprint.kg.graph import Graph
from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.engines import Ask, UnreadableIndexError
from smallprint.queries.engines.bulk import BulkRows, graph_from
from smallprint.queries.question import GraphQuestion
from smallprint.queries.sparql import refuse_service
from smallprint.queries.table import Table, gather, scalar

VERSION = f"oxigraph {ox.__version__}"

_PARAMETERS = "urn:smallprint:parameter#"
_PREFIXES = rdf.PREFIXES | {"param": _PARAMETERS}
_TRIPLES_PER_LOAD = 500_000  # bounds the memory
_LONGEST_MESSAGE = 200  # a syntax error lists every token that could have followed
_UPDATE = re.compile(r"(?im)(?:^|[;>]) ?(INSERT|DELETE|LOAD|CLEAR|DROP|CREATE|COPY|MOVE|ADD)\s")
_XSD = rdf.PREFIXES["xsd"]
_CONVERSIONS: dict[str, Callable[[str], object]] = {
    f"{_XSD}boolean": lambda text: text in ("true", "1"),
    f"{_XSD}integer": int,
    f"{_XSD}decimal": float,
    f"{_XSD}float": float,
    f"{_XSD}double": float,
}


def extend(folder: Path, graphs: Iterable[BulkRows]) -> None:
    store = ox.Store(folder)
    triples = chain.from_iterable(rdf.triples(graph_from(rows)) for rows in graphs)
    loads = 0
    while text := rdf.n_triples(islice(triples, _TRIPLES_PER_LOAD)):
        store.bulk_load(text, ox.RdfFormat.N_TRIPLES, lenient=True)
        loads += 1
    if loads > 1:  # each load leaves its own files, and every look-up would search them all
        store.optimize()
    store.flush()


@contextmanager
def prepared(question: GraphQuestion, source: Graph | Path) -> Iterator[Ask]:
    if isinstance(source, Graph):
        store = ox.Store()
        store.load(rdf.n_triples(rdf.triples(source)), ox.RdfFormat.N_TRIPLES, lenient=True)
    else:
        try:
            store = ox.Store.read_only(str(source))
        except (OSError, RuntimeError) as error:
            raise UnreadableIndexError(str(error)) from error
    yield partial(_ask, store)


def _ask(store: ox.Store, question: GraphQuestion) -> Table:
    try:
        if question.is_free:
            refuse_service(question.text, lambda text: _start(ox.Store(), text, question))
        result = _start(store, question.text, question)
        if isinstance(result, ox.QueryBoolean):
            return Table(["answer"], [[bool(result)]])
        if isinstance(result, ox.QuerySolutions):
            columns = [variable.value for variable in result.variables]
        else:
            columns = ["subject", "predicate", "object"]
        return gather(columns, ([plain(term) for term in row] for row in result), limited=question.is_free)
    except SyntaxError as error:
        raise SmallprintError(_describe(error, question.text)) from error
    except OSError as error:
        raise UnreadableIndexError(str(error)) from error
    except (RuntimeError, ValueError) as error:
        if missing := re.search(rf"<{_PARAMETERS}(\w+)>", str(error)):
            raise SmallprintError(f"the query needs a value for param:{missing[1]}()") from error
        raise SmallprintError(f"Oxigraph: {error}") from error


def _start(
    store: ox.Store, text: str, question: GraphQuestion
) -> ox.QuerySolutions | ox.QueryBoolean | ox.QueryTriples:
    """Values are functions, `param:name()`: Oxigraph's substitutions reach neither expressions nor subqueries."""
    functions = {ox.NamedNode(_PARAMETERS + name): _constant(value) for name, value in question.values.items()}
    return store.query(text, prefixes=_PREFIXES, custom_functions=functions)


def _constant(value: str | int | float | bool) -> Callable[..., Any]:
    literal = ox.Literal(value)
    return lambda *_: literal


def _describe(error: SyntaxError, text: str) -> str:
    """Updates are no part of the query grammar, so they arrive here as syntax errors."""
    if update := _UPDATE.search(text):
        return f"a free query only reads the graph, so it cannot use {update[1].upper()}"
    message = " ".join(str(error).split())
    return f"Oxigraph: {message[:_LONGEST_MESSAGE]}{'...' * (len(message) > _LONGEST_MESSAGE)}"


def plain(term: object) -> Any:
    if not isinstance(term, ox.Literal):
        return term.value if isinstance(term, ox.NamedNode) else scalar(term)
    convert = _CONVERSIONS.get(term.datatype.value)
    try:
        return scalar(convert(term.value)) if convert else term.value
    except ValueError:  # as for "ten"^^xsd:integer
        return term.value
