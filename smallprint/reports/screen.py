"""Lays text out for a terminal. Everything passes through `Text`, so no input is taken for markup."""

import io
import shlex
import textwrap
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from smallprint.reports.escaping import plain

BADGE_STYLES = {"high": "bold red", "medium": "bold yellow", "low": "cyan", "review": "magenta", "waived": "dim"}
GUTTER = 8


def styled(text: str, style: str = "") -> Text:
    return Text(plain(text), style=style, overflow="fold")


def _least_width(cell: str) -> int:
    """No word is broken unless it is very long, and no cell becomes a thin tower."""
    return min(max(1, cell_len(cell) // 3, *map(cell_len, cell.split())), 32)


class Screen:
    def __init__(self, width: int = 80, colour: bool = False) -> None:
        self._buffer = io.StringIO()
        self._console = Console(
            file=self._buffer,
            width=width,
            height=25,
            color_system="standard" if colour else None,
            force_terminal=colour,
            force_jupyter=False,
            legacy_windows=False,
        )

    def line(self, text: str = "", style: str = "") -> None:
        self._console.print(styled(text, style))

    def title(self, text: str) -> None:
        self.line()
        self.line(text, "bold")

    def command(self, *arguments: str, lead: str = " ") -> None:
        """A call of `smallprint`, broken only where a shell allows, so that it can be copied."""
        lines = [f"{lead} smallprint"]
        for word in (shlex.quote(plain(argument)) for argument in arguments):
            if len(f"{lines[-1]} {word} \\") > self._console.width:
                lines.append("   ")
            lines[-1] += f" {word}"
        self._console.print(Text(" \\\n".join(lines)), soft_wrap=True)

    def verbatim(self, text: str) -> None:
        """One line, never broken, so that it can be copied into a file."""
        self._console.print(Text(plain(text)), soft_wrap=True)

    def comment(self, text: str) -> None:
        for line in textwrap.wrap(plain(text), self._console.width - 2, break_on_hyphens=False):
            self._console.print(Text(f"# {line}", style="dim"), soft_wrap=True)

    def beside(
        self, label: str, body: RenderableType, style: str = "dim", gutter: int = GUTTER, indent: int = 0
    ) -> None:
        """The body, wrapped in a column to the right of its label."""
        grid = Table.grid()
        grid.add_column(width=gutter, no_wrap=True)
        grid.add_column(width=self._console.width - gutter, overflow="fold")
        grid.add_row(Text(" " * indent) + styled(label, style), styled(body) if isinstance(body, str) else body)
        self._console.print(grid)

    def table(self, header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> None:
        """Long cells wrap. Where the columns would be too narrow to read, each row is a list of fields."""
        columns = [list(map(plain, cells)) for cells in zip(header, *rows, strict=True)]
        needed = [max(map(_least_width, cells)) for cells in columns]
        spare = self._console.width - sum(needed) - 2 * (len(header) - 1)
        if spare < 0:
            gutter = min(max(map(cell_len, header)) + 2, self._console.width // 3)
            for row in rows:
                self.line("-" * self._console.width, "dim")
                for title, cell in zip(header, row, strict=True):
                    if cell:
                        self.beside(title, cell, gutter=gutter)
            return
        wanted = [max(least, *map(cell_len, cells)) - least for least, cells in zip(needed, columns, strict=True)]
        table = Table(box=None, pad_edge=False, header_style="bold")
        for title, least, more in zip(header, needed, wanted, strict=True):
            table.add_column(styled(title), width=least + more * spare // max(spare, sum(wanted), 1), overflow="fold")
        for row in rows:
            table.add_row(*map(styled, row))
        self._console.print(table)

    def listing(self, header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> None:
        """A table of names. One that is too long for the first column gets a line of its own, to be copied whole."""
        widths = [max(cell_len(plain(cell)) for cell in column) for column in zip(header, *rows, strict=True)]
        room = min(widths[0], self._console.width - sum(width + 2 for width in widths[1:]))
        if room < len(header[0]):
            self.table(header, rows)
            return
        for row in (header, *rows):
            name, *cells = map(plain, row)
            if cell_len(name) > room:
                self.line(name)
                name = ""
            line = "  ".join(map(set_cell_size, (name, *cells), (room, *widths[1:])))
            self._console.print(Text(line, style="bold" if row is header else ""))

    def text(self) -> str:
        return "".join(line.rstrip() + "\n" for line in self._buffer.getvalue().splitlines())
