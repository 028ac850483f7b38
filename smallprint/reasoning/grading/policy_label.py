"""Policy against label: data that the policy says is collected or shared, and that the label lacks."""

from collections.abc import Iterator, Mapping

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Action, Claim, Party, Place, Role, Topic
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.label import Label, Practice
from smallprint.kg.recipients import is_independent
from smallprint.kg.vocabulary import (
    APPROXIMATE,
    CRASH_LOGS,
    DIAGNOSTICS,
    PRECISE,
    is_under,
    play_ids,
    play_names,
    play_ref,
)
from smallprint.ontology.play import play_types
from smallprint.reasoning import applicability, exemptions
from smallprint.reasoning.exemptions import Exemption, exemption_of
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.grades import Disclosure
from smallprint.reasoning.proofs import (
    claim_step,
    claim_steps,
    declaration_step,
    label_step,
    missing_row_step,
    paraphrase,
)
from smallprint.reasoning.reading import PolicyReading, Reading
from smallprint.reasoning.rows import rows_for

LOCATION = ConceptRef(concept="location", play=(APPROXIMATE, PRECISE))
CARD = "PSL_CREDIT_DEBIT_BANK_ACCOUNT_NUMBER"

# Play's form divides these finely, and policies do not: a row for one answers for the others.
INTERCHANGEABLE = (
    (CRASH_LOGS, DIAGNOSTICS, "PSL_OTHER_PERFORMANCE"),
    ("PSL_USER_INTERACTION", "PSL_OTHER_APP_ACTIVITY"),
)

# Data that lives on the phone, where an app can use and store it without collecting it.
DEVICE_CONTENT = ("media", "files", "messages", "user_content", "contacts", "calendar", "installed_apps", "location")

_LIST_GAP = 4  # statements without a claim, after which a list of data has ended


def check(policy: PolicyReading, label: Label, disclosures: Mapping[str, Disclosure]) -> Iterator[Finding]:
    if applicability.is_of_a_website(policy):
        return
    for data, readings in _asserted(policy, disclosures):
        alike = _answering_types(data, readings)
        sharing = [reading for reading in readings if _is_sharing(reading)]
        if not rows_for(label, alike):
            disclosure = disclosures[data.play[0]]
            caveats = [*exemptions.ephemeral(label, data.play), *_caveats(data, readings, disclosure)]
            caveats += _doubts(readings, policy)
            yield _undeclared(data, readings, bool(sharing), label, caveats)
        elif sharing and not rows_for(label, alike, Practice.SHARE):
            yield _unshared(data, sharing, label)


def _answering_types(data: ConceptRef, readings: list[Reading]) -> set[str]:
    """The rows that would do. Where the policy says only "messages", a row for emails does."""
    category = play_types()[data.play[0]].category
    suggested = set.intersection(*(set(reading.claim.data.implies) for reading in readings))
    types = next((types for types in INTERCHANGEABLE if data.play[0] in types), data.play)
    return {*types, *(play for play in suggested if play_types()[play].category == category)}


def _asserted(policy: PolicyReading, disclosures: Mapping[str, Disclosure]) -> list[tuple[ConceptRef, list[Reading]]]:
    """Each type that the policy names, with its claims, the plainest first."""
    asserted = []
    for play in disclosures:
        readings = [one for one in policy.naming(play) if _names_just(one, play, policy) and _asserts(one)]
        if readings and not (play == CARD and policy.remarks(Topic.PAYMENT_SERVICE)):
            asserted.append((play_ref(play), sorted(readings, key=_indirectness)))
    # Bare "location" is one type, which either row answers.
    bare = [one for one in policy.naming(PRECISE) if one.claim.data.concept == "location" and _asserts(one)]
    if bare and not any(data.play[0] in LOCATION.play for data, _ in asserted):
        asserted.append((LOCATION, sorted(bare, key=_indirectness)))
    return asserted


def _asserts(reading: Reading) -> bool:
    """What users pass to each other, or to a service of their choice, the developer may never hold."""
    users_own = reading.claim.entity.role is Role.OTHER_USERS
    return not (reading.stays_on_device or users_own) and reading.speaks_of_the_app


def _names_just(reading: Reading, play: str, policy: PolicyReading) -> bool:
    """Whether the term is the type, or is collected and defined to include it."""
    claim = reading.claim
    if claim.data.concept == "postal_code":
        return False  # on its own it is as much a rough location as an address
    if play_ids(claim.data.concept):
        return play_ids(claim.data.concept) == (play,)
    if claim.action is not Action.COLLECT:
        return False
    edges = [edges[0] for sense, edges in reading.data.items() if len(edges) == 1 and play_ids(sense) == (play,)]
    # Where the example has a claim of its own, that one knows better what is done with it.
    claimed = {one.claim.statement for one in policy.naming(play) if play_ids(one.claim.data.concept)}
    return any(edge.statement not in claimed for edge in edges)


def _indirectness(reading: Reading) -> tuple[bool, bool, bool]:
    claim = reading.claim
    return reading.is_general, not reading.is_worded, claim.action in (Action.USE, Action.STORE)


def _is_sharing(reading: Reading) -> bool:
    """A third party that collects for itself is mostly a service provider, unless role or purpose say otherwise."""
    claim = reading.claim
    if claim.party is not Party.THIRD or exemption_of(reading):
        return False
    if claim.entity.concept == "affiliate" and not _plainly_shared(reading):
        return False  # a group of companies mostly runs the one service
    return _plainly_shared(reading) or (claim.action is Action.SHARE and reading.is_worded)


