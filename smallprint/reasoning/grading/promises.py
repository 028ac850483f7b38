"""The policy's word on deletion and encryption against the label's."""

from collections.abc import Iterator
from dataclasses import dataclass

from smallprint.facts.claim import Topic
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Label
from smallprint.reasoning.findings import finding
from smallprint.reasoning.proofs import MOST_SENTENCES, label_step, statement_step
from smallprint.reasoning.reading import PolicyReading


@dataclass(frozen=True, slots=True)
class Promise:
    rule: Rule
    topic: Topic
    yes: str
    no: str


DELETION = Promise(
    Rule.DELETION_MISMATCH, Topic.DELETION, "users can have their data deleted", "users cannot have their data deleted"
)
ENCRYPTION = Promise(
    Rule.ENCRYPTION_MISMATCH, Topic.ENCRYPTION, "data is encrypted in transit", "data is not encrypted in transit"
)


def check(policy: PolicyReading, label: Label) -> Iterator[Finding]:
    if not label.declarations:
        return  # with no data there is nothing to delete or encrypt
    for promise, answer in ((DELETION, label.summary.deletable), (ENCRYPTION, label.summary.encrypted)):
        if answer is None:
            continue
        opposed = policy.remarks(promise.topic, negated=answer)
        # "Some records cannot be deleted" is an exception to a promise, and no refusal.
        if not opposed or (answer and policy.remarks(promise.topic)):
            continue
        in_label, in_policy = (promise.yes, promise.no) if answer else (promise.no, promise.yes)
        suspect = "policy" if answer else "label"
        yield finding(
            promise.rule,
            Severity.MEDIUM,
            message=f"The policy says that {in_policy}, and the label says that {in_label}.",
            fix=f"The {suspect} is probably the wrong one: if {promise.yes}, say so there; if not, correct the other.",
            group=f"Policy and label disagree on {promise.topic}",
            proof=[
                *(
                    statement_step(policy.document, remark.statement, f"The policy says that {in_policy}")
                    for remark in opposed[:MOST_SENTENCES]
                ),
                label_step(f"The label says that {in_label}"),
            ],
        )
