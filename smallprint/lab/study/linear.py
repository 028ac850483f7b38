"""The two families that need no torch: one binary classifier per category, on words and pairs of words."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from smallprint.lab.study.annotations import Flags
from smallprint.lab.study.settings import ModelFamily
from smallprint.lab.study.words import words

_SVM_C = 0.1
_NB_ALPHA = 0.1
_PLENTY = 1000  # texts, from which a feature must occur in two of them


class LinearModels:
    """The features of one split. They hold no labels, so every standard's models can share them."""

    def __init__(self, texts: Sequence[str], test_texts: Sequence[str], seed: int) -> None:
        counter = CountVectorizer(tokenizer=words, token_pattern=None, ngram_range=(1, 2), binary=True)
        counts, test_counts = counter.fit_transform(texts), counter.transform(test_texts)
        recurring = counts.getnnz(axis=0) > 1
        if len(texts) >= _PLENTY and recurring.any():
            counts, test_counts = counts[:, recurring], test_counts[:, recurring]
        weights = TfidfTransformer().fit(counts)
        self._seed = seed
        self._features = {
            ModelFamily.NB: (counts, test_counts),
            ModelFamily.SVM: (weights.transform(counts), weights.transform(test_counts)),
        }

    def train_and_predict(self, family: ModelFamily, gold: Flags) -> Flags:
        return np.column_stack([self._category(family, column) for column in gold.T])

    def _category(self, family: ModelFamily, gold: Flags) -> Flags:
        features, test_features = self._features[family]
        if gold.all() or not gold.any():
            return np.full(test_features.shape[0], gold[0])
        if family is ModelFamily.NB:
            classifier = MultinomialNB(alpha=_NB_ALPHA)
        else:
            classifier = LinearSVC(C=_SVM_C, class_weight="balanced", max_iter=10_000, random_state=self._seed)
        predicted: Flags = classifier.fit(features, gold).predict(test_features)
        return predicted
