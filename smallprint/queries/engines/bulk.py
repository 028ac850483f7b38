"""A graph as tables of tab-separated rows: the form in which it is cached, and from which the engines load.

No text in a graph holds a control character, so nothing is quoted, and two graphs' tables join end to end.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from smallprint.kg.graph import Edge, Graph, Node, Value
from smallprint.kg.schema import EDGES, NODES, EdgeName, NodeLabel, Type

# By table. A label's row holds a key and the properties; an edge's holds two keys and the properties.
BulkRows = dict[str, bytes]

LIST_SEPARATOR = "\x1f"
EDGE_TABLES = {" ".join((link, *ends)): (link, *ends) for link in EdgeName for ends in EDGES[link].ends}
COLUMNS = {str(label): NODES[label].properties for label in NodeLabel} | {
    table: EDGES[link].properties for table, (link, _, _) in EDGE_TABLES.items()
}

_TABLE_SEPARATOR = b"\x1e"
_NAMES = {table: [one.name for one in columns] for table, columns in COLUMNS.items()}
_READERS: dict[Type, Callable[[str], Value]] = {
    Type.TEXT: str,
    Type.INTEGER: int,
    Type.NUMBER: float,
    Type.BOOLEAN: "True".__eq__,
    Type.LIST: lambda cell: cell.split(LIST_SEPARATOR),
}


def rows_of(graph: Graph) -> BulkRows:
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for label, key, properties in graph.nodes.values():
        lines[label].append(f"{key}{_cells(label, properties)}\n")
    for link, source, target, properties in graph.edges:
        table = " ".join((link, source.label, target.label))
        lines[table].append(f"{source.key}\t{target.key}{_cells(table, properties)}\n")
    return {table: "".join(rows).encode() for table, rows in lines.items()}


def graph_from(rows: BulkRows) -> Graph:
    """The ends of its edges have only their labels and keys."""
    nodes, edges = [], []
    for table, text in rows.items():
        lines = (line.split("\t") for line in text.decode().split("\n")[:-1])
        if table in EDGE_TABLES:
            link, source, target = EDGE_TABLES[table]
            edges += [
                Edge(link, Node(source, start, {}), Node(target, end, {}), _properties(table, cells))
                for start, end, *cells in lines
            ]
        else:
            nodes += [Node(NodeLabel(table), key, _properties(table, cells)) for key, *cells in lines]
    return Graph(nodes, edges)


def pack(rows: BulkRows) -> bytes:
    return zlib.compress(_TABLE_SEPARATOR.join(part for table in rows for part in (table.encode(), rows[table])), 1)


def unpack(packed: bytes) -> BulkRows:
    """Raises `zlib.error` if they are damaged."""
    parts = zlib.decompress(packed).split(_TABLE_SEPARATOR)
    return dict(zip(map(bytes.decode, parts[::2]), parts[1::2], strict=True))


def _cells(table: str, properties: Mapping[str, Value]) -> str:
    values = [properties.get(name, "") for name in _NAMES[table]]
    return "".join([f"\t{LIST_SEPARATOR.join(value) if isinstance(value, list) else value}" for value in values])


def _properties(table: str, cells: Sequence[str]) -> dict[str, Value]:
    return {one.name: _READERS[one.type](cell) for one, cell in zip(COLUMNS[table], cells, strict=True) if cell}
