"""Fitting a linear n-gram model beside one of the encoder's heads."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, sparse
from sklearn.svm import LinearSVC

from smallprint.extractors.policy.model.encoder import Floats
from smallprint.extractors.policy.model.linear import Blend, BlendInput, Linear, Vocabulary, softmax

_FAINT = 0.01  # smaller context values are left out of the fit, which keeps it sparse


class BlendCase(NamedTuple):
    evidence: BlendInput
    labels: Collection[str]


class Recipe(NamedTuple):
    penalty: float  # the SVM's C
    least_count: int  # rarer features are dropped


def fit_blend(
    labels: Sequence[str], training: Sequence[BlendCase], validation: Sequence[BlendCase], recipe: Recipe
) -> Blend:
    """The encoder knows its training cases too well, so how far to trust it is learned from the validation cases.

    The linear model is then fitted again on both.
    """
    trust, scale, shift = fit_mixture(fit_linear(labels, training, recipe), validation)
    return mixed(fit_linear(labels, [*training, *validation], recipe), trust, scale, shift)


def fit_linear(labels: Sequence[str], cases: Sequence[BlendCase], recipe: Recipe) -> Blend:
    """One-against-the-rest SVMs, with no trust in the encoder's opinion."""
    hashes = np.concatenate([bag.hashes for case in cases for bag in case.evidence.bags])
    hashes, counts = np.unique(hashes, return_counts=True)
    common = counts >= recipe.least_count
    vocabulary = Vocabulary(hashes[common], (1 + np.log(len(cases) / counts[common])).astype(np.float32))
    features = _matrix(vocabulary, [case.evidence for case in cases])
    targets = _targets(labels, cases)
    # Rare classes count for more, since each weighs the same in macro F1.
    rarity = targets.sum() / len(labels) / targets.sum(0).clip(min=1)
    weight = np.zeros((features.shape[1], len(labels)), dtype=np.float32)
    bias = np.full(len(labels), -1, dtype=np.float32)
    for column in np.flatnonzero(targets.any(0)):
        machine = LinearSVC(C=recipe.penalty, class_weight={1: rarity[column]}, dual=True, tol=0.05, random_state=0)
        machine.fit(features, targets[:, column].astype(int))
        weight[:, column], bias[column] = machine.coef_[0], machine.intercept_[0]
    size = len(vocabulary.hashes)
    return Blend(0.0, Linear(tuple(labels), weight[size:].T, bias), vocabulary, weight[:size])


def fit_mixture(linear: Blend, cases: Sequence[BlendCase]) -> tuple[float, float, float]:
    """The weights of the encoder and of the linear model, and a bias, that make the cases likeliest."""
    opinions = np.stack([case.evidence.opinion for case in cases]).astype(np.float64)
    margins = np.stack([linear.logits(case.evidence) for case in cases])
    targets = _targets(linear.labels, cases)

    def loss(mixture: Floats) -> float:
        logits = mixture[0] * opinions + mixture[1] * margins + mixture[2]
        return float(-np.log(softmax(logits)[targets]).mean())

    trust, scale, shift = optimize.minimize(loss, [0.5, 1.0, 0.0], bounds=[(0, 2), (0, 10), (-5, 5)]).x
    return float(trust), float(scale), float(shift)


def mixed(linear: Blend, trust: float, scale: float, shift: float) -> Blend:
    context = replace(linear.context, weight=linear.context.weight * scale, bias=linear.context.bias * scale + shift)
    return Blend(trust, context, linear.vocabulary, linear.weight * scale)


def _targets(labels: Sequence[str], cases: Sequence[BlendCase]) -> Any:
    return np.array([[label in case.labels for label in labels] for case in cases])


def _matrix(vocabulary: Vocabulary, cases: Sequence[BlendInput]) -> Any:
    columns, values = zip(*(vocabulary.vector(case.bags) for case in cases), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    shape = (len(cases), len(vocabulary.hashes))
    ngrams = sparse.csr_matrix((np.concatenate(values), np.concatenate(columns), starts), shape, dtype=np.float64)
    context = np.stack([case.context for case in cases])
    return sparse.hstack([ngrams, sparse.csr_matrix(context * (np.abs(context) > _FAINT))], format="csr")
