"""One self-contained page, for an audit, diff or history. It loads nothing, and only its own script may run."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from smallprint.facts.change import Diff, HistoryEntry
from smallprint.facts.report import Report
from smallprint.reports import change_summary, summary
from smallprint.reports.escaping import plain
from smallprint.reports.html import change_view, graph_view, overview, policy_view

TEMPLATES = Path(__file__).parent / "templates"


def render_report(report: Report, *, paper: bool = False) -> str:
    """For `paper`, which runs no script, the proofs are unfolded and the graph is left out."""
    return render_page(
        "report.html",
        ("page.js", "graph.js"),
        report=summary.without_folders(report),
        verdict=overview.verdict(report),
        paper=paper,
        data_rows=overview.data_rows(report),
        heat_maps=overview.heat_maps(report),
        graph=graph_view.graph_data(report) if report.claims and not paper else None,
        policy=policy_view.pieces(report.document) if report.document else [],
        evidence=policy_view.evidence(report),
    )


def render_diff(diff: Diff) -> str:
    return render_page("diff.html", ("page.js",), diff=diff, changes=change_summary, view=change_view)


def render_history(entries: Sequence[HistoryEntry]) -> str:
    return render_page("history.html", ("page.js",), entries=entries, changes=change_summary, view=change_view)


def render_page(template: str, scripts: tuple[str, ...], **values: object) -> str:
    import jinja2  # not above: the commands import every renderer

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    environment.globals["summary"] = summary
    style = _read("style.css")
    script = "\n".join(map(_read, scripts))
    security = f"default-src 'none'; img-src data:; style-src '{_hash(style)}'; script-src '{_hash(script)}'"
    page = environment.get_template(template)
    return page.render(style=Markup(style), script=Markup(script), security=security, **values) + "\n"


def _printable(value: object) -> object:
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _read(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
