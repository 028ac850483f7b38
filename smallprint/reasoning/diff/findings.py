"""Findings new, fixed and unchanged, matched by id."""

from collections.abc import Iterator

from smallprint.facts.change import Change, ChangeKind, FindingChanges
from smallprint.facts.finding import VERDICT_RULES, Finding, Severity, Status, StepKind
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.reasoning.diff.changes import one_sided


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
    for is_new, word, found in ((True, "New", findings.new), (False, "Fixed", findings.fixed)):
        for one in found:
            message = f"{word} {one.rule}{' (contested)' * one.contested}: {one.message}"
            importance = one.severity if is_new and one.status is Status.OPEN else Severity.LOW
            evidence = (step.quote or step.text for step in one.proof)
            about = {"data": [one.data] if one.data else [], "entity": one.entity, "finding": one.id}
            yield one_sided(ChangeKind.FINDING, is_new, message, evidence, importance=importance, **about)
