"""Picks the renderer for a `--format`, and sends its result where it should go."""

import sys
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smallprint.cli import output
from smallprint.facts.errors import InputError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from smallprint.facts.base import Notice
    from smallprint.facts.change import Diff, HistoryEntry
    from smallprint.facts.report import Report
    from smallprint.reports.screen import Screen


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    MARKDOWN = "markdown"
    SARIF = "sarif"
    CSV = "csv"


class DiffFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    MARKDOWN = "markdown"


FORMAT_HELP = "By default what the ending of --output says, else text."
ReportFormatOption = Annotated[ReportFormat | None, typer.Option("--format", help=FORMAT_HELP)]
DiffFormatOption = Annotated[DiffFormat | None, typer.Option("--format", help=FORMAT_HELP)]

_SUFFIXES = {".json": "json", ".html": "html", ".htm": "html", ".md": "markdown", ".sarif": "sarif", ".csv": "csv"}
_SUFFIXES |= {suffix: suffix[1:] for suffix in (".pdf", ".docx", ".xlsx")}  # asked for, but never written
_MODULES = {"html": "html", "markdown": "markdown", "sarif": "sarif", "csv": "spreadsheet"}


def show(draw: Callable[["Screen"], None], file: Path | None = None) -> None:
    from smallprint.reports.screen import Screen

    screen = Screen(80 if file else output.width(), output.wants_colour(file))
    draw(screen)
    output.emit(screen.text(), file)


def show_json(value: "BaseModel | Sequence[BaseModel]", file: Path | None = None) -> None:
    from smallprint.reports.json_output import render

    output.emit(render(value), file)


def report_format(form: ReportFormat | None, file: Path | None) -> ReportFormat:
    return form or ReportFormat(implied_format(file, ReportFormat))


def show_report(
    report: "Report", chosen: ReportFormat, file: Path | None, *, full: bool, stored: bool, db: Path | None
) -> None:
    if chosen == "text":
        from smallprint.reports.terminal import draw_report

        options = ("--db", str(db)) if db else ()
        show(lambda screen: draw_report(screen, report, full=full, stored=stored, options=options), file)
    elif chosen == "json":
        show_json(report, file)
    else:
        output.emit(import_module(f"smallprint.reports.{_MODULES[chosen]}").render_report(report), file)
    warn(report.warnings, chosen, file)
    if file or chosen == "csv":
        from smallprint.reports.summary import headline

        output.note(headline(report) + (f" Wrote {file}" if file else ""))


def show_changes(found: "Diff | Sequence[HistoryEntry]", name: str, chosen: str, file: Path | None, full: bool) -> None:
    """`name` is `diff` or `history`, as in the renderers' own names."""
    if chosen == "text":
        draw = getattr(import_module("smallprint.reports.terminal_changes"), f"draw_{name}")
        show(lambda screen: draw(screen, found, full), file)
    elif chosen == "json":
        show_json(found, file)
    else:
        render = getattr(import_module(f"smallprint.reports.{chosen}"), f"render_{name}")
        output.emit(render(found) if chosen == "html" else render(found, full), file)


def warn(notices: Iterable["Notice"], chosen: str, file: Path | None = None) -> None:
    """A result holds its own warnings. They are repeated for the log, unless it has just shown them on the screen."""
    if file or chosen != "text" or not sys.stdout.isatty():
        output.warn(notices)


def implied_format(file: Path | None, formats: type[StrEnum]) -> str:
    name = _SUFFIXES.get(file.suffix.lower(), "text") if file else "text"
    if name not in set(formats):
        raise InputError(str(file), f"this command cannot write {name}; its formats are {', '.join(formats)}")
    return name
