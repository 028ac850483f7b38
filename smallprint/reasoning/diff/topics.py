"""Changes on sale, AI training, retention, users' rights, children, transfers abroad and legal bases."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from smallprint.extractors.versions.comparable_words import stems_of, turns
from smallprint.extractors.versions.topic_values import Values, denies, granted, is_about, values_of
from smallprint.facts.change import Change, ChangeKind, ChangeTopic, Direction
from smallprint.facts.claim import Subject, Topic
from smallprint.facts.finding import Severity
from smallprint.kg.vocabulary import listed
from smallprint.reasoning.diff.edited_version import Version
from smallprint.reasoning.diff.meanings import Handling, meaning_of
from smallprint.reasoning.grouping import group

_RIGHTS = "access correction deletion portability objection withdrawal complaint no_discrimination automated_decisions"
_READ_AS: dict[str, ChangeTopic] = {topic: topic for topic in ChangeTopic}
_READ_AS |= dict.fromkeys(map(Topic, _RIGHTS.split()), ChangeTopic.RIGHTS)
# Each topic's name, and how the values that it gained and lost are put.
_WORDS = {
    ChangeTopic.SALE: ("Sale of data", "is now {}", "is no longer {}"),
    ChangeTopic.AI_TRAINING: ("Training AI on data", "is now {}", "is no longer {}"),
    ChangeTopic.RETENTION: ("Retention", "now has a term: {}", "no longer has the term: {}"),
    ChangeTopic.RIGHTS: ("Users' rights", "now include {}", "no longer include {}"),
    ChangeTopic.CHILDREN: ("The age limit", "of {} is new", "of {} is gone"),
    ChangeTopic.ABROAD: ("Transfers abroad", "now name {}", "no longer name {}"),
    ChangeTopic.LEGAL_BASIS: ("Legal bases", "now include {}", "no longer include {}"),
}
_STANCES = (ChangeTopic.SALE, ChangeTopic.AI_TRAINING)
_DONE, _RULED_OUT = "allowed", "ruled out"
_SUBSTANCE = 5  # the new telling words of a passage that counts though it gives no new value


class TopicText:
    """What one version says on one topic: where the reader found it, and where its cues are."""

    def __init__(self, version: Version, topic: ChangeTopic) -> None:
        self.version, self.topic = version, topic
        known = version.side.of_statement.keys()
        self._read = {one.statement for one in version.report.remarks if _READ_AS.get(one.topic) is topic} & known
        if topic is ChangeTopic.SALE:
            sales = (one for one in version.report.claims if meaning_of(one).handling is Handling.SOLD)
            self._read |= {claim.statement for claim in sales} & known

    def __contains__(self, statement: int) -> bool:
        return statement in self._read or self._is_cued(statement)

    @cached_property
    def everywhere(self) -> Values:
        return self.values(self._statements)

    @cached_property
    def stems(self) -> frozenset[str]:
        return self.stems_in(self._statements)

    @cached_property
    def _statements(self) -> list[int]:
        return [statement for statement in self.version.side.of_statement if statement in self]

    def _is_cued(self, statement: int) -> bool:
        return is_about(self.topic, self.version.quote([statement]))

    def values(self, statements: Iterable[int]) -> Values:
        return {key: name for statement in sorted(statements) for key, name in self._values(statement).items()}

    def stems_in(self, statements: Iterable[int]) -> frozenset[str]:
        return frozenset().union(*(stems_of(self.version.document.sentence(one)) for one in statements))

    def is_plainly(self, statement: int) -> bool:
        """The reader found the topic here. Of rights and legal bases it finds much, such as each opt-out's steps."""
        if self.topic not in (ChangeTopic.RIGHTS, ChangeTopic.LEGAL_BASIS):
            return statement in self._read
        values = values_of(self.topic, self.version.document.sentence(statement)).keys() - {"objection"}
        return statement in self._read and (self._is_cued(statement) or bool(values))

    def _values(self, statement: int) -> Values:
        if self.topic is ChangeTopic.SALE:
            said = (one for one in map(meaning_of, self.version.claims_at([statement])) if one.subject is Subject.USER)
            stances = {_RULED_OUT if one.negated else _DONE for one in said if one.handling is Handling.SOLD}
        elif self.topic is ChangeTopic.AI_TRAINING:
            text = self.version.quote([statement])
            stances = {_RULED_OUT if denies(self.topic, text) else _DONE} if statement in self else set()
        else:
            text = self.version.document.sentence(statement)
            return granted(text) if self.topic is ChangeTopic.RIGHTS else values_of(self.topic, text)
        return {stance: stance for stance in sorted(stances)}


class TopicShift(NamedTuple):
    """The statements on a topic in one edit, and the values that went and came with it."""

    was: list[int]
    now: list[int]
    lost: Values
    gained: Values

    @property
    def values(self) -> set[str | float]:
        return {*self.lost, *self.gained}

    @property
    def direction(self) -> Direction:
        if self.lost and self.gained:
            return Direction.CHANGED
        return Direction.REMOVED if self.lost or not self.now else Direction.ADDED


