"""PoliCheck's judgement of one flow against a policy."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from smallprint.facts.claim import Action, Party
from smallprint.facts.flow import Flow, Verdict
from smallprint.kg.recipients import Recipient, company_of
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import APPROXIMATE, DEVICE_ID, PRECISE, is_umbrella, is_under, play_ids
from smallprint.reasoning.reading import PolicyReading, Reading


class Fit(IntEnum):
    BROADER = 1
    EXACT = 2


@dataclass(frozen=True, slots=True)
class Link:
    """How one of a claim's terms reaches the flow's data or recipient."""

    fit: Fit
    sense: str | None  # the concept, of those that the term covers, by which it does
    chain: tuple[str, ...] = ()  # from the sense down to the flow's concept
    note: str | None = None  # where no chain tells the whole of it


@dataclass(frozen=True, slots=True)
class Match:
    """A claim that is relevant to a flow."""

    reading: Reading
    data: Link
    entity: Link

    @property
    def is_exact(self) -> bool:
        return self.data.fit is Fit.EXACT and self.entity.fit is Fit.EXACT


@dataclass(frozen=True, slots=True)
class Judgement:
    flow: Flow
    recipient: Recipient
    verdict: Verdict
    disclosures: tuple[Match, ...] = ()  # best first
    denials: tuple[Match, ...] = ()


def judge(flow: Flow, recipient: Recipient, policy: PolicyReading) -> Judgement:
    disclosures = sorted(_disclosures(flow, recipient, policy), key=_remoteness)
    # A sentence that affirms the flow and denies a wider term states its own exception.
    excepted = {match.reading.claim.statement for match in disclosures}
    denials = [match for match in _denials(flow, recipient, policy) if match.reading.claim.statement not in excepted]
    denials.sort(key=lambda match: match.reading.is_general)
    return Judgement(flow, recipient, _verdict(disclosures, denials), tuple(disclosures), tuple(denials))


def _remoteness(match: Match) -> tuple[bool, bool, int, bool]:
    return not match.is_exact, match.entity.note is not None, -match.data.fit, match.reading.is_general


def _verdict(disclosures: list[Match], denials: list[Match]) -> Verdict:
    if denials:
        contradicted = any(not _narrows(no, yes) for no in denials for yes in disclosures)
        return Verdict.AMBIGUOUS if contradicted else Verdict.INCORRECT
    if not disclosures:
        return Verdict.OMITTED
    return Verdict.CLEAR if any(match.is_exact for match in disclosures) else Verdict.VAGUE


def _narrows(no: Match, yes: Match) -> bool:
    """Whether the denial only carves something out of a broader yes: in its data, its recipient or its purpose."""
    wider = (_breadth(yes.data) - _breadth(no.data), _breadth(yes.entity) - _breadth(no.entity))
    if no.reading.local_purposes:
        denied = {purpose.concept for purpose in no.reading.local_purposes}
        return denied.isdisjoint(purpose.concept for purpose in yes.reading.local_purposes)
    return min(wider) >= 0 and max(wider) > 0


def _breadth(link: Link) -> int:
    return max(len(link.chain), 1)


def _disclosures(flow: Flow, recipient: Recipient, policy: PolicyReading) -> Iterator[Match]:
    for reading in policy.affirmed:
        if flow.leaves_device and reading.stays_on_device:
            continue
        if (data := data_link(reading, flow)) and (entity := _disclosing_link(reading, recipient, policy)):
            yield Match(reading, data, entity)


def data_link(reading: Reading, flow: Flow) -> Link | None:
    """How an affirmed claim discloses the flow's data. "Information" and its like disclose only their examples."""
    concept = flow.data.concept
    if concept is None:
        return None
    data, above, types = reading.claim.data, lineage(concept), set(flow.data.play)
    if concept in reading.data:
        return Link(Fit.EXACT, concept)
    # "Device information, namely the model" stands above device IDs in the ontology, but not in this policy.
    reaches_type = not types or not types.isdisjoint((*data.play, *data.implies))
    links = [
        Link(Fit.EXACT if _same_to_a_reader(sense, concept) else Fit.BROADER, sense, above[sense])
        for sense in reading.data
        if sense in above and reaches_type and not is_umbrella(sense)
    ]
    links += (Link(Fit.EXACT, sense) for sense in reading.data if is_under(sense, concept))
    if links:
        return max(links, key=lambda link: (link.fit, -len(link.chain)))
    return _link_by_play_type(reading, types)


