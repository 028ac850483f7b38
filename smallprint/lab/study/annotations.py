"""Who gave which label to which text, as arrays, and who takes which seat."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from smallprint.facts.base import Notice
from smallprint.plumbing.errors import InputError

Flags = NDArray[np.bool_]
Counts = NDArray[np.int64]
Floats = NDArray[np.float64]

MOST_SEATS = 5  # which make 18 standards
MOST_READERS = 100
# There are as many seats as this share of the texts can fill, so that a few short-handed ones cost the rest no seat.
_FILLED = 0.9


@dataclass(frozen=True, slots=True)
class Item:
    document: str
    text: str
    labels: Mapping[str, Collection[str]]  # by annotator, for all who read it


@dataclass(frozen=True)
class Annotations:
    name: str
    unit: str
    categories: tuple[str, ...]
    items: tuple[Item, ...]
    readers: tuple[tuple[str, ...], ...]  # each item's annotators, in the order of their seats
    votes: Flags  # item, reader, category
    seats: int
    warnings: tuple[Notice, ...]

    @property
    def reader_counts(self) -> Counts:
        return np.array([len(names) for names in self.readers], dtype=np.int64)

    @property
    def vote_counts(self) -> Counts:
        """By item and category."""
        counts: Counts = self.votes.sum(axis=1, dtype=np.int64)
        return counts


def seat(
    name: str, unit: str, categories: Sequence[str], items: Sequence[Item], warnings: Sequence[Notice] = ()
) -> Annotations:
    """A text's annotators take the seats in the order of their names."""
    sizes = sorted((len(item.labels) for item in items if len(item.labels) > 1), reverse=True)
    if not sizes:
        raise InputError(name, "has no text that two annotators read, so there is no disagreement to study")
    if sizes[0] > MOST_READERS:
        raise InputError(name, f"has a text with {sizes[0]:,} annotators; the limit is {MOST_READERS}")
    seats = min(MOST_SEATS, sizes[int(np.ceil(_FILLED * len(sizes))) - 1])
    kept = tuple(item for item in items if len(item.labels) >= seats)
    readers = tuple(tuple(sorted(item.labels, key=natural_order)) for item in kept)
    columns = {category: column for column, category in enumerate(categories)}
    votes = np.zeros((len(kept), sizes[0], len(categories)), dtype=np.bool_)
    for row, (item, names) in enumerate(zip(kept, readers, strict=True)):
        for place, annotator in enumerate(names):
            for label in item.labels[annotator]:
                votes[row, place, columns[label]] = True
    if not votes.any():
        raise InputError(name, "has no label on any text that several annotators read")
    notices = list(warnings)
    if left_out := len(items) - len(kept):
        message = f"Left out for having fewer than {seats} annotators: {left_out:,} of {len(items):,} {unit}s."
        notices.append(Notice(code="too-few-annotators", message=message))
    if sizes[0] > seats:
        message = (
            f"Some {unit}s have more annotators than the {seats} seats. All count in complete, majority, union and"
            f" Fleiss' kappa; the individual and pairwise standards take the first {seats} by name."
        )
        notices.append(Notice(code="unseated-annotators", message=message))
    return Annotations(name, unit, tuple(categories), kept, readers, votes, seats, tuple(notices))


def natural_order(name: str) -> tuple[str, str]:
    """Sorts "coder 2" before "coder 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
