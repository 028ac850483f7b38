"""From the rows that each rule matched to findings: how serious, whether sure, and the proof."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce

from smallprint.facts.finding import Finding, Rule
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import lowered
from smallprint.reasoning.grading import (
    contradictions,
    flow_label,
    flow_policy,
    label_denials,
    label_policy,
    label_quality,
    named_sdks,
    policy_label,
    policy_quality,
    promises,
    purpose_gaps,
)
from smallprint.reasoning.grading.caveats import weak_evidence

_GRADERS: dict[Rule, Callable[[Case, Sequence[Row]], Iterator[Finding]]] = {
    Rule.UNDISCLOSED_FLOW: flow_policy.undisclosed,
    Rule.DENIED_FLOW: flow_policy.denied,
    Rule.AMBIGUOUS_FLOW: flow_policy.ambiguous,
    Rule.VAGUE_FLOW: flow_policy.vague,
    Rule.UNDECLARED_FLOW: flow_label.undeclared,
    Rule.LABEL_NOT_IN_POLICY: label_policy.omitted,
    Rule.POLICY_NOT_IN_LABEL: policy_label.undeclared,
    Rule.LABEL_DENIED_BY_POLICY: label_denials.denied,
    Rule.NAMED_SDK_NOT_IN_LABEL: named_sdks.undeclared,
    Rule.UNDERSTATED_PURPOSE: purpose_gaps.understated,
    Rule.OVERSTATED_PURPOSE: purpose_gaps.overstated,
    Rule.DILUTED_PURPOSE: purpose_gaps.diluted,
    Rule.CONTRADICTION: contradictions.contradicted,
    Rule.DELETION_MISMATCH: partial(promises.mismatch, Rule.DELETION_MISMATCH),
    Rule.ENCRYPTION_MISMATCH: partial(promises.mismatch, Rule.ENCRYPTION_MISMATCH),
    Rule.MISSING_POLICY: policy_quality.missing,
    Rule.POLICY_QUALITY: policy_quality.notes,
    Rule.LABEL_QUALITY: label_quality.faults,
}


def graded(case: Case) -> Iterator[Finding]:
    for found in (one for rule, rows in case.rows.items() if rows for one in _GRADERS[rule](case, rows)):
        doubts = [weak_evidence(case.facts.flows[step.flow]) for step in found.proof if step.flow is not None]
        yield reduce(lowered, filter(None, dict.fromkeys(doubts)), found) if all(doubts) else found
