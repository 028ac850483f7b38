"""Purposes that a policy gained or lost, and their scope."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.facts.change import Change, ChangeKind, Direction, Edge
from smallprint.facts.claim import Claim, ClaimPurpose, Scope
from smallprint.facts.finding import Severity
from smallprint.facts.label import Practice
from smallprint.kg.vocabulary import ADVERTISING, concept_name, listed, play_name
from smallprint.reasoning.diff.claims import is_stated
from smallprint.reasoning.diff.meanings import ANY_DATA, takes_in
from smallprint.reasoning.diff.passages import Statements, Version, basis
from smallprint.reasoning.diff.shared import data_names, data_refs, group, is_specific
from smallprint.reasoning.purposes import practice_of

_DOING = {Practice.COLLECT: "collecting or using", Practice.SHARE: "sharing"}
_TARGETED = "targeted_advertising"


class Link(NamedTuple):
    practice: Practice
    purpose: str  # its name
    data: str  # `ANY_DATA` where the purpose is given for data in general


def purpose_changes(version: Version) -> Iterator[Change]:
    """A purpose is news for some data if the other version gives it neither for that data nor for data in general."""
    theirs, ours = _Links(version.other), _Links(version)
    found: dict[Link, tuple[Claim, ClaimPurpose]] = {}
    for claim in version.edited_claims:
        for purpose in (one for one in claim.purposes if not claim.negated and one.statement in basis(claim)):
            is_brought = version.brings(purpose.text, basis(claim))
            for link in _links(claim, purpose):
                if not purpose.play and purpose.concept in (None, "other_purpose"):
                    is_news = is_brought and version.is_unheard_of(purpose.text)
                else:
                    is_handled = link.data != ANY_DATA and theirs.handles(link) and is_stated(claim, version)
                    is_news = (is_brought or is_handled) and not theirs.cover(link)
                if is_news:
                    found.setdefault(link, (claim, purpose))
    for links in group(found, lambda link: (link.practice, version.origin(found[link][0].statement))).values():
        names, data = listed(link.purpose for link in links), [link.data for link in links]
        is_serious = links[0].practice is Practice.SHARE or any(ADVERTISING in found[one][1].play for one in links)
        is_grave = links[0].practice is Practice.SHARE and any(ADVERTISING in found[one][1].play for one in links)
        yield version.change(
            ChangeKind.PURPOSE,
            version.direction,
            Severity.LOW if not (version.is_new and is_serious) else Severity.HIGH if is_grave else Severity.MEDIUM,
            f"The policy {version.now} gives {names} as a purpose of {_DOING[links[0].practice]} {data_names(data)}.",
            (basis(found[link][0]) for link in links),
            data=data_refs(data),
            edges=[
                Edge(source=concept_name(link.data), relation="PURPOSE", target=link.purpose, added=version.is_new)
                for link in links
            ],
        )
    yield from _scope_changes(version, ours, theirs)


def _scope_changes(version: Version, ours: "_Links", theirs: "_Links") -> Iterator[Change]:
    """A purpose that this version ties to some data, where the other's wording of that sentence leaves it general."""
    for (practice, purpose), sources in ours.sources.items():
        general = theirs.sources.get((practice, purpose), {})
        if ANY_DATA in sources or list(general) != [ANY_DATA]:
            continue
        tied = {data: one for data, one in sources.items() if set(version.edits(one)) & set(version.other.edits(general[ANY_DATA]))}
        if tied:
            scopes = [f"{_DOING[practice]} {data_names(tied)}", "data in general"][:: -1 if version.is_new else 1]
            yield version.change(
                ChangeKind.PURPOSE,
                Direction.NARROWED if version.is_new else Direction.WIDENED,
                Severity.LOW if version.is_new else Severity.MEDIUM,
                f"{purpose} was stated as a purpose of {scopes[0]}, and now of {scopes[1]}.",
                tied.values(),
                data=data_refs(tied),
            )


class _Links:
    def __init__(self, version: Version) -> None:
        self.sources: dict[tuple[Practice, str], dict[str, Statements]] = defaultdict(dict)
        self._handled: dict[Practice, set[str | None]] = defaultdict(set)
        for claim in (one for one in version.report.claims if not one.negated):
            self._handled[practice_of(claim)].add(claim.data.concept)
            for purpose in claim.purposes:
                for link in _links(claim, purpose):
                    self.sources[link[:2]].setdefault(link.data, (purpose.statement,))

    def handles(self, link: Link) -> bool:
        """New data brings its purposes with it, and is already a change of claim."""
        return link.data in self._handled[link.practice]

    def cover(self, link: Link) -> bool:
        given = self.sources.get(link[:2], ())
        return any(takes_in(data, link.data) or takes_in(link.data, data) for data in given)


def _links(claim: Claim, purpose: ClaimPurpose) -> list[Link]:
    """By Play's seven purposes, with targeted advertising apart. One that Play lacks goes by its concept or words."""
    concept = claim.data.concept
    data = concept if concept and purpose.scope is Scope.LOCAL and is_specific(concept) else ANY_DATA
    names = [*map(play_name, purpose.play), *[concept_name(_TARGETED)] * (purpose.concept == _TARGETED)]
    if not names and purpose.concept != "any_purpose":
        names = [f'"{purpose.text}"' if purpose.concept in (None, "other_purpose") else concept_name(purpose.concept)]
    return [Link(practice_of(claim), name, data) for name in names]
