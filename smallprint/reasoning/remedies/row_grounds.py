"""The reasons that code and policy give for a row of the label."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from smallprint.facts.claim import Action, Claim, Party, Scope
from smallprint.facts.finding import Finding, Rule, Severity, Status
from smallprint.facts.flow import Flow, data_ref
from smallprint.facts.label import Practice
from smallprint.facts.report import Report
from smallprint.kg.claim_readings import readings_of
from smallprint.kg.recipients import flow_recipient, is_shared, purposes_of_entity, shared_rows
from smallprint.kg.vocabulary import ADVERTISING, DEVICE_ID, plays_of, sentence_case
from smallprint.ontology.sdks import load_catalogue
from smallprint.reasoning.grading.label_quality import AD_ID_PERMISSION, ADS_NOT_SHARED
from smallprint.reasoning.proofs import flow_phrase


@dataclass(frozen=True)
class Ground:
    play: str
    practice: Practice
    evidence: str
    purposes: tuple[str, ...] = ()
    is_firm: bool = True  # otherwise it gives only a question for a person
    is_likely: bool = True  # that question's default
    is_code: bool = False
    is_own: bool = False  # the developer's own use, as against an SDK's
    finding: str | None = None


@dataclass(frozen=True)
class LoosePurpose:
    """One that the policy gives for data at large, and that no row has."""

    purpose: str
    evidence: str


def from_code(report: Report) -> Iterator[Ground]:
    """`report` holds the build against the label so far, so that waivers and excuses count."""
    faults = {
        flow.id: finding
        for finding in report.findings
        if finding.rule is Rule.UNDECLARED_FLOW
        for flow in flows_in(finding, report)
    }
    declared = {row.play for row in report.declarations}
    for flow in (flow for flow in report.flows if flow.data.play):
        fault = faults.get(flow.id)
        waived = fault.practice or Practice.COLLECT if fault and fault.status is Status.WAIVED else None
        if waived is Practice.COLLECT or not (flow.leaves_device or fault):
            continue
        recipient, doubt = flow_recipient(flow, report.sdks), doubt_of(flow)
        note = doubt or flow.basis
        for practice in Practice if is_shared(flow, recipient) and not waived else [Practice.COLLECT]:
            yield Ground(
                next((play for play in flow.data.play if play in declared), flow.data.play[0]),
                practice,
                sentence_case(flow_phrase(flow, recipient)) + (f" ({note})" if note else ""),
                plays_of(flow.purposes),
                is_firm=doubt is None,
                is_likely=bool(flow.leaves_device),
                is_code=True,
                is_own=flow.party is not Party.THIRD,
                finding=fault.id if fault else None,
            )


def doubt_of(flow: Flow) -> str | None:
    if flow.lead:
        return flow.lead
    if flow.unchecked:
        return "by a catalogue entry that was not checked against its maker's own account"
    return None if flow.leaves_device else "it was not seen to be sent"


def from_findings(report: Report) -> Iterator[Ground | LoosePurpose]:
    for finding in (one for one in report.findings if one.status is not Status.WAIVED):
        if finding.rule is Rule.POLICY_NOT_IN_LABEL:
            yield from _described(finding, report)
        elif finding.rule is Rule.NAMED_SDK_NOT_IN_LABEL:
            yield from _named_sdk(finding)
        elif finding.rule is Rule.OVERSTATED_PURPOSE and finding.status is Status.OPEN:
            assert finding.data and finding.purpose
            play, purposes = finding.data.play[0], finding.purpose.play
            if finding.practice:
                yield Ground(play, finding.practice, _quote(finding), purposes, finding=finding.id)
            else:
                yield LoosePurpose(purposes[0], _quote(finding))
        elif finding.rule is Rule.LABEL_QUALITY and finding.kind == ADS_NOT_SHARED and finding.data:
            for play in finding.data.play:
                evidence = "It is collected for advertising, and nothing is shared"
                yield Ground(play, Practice.SHARE, evidence, (ADVERTISING,), is_firm=False, finding=finding.id)
        elif finding.rule is Rule.LABEL_QUALITY and finding.kind == AD_ID_PERMISSION:
            evidence = "The app holds the advertising ID permission"
            yield Ground(DEVICE_ID, Practice.COLLECT, evidence, is_firm=False, finding=finding.id)


def from_claims(report: Report, plays: Collection[str]) -> Iterator[Ground]:
    """The policy's own words and purposes for types that are already being drafted."""
    for reading in readings_of(report):
        claim = reading.claim
        if claim.negated or claim.action is Action.ACCESS or not reading.is_binding or claim.id in report.set_aside:
            continue
        for play in claim.data.play:
            if play in plays:
                evidence, is_own = says(claim.sentence), claim.party is Party.FIRST
                yield Ground(play, Practice.COLLECT, evidence, _claimed_purposes(claim), is_own=is_own)


def flows_in(finding: Finding, report: Report) -> list[Flow]:
    return [report.flows[index] for index in sorted({step.flow for step in finding.proof if step.flow is not None})]


def says(sentence: str) -> str:
    return f'The policy says: "{sentence}"'


def _described(finding: Finding, report: Report) -> Iterator[Ground]:
    assert finding.data and finding.practice
    is_open = finding.status is Status.OPEN
    for claim in (report.claims[step.claim] for step in finding.proof if step.claim is not None):
        yield Ground(
            finding.data.play[0],  # of bare location, the approximate
            finding.practice,
            says(claim.sentence),
            _claimed_purposes(claim),
            is_firm=is_open and finding.severity is not Severity.LOW,  # a low one may fall under an exemption
            is_likely=is_open,
            is_own=claim.party is Party.FIRST,
            finding=finding.id,
        )


def _named_sdk(finding: Finding) -> Iterator[Ground]:
    assert finding.entity and finding.entity.concept
    sdk = load_catalogue().sdks[finding.entity.concept]
    for row in sdk.collects:
        for play in data_ref(row.data, row.filed_as).play[:1]:
            for practice in Practice if row in shared_rows(sdk) else [Practice.COLLECT]:
                yield Ground(
                    play,
                    practice,
                    f"The policy names {sdk.name}, which collects this ({row.lead or sdk.basis})",
                    plays_of(row.purposes),
                    is_firm=finding.status is Status.OPEN and sdk.is_checked and not row.is_conditional,
                    is_likely=finding.severity is not Severity.LOW and not row.is_conditional,
                    finding=finding.id,
                )


def _claimed_purposes(claim: Claim) -> tuple[str, ...]:
    stated = [play for purpose in claim.purposes if purpose.scope is Scope.LOCAL for play in purpose.play]
    return tuple(dict.fromkeys(stated or sorted(purposes_of_entity(claim.entity.concept))))


def _quote(finding: Finding) -> str:
    return next((says(step.quote) for step in finding.proof if step.quote), finding.message)
