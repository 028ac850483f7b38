"""Notes on the policy as a document."""

from collections.abc import Iterable, Iterator, Sequence

from smallprint.facts.claim import Topic
from smallprint.facts.document import SectionPractice
from smallprint.facts.finding import Finding, Rule, Severity, Step
from smallprint.facts.release import Input, InputKind
from smallprint.reasoning import applicability
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import MOST_SENTENCES, reason_step, silence_step, statement_step
from smallprint.reasoning.reading import PolicyReading

FAR_APART_DAYS = 730


def check(policy: PolicyReading, inputs: Sequence[Input]) -> Iterator[Finding]:
    if blanks := policy.remarks(Topic.TEMPLATE_BLANK):
        steps = [statement_step(policy.document, one.statement, "A blank is left") for one in blanks[:MOST_SENTENCES]]
        message = "The policy still holds blanks of the template that it was made from."
        yield _note("template-blank", message, "Fill in or remove each blank.", *steps)
    if not policy.remarks(Topic.COVERS_APP):
        message = "The policy never says that it covers an app."
        fix = "Say in the policy that it applies to the app, by name, and describe what the app does with data."
        yield _note(
            "app-not-covered",
            message,
            fix,
            silence_step("No statement speaks of an app"),
            caveats=applicability.doubts(policy),
        )
    if not policy.remarks(Topic.CONTACT):
        message = "The policy gives no way to reach the developer about privacy."
        fix = "Add an email address or a contact form to the policy."
        silence = silence_step("No statement gives an address or a form")
        yield _note("no-contact", message, fix, silence, caveats=_unread(Topic.CONTACT, policy))
    topics = {remark.topic for remark in policy.policy.remarks}
    if topics.isdisjoint((Topic.RETENTION, Topic.DELETION)) and any(not one.stays_on_device for one in policy.affirmed):
        message = "The policy has data collected, but does not say how long it is kept or how to have it deleted."
        fix = "Add retention and deletion terms to the policy, which Play requires."
        silence = silence_step("No statement speaks of retention or deletion")
        yield _note("no-retention", message, fix, silence, caveats=_unread(Topic.RETENTION, policy))
    yield from _dates(inputs)


def _unread(topic: Topic, policy: PolicyReading) -> Iterator[Caveat]:
    """A saved text has lost its links, and terms on retention come in many wordings."""
    yield from applicability.doubts(policy)
    document = policy.document
    if topic is Topic.RETENTION:
        near = [one.id for one in document.statements if one.practice is SectionPractice.RETENTION]
    else:
        near = [remark.statement for remark in policy.remarks(Topic.CONTACT_HINT)]
    if near:
        evidence = (statement_step(document, near[0], "The policy says"),)
        yield Caveat(f"The nearest sentence touches on {topic}", needs_review=True, evidence=evidence)


def _dates(inputs: Sequence[Input]) -> Iterator[Finding]:
    """Of several files of one kind the newest counts."""
    dated = sorted((source.date, source.kind, source.name) for source in inputs if source.date)
    newest = sorted({kind: (date, kind, name) for date, kind, name in dated}.values())
    if len(newest) < 2 or (newest[-1][0] - newest[0][0]).days <= FAR_APART_DAYS:
        return
    words = {InputKind.POLICY: "policy", InputKind.APK: "build", InputKind.LABEL: "label"}
    (old_date, old, _), (new_date, new, _) = newest[0], newest[-1]
    yield _note(
        "dates-apart",
        f"The {words[old]} is dated {old_date} and the {words[new]} {new_date}, so they may be of different versions.",
        f"Check that the {words[old]} is the current one, and bring it up to date if it is.",
        *(reason_step(f"{name} is dated {date}") for date, _, name in newest),
    )


def _note(kind: str, message: str, fix: str, *proof: Step, caveats: Iterable[Caveat] = ()) -> Finding:
    group = "The policy falls short as a document"
    return finding(
        Rule.POLICY_QUALITY,
        Severity.LOW,
        kind=kind,
        message=message,
        fix=fix,
        group=group,
        proof=proof,
        caveats=caveats,
    )