def _same_to_a_reader(broader: str, narrower: str) -> bool:
    """GPS is only a means to precise location. Device IDs differ from each other: some can never be reset."""
    return bool(play_ids(narrower)) and play_ids(broader) == play_ids(narrower) != (DEVICE_ID,)


def _link_by_play_type(reading: Reading, types: set[str]) -> Link | None:
    named = set(reading.claim.data.play)
    if types == {APPROXIMATE} and PRECISE in named:
        return Link(Fit.BROADER, None, note="Precise location takes in approximate location")
    if not types & named:
        return None
    siblings = [sense for sense in reading.data if not types.isdisjoint(play_ids(sense))]
    if not siblings:
        return Link(Fit.BROADER, None, note="The policy's own description of the term takes this data in")
    if all(is_under(sense, "location") for sense in siblings):
        return Link(Fit.BROADER, siblings[0], note="This is another means to location of the same precision")
    return None


def _disclosing_link(reading: Reading, recipient: Recipient, policy: PolicyReading) -> Link | None:
    if link := entity_link(reading, recipient):
        return link
    if recipient.party is Party.UNKNOWN:
        return Link(Fit.BROADER, None, note="Nothing shows whose code this is")
    if recipient.party is Party.FIRST:
        # What the developer shares, the app must first have read.
        shared = reading.claim.action in (Action.SHARE, Action.SELL)
        return Link(Fit.BROADER, None, note="The policy tells only of sharing this data") if shared else None
    if reading.claim.party is Party.FIRST:
        if recipient.is_service_provider and recipient.concept in policy.recipients_in_use:
            return Link(Fit.BROADER, None, note=f"{recipient.name} is a service provider, named in another sentence")
        return None
    sibling = next((sense for sense in reading.entities if company_of(sense) == recipient.company), None)
    if recipient.company and sibling:
        return Link(Fit.BROADER, sibling, note=f"This is another product of the maker of {recipient.name}")
    return None


def entity_link(reading: Reading, recipient: Recipient) -> Link | None:
    """How a claim's entity takes in the recipient. "We" never takes in an SDK."""
    if recipient.party is Party.UNKNOWN or reading.claim.party is not recipient.party:
        return None
    if recipient.party is Party.FIRST:
        return Link(Fit.EXACT, None)
    if recipient.concept in reading.entities:
        return Link(Fit.EXACT, recipient.concept)
    parents = (*recipient.roles, *recipient.families, recipient.company, "third_party")
    chains = [
        lineage(parent)[sense]
        for sense in reading.entities
        for parent in parents
        if parent and sense in lineage(parent)
    ]
    if not chains:
        return None
    # The longest chain keeps "third parties" wider than "advertising partners".
    sense = max(chains, key=lambda chain: len(lineage(chain[0])))[0]
    chain = max((chain for chain in chains if chain[0] == sense), key=len)
    return Link(Fit.BROADER, sense, (*chain, recipient.concept or recipient.name))


def _denials(flow: Flow, recipient: Recipient, policy: PolicyReading) -> Iterator[Match]:
    concept = flow.data.concept
    if concept is None:
        return
    read_on_device = not flow.leaves_device and any(
        reading.stays_on_device and data_link(reading, flow) for reading in policy.affirmed
    )
    for denial in policy.denials:
        if not (denial.is_firm and _action_binds(denial, flow, read_on_device) and _purpose_binds(denial, flow)):
            continue
        if (sense := policy.denied_sense(denial, concept)) and (entity := _denying_link(denial, recipient)):
            fit = Fit.EXACT if sense == concept else Fit.BROADER
            yield Match(denial, Link(fit, sense, lineage(concept).get(sense, ())), entity)


def _action_binds(denial: Reading, flow: Flow, read_on_device: bool) -> bool:
    """Code shows no selling and no storing, and a policy may well read on the device what it does not collect."""
    action = denial.claim.action
    if action is Action.USE:
        return bool(denial.local_purposes) or not (denial.is_general or read_on_device)
    return action is Action.ACCESS or (action in (Action.COLLECT, Action.SHARE) and not read_on_device)


def _purpose_binds(denial: Reading, flow: Flow) -> bool:
    denied = [purpose.concept for purpose in denial.local_purposes if purpose.concept]
    return not denial.local_purposes or any(is_under(purpose, *denied) for purpose in flow.purposes)


def _denying_link(denial: Reading, recipient: Recipient) -> Link | None:
    if recipient.party is Party.UNKNOWN and denial.claim.party is Party.FIRST:
        return Link(Fit.BROADER, None, note="The code is in the app, though nothing shows whose it is")
    return entity_link(denial, recipient)
