"""Making a change: its weight, its quotes and its data."""

from collections.abc import Iterable

from smallprint.facts.base import ConceptRef
from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.finding import Severity
from smallprint.kg.vocabulary import concept_name, listed, play_ids

MAX_QUOTES = 3


def change(
    kind: ChangeKind, direction: Direction, message: str, old: Iterable[str], new: Iterable[str], **details: object
) -> Change:
    """Unless `details` give an importance, what was gained weighs more than what was lost."""
    importance = Severity.MEDIUM if direction in (Direction.ADDED, Direction.WIDENED) else Severity.LOW
    quotes = {side: tuple(dict.fromkeys(texts))[:MAX_QUOTES] for side, texts in (("old", old), ("new", new))}
    fields = {"kind": kind, "change": direction, "importance": importance, "message": message}
    return Change.model_validate(fields | quotes | details)


def one_sided(kind: ChangeKind, is_new: bool, message: str, evidence: Iterable[str], **details: object) -> Change:
    """Something gained, shown by the new release, or lost, shown by the old."""
    if is_new:
        return change(kind, Direction.ADDED, message, (), evidence, **details)
    return change(kind, Direction.REMOVED, message, evidence, (), **details)


def data_refs(concepts: Iterable[str | None]) -> tuple[ConceptRef, ...]:
    return tuple(ConceptRef(concept=name, play=play_ids(name)) for name in sorted(set(filter(None, concepts))))


def data_names(concepts: Iterable[str | None]) -> str:
    return listed(sorted(map(concept_name, concepts)), most=8)
