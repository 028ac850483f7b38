"""A language model's reading, or a person's, is held against the default engine's, so that it hides nothing."""

from smallprint.facts.base import Notice
from smallprint.facts.finding import Finding, Status
from smallprint.facts.report import Report
from smallprint.facts.review import CLEARED
from smallprint.reasoning.findings import ranked
from smallprint.reasoning.gate import open_findings
from smallprint.reasoning.proofs import correction_step, every_step, reason_step

_UNCONFIRMED = "This rests on the language model's reading: the default engine does not raise it"
_MILDER = "The default engine's reading makes this less serious"


def of_a_model(report: Report, by_default: Report) -> Report:
    """A finding stays open only if the default engine has it open too, and is no more severe than there."""
    others = open_findings(by_default)
    findings = ranked(_checked(finding, others.get(finding.id)) for finding in report.findings)
    lead = "the language model's reading closes or lowers findings that still fail a gate (`--engine model` shows them)"
    cleared, warnings = _cleared(report, by_default, "llm-cleared", lead)
    return report.model_copy(update={"findings": findings, "cleared_by_llm": cleared, "warnings": warnings})


def of_a_person(report: Report, uncorrected: Report) -> Report:
    """A finding that the corrections raise or change says so, and its proof shows those that bear on it."""
    before = {one.id: (one.severity, one.status) for one in uncorrected.findings}
    findings = tuple(
        one if before.get(one.id) == (one.severity, one.status) else _explained(one, report, uncorrected)
        for one in report.findings
    )
    lead = "a reviewer's corrections close or lower findings that were open"
    cleared, warnings = _cleared(report, uncorrected, CLEARED, lead)
    return report.model_copy(update={"findings": findings, "cleared_by_corrections": cleared, "warnings": warnings})


def _checked(finding: Finding, other: Finding | None) -> Finding:
    if finding.status is not Status.OPEN or (other and other.severity.rank >= finding.severity.rank):
        return finding
    change = {"severity": other.severity} if other else {"status": Status.NEEDS_REVIEW}
    proof = (*finding.proof, reason_step(_MILDER if other else _UNCONFIRMED))
    return finding.model_copy(update={**change, "proof": proof})


def _explained(finding: Finding, report: Report, uncorrected: Report) -> Finding:
    assert report.document
    finding = finding.model_copy(update={"message": f"{finding.message} This rests on a reviewer's correction."})
    types, claims = set(finding.data.play if finding.data else ()), (*uncorrected.claims, *report.claims)
    about = (one for one in claims if types & {*one.data.play, *one.data.implies})
    bearing = {statement for one in about for statement in (one.statement, *one.context)}
    held = [one for one in report.corrections if one.statements]
    quoted = {step.claim for step in every_step(finding.proof)}
    if any(one.corrected_by and one.id in quoted for one in report.claims):
        return finding
    relevant = [one for one in held if not bearing.isdisjoint(one.statements)] or held
    steps = (correction_step(report.document, one) for one in relevant)
    return finding.model_copy(update={"proof": (*finding.proof, *steps)})


def _cleared(report: Report, other: Report, code: str, lead: str) -> tuple[tuple[Finding, ...], tuple[Notice, ...]]:
    """The findings, without their proofs, whose ids are those of the other report; and the warnings, with theirs."""
    ranks = {name: one.severity.rank for name, one in open_findings(report).items()}
    gone = [one for one in open_findings(other).values() if one.severity.rank > ranks.get(one.id, -1)]
    listed = ", ".join(f"{one.id} ({one.severity} {one.rule})" for one in gone)
    notices = [Notice(code=code, message=f"{lead}: {listed}")] if gone else []
    return tuple(one.model_copy(update={"proof": ()}) for one in gone), (*report.warnings, *notices)
