"""The policy's word on deletion and encryption against the label's."""

from collections.abc import Iterator, Sequence

from smallprint.facts.finding import Finding, Rule
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import MOST_SENTENCES, label_step, statement_step

_PROMISES = {
    Rule.DELETION_MISMATCH: ("users can have their data deleted", "users cannot have their data deleted"),
    Rule.ENCRYPTION_MISMATCH: ("data is encrypted in transit", "data is not encrypted in transit"),
}


def mismatch(rule: Rule, case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    yes, no = _PROMISES[rule]
    in_label, in_policy = (yes, no) if rows[0]["denied"] else (no, yes)
    said = f"The policy says that {in_policy}"
    proof = [statement_step(case.policy.document, row["statement"], said) for row in rows[:MOST_SENTENCES]]
    form = "denied" if rows[0]["denied"] else None
    caveats = [Caveat("Such a denial is rare, and is often misread", needs_review=True)] if form else []
    yield finding(rule, {}, [*proof, label_step(f"The label says that {in_label}")], caveats, form=form)
