"""Cypher on a Neo4j server, named by the environment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import require_extra
from smallprint.queries.engines import Ask
from smallprint.queries.question import GraphQuestion
from smallprint.queries.table import Table, gather, scalar

try:
    import neo4j
    import neo4j.graph
    from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable
except ImportError:
    require_extra("neo4j", "neo4j", feature="a Neo4j server")
    raise

_CONNECT_SECONDS = 10


@contextmanager
def session(access: str) -> Iterator[neo4j.Session]:
    """Whatever goes wrong on the server's side becomes a SmallprintError."""
    try:
        with (
            _driver() as driver,
            driver.session(database=os.environ.get("NEO4J_DATABASE") or None, default_access_mode=access) as opened,
        ):
            opened.run("RETURN 1").consume()  # fails at once where a transaction function would retry for 30 s
            yield opened
    except AuthError as error:
        raise SmallprintError("Neo4j refused the login; check NEO4J_USERNAME and NEO4J_PASSWORD") from error
    except Neo4jError as error:
        raise SmallprintError(f"Neo4j: {str(error.message).splitlines()[0]}") from error
    except ServiceUnavailable as error:
        raise SmallprintError(f"Neo4j does not answer at NEO4J_URI: {str(error).splitlines()[0]}") from error
    except DriverError as error:
        raise SmallprintError(f"Neo4j: {error}") from error


def _driver() -> neo4j.Driver:
    uri, password = os.environ.get("NEO4J_URI"), os.environ.get("NEO4J_PASSWORD")
    if not uri:
        raise SmallprintError("no Neo4j server is set; set NEO4J_URI, NEO4J_USERNAME and NEO4J_PASSWORD")
    try:
        return neo4j.GraphDatabase.driver(
            uri,
            auth=(os.environ.get("NEO4J_USERNAME") or "neo4j", password) if password else None,
            connection_timeout=_CONNECT_SECONDS,
            connection_acquisition_timeout=_CONNECT_SECONDS,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
    except (ValueError, DriverError) as error:
        raise SmallprintError("NEO4J_URI must look like bolt://HOST:PORT or neo4j+s://HOST, with no login") from error


def readings(scope: str) -> set[str]:
    """The reading standards under which the releases in a scope were pushed; none if it holds no release."""
    text = "MATCH (r:Release) WHERE r.key STARTS WITH $scope RETURN DISTINCT coalesce(r.reading, 'lenient')"
    with session(neo4j.READ_ACCESS) as opened:
        return {row[0] for row in opened.run(text, scope=scope)}


@contextmanager
def prepared(timeout: float | None) -> Iterator[Ask]:
    """The server is told the timeout too, or it would work on after its client had gone."""

    def ask(question: GraphQuestion) -> Table:
        with opened.begin_transaction(timeout=timeout) as transaction:
            result = transaction.run(question.text, dict(question.values))
            rows = ([_plain(value) for value in record] for record in result)
            table = gather(result.keys(), rows, limited=question.is_free)
            transaction.rollback()
        return table

    with session(neo4j.READ_ACCESS) as opened:
        yield ask


def _plain(value: object) -> Any:
    match value:
        case list():
            return [_plain(item) for item in value]
        case dict():
            return {name: _plain(item) for name, item in value.items()}
        case neo4j.graph.Node():
            return {"type": ":".join(sorted(value.labels)), **_plain(dict(value))}
        case neo4j.graph.Relationship():
            return {"type": value.type, **_plain(dict(value))}
        case neo4j.graph.Path():
            return {"nodes": _plain(list(value.nodes)), "edges": _plain(list(value.relationships))}
    return scalar(value)
