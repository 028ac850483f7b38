"""Linear classifiers over the encoder's vectors and over n-grams."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.policy.model.encoder import Floats

Hashes = NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Linear:
    labels: Sequence[str]
    weight: Floats
    bias: Floats

    def logits(self, vectors: Floats) -> Floats:
        """For one vector, or for a row of each."""
        return vectors @ self.weight.T + self.bias


class Bag(NamedTuple):
    """The hashed n-grams of one text, and how much that text counts."""

    hashes: Hashes
    weight: float


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Binary TF-IDF over features known by their hashes."""

    hashes: Hashes  # sorted
    rarity: Floats

    def vector(self, bags: Sequence[Bag]) -> tuple[NDArray[np.intp], Floats]:
        """The columns that are not zero, and their values. Each bag is scaled apart, so a long one drowns no other."""
        columns, values = [], []
        for features, weight in bags:
            places = np.searchsorted(self.hashes, features).clip(max=len(self.hashes) - 1)
            columns.append(places[self.hashes[places] == features])
            rarity = self.rarity[columns[-1]]
            values.append(rarity * (weight / max(float(np.linalg.norm(rarity)), 1e-6)))
        return np.concatenate(columns), np.concatenate(values)


class BlendInput(NamedTuple):
    """What a blend knows of one case."""

    opinion: Floats  # the encoder's own logits
    bags: Sequence[Bag]
    context: Floats = np.zeros(0, dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Blend:
    """The encoder's opinion plus a linear model's. They err differently, so the sum beats each."""

    trust: float  # in the encoder
    context: Linear
    vocabulary: Vocabulary
    weight: Floats  # a row per feature

    @property
    def labels(self) -> Sequence[str]:
        return self.context.labels

    def logits(self, evidence: BlendInput) -> Floats:
        columns, values = self.vocabulary.vector(evidence.bags)
        ngrams: Floats = values @ self.weight[columns]
        return np.float32(self.trust) * evidence.opinion + self.context.logits(evidence.context) + ngrams

    def choose(self, evidence: BlendInput) -> tuple[str, float]:
        """The likeliest label, and its probability."""
        probabilities = softmax(self.logits(evidence))
        return self.labels[int(probabilities.argmax())], float(probabilities.max())


def bag(ngrams: Iterable[str], role: str = "", weight: float = 1.0) -> Bag:
    """The same n-gram in another role is another feature."""
    seed = zlib.crc32(role.encode())
    return Bag(np.array(sorted({zlib.crc32(ngram.encode(), seed) for ngram in ngrams}), dtype=np.uint32), weight)


def word_ngrams(text: str) -> list[str]:
    words = _words(text)
    return [*words, *(f"{left} {right}" for left, right in pairwise(["^", *words, "$"]))]


def character_ngrams(text: str) -> list[str]:
    line = f" {' '.join(_words(text))} "
    return [f"#{line[start : start + size]}" for size in (3, 4, 5) for start in range(len(line) - size + 1)]


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def sigmoid(logits: Floats) -> Floats:
    probabilities: Floats = (1 + np.tanh(logits / 2)) / 2
    return probabilities


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    probabilities: Floats = odds / odds.sum(-1, keepdims=True)
    return probabilities
