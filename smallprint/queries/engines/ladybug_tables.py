"""The schema as ladybug's tables, and the statements that load bulk rows into them from files, its fastest way."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

from smallprint.kg.schema import EDGES, KEY, NODES, EdgeName, NodeLabel, Property, Type
from smallprint.queries.engines.bulk import COLUMNS, EDGE_TABLES, LIST_SEPARATOR, BulkRows

# ladybug's table names ignore case, so the edge PURPOSE cannot stand beside the node Purpose under its own name.
TABLE_NAMES = {link: f"{link}_EDGE" if link in map(str.upper, NodeLabel) else str(link) for link in EdgeName}

_COLUMN_TYPES = {
    Type.TEXT: "STRING",
    Type.INTEGER: "INT64",
    Type.NUMBER: "DOUBLE",
    Type.BOOLEAN: "BOOLEAN",
    Type.LIST: "STRING[]",
}
# Quoting cannot be turned off, so it is given a character that no row holds.
_CSV_OPTIONS = "header=false, auto_detect=false, delim='\t', quote='\x02', escape='\x02'"


class Tables:
    """Some labels, and those of some edges that run between them."""

    def __init__(
        self, labels: Collection[NodeLabel] = tuple(NodeLabel), links: Collection[EdgeName] = tuple(EdgeName)
    ) -> None:
        self._labels = labels
        self._edges = {
            table: (link, source, target)
            for table, (link, source, target) in EDGE_TABLES.items()
            if link in links and source in labels and target in labels
        }

    def definitions(self) -> Iterator[str]:
        for label in self._labels:
            columns = ", ".join(_declared((KEY, *NODES[label].properties)))
            yield f"CREATE NODE TABLE {label}({columns}, PRIMARY KEY({KEY.name}))"
        ends = defaultdict(list)
        for link, source, target in self._edges.values():
            ends[link].append(f"FROM {source} TO {target}")
        for link, pairs in ends.items():
            yield f"CREATE REL TABLE {TABLE_NAMES[link]}({', '.join([*pairs, *_declared(EDGES[link].properties)])})"

    def copies(self, graphs: Iterable[BulkRows], folder: Path) -> list[str]:
        """Writes a file for each table in the folder, and gives the statements that load them, nodes first."""
        files = {table: folder / f"{table}.csv" for table in (*self._labels, *self._edges)}
        with ExitStack() as stack:
            opened = {table: stack.enter_context(file.open("wb")) for table, file in files.items()}
            for rows in graphs:
                for table in rows.keys() & opened:
                    opened[table].write(rows[table])
        return [self._copy(table, file) for table, file in files.items() if file.stat().st_size]

    def _copy(self, table: str, file: Path) -> str:
        path = "'" + file.as_posix().replace("\\", "\\\\").replace("'", "\\'") + "'"
        if table in self._edges:
            link, source, target = self._edges[table]
            return f"COPY {TABLE_NAMES[link]} FROM {path} (from='{source}', to='{target}', {_CSV_OPTIONS})"
        columns = (KEY, *COLUMNS[table])
        headers = ", ".join(_declared(columns)).replace("[]", "")
        values = ", ".join(_split(each.name) if each.type is Type.LIST else each.name for each in columns)
        return f"COPY {table} FROM (LOAD WITH HEADERS ({headers}) FROM {path} ({_CSV_OPTIONS}) RETURN {values})"


def _declared(properties: Iterable[Property]) -> list[str]:
    return [f"{each.name} {_COLUMN_TYPES[each.type]}" for each in properties]


def _split(column: str) -> str:
    """ladybug's own syntax for a list in CSV cannot carry commas or brackets."""
    return f"CASE WHEN {column} IS NULL THEN CAST([] AS STRING[]) ELSE string_split({column}, '{LIST_SEPARATOR}') END"
