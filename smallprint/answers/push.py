"""Loading releases into Neo4j."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from smallprint.kg.graph import Graph, key_of
from smallprint.kg.schema import NodeLabel
from smallprint.kg.shared_graph import shared_graph
from smallprint.queries.engines.neo4j import session

if TYPE_CHECKING:
    from neo4j import ManagedTransaction

_RELEASES_PER_TRANSACTION = 8  # some 12,000 nodes and edges


def push(graphs: Iterable[Graph]) -> int:
    """Replace each release, whole or not at all, and touch no other. Returns how many were pushed."""
    pushed, remaining = 0, iter(graphs)
    with session("WRITE") as opened:
        for label in NodeLabel:
            constraint = f"CONSTRAINT smallprint_{label.name.lower()}_key IF NOT EXISTS"
            opened.run(f"CREATE {constraint} FOR (n:{label}) REQUIRE n.key IS UNIQUE").consume()
        opened.execute_write(_replace_shared)
        while batch := list(islice(remaining, _RELEASES_PER_TRANSACTION)):
            opened.execute_write(_replace_releases, batch)
            pushed += len(batch)
    return pushed


def _replace_shared(transaction: "ManagedTransaction") -> None:
    """Concepts are updated in place, since releases that are not being pushed point at them."""
    transaction.run(
        "MATCH (broader:Concept)-[edge:SUBSUME]->(narrower:Concept|Sdk)"
        " WHERE broader.key STARTS WITH $prefix AND narrower.release IS NULL DELETE edge",
        prefix=key_of(NodeLabel.CONCEPT, ""),
    )
    _write(transaction, [shared_graph()])


def _replace_releases(transaction: "ManagedTransaction", graphs: list[Graph]) -> None:
    scopes = [graph.scope for graph in graphs]
    for label in NodeLabel:
        transaction.run(
            f"UNWIND $scopes AS scope MATCH (n:{label}) WHERE n.key STARTS WITH scope DETACH DELETE n", scopes=scopes
        )
    _write(transaction, graphs)


def _write(transaction: "ManagedTransaction", graphs: list[Graph]) -> None:
    """One statement for each label, then one for each kind of edge. Only the schema's names are spliced in."""
    nodes: defaultdict[str, list[Any]] = defaultdict(list)
    edges: defaultdict[str, list[Any]] = defaultdict(list)
    for graph in graphs:
        for node in graph.nodes.values():
            nodes[f"MERGE (n:{node.label} {{key: row.key}}) SET n = row"].append({"key": node.key, **node.properties})
        for link, source, target, properties in graph.edges:
            ends = f"MATCH (a:{source.label} {{key: row[0]}}) MATCH (b:{target.label} {{key: row[1]}})"
            edges[f"{ends} CREATE (a)-[e:{link}]->(b) SET e = row[2]"].append([source.key, target.key, properties])
    for statement, rows in (nodes | edges).items():
        transaction.run(f"UNWIND $rows AS row {statement}", rows=rows)
