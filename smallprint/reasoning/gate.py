"""The release gate: which findings stop a release."""

from collections.abc import Collection

from smallprint.facts.finding import Finding, Severity, Status
from smallprint.facts.report import Report


def failing_findings(
    report: Report, threshold: Severity, baseline: Report | None = None, failed_before: Collection[str] = ()
) -> list[Finding]:
    """The open findings at or above the threshold, less those that were as bad in the baseline and never failed."""
    known = {}
    if baseline:
        # A saved baseline may be of another reading. Its contests say what it would hold under this one.
        held = open_findings(baseline).values()
        known = {one.id: one.severity.rank for one in held if report.reading in one.readings}
        unreported = (one for one in baseline.contests if baseline.reading not in one.readings)
        known |= {one.finding: one.severity.rank for one in unreported if report.reading in one.readings}
        known = {finding: rank for finding, rank in known.items() if finding not in failed_before}
    serious = [finding for finding in open_findings(report).values() if finding.severity.rank >= threshold.rank]
    return [finding for finding in serious if finding.severity.rank > known.get(finding.id, -1)]


def open_findings(report: Report) -> dict[str, Finding]:
    """By id. A language model may be mistaken, or misled by the policy, so what it clears is still open here."""
    return {one.id: one for one in (*report.findings, *report.cleared_by_llm) if one.status is Status.OPEN}
