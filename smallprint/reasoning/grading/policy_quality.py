"""Notes on the policy as a document, and the lack of one."""

from collections.abc import Iterator, Sequence

from smallprint.facts.claim import Topic
from smallprint.facts.document import SectionPractice
from smallprint.facts.finding import Finding, Rule
from smallprint.facts.release import InputKind
from smallprint.kg.release_graph import newest_inputs
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, finding, grouped
from smallprint.reasoning.grading.caveats import not_a_policy
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import (
    MOST_SENTENCES,
    NO_POLICY,
    declaration_step,
    reason_step,
    silence_step,
    statement_step,
)

_SILENCES = {
    "app-not-covered": "No statement speaks of an app",
    "no-contact": "No statement gives an address or a form",
    "no-retention": "No statement speaks of retention or deletion",
}
_INPUTS = {InputKind.POLICY: "policy", InputKind.APK: "build", InputKind.LABEL: "label"}


def missing(case: Case, _: Sequence[Row]) -> Iterator[Finding]:
    rows = case.label.declarations if case.has_label else ()
    yield finding(Rule.MISSING_POLICY, {}, [NO_POLICY, *map(declaration_step, rows)])


def notes(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    policy = case.policy
    for (kind,), matches in grouped(rows, "kind"):
        if kind == "template-blank":
            blanks = [statement_step(policy.document, row["statement"], "A blank is left") for row in matches]
            yield finding(Rule.POLICY_QUALITY, {}, blanks[:MOST_SENTENCES], kind=kind)
        elif kind == "dates-apart":
            dated = newest_inputs(case.release.inputs)
            (old_date, old, _), (new_date, new, _) = dated[0], dated[-1]
            words = {"old": _INPUTS[old], "old_date": old_date, "new": _INPUTS[new], "new_date": new_date}
            proof = [reason_step(f"{name} is dated {date}") for date, _, name in dated]
            yield finding(Rule.POLICY_QUALITY, words, proof, kind=kind)
        else:
            caveats = [*not_a_policy(policy), *_touched_on(kind, policy)]
            yield finding(Rule.POLICY_QUALITY, {}, [silence_step(_SILENCES[kind])], caveats, kind=kind)


def _touched_on(kind: str, policy: PolicyIndex) -> Iterator[Caveat]:
    """A saved text has lost its links, and terms on retention come in many wordings."""
    near = {
        "no-retention": [one.id for one in policy.document.statements if one.practice is SectionPractice.RETENTION],
        "no-contact": [remark.statement for remark in policy.remarks(Topic.CONTACT_HINT)],
    }
    for statement in near.get(kind, [])[:1]:
        text = f"The nearest sentence touches on {kind.removeprefix('no-')}"
        yield Caveat(text, needs_review=True, evidence=(statement_step(policy.document, statement),))
