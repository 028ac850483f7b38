"""Sums of apps' counts, with their bootstrap resamples, in one pass and in memory that does not grow with the apps.

Each app enters each resample a Poisson(1) number of times. That is the usual draw with replacement, but for a
resample's size being free, and needs no list of the apps.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from smallprint.corpus.stats.counting import SEPARATOR, Counts, key
from smallprint.corpus.stats.results import StatsCell

RESAMPLES = 1000
_SEED = 0
_APPS_AT_ONCE = 256
_PLACES = 4

# A quantity as observed, then in each resample. NaN where it is undefined.
Samples = NDArray[np.float64]


class Totals:
    def __init__(self, apps: Iterable[Counts]) -> None:
        self._sums: dict[str, Samples] = {}
        random = np.random.default_rng(_SEED)
        remaining = iter(apps)
        while chunk := list(islice(remaining, _APPS_AT_ONCE)):
            self._add(chunk, random.poisson(size=(len(chunk), RESAMPLES)))

    def of(self, *parts: object) -> Samples:
        found = self._sums.get(key(*parts))
        return np.zeros(RESAMPLES + 1) if found is None else found

    def observed(self, *parts: object) -> int:
        return round(float(self.of(*parts)[0]))

    def under(self, head: str) -> list[tuple[str, ...]]:
        """What follows `head` in each key that starts with it, commonest first."""
        names = [name for name in self._sums if name.startswith(head + SEPARATOR)]
        names.sort(key=lambda name: (-self._sums[name][0], name))
        return [tuple(name.split(SEPARATOR)[1:]) for name in names]

    def _add(self, chunk: Sequence[Counts], draws: NDArray[np.int64]) -> None:
        places = {name: place for place, name in enumerate(dict.fromkeys(name for app in chunk for name in app))}
        amounts = np.zeros((len(chunk), len(places)))
        for row, app in zip(amounts, chunk, strict=True):
            row[[places[name] for name in app]] = list(app.values())
        weights = np.hstack([np.ones((len(chunk), 1)), draws])
        for name, sums in zip(places, amounts.T @ weights, strict=True):
            self._sums[name] = self._sums.get(name, 0) + sums


def total(parts: Iterable[Samples]) -> Samples:
    return sum(parts, np.zeros(RESAMPLES + 1))


def ratio(top: Samples, bottom: Samples) -> Samples:
    quotient: Samples = np.divide(top, bottom, out=np.full_like(top, np.nan), where=bottom > 0)
    return quotient


def mean(parts: Sequence[Samples]) -> Samples:
    """Of those that are defined."""
    return ratio(total(np.nan_to_num(part) for part in parts), total(np.isfinite(part) * 1.0 for part in parts))


def estimate(samples: Samples) -> StatsCell | None:
    """With its 95% percentile interval."""
    if np.isnan(samples[0]):
        return None
    low, high = np.quantile(samples[np.isfinite(samples)], (0.025, 0.975))
    return StatsCell(value=_rounded(samples[0]), low=_rounded(low), high=_rounded(high))


def share(top: Samples, bottom: Samples) -> StatsCell | None:
    found = estimate(ratio(top, bottom))
    return found and found.model_copy(update={"count": _rounded(top[0]), "of": _rounded(bottom[0])})


def _rounded(value: float) -> float:
    return round(float(value), _PLACES) + 0.0  # the sum turns -0.0 into 0.0
