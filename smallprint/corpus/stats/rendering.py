"""Statistics as terminal text, CSV and an HTML page."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.corpus.stats.results import Form, Stats, StatsCell, StatsGroup, StatsRow, StatsTable
from smallprint.reports.escaping import csv_table
from smallprint.reports.screen import Screen
from smallprint.reports.summary import count

GRIDS = (Form.MATRIX, Form.PROFILE)
# Thirteen that neighbours in a stack can be told apart by, the grey last.
COLOURS = (
    *("#14577a", "#c2571a", "#256b43", "#8fc7a3", "#e0a100", "#6b4fa1", "#7db3d1"),
    *("#b3261e", "#c9b6e8", "#9a5b00", "#f0a46e", "#1c2430", "#c3ccd6"),
)
_GRID_HEADER = 5  # letters, so that eight columns fit a narrow terminal
_SHADES = 5


class Slab(NamedTuple):
    """One piece of a stacked column. Its edges are shares of the plot's height, from the top."""

    column: int
    top: float
    height: float
    colour: str
    label: str


def draw_stats(screen: Screen, stats: Stats, *, full: bool) -> None:
    for warning in stats.warnings:
        screen.line(f"Warning: {warning.message}.")
    for group in stats.groups:
        screen.line(f"Statistics: {group.name}", "bold")
        screen.line(extent(group, stats))
        for topic in group.topics:
            screen.title(topic.title.upper())
            screen.line(topic.explanation, "dim")
            for table in topic.tables:
                if full or not table.is_detail:
                    _draw_table(screen, table)
        screen.line()
    if not full:
        screen.line("--full adds the rarer items, and a table for each purpose and item.", "dim")


def render_csv(stats: Stats) -> str:
    header = ("group", "table", "row", "column", "value", "low", "high", "count", "of", "apps")
    rows = (
        (group.name, table.id, row.name, column.lstrip("+"), *_figures(cell), row.apps)
        for group in stats.groups
        for table in group.tables.values()
        for row in table.rows
        for column, cell in row.cells.items()
    )
    return csv_table(header, rows)


def _figures(cell: StatsCell) -> tuple[float | None, ...]:
    return cell.value, *((cell.low, cell.high) if cell.has_interval else (None, None)), cell.count, cell.of


def render_html(stats: Stats) -> str:
    from smallprint.reports.html import render_page

    helpers = {one.__name__: one for one in (extent, figure, interval, peak, shade, slabs, words)}
    return render_page("stats.html", ("page.js",), stats=stats, colours=COLOURS, **helpers)


def extent(group: StatsGroup, stats: Stats) -> str:
    selection = ", one for each policy" if stats.one_per_policy else ""
    return (
        f"{count(group.apps, 'app')}{selection}: {group.policies:,} with a readable policy, {group.labels:,} with a"
        f" label, {group.pairs:,} with both, {group.builds:,} with a build. Ranges are 95% bootstrap intervals over"
        f" apps, from {stats.resamples:,} resamples. Policies are under the {stats.reading} reading."
    )


def figure(value: float, form: Form) -> str:
    if form is Form.PROBABILITIES:
        return f"{value:.3f}".replace("0.", ".", 1) if abs(value) < 1 else f"{value:.2f}"
    return f"{value:.1f}" if form is Form.NUMBERS else f"{value:.0%}" if form in GRIDS else f"{value:.1%}"


def interval(cell: StatsCell, form: Form) -> str:
    if not cell.has_interval:
        return ""
    return f"[{figure(cell.low, form).rstrip('%')}, {figure(cell.high, form).rstrip('%')}]"


def words(name: str) -> str:
    return name.replace("_", " ").replace("device identifier", "device IDs")


def peak(table: StatsTable) -> float:
    """What a full bar or the darkest shade stands for."""
    cells = (cell for row in table.rows if row.name != "relative" for cell in row.cells.values())
    edges = (abs(cell.value) if table.form in GRIDS else max(abs(cell.low), abs(cell.high)) for cell in cells)
    return max(edges, default=0) or 1


def shade(cell: StatsCell, darkest: float) -> int:
    return math.ceil(_SHADES * (cell.value / darkest))


def slabs(table: StatsTable) -> Iterator[Slab]:
    for place, column in enumerate(table.columns):
        top = 1.0
        for row, colour in zip(table.rows, COLOURS, strict=False):
            if height := row.cells[column].value:
                top -= height
                yield Slab(place, round(top, 4), height, colour, f"{words(row.name)}, from {column}: {height:.0%}")


def _draw_table(screen: Screen, table: StatsTable) -> None:
    if table.form in GRIDS:
        screen.title(f"{table.title} ({count(max(row.apps for row in table.rows), 'app')})")
        header = ("", *(column[:_GRID_HEADER] for column in table.columns))
        rows = [
            (words(row.name), *(figure(cell.value, table.form) for cell in row.cells.values())) for row in table.rows
        ]
    else:
        screen.title(table.title)
        header = ("", "apps", *table.columns)
        rows = [(words(row.name), f"{row.apps:,}", *_cells(row, table)) for row in table.rows]
    screen.table(header, rows)


def _cells(row: StatsRow, table: StatsTable) -> Iterator[str]:
    for cell in map(row.cells.get, table.columns):
        yield f"{figure(cell.value, table.form)} {interval(cell, table.form).replace(' ', '')}" if cell else ""
