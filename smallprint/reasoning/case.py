"""A release under one reading standard: its facts, and what the inferences and rules found in their graph."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from smallprint.facts.finding import Rule, Step
from smallprint.facts.flow import Flow, Verdict
from smallprint.facts.label import Declaration, Label, LabelState
from smallprint.facts.release import Release
from smallprint.facts.report import Exemption, Report
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import Recipient, flow_recipient
from smallprint.ontology.play import play_types
from smallprint.queries.rule_runner import Inferred, Premises, Row
from smallprint.reasoning.disclosures import Disclosure, disclosure_of
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import flow_steps

# A flow has the verdict of the first of these that matches it, and is clear if none does.
_VERDICTS = {
    Rule.AMBIGUOUS_FLOW: Verdict.AMBIGUOUS,
    Rule.DENIED_FLOW: Verdict.INCORRECT,
    Rule.UNDISCLOSED_FLOW: Verdict.OMITTED,
    Rule.VAGUE_FLOW: Verdict.VAGUE,
}


class Case:
    """`policy` and `label` may be asked for only by a rule whose header needs them."""

    def __init__(
        self, release: Release, facts: Report, policy: PolicyIndex | None, premises: Premises, rules: Iterable[Rule]
    ) -> None:
        self.release, self.facts = release, facts
        self.has_policy = policy is not None
        self._policy = policy
        self.inferred: Mapping[str, Sequence[Inferred]] = premises.infer()
        self.rows: Mapping[Rule, Sequence[Row]] = {rule: premises.rows(rule) for rule in rules}
        self.exemptions = {claim: Exemption(name) for claim, name in self.inferred["exemption"]}
        self.reasons: dict[str, list[str]] = defaultdict(list)  # by Play type, why a mismatch is no finding

    @property
    def policy(self) -> PolicyIndex:
        assert self._policy
        return self._policy

    @property
    def has_label(self) -> bool:
        return self.release.label is not None and self.release.label.summary.state is not LabelState.UNAVAILABLE

    @property
    def label(self) -> Label:
        assert self.release.label
        return self.release.label

    @cached_property
    def disclosures(self) -> Mapping[str, Disclosure]:
        return {play: disclosure_of(play, self.policy) for play in play_types()} if self.has_policy else {}

    def recipient(self, flow: Flow) -> Recipient:
        return flow_recipient(flow, self.facts.sdks)

    def flows(self, rows: Iterable[Row], column: str = "flow") -> list[Flow]:
        return [self.facts.flows[row[column]] for row in rows]

    def flow_steps(self, *flows: Flow) -> list[Step]:
        return [step for flow in flows for step in flow_steps(flow, self.recipient(flow), self.facts.sdks)]

    def verdict(self, flow: Flow) -> Verdict | None:
        if Rule.UNDISCLOSED_FLOW not in self.rows:
            return None
        matched = (rule for rule in _VERDICTS if any(row["flow"] == flow.id for row in self.rows.get(rule, ())))
        return next((_VERDICTS[rule] for rule in matched), Verdict.CLEAR)

    def claims(self, inference: str, flow: Flow) -> list[ClaimReading]:
        """Those that `disclosed-by` or `denied-by` tied to a flow."""
        return [self.policy.readings[claim] for one, claim in self.inferred[inference] if one == flow.id]

    def declaring(self, flow: Flow) -> list[Declaration]:
        return [self.label.declarations[row] for one, row in self.inferred["declared-by"] if one == flow.id]

    def excuse(self, plays: Iterable[str], reason: str) -> None:
        for play in plays:
            self.reasons[play].append(reason)
