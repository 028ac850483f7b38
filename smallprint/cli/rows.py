"""Query results, the list of queries and the schema, laid out for a terminal."""

import json
import shlex
import textwrap
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from smallprint.queries.table import Table
from smallprint.reports.escaping import plain

if TYPE_CHECKING:
    from smallprint.queries.library import NamedQuery

_MOST_DRAWN = 2000  # cells; rich draws about 4,000 a second


def cell_text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def rows_text(table: Table, width: int) -> str:
    """Nothing is cut off. A result too long to read as a table has a line for each row."""
    from smallprint.reports.screen import Screen  # not above: CSV has no use for rich

    columns, rows = tuple(table.columns), [tuple(map(cell_text, row)) for row in table.rows]
    total = f"{len(rows):,} row{'s' * (len(rows) != 1)}"
    if len(rows) * len(columns) > _MOST_DRAWN:
        wrapper = textwrap.TextWrapper(width, subsequent_indent="    ", break_on_hyphens=False)
        return "\n".join([*(wrapper.fill(plain(" | ".join(row))) for row in (columns, *rows)), "", total])
    screen, shared = Screen(width), 2 * (columns[:2] == ("app", "release") and len(columns) > 2)
    for release, group in groupby(rows, key=lambda row: row[:shared]):
        if release:
            screen.line("@".join(release))
        screen.table(columns[shared:], [row[shared:] for row in group])
        screen.line()
    return screen.text() + total


def library_text(queries: Iterable["NamedQuery"], width: int) -> str:
    lines = []
    for query in queries:
        example = "".join(f" --param {name}={shlex.quote(str(value))}" for name, value in query.example.items())
        lines += [query.name + example, _wrapped(query.summary, width, 4, 4)]
    usage = "Run one with `smallprint query NAME [--app APP]`. Each parameter shown is an example, and may be left out."
    return "\n".join([*lines, "", _wrapped(usage, width)])


def schema_text(entries: Iterable[dict[str, Any]], width: int) -> str:
    lines = []
    for entry in entries:
        title = f"({entry['name']})" if entry["kind"] == "node" else f"[{entry['name']}]"
        lines.append(_wrapped(f"{title} {entry['meaning']}. In RDF: {entry['rdf']}", width))
        lines += (_wrapped(join, width, 2, 2) for join in entry.get("joins", ()))
        lines += (_wrapped("{name:<17}{type:<9}{meaning}".format(**one), width, 2, 28) for one in entry["properties"])
        lines.append("")
    rdf_note = (
        "In SPARQL, leaves_device is sp:leavesDevice, a key is the end of a node's IRI, and an edge's properties are"
        " on a resource with sp:from and sp:to."
    )
    return "\n".join([*lines, _wrapped(rdf_note, width)])


def _wrapped(text: str, width: int, first: int = 0, rest: int = 0) -> str:
    return textwrap.fill(text, width, initial_indent=" " * first, subsequent_indent=" " * rest)
