"""What Play's form lets a label leave out."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from smallprint.facts.claim import Action, ConditionKind, Role
from smallprint.facts.finding import Severity
from smallprint.facts.label import Label
from smallprint.kg.recipients import is_independent
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import is_under, play_ref
from smallprint.reasoning.findings import Caveat
from smallprint.reasoning.proofs import claim_step
from smallprint.reasoning.reading import Reading

# Data that an app often sends only to answer one request: a forecast, a photo filter, a search.
OFTEN_EPHEMERAL = ("location", "media", "files", "contacts", "search_history", "messages")


class Exemption(StrEnum):
    """The four transfers that are not sharing, as a proof words them."""

    SERVICE_PROVIDER = "a transfer to a service provider"
    LEGAL = "a transfer for legal reasons"
    USER_ACTION = "a transfer that the user starts or consents to"
    ANONYMISED = "a transfer of anonymised data"


def exemption_of(reading: Reading) -> Exemption | None:
    """The exemption, if any, under which a claim's transfer to a third party falls."""
    claim, entity = reading.claim, reading.claim.entity.concept
    purposes = [purpose.concept for purpose in reading.local_purposes]
    if claim.data.anonymised:
        return Exemption.ANONYMISED
    if ConditionKind.CONSENT in reading.conditions or is_under(entity, "user_chosen_recipient", "other_users"):
        return Exemption.USER_ACTION
    if (claim.by_user or claim.entity.role is Role.OTHER_USERS) and not is_independent(entity):
        return Exemption.USER_ACTION
    if ConditionKind.LEGAL in reading.conditions or claim.entity.role is Role.AUTHORITY:
        return Exemption.LEGAL
    if purposes and all(is_under(purpose, "legal_compliance", "business_transfer") for purpose in purposes):
        return Exemption.LEGAL
    serves_us = (entity and "service_provider" in lineage(entity)) or claim.entity.role is Role.SERVICE_PROVIDER
    if claim.action is not Action.SELL and serves_us:
        return None if is_independent(entity) else Exemption.SERVICE_PROVIDER
    return None


def caveat(exemption: Exemption, reading: Reading, at_most: Severity = Severity.HIGH) -> Caveat:
    text = f"The policy describes {exemption}, which Play does not count as sharing"
    return Caveat(text, at_most, evidence=(claim_step(reading.document, reading.claim),))


def ephemeral(label: Label, plays: Iterable[str]) -> Iterator[Caveat]:
    """Where the label is the public one, the Console form behind it may yet declare the data."""
    if not label.summary.shows_ephemeral and all(is_under(play_ref(play).concept, *OFTEN_EPHEMERAL) for play in plays):
        yield Caveat("The public label hides ephemeral data, so the Console form may declare this", Severity.MEDIUM)
