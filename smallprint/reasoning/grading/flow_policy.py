"""Code against policy: undisclosed, denied, ambiguous and vague flows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Action, Mention, Party
from smallprint.facts.finding import Finding, Rule, Severity, Step, StepKind
from smallprint.facts.flow import Build, Flow, Verdict
from smallprint.kg.recipients import Recipient, company_of, entity_name
from smallprint.kg.vocabulary import concept_name, in_form_order, is_sensitive, listed, sentence_case
from smallprint.reasoning import nearest
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import (
    MOST_SENTENCES,
    claim_step,
    definition_steps,
    flow_phrase,
    flow_steps,
    ontology_steps,
    paraphrase,
    silence_step,
    statement_step,
)
from smallprint.reasoning.reading import PolicyReading, Reading
from smallprint.reasoning.verdicts import Judgement, Match, data_link, entity_link
from smallprint.reasoning.weighing import evidence_caveats, is_offline, omission_severity


def check(judgements: Sequence[Judgement], policy: PolicyReading, build: Build) -> Iterator[Finding]:
    data_unstated: dict[Recipient, list[Flow]] = defaultdict(list)
    for judgement in judgements:
        match judgement.verdict:
            case Verdict.OMITTED if _naming_the_sdk_will_do(judgement, policy):
                data_unstated[judgement.recipient].append(judgement.flow)
            case Verdict.OMITTED:
                yield _undisclosed(judgement, policy, build)
            case Verdict.INCORRECT | Verdict.AMBIGUOUS:
                yield _denied(judgement, policy, build)
            case Verdict.VAGUE:
                yield _vague(judgement, policy, build)
    for recipient, flows in data_unstated.items():
        yield _named_without_data(recipient, flows, policy, build)


def _naming_the_sdk_will_do(judgement: Judgement, policy: PolicyReading) -> bool:
    """A reader who is told of an SDK can expect its everyday data, but not the sensitive kind."""
    return bool(_naming(judgement.recipient, policy)) and not is_sensitive(judgement.flow.data.concept)


def _naming(recipient: Recipient, policy: PolicyReading) -> Mention | None:
    """Where the policy names the SDK. For a service provider its maker, or another of their products, will do."""
    named = policy.recipients_in_use
    if recipient.concept in named:
        return named[recipient.concept]
    if recipient.is_service_provider and recipient.company:
        return next((mention for name, mention in named.items() if company_of(name) == recipient.company), None)
    return None


def _named_without_data(recipient: Recipient, flows: list[Flow], policy: PolicyReading, build: Build) -> Finding:
    mention = _naming(recipient, policy)
    assert mention
    named = entity_name(mention.concept)
    data = listed(concept_name(flow.data.concept) for flow in flows)
    return finding(
        Rule.UNDISCLOSED_FLOW,
        Severity.LOW,
        kind="sdk-named",
        data=ConceptRef(concept=None, play=in_form_order(play for flow in flows for play in flow.data.play)),
        entity=recipient.ref,
        message=f"The policy names {named}, but does not say that {recipient.name} gets {data}.",
        fix=f"Where the policy names {named}, add that {recipient.name} gets {data}.",
        group="The policy names SDKs without saying what they collect",
        proof=[
            *(step for flow in flows for step in flow_steps(flow, recipient, build)),
            statement_step(policy.document, mention.statement, f'The policy names "{mention.text}", but not this data'),
        ],
    )


def _undisclosed(judgement: Judgement, policy: PolicyReading, build: Build) -> Finding:
    flow, recipient = judgement.flow, judgement.recipient
    data = concept_name(flow.data.concept)
    return finding(
        Rule.UNDISCLOSED_FLOW,
        omission_severity(flow, recipient),
        data=flow.data,
        entity=recipient.ref,
        message=f"{sentence_case(flow_phrase(flow, recipient))}, and the policy does not say so.",
        fix=f"Say in the policy that {_disclosure(flow, recipient)}, or {_removal(recipient)}.",
        group=f"The policy omits what {_who(recipient)} {'collects' if flow.leaves_device else 'reads'}",
        proof=[*flow_steps(flow, recipient, build), silence_step(f"No statement gives {data} to {recipient.name}")],
        caveats=[*_shortfalls(flow, recipient, policy), *evidence_caveats(flow, recipient)],
    )


def _shortfalls(flow: Flow, recipient: Recipient, policy: PolicyReading) -> Iterator[Caveat]:
    """The nearest sentence, trying the closest kinds of miss first."""
    concept, plays = flow.data.concept, flow.data.play
    if not is_sensitive(concept) and (maker := policy.recipients_in_use.get(recipient.company or "")):
        sentence = statement_step(policy.document, maker.statement, f'The policy names "{maker.text}"')
        yield Caveat(f"The policy names the maker of {recipient.name}", Severity.MEDIUM, evidence=(sentence,))
    addressed = [
        reading for reading in policy.affirmed if recipient.party is Party.UNKNOWN or entity_link(reading, recipient)
    ]
    siblings = (one for one in addressed if set(plays) & set(one.claim.data.play) and not one.stays_on_device)
    if sibling := next(siblings, None):
        why = f'names "{sibling.claim.data.text}", which Play counts as the same type but is not this data'
        yield nearest.near_miss(policy, sibling, why, Severity.MEDIUM if is_sensitive(concept) else Severity.LOW)
    elif wrong_party := _told_of_someone_else(flow, recipient, policy):
        yield wrong_party
    elif suggestive := [one for one in addressed if set(plays) & set(one.claim.data.implies)]:
        yield nearest.implied(policy, suggestive, concept)
    elif caveat := nearest.unread(policy, concept, plays):
        yield caveat
    elif recipient.party is Party.THIRD:
        # A word on the data excuses no SDK: the sentence must be about some recipient.
        to_others = [reading for reading in policy.affirmed if reading.claim.party is Party.THIRD]
        yield from filter(None, [nearest.closest_term(policy, addressed or to_others, concept)])
    elif caveat := nearest.fallback(policy, concept, plays):
        yield caveat


def _told_of_someone_else(flow: Flow, recipient: Recipient, policy: PolicyReading) -> Caveat | None:
    readings = [reading for reading in policy.affirmed if data_link(reading, flow)]
    reading = min(readings, key=lambda one: (one.stays_on_device, one.claim.party is Party.FIRST), default=None)
    if reading is None:
        return None
    claim = reading.claim
    if reading.stays_on_device:
        return nearest.near_miss(policy, reading, "tells of access, but not that the data leaves the device")
    if claim.party is Party.THIRD:
        why = f'gives this data to "{claim.entity.text}", which is not known to include {recipient.name}'
        if claim.entity.concept is None and claim.entity.text.islower():  # a description, not a name
            return replace(nearest.near_miss(policy, reading, why, Severity.MEDIUM), needs_review=True)
        return nearest.near_miss(policy, reading, why)
    if recipient.is_service_provider:
        why = f"has the developer collect this data, but not that {recipient.name} does so as a service provider"
        return nearest.near_miss(policy, reading, why, Severity.LOW)
    return nearest.near_miss(policy, reading, f"speaks for the developer alone, and not for {recipient.name}")


def _denied(judgement: Judgement, policy: PolicyReading, build: Build) -> Finding:
    flow, recipient, denial = judgement.flow, judgement.recipient, judgement.denials[0].reading.claim
    said = f"{sentence_case(flow_phrase(flow, recipient))}, but the policy"
    if judgement.verdict is Verdict.AMBIGUOUS:
        rule, severity = Rule.AMBIGUOUS_FLOW, Severity.MEDIUM
        message = f"{said} both says so and says that {paraphrase(denial)}."
        fix = f"Narrow the policy's denial so that it leaves out {concept_name(flow.data.concept)}."
        group = f"The policy both admits and denies what {_who(recipient)} gets"
    else:
        rule, severity = Rule.DENIED_FLOW, Severity.HIGH
        message = f"{said} says that {paraphrase(denial)}."
        fix = f"Correct the policy to say that {_disclosure(flow, recipient)}, or {_removal(recipient)}."
        group = f"The policy denies what {_who(recipient)} gets"
    return finding(
        rule,
        severity,
        data=flow.data,
        entity=recipient.ref,
        message=message,
        fix=fix,
        group=group,
        proof=[
            *flow_steps(flow, recipient, build),
            *match_steps(policy, judgement.denials),
            *match_steps(policy, judgement.disclosures[:1]),
        ],
        caveats=_denial_caveats(judgement, policy, build),
    )


def _denial_caveats(judgement: Judgement, policy: PolicyReading, build: Build) -> Iterator[Caveat]:
    flow, recipient = judgement.flow, judgement.recipient
    denials = [match.reading for match in judgement.denials]
    if not any(denial.claim.action is Action.ACCESS for denial in denials) or recipient.party is Party.UNKNOWN:
        yield from evidence_caveats(flow, recipient)
        if not flow.leaves_device and (sign := _sign_of_staying(denials, policy, build)):
            yield Caveat(
                f"The denial holds if the data stays on the device, and {sign}", Severity.LOW, needs_review=True
            )
    if recipient.is_service_provider and all(denial.claim.action is Action.SHARE for denial in denials):
        yield Caveat(
            f"{recipient.name} is a service provider, which the policy may not count as sharing", Severity.MEDIUM
        )
    if policy.collects_much and all(one.is_general and one.claim.party is Party.FIRST for one in denials):
        yield Caveat("The policy lists much that it collects, so the denial may be of one feature", Severity.MEDIUM)
    if not flow.data.play:
        yield Caveat("Play's form has no type for this data", Severity.MEDIUM)


def _sign_of_staying(denials: list[Reading], policy: PolicyReading, build: Build) -> str | None:
    if is_offline(build):
        return "the app lacks the INTERNET permission"
    if any(one.is_kept_locally for one in policy.affirmed):
        return "the policy tells of data that does"
    return "it does not name this data" if all(denial.is_general for denial in denials) else None


def _vague(judgement: Judgement, policy: PolicyReading, build: Build) -> Finding:
    flow, recipient, best = judgement.flow, judgement.recipient, judgement.disclosures[0]
    return finding(
        Rule.VAGUE_FLOW,
        Severity.LOW,
        data=flow.data,
        entity=recipient.ref,
        message=(
            f"{sentence_case(flow_phrase(flow, recipient))}, "
            f"and the policy says only that {paraphrase(best.reading.claim)}."
        ),
        fix=f"Say in the policy that {_disclosure(flow, recipient)}.",
        group=f"The policy is vague about what {_who(recipient)} gets",
        proof=[*flow_steps(flow, recipient, build), *match_steps(policy, [best])],
    )


def match_steps(policy: PolicyReading, matches: Sequence[Match]) -> list[Step]:
    """Each sentence, with the definitions and ontology steps that lead from its terms to the flow."""
    steps: dict[int, Step] = {}
    for match in matches:
        reading = match.reading
        if reading.claim.statement in steps or len(steps) == MOST_SENTENCES:
            continue
        links = []
        for link, senses in ((match.data, reading.data), (match.entity, reading.entities)):
            links += definition_steps(policy.document, senses.get(link.sense or "", ()))
            links += ontology_steps(link.chain)
            links += [Step(kind=StepKind.ONTOLOGY, text=link.note)] if link.note else []
        steps[reading.claim.statement] = claim_step(policy.document, reading.claim, *links)
    return list(steps.values())


def _who(recipient: Recipient) -> str:
    return "unknown code" if recipient.party is Party.UNKNOWN else recipient.name


def _disclosure(flow: Flow, recipient: Recipient) -> str:
    subject = recipient.name if recipient.party is Party.THIRD else "the app"
    return f"{subject} {'collects' if flow.leaves_device else 'reads'} the user's {concept_name(flow.data.concept)}"


def _removal(recipient: Recipient) -> str:
    return "switch that off or remove the SDK" if recipient.party is Party.THIRD else "remove the call"
