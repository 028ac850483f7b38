"""What a claim means once its wording is set aside."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from smallprint.facts.claim import Action, Claim, ConditionKind, Party, Scope, Subject
from smallprint.facts.report import Report
from smallprint.kg.recipients import entity_name
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import in_form_order, is_under, play_names
from smallprint.reasoning.diff.shared import data_names, general_as_one, group, is_specific


class Handling(StrEnum):
    """Collecting, using and storing are one practice here: editors swap those verbs without meaning to."""

    ACCESSED = "accessed on the device"
    COLLECTED = "collected or used by the developer"
    SHARED = "shared"
    SOLD = "sold"


_ALSO_DENIES = {Handling.ACCESSED: Handling.COLLECTED, Handling.SHARED: Handling.SOLD}


class Meaning(NamedTuple):
    data: str
    handling: Handling
    subject: Subject
    negated: bool
    only_to: str | None = None  # a denial may hold for one kind of recipient, or some purposes, alone
    only_for: tuple[str, ...] = ()


Meanings = dict[Meaning, list[Claim]]


def meanings_of(report: Report) -> Meanings:
    return group((claim for claim in report.claims if claim.data.concept), meaning_of)


def meaning_of(claim: Claim) -> Meaning:
    meaning = Meaning(general_as_one(claim.data.concept or ""), _handling(claim), claim.subject, claim.negated)
    if not claim.negated:
        return meaning
    entity = claim.entity.concept
    is_confined = claim.party is Party.THIRD and is_specific(entity) and entity != "third_party"
    return meaning._replace(only_to=entity if is_confined else None, only_for=_local_purposes(claim))


def is_outright(claim: Claim) -> bool:
    """A practice that needs no consent, or a denial with no condition but the law."""
    conditions = {condition.kind for condition in claim.conditions}
    if not claim.negated:
        return ConditionKind.CONSENT not in conditions
    has_unknown_purpose = any(purpose.scope is Scope.LOCAL and not purpose.play for purpose in claim.purposes)
    return conditions <= {ConditionKind.LEGAL} and not has_unknown_purpose


def goes_against(practice: Claim, denial: Claim) -> bool:
    """Whether an affirmed claim does what a denial rules out."""
    done, denied = meaning_of(practice), meaning_of(denial)
    needs_consent = {condition.kind for condition in denial.conditions} == {ConditionKind.CONSENT}
    return (
        done.subject is denied.subject
        and done.handling in (denied.handling, _ALSO_DENIES.get(denied.handling))
        and (is_under(done.data, denied.data) or (is_specific(done.data) and is_under(denied.data, done.data)))
        and (denied.only_to is None or denied.only_to in lineage(practice.entity.concept or ""))
        and (not denied.only_for or not set(denied.only_for).isdisjoint(_local_purposes(practice)))
        and (is_outright(denial) or (needs_consent and is_outright(practice)))
    )


def describe(meanings: Iterable[Meaning]) -> str:
    parts = []
    for members in group(meanings, lambda meaning: meaning[1:]).values():
        _, handling, subject, negated, only_to, only_for = members[0]
        words = ["children's"] if subject is Subject.CHILDREN else []
        words += [data_names(member.data for member in members), f"not {handling}" if negated else handling]
        if only_to:
            words.append(f"{'to' if handling is Handling.SOLD else 'with'} {entity_name(only_to)}")
        if only_for:
            words.append(f"for {play_names(only_for, 'or')}")
        parts.append(" ".join(words))
    return "; ".join(parts)


def _handling(claim: Claim) -> Handling:
    if claim.action is Action.SELL:
        return Handling.SOLD
    if claim.party is Party.THIRD:
        return Handling.SHARED
    return Handling.ACCESSED if claim.action is Action.ACCESS else Handling.COLLECTED


def _local_purposes(claim: Claim) -> tuple[str, ...]:
    return in_form_order(play for purpose in claim.purposes if purpose.scope is Scope.LOCAL for play in purpose.play)
