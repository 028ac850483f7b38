"""Array steps that the index shares."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

NONE = -1


def spans(starts: Ints, counts: Ints, step: int = 1) -> Ints:
    """`range(start, start + count * step, step)` for each start and count, end to end."""
    before = np.cumsum(counts, dtype=np.int64) - counts
    return np.repeat(starts - before * step, counts) + np.arange(int(counts.sum())) * step


def join(parts: list[Ints]) -> Ints:
    return np.concatenate(parts) if parts else np.empty(0, np.int32)


def look_up(keys: Ints, wanted: Ints) -> Ints:
    """The position of each wanted key among the sorted keys, or NONE."""
    if not len(keys):
        return np.full(len(wanted), NONE)
    found = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[found] == wanted, found, NONE)


def pair_keys(high: Ints, low: Ints) -> Ints:
    keys = high.astype(np.int64)
    keys <<= 32
    keys |= low
    return keys


class IdPairs:
    """Distinct pairs of ids, in order, to be looked up by either side."""

    def __init__(self, left: Ints, right: Ints) -> None:
        keys = pair_keys(left, right)
        keys.sort()  # in place, as each step here is: a large build has millions of pairs
        distinct = np.ones(len(keys), bool)
        distinct[1:] = keys[1:] != keys[:-1]
        self.right: Ints = keys.astype(np.int32)[distinct]
        keys >>= 32
        self.left: Ints = keys.astype(np.int32)[distinct]
        self._found: dict[int, list[int]] = {}

    @cached_property
    def inverse(self) -> "IdPairs":
        return IdPairs(self.right, self.left)

    def __getitem__(self, key: int) -> list[int]:
        """The ids paired with one id, ascending and without repeats."""
        if key not in self._found:
            start, end = self.left.searchsorted(np.array((key, key + 1), np.int32))
            self._found[key] = self.right[start:end].tolist()
        return self._found[key]

    def expand(self, keys: ArrayLike, limit: int | None = None) -> tuple[Ints, Ints]:
        """Every pair whose left is one of the keys, as (position among the keys, right), up to a limit."""
        wanted = np.asarray(keys, np.int32)
        starts = self.left.searchsorted(wanted)
        counts = self.left.searchsorted(wanted, "right") - starts
        if limit is not None:
            counts[np.cumsum(counts) > limit] = 0
        return np.repeat(np.arange(len(wanted)), counts), self.right[spans(starts, counts)]
