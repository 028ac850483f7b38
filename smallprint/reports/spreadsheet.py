"""The findings as CSV, one a row."""

from smallprint.facts.finding import Finding
from smallprint.facts.report import Report
from smallprint.reports import summary
from smallprint.reports.escaping import csv_table

COLUMNS = (
    *("app", "release", "id", "rule", "severity", "status", "data", "play", "entity", "purpose", "practice"),
    *("message", "fix", "proof", "waiver", "contested", "readings", "decisions", "bears_on"),
)


def render_report(report: Report) -> str:
    """An empty sheet would read as an all-clear, so it holds the report's warnings."""
    limits = [*report.could_not_check, *(warning.message for warning in report.warnings if not report.findings)]
    rows = [*map(_limit_cells, dict.fromkeys(limits)), *map(_cells, report.findings)]
    return csv_table(COLUMNS, ((report.app.id, report.app.release, *cells) for cells in rows))


def _limit_cells(limit: str) -> tuple[str | None, ...]:
    return tuple(map({"status": "not-checked", "message": limit}.get, COLUMNS[2:]))


def _cells(finding: Finding) -> tuple[str | None, ...]:
    return (
        finding.id,
        finding.rule,
        finding.severity,
        finding.status,
        finding.data.concept if finding.data else None,
        " ".join(finding.data.play) if finding.data else None,
        finding.entity.name if finding.entity else None,
        finding.purpose.concept if finding.purpose else None,
        finding.practice,
        finding.message,
        finding.fix,
        " | ".join(summary.step_text(step) for _, step in summary.walk(finding.proof)),
        finding.waiver.reason if finding.waiver else None,
        str(finding.contested).lower(),
        " ".join(finding.readings),
        " | ".join(summary.decisions(finding)),
        summary.citations(finding),
    )
