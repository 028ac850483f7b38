"""Training the heading classifiers: `python -m smallprint.lab.headings_training CORPUS`. The result is repeatable."""

import sys
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from smallprint.extractors.document.headings.candidates import Candidate, find_candidates
from smallprint.extractors.document.headings.classifiers import WEIGHTS, HeadingModel, TextClassifier
from smallprint.extractors.document.headings.features import (
    WORDING_BUCKETS,
    Floats,
    layout_features,
    wording_buckets,
    wording_features,
)
from smallprint.extractors.document.lines import Line, letters
from smallprint.extractors.document.reader import read_paragraphs
from smallprint.lab.corpora import Split, privcorpus
from smallprint.lab.heading_scores import reference_levels
from smallprint.plumbing.errors import InputError

_FOLDS = 5
_DEPTH = 6
_UNLABELLED = -1


@dataclass(frozen=True)
class _Example:
    """One document, with the level of each candidate: 0 for no heading, 1 for main, 2 for sub."""

    candidates: list[Candidate]
    layout: Floats
    levels: NDArray[np.int64]


def train_headings(corpus: Path, output: Path = WEIGHTS) -> None:
    """Fit on privcorpus's training policies, and write the weights."""
    allowed = {app.id for app in privcorpus.development_apps(corpus)}
    apps = [app for app in privcorpus.annotated_apps(corpus, Split.TRAIN) if app.id in allowed]
    texts = _examples({app.policy: reference_levels(app) for app in apps})

    heading = _fit_classifier(texts, [np.sign(text.levels) for text in texts], trees=250)
    subheading = _fit_classifier(texts, [text.levels - 1 for text in texts], trees=60)
    HeadingModel(heading, subheading).save(output)


def _examples(references: dict[Path, dict[str, int]]) -> list[_Example]:
    examples = []
    for path, reference in references.items():
        try:
            lines = read_paragraphs(path.read_bytes(), path.name).lines
        except InputError:
            continue
        if candidates := find_candidates(lines):
            levels = [reference.get(_key(lines[found.position], found, reference), 0) for found in candidates]
            examples.append(_Example(candidates, layout_features(lines, candidates), np.array(levels)))
    return examples


def _key(line: Line, candidate: Candidate, reference: Container[str]) -> str:
    """The reference may leave out a heading's "A." or "IV."."""
    numbered = letters(line.marker + candidate.text)
    return numbered if numbered in reference else letters(candidate.text)


def _fit_classifier(examples: Sequence[_Example], labels: Sequence[NDArray[np.int64]], trees: int) -> TextClassifier:
    target = np.concatenate(labels)
    labelled = target != _UNLABELLED
    sizes = [len(example.candidates) for example in examples]
    wording = _wording_matrix([candidate for example in examples for candidate in example.candidates])
    # The trees must see wording scores as they will be on unseen policies, so each comes from a fit without its own.
    fold = np.repeat(np.arange(len(examples)) % _FOLDS, sizes)
    scores = np.zeros(len(target))
    for held_out in range(_FOLDS):
        rows = labelled & (fold != held_out)
        scores[fold == held_out] = wording[fold == held_out] @ _fit_wording(wording[rows], target[rows])
    features = np.vstack(
        [
            np.column_stack([example.layout, wording_features(example.candidates, own)])
            for example, own in zip(examples, np.split(scores, np.cumsum(sizes)[:-1]), strict=True)
        ]
    ).astype(np.float32)
    booster = HistGradientBoostingClassifier(
        max_iter=trees,
        learning_rate=0.06,
        max_depth=_DEPTH,
        min_samples_leaf=40,
        max_features=0.4,
        early_stopping=False,
        random_state=0,
    ).fit(features[labelled], target[labelled])
    return TextClassifier(_fit_wording(wording[labelled], target[labelled]).astype(np.float16), *export_trees(booster))


def _wording_matrix(candidates: Sequence[Candidate]) -> Any:
    buckets = list(map(wording_buckets, candidates))
    columns, starts = np.concatenate(buckets), np.cumsum([0, *map(len, buckets)])
    return csr_matrix((np.ones(len(columns)), columns, starts), shape=(len(buckets), WORDING_BUCKETS))


def _fit_wording(matrix: Any, target: NDArray[np.int64]) -> Floats:
    # Every candidate has the start and end terms, which serve as the bias.
    fitted = LogisticRegression(
        C=0.5, fit_intercept=False, solver="liblinear", dual=True, max_iter=2_000, random_state=0
    )
    weights: Floats = fitted.fit(matrix, target).coef_[0]
    return weights


def export_trees(booster: Any) -> tuple[NDArray[np.int16], Floats, Floats]:
    """The trees as complete heaps. An early leaf is carried down its leftmost path by infinite thresholds."""
    inner = 2**_DEPTH - 1
    trees = [predictors[0].nodes for predictors in booster._predictors]  # scikit-learn has no public view of them
    feature = np.zeros((len(trees), inner), dtype=np.int16)
    threshold = np.full((len(trees), inner), np.inf)
    leaf = np.zeros((len(trees), inner + 1))
    for tree, nodes in enumerate(trees):
        pending = [(0, nodes[0])]
        while pending:
            place, node = pending.pop()
            if place >= inner:
                leaf[tree, place - inner] = node["value"] + (0 if tree else booster._baseline_prediction.item())
            elif node["is_leaf"]:
                pending.append((2 * place + 1, node))
            else:
                feature[tree, place], threshold[tree, place] = node["feature_idx"], node["num_threshold"]
                pending += [(2 * place + 1, nodes[node["left"]]), (2 * place + 2, nodes[node["right"]])]
    return feature, threshold, leaf.astype(np.float32)


if __name__ == "__main__":
    train_headings(Path(sys.argv[1]))
