"""Purposes that a policy gained or lost, and their scope."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.versions.comparable_words import stems_of
from smallprint.facts.change import Change, ChangeKind
from smallprint.facts.claim import Claim, ClaimPurpose, Scope
from smallprint.facts.finding import Severity
from smallprint.facts.label import Practice
from smallprint.kg.vocabulary import (
    concept_name,
    is_sensitive,
    is_specific,
    is_umbrella,
    is_under,
    listed,
    sentence_case,
)
from smallprint.reasoning.diff.changes import data_names, data_refs
from smallprint.reasoning.diff.claims import is_stated
from smallprint.reasoning.diff.edited_version import Statements, Version, basis
from smallprint.reasoning.diff.meanings import GENERAL_DATA, takes_in
from smallprint.reasoning.grouping import group
from smallprint.reasoning.purpose_metrics import practice_of

_DOING = {Practice.COLLECT: "collecting or using", Practice.SHARE: "sharing"}
_CATCH_ALLS = (None, "other_purpose", "app_functionality")  # known by their words


class PurposeLink(NamedTuple):
    practice: Practice
    purpose: str  # a concept, or the policy's words in quotes
    data: str  # `GENERAL_DATA` where the purpose is given for data in general


class PurposeLinks:
    """What one version handles, and for which purposes."""

    def __init__(self, version: Version) -> None:
        self.sources: dict[tuple[Practice, str], dict[str, Statements]] = defaultdict(dict)
        self.handled = set()
        for claim in (one for one in version.report.claims if not one.negated):
            self.handled.add((practice_of(claim), claim.data.concept))
            for purpose in (one for one in claim.purposes if one.concept not in _CATCH_ALLS):
                link = _link(claim, purpose)
                self.sources[link[:2]].setdefault(link.data, (purpose.statement,))

    def cover(self, link: PurposeLink) -> bool:
        """A purpose given for data in general covers neither sensitive data nor some data's use for advertising."""
        is_particular = is_sensitive(link.data) or _is_advertising(link)
        return any(
            takes_in(link.data, data) or (takes_in(data, link.data) and not (is_particular and data == GENERAL_DATA))
            for (practice, purpose), given in self.sources.items()
            if practice is link.practice and not is_umbrella(purpose)
            if is_under(purpose, link.purpose) or is_under(link.purpose, purpose)
            for data in given
        )


def purpose_changes(version: Version) -> Iterator[Change]:
    theirs = PurposeLinks(version.other)
    found: dict[PurposeLink, Claim] = {}
    for claim in (one for one in version.edited_claims if not one.negated):
        for purpose in (one for one in claim.purposes if one.statement in basis(claim)):
            if not is_umbrella(purpose.concept) and _is_news(claim, purpose, version, theirs):
                found.setdefault(_link(claim, purpose), claim)
    for links in group(found, lambda link: (link.practice, version.origin(found[link].statement))).values():
        names, data = listed(concept_name(link.purpose) for link in links), [link.data for link in links]
        harms = (links[0].practice is Practice.SHARE) + any(map(_is_advertising, links))
        yield version.change(
            ChangeKind.PURPOSE,
            version.direction,
            f"The policy {version.now} gives {names} as a purpose of {_DOING[links[0].practice]} {data_names(data)}.",
            (basis(found[link]) for link in links),
            importance=list(Severity)[harms * version.is_new],
            data=data_refs(data),
            edges=version.edges("PURPOSE", ((concept_name(one.data), concept_name(one.purpose)) for one in links)),
        )
    yield from _scope_changes(version, theirs)


def _is_news(claim: Claim, purpose: ClaimPurpose, version: Version, theirs: PurposeLinks) -> bool:
    if purpose.concept in _CATCH_ALLS:
        rivals = (one for rival in version.rivals(claim.statement) for one in rival.purposes)
        phrases = ((one.statement, one.text) for one in rivals if one.scope is Scope.LOCAL)
        return len(stems_of(purpose.text)) > 1 and version.is_additional(purpose.text, basis(claim), phrases)
    link = _link(claim, purpose)
    # Data that is new to the policy brings its sentence's purposes with it, and is already a change of claim.
    is_joined = (link.practice, link.data) in theirs.handled and link.data != GENERAL_DATA and is_stated(claim, version)
    return (is_joined or version.brings(purpose.text, basis(claim))) and not theirs.cover(link)


def _scope_changes(version: Version, theirs: PurposeLinks) -> Iterator[Change]:
    """A purpose that this version ties to some data, where the other's wording of that sentence leaves it general."""
    for (practice, purpose), sources in PurposeLinks(version).sources.items():
        general = theirs.sources.get((practice, purpose), {})
        if GENERAL_DATA in sources or list(general) != [GENERAL_DATA]:
            continue
        edits = set(version.other.edits(general[GENERAL_DATA]))
        if tied := {data: source for data, source in sources.items() if edits.intersection(version.edits(source))}:
            was, now = [f"{_DOING[practice]} {data_names(tied)}", "data in general"][:: -1 if version.is_new else 1]
            message = f"{sentence_case(concept_name(purpose))} was stated as a purpose of {was}, and now of {now}."
            yield version.change(ChangeKind.PURPOSE, version.other.scope, message, tied.values(), data=data_refs(tied))


def _link(claim: Claim, purpose: ClaimPurpose) -> PurposeLink:
    concept = claim.data.concept
    data = concept if concept and purpose.scope is Scope.LOCAL and is_specific(concept) else GENERAL_DATA
    name = purpose.concept if purpose.concept and purpose.concept not in _CATCH_ALLS else f'"{purpose.text}"'
    return PurposeLink(practice_of(claim), name, data)


def _is_advertising(link: PurposeLink) -> bool:
    return is_under(link.purpose, "advertising")
