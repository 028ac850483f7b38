"""The label rows and policy sentences that would clear a report's open omissions."""

from collections import defaultdict
from collections.abc import Iterator

from smallprint.facts.claim import Action, Claim, Party, Scope
from smallprint.facts.finding import VERDICT_RULES, Finding, Rule, Status
from smallprint.facts.flow import Flow
from smallprint.facts.label import Practice
from smallprint.facts.report import Relation, Report
from smallprint.facts.suggestion import DraftSentence, NeededRow
from smallprint.kg.recipients import is_independent
from smallprint.kg.vocabulary import (
    APPROXIMATE,
    PRECISE,
    concept_name,
    in_form_order,
    listed,
    play_ids,
    play_ref,
)
from smallprint.ontology import load_ontology
from smallprint.ontology.sdks import load_catalogue

LABEL_RULES = (Rule.UNDECLARED_FLOW, Rule.NAMED_SDK_NOT_IN_LABEL, Rule.POLICY_NOT_IN_LABEL)


def label_rows_needed(report: Report) -> tuple[NeededRow, ...]:
    purposes: dict[tuple[str, Practice], set[str]] = defaultdict(set)
    findings: dict[tuple[str, Practice], list[str]] = defaultdict(list)
    for finding in report.findings:
        if finding.rule in LABEL_RULES and finding.status is Status.OPEN:
            for play, practice in _rows(finding, report):
                purposes[play, practice].update(_purposes(finding, play, report))
                findings[play, practice].append(finding.id)
    return tuple(
        NeededRow(
            play=play,
            practice=practice,
            purposes=in_form_order(purposes[play, practice]),
            findings=tuple(findings[play, practice]),
        )
        for play in in_form_order(play for play, _ in purposes)
        for practice in Practice
        if (play, practice) in purposes
    )


def _rows(finding: Finding, report: Report) -> Iterator[tuple[str, Practice]]:
    plays = finding.data.play if finding.data else ()
    if finding.data and finding.data.concept == "location":
        plays = tuple(play for play in plays if play != PRECISE) or (APPROXIMATE,)  # either matches bare "location"
    practices = {finding.practice or Practice.COLLECT}
    sharing = [claim for claim in _claims(finding, report) if claim.party is Party.THIRD]
    recipients = [finding.entity.concept] if finding.entity else [claim.entity.concept for claim in sharing]
    if any(map(is_independent, recipients)) or any(claim.action is Action.SELL for claim in sharing):
        practices.add(Practice.SHARE)
    return ((play, practice) for play in plays for practice in practices)


def _purposes(finding: Finding, play: str, report: Report) -> Iterator[str]:
    """What the SDK's maker, or the policy's own sentence, gives as the reason. Nothing is guessed."""
    for flow in _flows(finding, report):
        yield from (purpose for concept in flow.purposes for purpose in play_ids(concept))
    for claim in _claims(finding, report):
        yield from (one for purpose in claim.purposes if purpose.scope is Scope.LOCAL for one in purpose.play)
    if finding.entity and (sdk := load_catalogue().sdks.get(finding.entity.concept or "")):
        collected = [row for row in sdk.collects if play in play_ids(row.data)]
        yield from (purpose for row in collected for concept in row.purposes for purpose in play_ids(concept))


def policy_sentences_needed(report: Report) -> tuple[DraftSentence, ...]:
    """One sentence for each party and set of purposes."""
    findings: dict[Flow, list[str]] = defaultdict(list)
    for finding in report.findings:
        if finding.rule in VERDICT_RULES and finding.status is not Status.WAIVED:
            # Nobody can be named for unknown code, so no sentence would be true of it.
            for flow in (flow for flow in _flows(finding, report) if flow.party is not Party.UNKNOWN):
                findings[flow].append(finding.id)
    alike: dict[tuple[str, tuple[str, ...]], list[Flow]] = defaultdict(list)
    for flow in sorted(findings, key=lambda flow: flow.id):
        alike[_opening(flow), in_form_order(play for one in flow.purposes for play in play_ids(one))].append(flow)
    return tuple(
        DraftSentence(
            text=_sentence(opening, flows, purposes),
            findings=tuple(dict.fromkeys(finding for flow in flows for finding in findings[flow])),
            replaces=_denials(flows, report),
        )
        for (opening, purposes), flows in alike.items()
    )


def _flows(finding: Finding, report: Report) -> list[Flow]:
    return [report.flows[index] for index in sorted({step.flow for step in finding.proof if step.flow is not None})]


def _claims(finding: Finding, report: Report) -> list[Claim]:
    """The policy's own words for a practice that the label lacks."""
    steps = finding.proof if finding.rule is Rule.POLICY_NOT_IN_LABEL else ()
    return [report.claims[step.claim] for step in steps if step.claim is not None]


def _opening(flow: Flow) -> str:
    if flow.party is Party.THIRD:
        return f"Our app includes {flow.sdk_name}, which collects"
    return "We collect" if flow.leaves_device else "Our app accesses"


def _sentence(opening: str, flows: list[Flow], purposes: tuple[str, ...]) -> str:
    data = listed((_wording(flow.data.concept) for flow in flows), most=len(flows))
    reasons = listed((concept_name(play_ref(purpose).concept) for purpose in purposes), most=len(purposes))
    return f"{opening} your {data}{f' for {reasons}' if reasons else ''}."


def _wording(concept: str | None) -> str:
    """A label such as "city or country" offers a choice, where a policy must commit to a phrase."""
    label = concept_name(concept)
    return load_ontology()[concept].phrases[0] if concept and " or " in label else label


def _denials(flows: list[Flow], report: Report) -> tuple[str, ...]:
    ids = {flow.id for flow in flows}
    edges = [edge for edge in report.inferences if edge.relation is Relation.DENIED_BY and edge.flow in ids]
    return tuple(dict.fromkeys(report.claims[edge.claim].sentence for edge in edges if edge.claim is not None))