def _plainly_shared(reading: Reading) -> bool:
    advertises = any(is_under(purpose.concept, "advertising") for purpose in reading.local_purposes)
    return reading.claim.action is Action.SELL or advertises or is_independent(reading.claim.entity.concept)


def _undeclared(
    data: ConceptRef, readings: list[Reading], shared: bool, label: Label, caveats: list[Caveat]
) -> Finding:
    types, done = play_names(data.play, "or"), "collected and shared" if shared else "collected"
    return finding(
        Rule.POLICY_NOT_IN_LABEL,
        Severity.MEDIUM,
        data=data,
        practice=Practice.COLLECT,
        message=f"The policy says that {paraphrase(readings[0].claim)}, and the label does not declare {types}.",
        fix=f"The label is probably incomplete: declare {types} as {done}, unless the app never sends it.",
        group="The label lacks data that the policy says is collected",
        proof=[*claim_steps(readings[0].document, readings, data.play[0]), missing_row_step(label, data.play)],
        caveats=caveats,
    )


def _caveats(data: ConceptRef, readings: list[Reading], disclosure: Disclosure) -> Iterator[Caveat]:
    document = readings[0].document
    kept = [one for one in disclosure.on_device if one.is_kept_locally]
    kept += (denial for denial in disclosure.not_collected if not denial.is_general)
    if kept and not any(reading.claim.place is Place.OFF_DEVICE for reading in readings):
        text = "Another sentence keeps this data on the device, where it needs no row"
        yield Caveat(text, Severity.LOW, needs_review=True, evidence=(claim_step(document, kept[0].claim),))
    elif is_under(data.concept, *DEVICE_CONTENT) and not any(map(_leaves_device, readings)):
        yield Caveat("The policy does not say that this data leaves the device", Severity.LOW, needs_review=True)
    if readings[0].is_general:
        text = "Only the definition of a general term names this data, and it may list more than the app collects"
        yield Caveat(text, Severity.LOW, needs_review=True)
    transfers = [reading for reading in readings if reading.claim.party is Party.THIRD]
    if transfers and all(map(exemption_of, transfers)) and (exemption := exemption_of(transfers[0])):
        collected = len(transfers) < len(readings) or exemption is Exemption.SERVICE_PROVIDER
        yield exemptions.caveat(exemption, transfers[0], Severity.HIGH if collected else Severity.LOW)


def _doubts(readings: list[Reading], policy: PolicyReading) -> Iterator[Caveat]:
    """Signs that the claims were misread."""
    claims = [reading.claim for reading in readings]
    if not any(reading.is_worded for reading in readings):
        yield Caveat("The sentence only points back to data that an earlier one names", needs_review=True)
    if all(_is_stray(claim, policy) for claim in claims):
        yield Caveat("The term stands alone, far below its lead-in, and may be a link of the page", needs_review=True)
    kept = next((one for one in policy.affirmed if one.is_general and one.is_kept_locally), None)
    if kept and all(map(_may_stay, readings)):
        text = "The policy tells only of using or storing this, and keeps some data on the device"
        yield Caveat(text, Severity.LOW, needs_review=True, evidence=(claim_step(policy.document, kept.claim),))


def _is_stray(claim: Claim, policy: PolicyReading) -> bool:
    """A saved page ends in its menu, which then reads as more items of the last list."""
    above = range(claim.statement - _LIST_GAP, claim.statement)
    if claim.sentence.lower() != claim.data.text.lower() or not claim.context or max(claim.context) >= above.start:
        return False
    return not any(one.claim.statement in above for one in policy.affirmed)


def _may_stay(reading: Reading) -> bool:
    claim = reading.claim
    held = claim.party is Party.FIRST and claim.action in (Action.USE, Action.STORE)
    return held and claim.place is not Place.OFF_DEVICE


def _leaves_device(reading: Reading) -> bool:
    claim = reading.claim
    return claim.place is Place.OFF_DEVICE or claim.action not in (Action.USE, Action.STORE)


def _unshared(data: ConceptRef, readings: list[Reading], label: Label) -> Finding:
    readings = sorted(readings, key=lambda reading: not _plainly_shared(reading))
    types, claim = play_names(data.play, "or"), readings[0].claim
    caveats = []
    if not _plainly_shared(readings[0]):
        unknown = claim.entity.concept is None or claim.entity.text.lower() not in claim.sentence.lower()
        unknown |= claim.entity.text.lower() == "others"  # as often other users
        caveats.append(Caveat("The recipient may be a service provider, which Play exempts", Severity.LOW, unknown))
    return finding(
        Rule.POLICY_NOT_IN_LABEL,
        Severity.MEDIUM,
        data=data,
        practice=Practice.SHARE,
        message=f"The policy says that {paraphrase(claim)}, and the label does not declare {types} as shared.",
        fix=f"The label is probably incomplete: declare {types} as shared, unless one of Play's exemptions applies.",
        group="The label lacks sharing that the policy describes",
        proof=[
            *claim_steps(readings[0].document, readings, data.play[0]),
            *map(declaration_step, rows_for(label, data.play)),
            label_step(f"The label does not declare {types} as shared"),
        ],
        caveats=caveats,
    )
