"""A person's decisions on findings: dismissals, confirmations and notes, and when they lapse."""

import datetime
from collections.abc import Iterator

from smallprint.facts.base import Notice
from smallprint.facts.finding import Finding, Severity, Status, Step, StepKind
from smallprint.facts.report import Report
from smallprint.facts.review import LAPSED, Decision, Review, Waiver
from smallprint.reasoning.corrections import letters
from smallprint.reasoning.findings import finding_id, ranked
from smallprint.reasoning.proofs import every_step


def evidence_of(finding: Finding, report: Report) -> str:
    """Its severity, and a digest of the sentences, flows and label rows that it rests on.

    Call sites are left out, as a shrinker renames them in each build. So is the nearest sentence, which any edit may
    displace: one that matters moves the severity.
    """
    grounds = (step for step in finding.proof if step.kind not in (StepKind.REASON, StepKind.AGREEMENT))
    facts = {fact for step in every_step(grounds) for fact in _facts(step, report)}
    return f"{finding.severity}/{finding_id(*sorted(facts))}"


def _facts(step: Step, report: Report) -> Iterator[str]:
    if step.quote:
        yield letters(step.quote)
    if step.flow is not None:
        flow = report.flows[step.flow]
        yield f"{flow.data.concept} {flow.sdk} {flow.evidence} {flow.leaves_device} {bool(flow.lead or flow.unchecked)}"
    if step.declaration is not None:
        yield f"{report.declarations[step.declaration].play} {report.declarations[step.declaration].practice}"


def _still_holds(entry: Waiver | Decision, finding: Finding, report: Report) -> bool:
    """A dismissal is of a finding no graver than the one seen."""
    if entry.evidence is None:
        return True
    (seen, digest), now = entry.evidence.split("/"), evidence_of(finding, report)
    return now.endswith(digest) and (isinstance(entry, Decision) or finding.severity.rank <= Severity(seen).rank)


def decided(report: Report, review: Review, today: datetime.date) -> Report:
    """A waiver holds through its last day, and goes before a confirmation. Waived findings stay in the report."""
    if not (review.waivers or review.decisions):
        return report
    notices: list[Notice] = []
    findings = ranked(_decided(one, report, review, today, notices) for one in report.findings)
    known = {one.id for one in (*findings, *report.cleared_by_llm, *report.cleared_by_corrections)}
    known |= {one.finding for one in report.contests}
    for unused in dict.fromkeys(one.finding for one in review.waivers if one.app and one.finding not in known):
        message = f"the waiver of {unused} matches no finding of this release"
        notices.append(Notice(code="waiver-unused", message=message))
    waived = {one.finding for one in review.waivers if today <= (one.expires or today)}
    waived -= {one.id for one in findings if not one.waiver}
    cleared = tuple(one for one in report.cleared_by_llm if one.id not in waived)
    corrected = tuple(
        found.model_copy(update={"decisions": tuple(one for one in review.decisions if one.finding == found.id)})
        for found in report.cleared_by_corrections
    )
    lists = {"findings": findings, "cleared_by_llm": cleared, "cleared_by_corrections": corrected}
    return report.model_copy(update={**lists, "warnings": (*report.warnings, *dict.fromkeys(notices))})


def _decided(finding: Finding, report: Report, review: Review, today: datetime.date, notices: list[Notice]) -> Finding:
    waivers = [one for one in review.waivers if one.finding == finding.id]
    decisions = [one for one in review.decisions if one.finding == finding.id]
    current = [one for one in waivers if today <= (one.expires or today)]
    waiver = next((one for one in reversed(current) if _still_holds(one, finding, report)), None)
    held = tuple(one for one in decisions if _still_holds(one, finding, report))
    is_confirmed = any(one.confirmed for one in held)
    for one in (one for one in waivers if not waiver and one not in current):
        notices.append(Notice(code="waiver-expired", message=f"the waiver of {one.finding} expired on {one.expires}"))
    if not (waiver or is_confirmed) and (current or len(held) < len(decisions)):
        message = f"the {'dismissal' if current else 'confirmation'} of {finding.id} has lapsed: its evidence changed"
        notices.append(Notice(code=LAPSED, message=message))
    status = Status.WAIVED if waiver else Status.OPEN if is_confirmed else finding.status
    return finding.model_copy(update={"status": status, "waiver": waiver, "decisions": held})
