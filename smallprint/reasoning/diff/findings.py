"""Findings new, fixed and unchanged, matched by id."""

from collections.abc import Iterator

from smallprint.facts.change import Change, ChangeKind, Direction, FindingChanges
from smallprint.facts.finding import VERDICT_RULES, Finding, Severity, Status, StepKind
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.reasoning.diff.shared import first_few


def sort_findings(old: Report, new: Report, is_same: bool) -> FindingChanges:
    """Where the inputs say the same, a finding that only one side has is the reader's, and neither new nor fixed."""
    before = {finding.id for finding in old.findings}
    after = {finding.id for finding in new.findings}
    one_sided = [finding for finding in (*new.findings, *old.findings) if finding.id not in before & after]
    compared = [finding for finding in one_sided if not is_same and _both_were_checked(finding, old, new)]
    appeared = [finding for finding in compared if finding.id in after]
    vanished = [finding for finding in compared if finding.id in before]
    rejudged = {(finding.data, finding.entity) for finding in appeared if finding.rule in VERDICT_RULES}
    replaced = [one for one in vanished if one.rule in VERDICT_RULES and (one.data, one.entity) in rejudged]
    return FindingChanges(
        new=tuple(appeared),
        fixed=tuple(finding for finding in vanished if finding not in replaced),
        replaced=tuple(replaced),
        unchanged=tuple(finding for finding in new.findings if finding.id in before),
        not_compared=tuple(finding for finding in one_sided if finding not in compared),
    )


def _both_were_checked(finding: Finding, old: Report, new: Report) -> bool:
    needs = {InputKind.LABEL for step in finding.proof if step.kind is StepKind.LABEL}
    needs |= {InputKind.APK for step in finding.proof if step.flow is not None and step.kind is not StepKind.PERSON}
    skipped = {check.rule for check in (*old.checks_not_run, *new.checks_not_run)}
    return finding.rule not in skipped and needs <= old.accounts & new.accounts


def finding_changes(findings: FindingChanges) -> Iterator[Change]:
    for finding in findings.new:
        yield _change(finding, Direction.ADDED)
    for finding in findings.fixed:
        yield _change(finding, Direction.REMOVED)


def _change(finding: Finding, direction: Direction) -> Change:
    is_new = direction is Direction.ADDED
    evidence = first_few(step.quote or step.text for step in finding.proof)
    return Change(
        kind=ChangeKind.FINDING,
        change=direction,
        importance=finding.severity if is_new and finding.status is Status.OPEN else Severity.LOW,
        message=f"{'New' if is_new else 'Fixed'} {finding.rule}{' (contested)' * finding.contested}: {finding.message}",
        data=(finding.data,) if finding.data else (),
        entity=finding.entity,
        finding=finding.id,
        old=() if is_new else evidence,
        new=evidence if is_new else (),
    )
