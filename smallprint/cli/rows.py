"""Query results, the list of queries and the schema, laid out for a terminal."""

import json
import textwrap
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Any

from smallprint.queries.table import Table
from smallprint.reports.escaping import plain

if TYPE_CHECKING:
    from smallprint.queries.library import NamedQuery

_GAP = "  "
_WIDEST_NEEDED = 32
_LINES_PER_CELL = 3


def cell_text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def rows_text(table: Table, width: int) -> str:
    """Nothing is cut off: long cells wrap, and where no table fits, each row becomes a list of fields."""
    columns = [plain(column) for column in table.columns]
    rows = [[plain(cell_text(value)) for value in row] for row in table.rows]
    lines: list[str] = []
    if columns[:2] == ["app", "release"] and len(columns) > 2:
        for (app, release), group in groupby(rows, key=lambda row: row[:2]):
            lines += [*_wrap(f"{app}@{release}", width), *_layout(columns[2:], [row[2:] for row in group], width), ""]
    elif rows:
        lines += [*_layout(columns, rows, width), ""]
    return "\n".join([*lines, f"{len(rows):,} row{'s' * (len(rows) != 1)}"])


def library_text(queries: Iterable["NamedQuery"], width: int) -> str:
    lines = []
    for query in queries:
        example = "".join(f" --param {name}={_quoted(str(value))}" for name, value in query.example.items())
        lines += [f"{query.name}{example}", *_wrap(query.summary, width, indent="    ")]
    usage = "Run one with `smallprint query NAME [--app APP]`. Each parameter shown is an example, and may be left out."
    return "\n".join([*lines, "", *_wrap(usage, width)])


def schema_text(entries: Iterable[dict[str, Any]], width: int) -> str:
    lines = []
    for entry in entries:
        title = f"({entry['name']})" if entry["kind"] == "node" else f"[{entry['name']}]"
        lines += _wrap(f"{title} {entry['meaning']}. In RDF: {entry['rdf']}", width)
        for join in entry.get("joins", ()):
            lines += _wrap(join, width, indent="  ")
        for each in entry["properties"]:
            lines += textwrap.wrap(
                f"{each['name']:<17}{each['type']:<9}{each['meaning']}",
                width,
                initial_indent="  ",
                subsequent_indent=" " * 28,
            )
        lines.append("")
    rdf_note = (
        "In SPARQL, leaves_device is sp:leavesDevice, a key is the end of a node's IRI, and an edge's properties are"
        " on a resource with sp:from and sp:to."
    )
    return "\n".join([*lines, *_wrap(rdf_note, width)])


def _layout(columns: list[str], rows: list[list[str]], width: int) -> Iterator[str]:
    widths = _fitted(list(zip(columns, *rows, strict=True)), width)
    if widths is None:
        yield from _as_fields(columns, rows, width)
        return
    for row in (columns, ["-" * size for size in widths], *rows):
        for cells in zip_longest(*map(_wrap, row, widths), fillvalue=""):
            yield _GAP.join(
                cell + " " * (size - _width(cell)) for cell, size in zip(cells, widths, strict=True)
            ).rstrip()


def _fitted(columns: list[tuple[str, ...]], width: int) -> list[int] | None:
    """The widest columns give way first; None where one would become too narrow to read."""
    full = [max(map(_width, cells)) for cells in columns]
    least = list(map(_least_width, columns, full))

    def capped(cap: int) -> list[int]:
        return [max(low, min(high, cap)) for low, high in zip(least, full, strict=True)]

    room = width - len(_GAP) * (len(columns) - 1)
    caps_that_fit = bisect_right(range(width + 1), room, key=lambda cap: sum(capped(cap)))
    return capped(caps_that_fit - 1) if caps_that_fit else None


def _least_width(cells: tuple[str, ...], full: int) -> int:
    """No word is broken unless it is very long, and no cell becomes a thin tower."""
    longest_word = max(map(_width, set(" ".join(cells).split())), default=1)
    return min(max(longest_word, full // _LINES_PER_CELL), _WIDEST_NEEDED)


def _as_fields(columns: list[str], rows: list[list[str]], width: int) -> Iterator[str]:
    label_width = min(max(map(len, columns)), width // 3)
    for row in rows:
        yield "-" * width
        for column, cell in zip(columns, row, strict=True):
            if cell:
                names, values = _wrap(column, label_width), _wrap(cell, width - label_width - len(_GAP))
                for name, value in zip_longest(names, values, fillvalue=""):
                    yield f"{name:<{label_width}}{_GAP}{value}".rstrip()


def _wrap(text: str, width: int, indent: str = "") -> list[str]:
    """textwrap would take most of the time of a query with many rows."""
    room, columns = width - len(indent), _width(text)
    if columns > max(room, len(text)):
        room = max(room // 2, 1)  # East Asian characters take two columns each
    lines, start = [], 0
    while len(text) - start > room:
        space = text.rfind(" ", start, start + room + 1)
        lines.append(indent + text[start : space if space > start else start + room])
        start = space + 1 if space > start else start + room
    return [*lines, indent + text[start:]]


def _width(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def _quoted(value: str) -> str:
    return f'"{value}"' if " " in value else value
