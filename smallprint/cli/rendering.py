"""Picks the renderer for a `--format`, and sends its result where it should go."""

import sys
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smallprint.cli import output
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.plumbing.writing import write_file

if TYPE_CHECKING:
    from pydantic import BaseModel

    from smallprint.facts.base import Notice
    from smallprint.facts.report import Report
    from smallprint.reports.screen import Screen


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    MARKDOWN = "markdown"
    SARIF = "sarif"
    CSV = "csv"
    PDF = "pdf"


class DiffFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    MARKDOWN = "markdown"


FORMAT_HELP = "By default what the ending of --output says, else text."
ReportFormatOption = Annotated[ReportFormat | None, typer.Option("--format", help=FORMAT_HELP)]
DiffFormatOption = Annotated[DiffFormat | None, typer.Option("--format", help=FORMAT_HELP)]

_SUFFIXES = {f".{name}": name for name in ("json", "html", "sarif", "csv", "pdf")} | {".htm": "html", ".md": "markdown"}
_SUFFIXES |= {".docx": "docx", ".xlsx": "xlsx"}  # asked for, but never written


def show(draw: Callable[["Screen"], None], file: Path | None = None) -> None:
    from smallprint.reports.screen import Screen

    screen = Screen(80 if file else output.width(), output.wants_colour(file))
    draw(screen)
    output.emit(screen.text(), file)


def show_json(value: "BaseModel | Sequence[BaseModel]", file: Path | None = None) -> None:
    from smallprint.reports.json_output import render

    output.emit(render(value), file)


def report_format(form: ReportFormat | None, file: Path | None) -> ReportFormat:
    """A PDF that cannot be made is refused here, before any work."""
    chosen = form or ReportFormat(implied_format(file, ReportFormat))
    if chosen is ReportFormat.PDF:
        from smallprint.reports.pdf import require_weasyprint

        if file is None:
            raise SmallprintError("a PDF needs a file: add -o report.pdf")
        require_weasyprint()
    return chosen


def show_report(
    report: "Report", chosen: ReportFormat, file: Path | None, *, full: bool, stored: bool, db: Path | None
) -> None:
    from smallprint.reports import html, markdown, pdf, sarif, spreadsheet, summary, terminal

    if chosen == "text":
        options = ("--db", str(db)) if db else ()
        show(lambda screen: terminal.draw_report(screen, report, full=full, stored=stored, options=options), file)
    elif chosen == "json":
        show_json(report, file)
    elif chosen == "pdf" and file:
        write_file(file, pdf.render_report(report, output.note))
    else:
        renderers = {
            "html": html.render_report,
            "markdown": markdown.render_report,
            "sarif": sarif.render_report,
            "csv": spreadsheet.render_report,
        }
        output.emit(renderers[chosen](report), file)
    warn(report.warnings, chosen, file)
    if file or chosen == "csv":
        output.note(summary.headline(report) + (f" Wrote {file}" if file else ""))


def warn(notices: Iterable["Notice"], chosen: str, file: Path | None = None) -> None:
    """A result holds its own warnings. They are repeated for the log, unless it has just shown them on the screen."""
    if file or chosen != "text" or not sys.stdout.isatty():
        output.warn(notices)


def implied_format(file: Path | None, formats: type[StrEnum]) -> str:
    name = _SUFFIXES.get(file.suffix.lower(), "text") if file else "text"
    if name not in set(formats):
        raise InputError(str(file), f"this command cannot write {name}; its formats are {', '.join(formats)}")
    return name
