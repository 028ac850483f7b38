"""Code against policy: undisclosed, denied, ambiguous and vague flows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Action, Mention, Party, Place
from smallprint.facts.finding import Finding, Rule, Severity, Step, StepKind
from smallprint.facts.flow import Evidence, Flow, Verdict
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import Recipient, entity_name
from smallprint.kg.vocabulary import concept_name, in_form_order, is_sensitive, is_under, listed, sentence_case
from smallprint.ontology.sdks import load_catalogue
from smallprint.queries.rule_runner import Row
from smallprint.reasoning import proofs
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, doubt, finding
from smallprint.reasoning.grading import nearest_sentence as nearest
from smallprint.reasoning.grading.caveats import ACCESS_ONLY
from smallprint.reasoning.policy_index import PolicyIndex


def undisclosed(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    data_unstated: dict[Recipient, list[Flow]] = defaultdict(list)
    for flow in case.flows(rows):
        recipient = case.recipient(flow)
        severity, caveats = _omission_severity(flow, recipient), _evidence_caveats(flow, recipient)
        if not case.has_policy:
            yield _finding(Rule.UNDISCLOSED_FLOW, case, flow, [proofs.NO_POLICY], caveats, severity, form="no-policy")
        # A reader who is told of an SDK can expect its everyday data, but not the sensitive kind.
        elif _naming(recipient, case.policy) and not is_sensitive(flow.data.concept):
            data_unstated[recipient].append(flow)
        else:
            silence = proofs.silence_step(f"No statement gives {concept_name(flow.data.concept)} to {recipient.name}")
            shortfalls = _shortfalls(flow, recipient, case.policy)
            yield _finding(Rule.UNDISCLOSED_FLOW, case, flow, [silence], [*shortfalls, *caveats], severity)
    for recipient, flows in data_unstated.items():
        yield _named_without_data(case, recipient, flows)


def denied(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    return (_denied(Rule.DENIED_FLOW, case, one) for one in case.flows(rows) if case.verdict(one) is Verdict.INCORRECT)


def ambiguous(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    return (_denied(Rule.AMBIGUOUS_FLOW, case, flow) for flow in case.flows(rows))


def vague(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    for flow in case.flows(rows):
        best = _best_disclosure(case, flow)
        yield _finding(
            Rule.VAGUE_FLOW, case, flow, _claim_steps(case, flow, best), claim=proofs.paraphrase(best[0].claim)
        )


def _omission_severity(flow: Flow, recipient: Recipient) -> Severity:
    """High takes data that leaves the device, and is sensitive or goes to someone who uses it for their own ends."""
    sensitive = is_sensitive(flow.data.concept)
    if not flow.leaves_device:
        return Severity.MEDIUM if sensitive or (flow.data.play and recipient.independent) else Severity.LOW
    if sensitive or (recipient.independent and _identifies_or_locates(flow)):
        return Severity.HIGH
    return Severity.MEDIUM if flow.data.play else Severity.LOW


def _identifies_or_locates(flow: Flow) -> bool:
    return is_under(flow.data.concept, "device_id", "location", "contact_information", "user_id")


def _evidence_caveats(flow: Flow, recipient: Recipient) -> Iterator[Caveat]:
    if flow.leaves_device:
        return
    yield Caveat(ACCESS_ONLY, Severity.MEDIUM)
    if recipient.party is Party.UNKNOWN:
        yield Caveat("The code may be a library's that the app never runs", needs_review=True)


def _finding(
    rule: Rule,
    case: Case,
    flow: Flow,
    proof: Iterable[Step],
    caveats: Iterable[Caveat] = (),
    severity: Severity | None = None,
    form: str | None = None,
    **more_words: str,
) -> Finding:
    recipient, data = case.recipient(flow), concept_name(flow.data.concept)
    takes, is_sdk = "collects" if flow.leaves_device else "reads", recipient.party is Party.THIRD
    removal = "switch that off or remove the SDK" if is_sdk else "remove the call"
    words = {
        "Flow": sentence_case(proofs.flow_phrase(flow, recipient)),
        "who": recipient.who,
        "name": recipient.name,
        "takes": takes,
        "data": data,
        "disclosure": f"{recipient.name if is_sdk else 'the app'} {takes} the user's {data}",
        "removal": "stop sending it" if flow.evidence is Evidence.STATED else removal,
    }
    steps = [*case.flow_steps(flow), *proof]
    return finding(
        rule, words | more_words, steps, caveats, severity=severity, form=form, data=flow.data, entity=recipient.ref
    )


def _naming(recipient: Recipient, policy: PolicyIndex) -> Mention | None:
    """Where the policy names the SDK. For a service provider its maker, or another of their products, will do."""
    named = policy.recipients_in_use
    if recipient.concept in named:
        return named[recipient.concept]
    if recipient.is_service_provider and recipient.company:
        company_of = load_catalogue().company_of
        return next((mention for name, mention in named.items() if company_of(name) == recipient.company), None)
    return None


def _named_without_data(case: Case, recipient: Recipient, flows: list[Flow]) -> Finding:
    mention = _naming(recipient, case.policy)
    assert mention
    data = listed(concept_name(flow.data.concept) for flow in flows)
    naming = f'The policy names "{mention.text}", but not this data'
    return finding(
        Rule.UNDISCLOSED_FLOW,
        {"named": entity_name(mention.concept), "who": recipient.name, "data": data},
        [*case.flow_steps(*flows), proofs.statement_step(case.policy.document, mention.statement, naming)],
        severity=Severity.LOW,
        kind="sdk-named",
        data=ConceptRef(concept=None, play=in_form_order(play for flow in flows for play in flow.data.play)),
        entity=recipient.ref,
    )


def _is_addressed(reading: ClaimReading, recipient: Recipient) -> bool:
    """ "We" never takes in an SDK."""
    is_named = recipient.party is Party.FIRST or not recipient.kinds.keys().isdisjoint(reading.entities)
    return reading.claim.party is recipient.party and is_named


def _shortfalls(flow: Flow, recipient: Recipient, policy: PolicyIndex) -> Iterator[Caveat]:
    """The nearest sentence, trying the closest kinds of miss first."""
    concept, plays = flow.data.concept, flow.data.play
    if not is_sensitive(concept) and (maker := policy.recipients_in_use.get(recipient.company or "")):
        sentence = proofs.naming_step(policy.document, maker)
        yield Caveat(f"The policy names the maker of {recipient.name}", Severity.MEDIUM, evidence=(sentence,))
    addressed = [one for one in policy.affirmed if recipient.party is Party.UNKNOWN or _is_addressed(one, recipient)]
    siblings = (one for one in addressed if set(plays) & set(one.claim.data.play) and not one.stays_on_device)
    if sibling := next(siblings, None):
        why = f'names "{sibling.claim.data.text}", which Play counts as the same type but is not this data'
        yield nearest.near_miss(sibling, why, Severity.MEDIUM if is_sensitive(concept) else Severity.LOW)
    elif wrong_party := _told_of_someone_else(flow, recipient, policy):
        yield wrong_party
    elif suggestive := [one for one in addressed if set(plays) & set(one.claim.data.implies)]:
        yield nearest.implied(suggestive, concept)
    elif caveat := nearest.unread(policy, concept, plays):
        yield caveat
    elif recipient.party is Party.THIRD:
        # A word on the data excuses no SDK: the sentence must be about some recipient.
        to_others = [reading for reading in policy.affirmed if reading.claim.party is Party.THIRD]
        yield from filter(None, [nearest.closest_term(addressed or to_others, concept)])
    elif caveat := nearest.fallback(policy, concept, plays):
        yield caveat


def _told_of_someone_else(flow: Flow, recipient: Recipient, policy: PolicyIndex) -> Caveat | None:
    readings = [reading for reading in policy.affirmed if flow.data.concept in reading.covers]
    reading = min(readings, key=lambda one: (one.stays_on_device, one.claim.party is Party.FIRST), default=None)
    if reading is None:
        return None
    claim = reading.claim
    if reading.stays_on_device:
        return nearest.near_miss(reading, "tells of access, but not that the data leaves the device")
    if claim.party is Party.THIRD:
        why = f'gives this data to "{claim.entity.text}", which is not known to include {recipient.name}'
        if claim.entity.concept is None and claim.entity.text.islower():  # a description, not a name
            return replace(nearest.near_miss(reading, why, Severity.MEDIUM), needs_review=True)
        return nearest.near_miss(reading, why)
    if recipient.is_service_provider:
        why = f"has the developer collect this data, but not that {recipient.name} does so as a service provider"
        return nearest.near_miss(reading, why, Severity.LOW)
    return nearest.near_miss(reading, f"speaks for the developer alone, and not for {recipient.name}")


def _denied(rule: Rule, case: Case, flow: Flow) -> Finding:
    denials = sorted(case.claims("denied-by", flow), key=lambda denial: denial.is_general)
    proof = [*_claim_steps(case, flow, denials), *_claim_steps(case, flow, _best_disclosure(case, flow))]
    caveats = list(_denial_caveats(case, flow, denials))
    if rule is Rule.AMBIGUOUS_FLOW and (room := _room_for_both(case, flow, denials)):
        caveats.append(Caveat(room, needs_review=True))
    return _finding(rule, case, flow, proof, caveats, denial=proofs.paraphrase(denials[0].claim))


def _room_for_both(case: Case, flow: Flow, denials: list[ClaimReading]) -> str | None:
    """Why the two sentences may not clash. Data that is sent, though denied by name, leaves no such room."""
    if all(denial.is_general for denial in denials):
        return "The denial is a general one, and may be of one feature or allow this exception"
    if case.policy.collects_much and not flow.leaves_device:
        return "The policy lists much that it collects, so the two sentences may speak of different features"
    return None


def _denial_caveats(case: Case, flow: Flow, denials: list[ClaimReading]) -> Iterator[Caveat]:
    recipient = case.recipient(flow)
    if not any(denial.claim.action is Action.ACCESS for denial in denials) or recipient.party is Party.UNKNOWN:
        yield from _evidence_caveats(flow, recipient)
        if not flow.leaves_device and (sign := _sign_of_staying(case, denials)):
            yield doubt(f"The denial holds if the data stays on the device, and {sign}")
    if recipient.is_service_provider and all(denial.claim.action is Action.SHARE for denial in denials):
        text = f"{recipient.name} is a service provider, which the policy may not count as sharing"
        yield Caveat(text, Severity.MEDIUM)
    if case.policy.collects_much and all(one.is_general and one.claim.party is Party.FIRST for one in denials):
        yield Caveat("The policy lists much that it collects, so the denial may be of one feature", Severity.MEDIUM)
    if not flow.data.play:
        yield Caveat("Play's form has no type for this data", Severity.MEDIUM)


def _sign_of_staying(case: Case, denials: list[ClaimReading]) -> str | None:
    if "android.permission.INTERNET" not in case.facts.permissions:
        return "the app lacks the INTERNET permission"
    if any(one.claim.place is Place.ON_DEVICE for one in case.policy.affirmed):
        return "the policy tells of data that does"
    return "it does not name this data" if all(denial.is_general for denial in denials) else None


def _best_disclosure(case: Case, flow: Flow) -> list[ClaimReading]:
    recipient = case.recipient(flow)

    def remoteness(one: ClaimReading) -> tuple[bool, bool, bool, bool]:
        is_exact, is_addressed = one.covers[flow.data.concept or ""].is_exact, _is_addressed(one, recipient)
        by_name = is_addressed and (recipient.party is Party.FIRST or recipient.concept in one.entities)
        return not (is_exact and by_name), not is_addressed, not is_exact, one.is_general

    return sorted(case.claims("disclosed-by", flow), key=remoteness)[:1]


def _claim_steps(case: Case, flow: Flow, readings: Iterable[ClaimReading]) -> list[Step]:
    """Each sentence, with the definitions and ontology steps that lead from its terms to the flow."""
    recipient, concept = case.recipient(flow), flow.data.concept or ""
    quoted = proofs.one_per_sentence(readings)
    return [proofs.reading_step(one, concept, *_recipient_steps(one, recipient)) for one in quoted]


def _recipient_steps(reading: ClaimReading, recipient: Recipient) -> list[Step]:
    party, kinds = reading.claim.party, recipient.kinds
    if senses := [sense for sense in reading.entities if sense in kinds]:
        sense = min(senses, key=lambda one: len(kinds[one]))
        return proofs.definition_steps(reading.document, reading.entities[sense]) + proofs.ontology_steps(kinds[sense])
    notes = {
        (Party.UNKNOWN, party): "The code is in the app, though nothing shows whose it is",
        (Party.FIRST, Party.THIRD): "The policy tells only of sharing this data",
        (Party.THIRD, Party.FIRST): f"{recipient.name} is a service provider, named in another sentence",
        (Party.THIRD, Party.THIRD): f"This is another product of the maker of {recipient.name}",
    }
    note = notes.get((recipient.party, party))
    return [Step(kind=StepKind.ONTOLOGY, text=note)] if note else []
