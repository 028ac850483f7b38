"""The plain baseline for headings, segments and phrases."""

from collections.abc import Collection, Sequence
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC


def classify_short_texts(training: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[str]:
    """One label each, by character n-grams."""
    vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    known, labels = zip(*training, strict=True)
    return [str(label) for label in make_pipeline(vectoriser, _machine()).fit(known, labels).predict(texts)]


def classify_passages(training: Sequence[tuple[str, Collection[str]]], texts: Sequence[str]) -> list[tuple[str, ...]]:
    """Any number of labels each, by words and word pairs."""
    known, labels = zip(*training, strict=True)
    binariser = MultiLabelBinarizer()
    pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), OneVsRestClassifier(_machine()))
    return list(binariser.inverse_transform(pipeline.fit(known, binariser.fit_transform(labels)).predict(texts)))


def _machine() -> Any:
    return LinearSVC(class_weight="balanced", tol=0.01, random_state=0)