def topic_changes(old: Version, new: Version) -> Iterator[Change]:
    for topic in ChangeTopic:
        before, after = TopicText(old, topic), TopicText(new, topic)
        found: dict[int, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
        for which, said in enumerate((before, after)):
            for statement in said.version.side.of_statement:
                if (edits := said.version.edits([statement])) and statement in said:
                    found[edits[-1]][which].add(statement)
                    found[edits[-1]][1 - which].update(said.version.counterparts(statement))
        shifts = _paired([_shift(before, after, *found[edit]) for edit in sorted(found)], topic)
        for together in _grouped(shifts, before, after):
            yield _change(topic, old, new, together)


def _shift(before: TopicText, after: TopicText, was: set[int], now: set[int]) -> TopicShift:
    old, new = before.values(was), after.values(now)
    if before.topic in _STANCES and was and now:
        texts = before.version.quote(list(was)), after.version.quote(list(now))
        signs = [(is_about(before.topic, text), turns(text)["negation"], bool(turns(text)["sale"])) for text in texts]
        old, new = ({}, {}) if signs[0] == signs[1] else (old, new)
    return TopicShift(sorted(was), sorted(now), _only_in(old, new, after), _only_in(new, old, before))


def _only_in(ours: Values, theirs: Values, other: TopicText) -> Values:
    """A right or a country holds for the whole policy. A period, or a value that replaces one, is its sentence's."""
    is_replaced = other.topic not in (ChangeTopic.RIGHTS, ChangeTopic.ABROAD) and bool(theirs.keys() - ours.keys())
    return {
        key: name
        for key, name in ours.items()
        if key not in theirs
        and (is_replaced or key not in other.everywhere or (other.topic is ChangeTopic.RETENTION and key != name))
    }


def _paired(shifts: list[TopicShift], topic: ChangeTopic) -> list[TopicShift]:
    """Joins sentences too unlike to be aligned: a value may only have moved, or be the one that replaces another."""
    went = {key for shift in shifts if not shift.gained for key in shift.lost}
    came = {key for shift in shifts if not shift.lost for key in shift.gained}
    shifts = [
        one for one in shifts if one.direction is Direction.CHANGED or not one.values or one.values - (went & came)
    ]
    valued = sorted((one for one in shifts if one.values), key=lambda one: one.direction is Direction.ADDED)
    if topic is not ChangeTopic.RIGHTS and len(valued) == 2 and not (valued[0].now or valued[1].was):
        joined = TopicShift(valued[0].was, valued[1].now, valued[0].lost, valued[1].gained)
        return [joined, *(one for one in shifts if not one.values)]
    return shifts


def _grouped(shifts: Sequence[TopicShift], before: TopicText, after: TopicText) -> Iterator[list[TopicShift]]:
    """Each value that was replaced stands alone. Otherwise what came is one change, and what went another."""
    valued = [shift for shift in shifts if shift.values]
    alike = group(valued, lambda one: tuple(one.now) if one.direction is Direction.CHANGED else one.direction)
    yield from alike.values()
    removed = [statement for shift in shifts if not shift.now for statement in shift.was]
    if found := _telling(removed, [statement for shift in valued for statement in shift.was], before, after):
        yield [TopicShift(found, [], {}, {})]
    added = [statement for shift in shifts if not shift.was for statement in shift.now]
    if found := _telling(added, [statement for shift in valued for statement in shift.now], after, before):
        yield [TopicShift([], found, {}, {})]


def _telling(alone: list[int], told: list[int], said: TopicText, other: TopicText) -> list[int]:
    """Of the statements that have no counterpart and give no new value, those that still say something new."""
    statements = said.version.document.statements
    sections = {statements[one].section for one in told}
    found = [one for one in alone if said.is_plainly(one) and statements[one].section not in sections]
    return found if found and (not other.stems or len(said.stems_in(found) - other.stems) >= _SUBSTANCE) else []


def _change(topic: ChangeTopic, old: Version, new: Version, shifts: Sequence[TopicShift]) -> Change:
    lost = {key: name for shift in shifts for key, name in shift.lost.items()}
    gained = {key: name for shift in shifts for key, name in shift.gained.items()}
    direction, (name, came, went) = shifts[0].direction, _WORDS[topic]
    was, now = listed(lost.values(), most=8), listed(gained.values(), most=8)
    if lost and gained:
        message = f"{name}: was {was}, now {now}."
    elif lost or gained:
        message = f"{name} {came.format(now) if gained else went.format(was)}."
    else:
        subject = "children" if topic is ChangeTopic.CHILDREN else name[0].lower() + name[1:]
        message = f"The policy says {'more' if direction is Direction.ADDED else 'less'} on {subject}."
    before, after = [[one] for shift in shifts for one in shift.was], [[one] for shift in shifts for one in shift.now]
    version, ours, theirs = (new, after, before) if after else (old, before, after)
    details = {"topic": topic, "old_values": tuple(lost.values()), "new_values": tuple(gained.values())}
    importance = _importance(topic, lost, gained, direction)
    return version.change(ChangeKind.TOPIC, direction, message, ours, theirs, importance=importance, **details)


def _importance(topic: ChangeTopic, lost: Values, gained: Values, direction: Direction) -> Severity:
    was, now = ([key for key in values if not isinstance(key, str)] for values in (lost, gained))
    is_grave, is_worse = False, direction is Direction.REMOVED
    match topic:
        case ChangeTopic.SALE | ChangeTopic.AI_TRAINING:
            is_grave, is_worse = _DONE in gained or _RULED_OUT in lost, not (lost or gained)
        case ChangeTopic.RETENTION:
            is_worse = max(now, default=math.inf) > max(was, default=math.inf)
            is_grave = math.inf in gained or (is_worse and bool(gained))
        case ChangeTopic.RIGHTS:
            is_grave = bool(lost)
        case ChangeTopic.CHILDREN:
            is_grave = bool(was and now) and min(now) < min(was)
        case ChangeTopic.ABROAD:
            is_worse = True
        case ChangeTopic.LEGAL_BASIS:
            is_worse = "consent" in lost or "legitimate interests" in gained
            is_grave = "consent" in lost and bool(gained)
    return Severity.HIGH if is_grave else Severity.MEDIUM if is_worse else Severity.LOW
