"""The release gate: waivers, baselines, and which findings stop a release."""

import datetime
from collections.abc import Collection, Sequence

from smallprint.facts.base import Notice
from smallprint.facts.finding import Finding, Severity, Status
from smallprint.facts.report import Report
from smallprint.facts.review import Waiver


def apply_waivers(report: Report, waivers: Sequence[Waiver], today: datetime.date) -> Report:
    """A waiver holds through its last day. Waived findings stay in the report."""
    ours = [waiver for waiver in waivers if waiver.app in (None, report.app.id)]
    valid = {waiver.finding: waiver for waiver in ours if waiver.expires is None or today <= waiver.expires}
    present = {finding.id for finding in report.findings}
    contested = {contest.finding for contest in report.contests}
    notices = []
    for waiver in ours:
        if waiver.finding in present and waiver.finding not in valid:
            message = f"the waiver of {waiver.finding} expired on {waiver.expires}"
            notices.append(Notice(code="waiver-expired", message=message))
        elif waiver.finding not in present | contested and waiver.app:
            message = f"the waiver of {waiver.finding} matches no finding of this release"
            notices.append(Notice(code="waiver-unused", message=message))
    findings = tuple(
        finding.model_copy(update={"status": Status.WAIVED, "waiver": valid[finding.id]})
        if finding.id in valid
        else finding
        for finding in report.findings
    )
    return report.model_copy(update={"findings": findings, "warnings": (*report.warnings, *notices)})


def failing_findings(
    report: Report, threshold: Severity, baseline: Report | None = None, failed_before: Collection[str] = ()
) -> list[Finding]:
    """The open findings at or above the threshold, less those that were as bad in the baseline and never failed."""
    known = {}
    if baseline:
        # A saved baseline may be of another reading. Its contests say what it would hold under this one.
        known = {one.id: one.severity.rank for one in _open(baseline) if report.reading in one.readings}
        unreported = (one for one in baseline.contests if baseline.reading not in one.readings)
        known |= {one.finding: one.severity.rank for one in unreported if report.reading in one.readings}
        known = {finding: rank for finding, rank in known.items() if finding not in failed_before}
    serious = [finding for finding in _open(report) if finding.severity.rank >= threshold.rank]
    return [finding for finding in serious if finding.severity.rank > known.get(finding.id, -1)]


def _open(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.status is Status.OPEN]
