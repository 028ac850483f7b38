"""What a claim means once its wording is set aside, and which meanings cover or go against which."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from smallprint.extractors.versions.comparable_words import turns
from smallprint.facts.claim import Action, Channel, Claim, ConditionKind, Party, Scope, Subject
from smallprint.kg.recipients import entity_name
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import concept_name, in_form_order, is_specific, is_under, listed, play_names
from smallprint.reasoning.grouping import group


class Handling(StrEnum):
    """Collecting, using and storing are one practice here: editors swap those verbs without meaning to."""

    ACCESSED = "accessed on the device"
    COLLECTED = "collected or used by the developer"
    SHARED = "shared"
    SOLD = "sold"


GENERAL_DATA = "personal_information"
# Each of these holds such unlike data that a policy's own words say more than the concept.
CATCH_ALLS = (None, "non_personal_information", "user_content", "other_app_activity", "other_personal_information")

_GOES_FURTHER = {Handling.ACCESSED: Handling.COLLECTED, Handling.SHARED: Handling.SOLD}
_WHOSE = {Subject.USER: "", Subject.CHILDREN: "children's ", Subject.OTHERS: "non-users' "}
WHERE = {
    Channel.APP: "in the app",
    Channel.WEBSITE: "on the website",
    Channel.SUPPORT: "in correspondence",
    Channel.OFFLINE: "offline",
    Channel.OTHER_PRODUCT: "in another product",
}


class TermMeaning(NamedTuple):
    data: str | None
    handling: Handling
    subject: Subject
    channel: Channel
    negated: bool
    only_to: str | None = None  # a denial may hold for one kind of recipient, or some purposes, alone
    only_for: tuple[str, ...] = ()


def meaning_of(claim: Claim) -> TermMeaning:
    # Editors swap "information" and "personal data" without meaning to.
    data = GENERAL_DATA if claim.data.concept == "information" else claim.data.concept
    # A denial in a sentence about children is never taken for one about everybody.
    subject = Subject.CHILDREN if claim.negated and turns(claim.sentence)["children"] else claim.subject
    meaning = TermMeaning(data, _handling(claim), subject, claim.channel, claim.negated)
    if not claim.negated:
        return meaning
    entity = claim.entity.concept
    is_confined = claim.party is Party.THIRD and is_specific(entity) and entity != "third_party"
    return meaning._replace(only_to=entity if is_confined else None, only_for=_local_purposes(claim))


def takes_in(broader: str | None, data: str | None) -> bool:
    return is_under(data, broader or "") or (broader == GENERAL_DATA and data != "non_personal_information")


def covers(known: TermMeaning, meaning: TermMeaning) -> bool:
    """Whether a policy that says the first has said the second, wherever each applies.

    "Personal information" takes in all data when it is denied, and tells of none when it is affirmed.
    """
    if (known.negated, known.subject) != (meaning.negated, meaning.subject):
        return False
    if meaning.negated:
        return (
            meaning.handling in (known.handling, _GOES_FURTHER.get(known.handling))
            and takes_in(known.data, meaning.data)
            and (known.only_to is None or known.only_to in lineage(meaning.only_to or ""))
            and (not known.only_for or (bool(meaning.only_for) and set(meaning.only_for) <= set(known.only_for)))
        )
    is_above = is_specific(known.data) and takes_in(known.data, meaning.data)
    is_as_much = known.handling in (meaning.handling, _GOES_FURTHER.get(meaning.handling))
    return is_as_much and (is_above or takes_in(meaning.data, known.data))


def is_outright(claim: Claim) -> bool:
    """A practice that needs no consent, or a denial with no condition but the law."""
    conditions = {condition.kind for condition in claim.conditions}
    if not claim.negated:
        return ConditionKind.CONSENT not in conditions
    has_unknown_purpose = any(purpose.scope is Scope.LOCAL and not purpose.play for purpose in claim.purposes)
    is_bare = conditions <= {ConditionKind.LEGAL, ConditionKind.PRODUCT, ConditionKind.REGION}
    return is_bare and not has_unknown_purpose and not claim.partial


def against(denial: Claim, claims: Mapping[TermMeaning, list[Claim]]) -> list[Claim]:
    """The claims that affirm what a denial rules out."""
    denied = meaning_of(denial)
    needs_consent = {condition.kind for condition in denial.conditions} == {ConditionKind.CONSENT}
    found = (
        practice
        for done, practices in claims.items()
        if not done.negated and done.subject is denied.subject and denied.channel in (Channel.APP, done.channel)
        if done.handling in (denied.handling, _GOES_FURTHER.get(denied.handling))
        if is_under(done.data, denied.data or "") or (is_specific(done.data) and takes_in(done.data, denied.data))
        for practice in practices
        if denied.only_to is None or denied.only_to in lineage(practice.entity.concept or "")
        if not denied.only_for or not set(denied.only_for).isdisjoint(_local_purposes(practice))
        if is_outright(denial) or (needs_consent and is_outright(practice))
    )
    return sorted(found, key=lambda claim: claim.id)


def data_name(claim: Claim) -> str:
    return f'"{claim.data.text}"' if claim.data.concept in CATCH_ALLS else concept_name(meaning_of(claim).data)


def describe(claims: Iterable[Claim]) -> str:
    parts = []
    for members in group(claims, lambda claim: meaning_of(claim)[1:]).values():
        _, handling, subject, channel, negated, only_to, only_for = meaning_of(members[0])
        words = [_WHOSE[subject] + listed(sorted(map(data_name, members)), most=8), "not " * negated + handling]
        if only_to:
            words.append(f"{'to' if handling is Handling.SOLD else 'with'} {entity_name(only_to)}")
        if only_for:
            words.append(f"for {play_names(only_for, 'or')}")
        elif negated and all(map(_is_confined, members)):
            words.append("in some cases")
        if channel is not Channel.APP:
            words.append(f"({WHERE[channel]})")
        parts.append(" ".join(words))
    return "; ".join(parts)


def _is_confined(denial: Claim) -> bool:
    """A policy that does "not use" data always means some use, whether or not that was read."""
    return denial.action is Action.USE or not is_outright(denial)


def _handling(claim: Claim) -> Handling:
    if claim.negated and claim.action in (Action.SHARE, Action.SELL):
        sells, shares = (bool(turns(claim.sentence)[verb]) for verb in ("sale", "sharing"))
        if sells != shares:  # the reader often takes either denial for both
            return Handling.SOLD if sells else Handling.SHARED
    if claim.action is Action.SELL:
        return Handling.SOLD
    if claim.party is Party.THIRD:
        return Handling.SHARED
    return Handling.ACCESSED if claim.action is Action.ACCESS else Handling.COLLECTED


def _local_purposes(claim: Claim) -> tuple[str, ...]:
    return in_form_order(play for purpose in claim.purposes if purpose.scope is Scope.LOCAL for play in purpose.play)
