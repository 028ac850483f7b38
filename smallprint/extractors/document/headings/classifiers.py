"""The learned part of heading recovery. `smallprint.lab.headings_training` writes the weights."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.document.headings.candidates import Candidate
from smallprint.extractors.document.headings.features import Floats, wording_buckets, wording_features

WEIGHTS = Path(__file__).with_name("weights.npz")

_BATCH = 2_000


@dataclass(frozen=True)
class TextClassifier:
    """A linear model of a candidate's wording, feeding boosted trees that also see its layout.

    Each tree is complete and stored as a heap: node n has children 2n + 1 and 2n + 2.
    """

    wording: Floats  # a weight for each hash bucket
    feature: NDArray[np.int16]  # by tree and inner node
    threshold: Floats
    leaf: Floats  # by tree and leaf

    def log_odds(self, candidates: Sequence[Candidate], layout: Floats, only: list[int] | None = None) -> Floats:
        buckets = list(map(wording_buckets, candidates))
        starts = np.cumsum([0, *map(len, buckets[:-1])])
        scores = np.add.reduceat(self.wording[list(chain.from_iterable(buckets))], starts, dtype=float)
        rows = np.column_stack([layout, wording_features(candidates, scores)]).astype(np.float32)[only or slice(None)]
        return np.concatenate([self.sum_trees(rows[start : start + _BATCH]) for start in range(0, len(rows), _BATCH)])

    def sum_trees(self, rows: NDArray[np.float32]) -> Floats:
        trees, inner = self.feature.shape
        tree, row_starts = np.arange(trees), np.arange(len(rows))[:, None] * rows.shape[1]
        node = np.zeros((len(rows), trees), dtype=int)
        for _ in range(inner.bit_length()):
            at = node + tree * inner
            node = 2 * node + 1 + (rows.take(row_starts + self.feature.take(at)) > self.threshold.take(at))
        total: Floats = self.leaf[tree, node - inner].sum(axis=1, dtype=float)
        return total


@dataclass(frozen=True)
class HeadingModel:
    heading: TextClassifier  # is it a heading?
    subheading: TextClassifier  # if so, does it stand under another?

    def save(self, path: Path) -> None:
        arrays = {
            f"{task}.{field.name}": getattr(getattr(self, task), field.name)
            for task in ("heading", "subheading")
            for field in fields(TextClassifier)
        }
        np.savez_compressed(path, **arrays)


@cache
def load_model(path: Path = WEIGHTS) -> HeadingModel:
    with np.load(path) as arrays:
        heading, subheading = (
            TextClassifier(*(arrays[f"{task}.{field.name}"] for field in fields(TextClassifier)))
            for task in ("heading", "subheading")
        )
        return HeadingModel(heading, subheading)
