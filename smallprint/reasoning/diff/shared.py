"""What the parts of a diff have in common."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from smallprint.facts.base import ConceptRef
from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.claim import Claim
from smallprint.facts.finding import Severity
from smallprint.facts.report import Report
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


def quotes(report: Report, claims: Iterable[Claim]) -> tuple[str, ...]:
    """The claims' sentences, surest first. A list item comes with its lead-in, which may hold the very change."""
    assert report.document
    sentence = report.document.sentence
    return first_few(
        " ".join(sentence(statement) for statement in sorted({*claim.context, claim.statement}))
        for claim in sorted(claims, key=lambda claim: -claim.confidence)
    )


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


def general_as_one(concept: str) -> str:
    """Editors swap "information" and "personal data" without meaning to."""
    return "personal_information" if concept == "information" else concept
