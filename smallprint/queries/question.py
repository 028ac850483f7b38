"""What is asked, checked before any store is opened."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from smallprint.plumbing.errors import SmallprintError
from smallprint.queries.table import Values


class Via(StrEnum):
    CYPHER = "cypher"
    SPARQL = "sparql"
    NEO4J = "neo4j"


@dataclass(frozen=True, slots=True)
class GraphQuestion:
    via: Via
    text: str
    values: Values
    name: str | None = None  # None for a free query

    @property
    def is_free(self) -> bool:
        return self.name is None

    @classmethod
    def of(
        cls,
        name: str | None = None,
        *,
        cypher: str | None = None,
        sparql: str | None = None,
        via: str = Via.CYPHER,
        parameters: Mapping[str, str | int | float | bool] | None = None,
        own_rules: Callable[[], Collection[str]] = tuple,
    ) -> Self:
        if sum(given is not None for given in (name, cypher, sparql)) != 1:
            raise SmallprintError("give one of a query's name, Cypher text or SPARQL text")
        if via not in list(Via):
            raise SmallprintError(f"no engine '{via}'; choose {', '.join(Via)}")
        values = _checked(parameters or {})
        if name is not None:
            from smallprint.queries.library import find_query

            named = find_query(name)
            return cls(Via(via), named.text(sparql=via == Via.SPARQL), named.resolve(values, own_rules), named.name)
        if cypher is not None:
            from smallprint.queries.cypher import checked_cypher

            if via == Via.SPARQL:
                raise SmallprintError("Cypher runs via cypher or neo4j, not sparql")
            return cls(Via(via), checked_cypher(_encodable(cypher), values), values)
        from smallprint.queries.sparql import checked_sparql

        if via == Via.NEO4J:
            raise SmallprintError("Neo4j runs Cypher, not SPARQL")
        return cls(Via.SPARQL, checked_sparql(_encodable(sparql or ""), values), values)


def _checked(parameters: Mapping[str, object]) -> Values:
    values: Values = {}
    for name, value in parameters.items():
        if not (name.isascii() and name.isidentifier()):
            raise SmallprintError(f"'{name}' cannot name a parameter: use letters, digits and _")
        if not isinstance(value, str | int | float):
            raise SmallprintError(f"parameter {name} must be text, a number or a boolean")
        if isinstance(value, int) and value.bit_length() > 63:
            raise SmallprintError(f"parameter {name} is too large a number")
        values[name] = _encodable(value) if isinstance(value, str) else value
    return values


def _encodable(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise SmallprintError("the query or a parameter holds bytes that are not text")
    return text
