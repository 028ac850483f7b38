"""Changes on sale, AI training, retention, users' rights, children, transfers abroad and legal bases."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from smallprint.extractors.versions.values import Values, denies, is_about, values_of
from smallprint.facts.change import Change, ChangeKind, ChangeTopic, Direction
from smallprint.facts.claim import Action, Topic
from smallprint.facts.finding import Severity
from smallprint.kg.vocabulary import listed
from smallprint.reasoning.diff.passages import Version
from smallprint.reasoning.diff.shared import group

_RIGHTS = (Topic.ACCESS, Topic.CORRECTION, Topic.DELETION, Topic.PORTABILITY, Topic.OBJECTION, Topic.WITHDRAWAL)
_RIGHTS += (Topic.COMPLAINT, Topic.NO_DISCRIMINATION, Topic.AUTOMATED_DECISIONS)
_READ_AS = {Topic(topic): topic for topic in ChangeTopic if topic is not ChangeTopic.RIGHTS}
_READ_AS |= dict.fromkeys(_RIGHTS, ChangeTopic.RIGHTS)
_NAMES = {
    ChangeTopic.SALE: "Sale of data",
    ChangeTopic.AI_TRAINING: "AI training",
    ChangeTopic.RETENTION: "Retention",
    ChangeTopic.RIGHTS: "Users' rights",
    ChangeTopic.CHILDREN: "Children and age limits",
    ChangeTopic.ABROAD: "Transfers abroad",
    ChangeTopic.LEGAL_BASIS: "Legal bases",
}
_DONE, _RULED_OUT = "allowed", "ruled out"
_SUBSTANCE = 8  # the telling words of an added or removed passage that gives no value


class Said:
    """What one version says on one topic."""

    def __init__(self, version: Version, topic: ChangeTopic) -> None:
        self.version, self.topic = version, topic
        remarks = [one for one in version.report.remarks if _READ_AS.get(one.topic) is topic]
        self.read = {one.statement for one in remarks}
        self._denied = {one.statement for one in remarks if one.negated}
        self._sales = group((one for one in version.report.claims if one.action is Action.SELL), lambda one: one.statement)
        cued = (one for one in version.side.of_statement if is_about(topic, version.quote([one])))
        self.statements = {*self.read, *cued, *(self._sales if topic is ChangeTopic.SALE else ())}
        self.statements &= version.side.of_statement.keys()
        self.everywhere = self.values(self.statements)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(self.version.side.lines[line].stems for line in self.version.lines(list(self.statements))))

    def values(self, statements: Iterable[int]) -> Values:
        return {key: name for statement in sorted(statements) for key, name in self._values(statement).items()}

    def _values(self, statement: int) -> Values:
        text = self.version.document.sentence(statement)
        if self.topic is ChangeTopic.SALE:
            stances = {_RULED_OUT if claim.negated else _DONE for claim in self._sales.get(statement, ())}
            return {stance: stance for stance in sorted(stances)}
        if self.topic is ChangeTopic.AI_TRAINING:
            stance = _RULED_OUT if denies(self.topic, self.version.quote([statement])) else _DONE
            return {stance: stance} if statement in self.statements else {}
        if self.topic is ChangeTopic.RIGHTS and statement in self._denied:
            return {"no deletion": "no deletion"}
        return values_of(self.topic, text)


def topic_changes(old: Version, new: Version) -> Iterator[Change]:
    for topic in ChangeTopic:
        before, after = Said(old, topic), Said(new, topic)
        found: dict[int, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
        for which, said in enumerate((before, after)):
            for statement in sorted(said.statements):
                if edits := said.version.edits([statement]):
                    found[edits[-1]][which].add(statement)
                    found[edits[-1]][1 - which].update(said.version.counterparts(statement))
        shifts = [shift for edit in sorted(found) if (shift := _shift(before, after, *found[edit]))]
        for together in group(shifts, lambda shift: _key(topic, old, new, shift)).values():
            yield _change(topic, old, new, together)


class Shift(NamedTuple):
    was: list[int]
    now: list[int]
    lost: Values
    gained: Values


def _shift(before: Said, after: Said, was: set[int], now: set[int]) -> Shift | None:
    old, new = before.values(was), after.values(now)
    lost, gained = _only_in(old, new, after), _only_in(new, old, before)
    if lost or gained:
        return Shift(sorted(was), sorted(now), lost, gained)
    if not (was and now):
        said, statements = (before, was) if was else (after, now)
        version = said.version
        lines = [version.side.lines[version.side.of_statement[one]] for one in statements & said.read]
        stems = frozenset().union(*(line.stems for line in lines))
        other = after if was else before
        if lines and (not other.statements or len(stems - other.stems) >= _SUBSTANCE):
            return Shift(sorted(was), sorted(now), {}, {})
    return None


def _only_in(ours: Values, theirs: Values, other: Said) -> Values:
    """A right or a country holds for the whole policy. A period or an age belongs to its sentence."""
    is_local = other.topic is ChangeTopic.RETENTION or (other.topic in _STANCES and bool(theirs))
    return {key: name for key, name in ours.items() if key not in (theirs if is_local else other.everywhere)}


_STANCES = (ChangeTopic.SALE, ChangeTopic.AI_TRAINING, ChangeTopic.CHILDREN, ChangeTopic.LEGAL_BASIS)


def _key(topic: ChangeTopic, old: Version, new: Version, shift: Shift) -> object:
    """Each period stands alone. Otherwise one change tells all that was gained on the topic, and one all that was lost."""
    if topic is ChangeTopic.RETENTION and (shift.lost or shift.gained):
        version, statement = (new, shift.now[0]) if shift.now else (old, shift.was[0])
        return version.is_new, statement if shift.lost and shift.gained else version.origin(statement), bool(shift.lost)
    return _direction(shift)


def _direction(shift: Shift) -> Direction:
    if shift.lost and shift.gained:
        return Direction.CHANGED
    return Direction.REMOVED if shift.lost or not (shift.gained or shift.now) else Direction.ADDED


def _change(topic: ChangeTopic, old: Version, new: Version, shifts: Sequence[Shift]) -> Change:
    shifts = sorted(shifts, key=lambda shift: not (shift.lost or shift.gained))
    lost = {key: name for shift in shifts for key, name in shift.lost.items()}
    gained = {key: name for shift in shifts for key, name in shift.gained.items()}
    direction = _direction(shifts[0])
    was, now = listed(lost.values(), most=8), listed(gained.values(), most=8)
    if lost and gained:
        news = f"was {was}, now {now}"
    elif lost or gained:
        news = f"now {now}" if gained else f"no longer {was}"
    else:
        news = f"a passage was {direction}"
    sides = [[[one] for shift in shifts for one in shift[which]] for which in (0, 1)]
    version, ours, theirs = (new, sides[1], sides[0]) if sides[1] else (old, *sides)
    details = {"topic": topic, "old_values": tuple(lost.values()), "new_values": tuple(gained.values())}
    importance = _importance(topic, lost, gained, direction)
    return version.change(ChangeKind.TOPIC, direction, importance, f"{_NAMES[topic]}: {news}.", ours, theirs, **details)


def _importance(topic: ChangeTopic, lost: Values, gained: Values, direction: Direction) -> Severity:
    sizes = [[key for key in values if not isinstance(key, str)] for values in (lost, gained)]
    match topic:
        case ChangeTopic.SALE | ChangeTopic.AI_TRAINING:
            is_grave, is_worse = _DONE in gained or _RULED_OUT in lost, not (lost or gained)
        case ChangeTopic.RETENTION:
            is_worse = bool(sizes[0]) and max(sizes[1], default=math.inf) > max(sizes[0])
            is_grave = math.inf in gained or (is_worse and bool(gained))
        case ChangeTopic.RIGHTS:
            is_grave = bool(lost.keys() - {"no deletion"}) or "no deletion" in gained
            is_worse = direction is Direction.REMOVED and not lost
        case ChangeTopic.CHILDREN:
            is_grave, is_worse = all(sizes) and min(sizes[1]) < min(sizes[0]), direction is Direction.REMOVED
        case ChangeTopic.ABROAD:
            is_grave, is_worse = False, True
        case ChangeTopic.LEGAL_BASIS:
            is_grave, is_worse = "consent" in lost and bool(gained), "consent" in lost or "legitimate interests" in gained
    return Severity.HIGH if is_grave else Severity.MEDIUM if is_worse else Severity.LOW
