"""What the parts of a diff have in common."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from smallprint.facts.base import ConceptRef
from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.finding import Severity
from smallprint.kg.vocabulary import concept_name, is_umbrella, listed, play_ids

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

MAX_QUOTES = 3


def group(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def first_few(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))[:MAX_QUOTES]


def one_sided(
    kind: ChangeKind, direction: Direction, message: str, data: Iterable[str | None], evidence: Iterable[str]
) -> Change:
    """Something gained, shown by the new release, or lost, shown by the old."""
    is_gain = direction in (Direction.ADDED, Direction.WIDENED)
    quoted = first_few(evidence)
    return Change(
        kind=kind,
        change=direction,
        importance=Severity.MEDIUM if is_gain else Severity.LOW,
        message=message,
        data=data_refs(data),
        old=() if is_gain else quoted,
        new=quoted if is_gain else (),
    )


def data_refs(concepts: Iterable[str | None]) -> tuple[ConceptRef, ...]:
    return tuple(ConceptRef(concept=name, play=play_ids(name)) for name in sorted(set(filter(None, concepts))))


def data_names(concepts: Iterable[str | None]) -> str:
    return listed(sorted(map(concept_name, concepts)), most=8)


def is_specific(concept: str | None) -> bool:
    return concept is not None and not is_umbrella(concept)
