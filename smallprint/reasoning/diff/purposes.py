"""Purposes that a policy gained or lost, among Play's seven, and their scope."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.claim import Scope
from smallprint.facts.finding import Severity
from smallprint.facts.label import Practice
from smallprint.kg.vocabulary import ADVERTISING, play_name
from smallprint.reasoning.diff.passages import Edits
from smallprint.reasoning.diff.shared import data_names, data_refs, first_few, general_as_one, is_specific
from smallprint.reasoning.purposes import practice_of

_DOING = {Practice.COLLECT: "collecting", Practice.SHARE: "sharing"}
_MESSAGES = {
    Direction.ADDED: "The policy now gives {purpose} as a purpose of {doing} {data}.",
    Direction.REMOVED: "The policy no longer gives {purpose} as a purpose of {doing} {data}.",
    Direction.WIDENED: "{purpose} was stated as a purpose of {doing} {data}, and now only of data in general.",
    Direction.NARROWED: "{purpose} was stated as a purpose of data in general, and now of {doing} {data}.",
}


class Link(NamedTuple):
    """Global and floating differ only by the heading above, which is layout; so a link is local or it is not."""

    is_local: bool
    is_edited: bool
    sentence: str


Links = dict[tuple[Practice, str], dict[str, Link]]  # by practice and data, then by purpose


def purpose_changes(old: Edits, new: Edits) -> Iterator[Change]:
    """For data that both policies handle. One change covers all the data that a purpose came to or left."""
    before, after = _links(old), _links(new)
    stated_in_both = _stated(before) & _stated(after)
    shifts = defaultdict(list)
    for practice, data in sorted(before.keys() & after.keys()):
        for purpose in sorted(before[practice, data] | after[practice, data]):
            was, now = before[practice, data].get(purpose), after[practice, data].get(purpose)
            if direction := _direction(was, now, (practice, purpose) in stated_in_both):
                shifts[practice, purpose, direction].append((data, was, now))
    for (practice, purpose, direction), rows in shifts.items():
        concepts, old_links, new_links = zip(*rows, strict=True)
        is_serious = direction is Direction.ADDED and (purpose == ADVERTISING or practice is Practice.SHARE)
        yield Change(
            kind=ChangeKind.PURPOSE,
            change=direction,
            importance=Severity.MEDIUM if is_serious else Severity.LOW,
            message=_MESSAGES[direction].format(
                purpose=play_name(purpose), doing=_DOING[practice], data=data_names(concepts)
            ),
            data=data_refs(concepts),
            old=first_few(link.sentence for link in old_links if link),
            new=first_few(link.sentence for link in new_links if link),
        )


def _direction(was: Link | None, now: Link | None, stated_in_both: bool) -> Direction | None:
    if was and now:
        local = was if was.is_local else now
        if was.is_local == now.is_local or not local.is_edited:
            return None
        return Direction.WIDENED if was.is_local else Direction.NARROWED
    link = was or now
    assert link
    # Which data a purpose stated in general gets tied to is our inference, and shifts with every edit around it.
    if not link.is_edited or (stated_in_both and not link.is_local):
        return None
    return Direction.ADDED if now else Direction.REMOVED


def _stated(links: Links) -> set[tuple[Practice, str]]:
    return {(practice, purpose) for (practice, _), purposes in links.items() for purpose in purposes}


def _links(edits: Edits) -> Links:
    """For each purpose of each data type the best link: a local one, and then one that both policies have."""
    found: Links = {}
    for claim in edits.report.claims:
        if claim.negated or not claim.data.concept:
            continue
        practice = practice_of(claim)
        links = found.setdefault((practice, general_as_one(claim.data.concept)), {})
        for purpose in claim.purposes:
            is_local = purpose.scope is Scope.LOCAL and is_specific(claim.data.concept)
            is_edited = edits.touch([purpose.statement]) or (is_local and bool(edits.among([claim])))
            link = Link(is_local, is_edited, edits.sentence(purpose.statement))
            for play in purpose.play:
                links[play] = max(links.get(play, link), link, key=lambda one: (one.is_local, not one.is_edited))
    return found
