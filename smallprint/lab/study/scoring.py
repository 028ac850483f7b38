"""Scores by category, their means, and complete minus union, each with its interval."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from smallprint.lab.study.annotations import Flags, Floats
from smallprint.lab.study.resampling import Bootstrap, estimate, number, ratio
from smallprint.lab.study.results import Difference, Mean, Score
from smallprint.lab.study.settings import ModelFamily
from smallprint.lab.study.standards import COMPLETE, MAJORITY, UNION


class FamilyScorer:
    """Of one family. Golds and predictions are of the tested texts; figures are by resample and category."""

    def __init__(
        self,
        model: ModelFamily,
        categories: Sequence[str],
        golds: Mapping[str, Flags],
        predictions: Mapping[str, Flags],
        bootstrap: Bootstrap,
    ) -> None:
        self._model, self._categories, self._bootstrap = model, categories, bootstrap
        self._golds, self._predictions = golds, predictions
        self._support = {standard: bootstrap.totals(gold) for standard, gold in golds.items()}
        self._texts = bootstrap.totals(np.ones_like(golds[UNION]))
        self._metrics = {standard: self._measure(standard) for standard in golds}
        # What all annotators gave, every standard has. So each standard's mean is over the same categories.
        self._comparable = self._support[COMPLETE] > 0

    def scores(self) -> Iterator[Score]:
        for standard, metrics in self._metrics.items():
            for column, category in enumerate(self._categories):
                support = self._support[standard][:, column]
                f1 = estimate(np.where(support > 0, metrics["f1"][:, column], np.nan))
                yield Score(
                    standard=standard,
                    model=self._model,
                    category=category,
                    precision=metrics["precision"][0, column],
                    recall=metrics["recall"][0, column],
                    f1=metrics["f1"][0, column],
                    accuracy=metrics["accuracy"][0, column],
                    support=int(support[0]),
                    f1_low=f1.low,
                    f1_high=f1.high,
                )

    def means(self) -> Iterator[Mean]:
        for standard, metrics in self._metrics.items():
            yield Mean(
                standard=standard,
                model=self._model,
                f1_by_gold={gold: number(self._mean(self._f1(standard, gold))[0]) for gold in self._golds},
                **{name: estimate(self._mean(draws)) for name, draws in metrics.items()},
            )

    def differences(self) -> Iterator[Difference]:
        gaps = {name: draws - self._metrics[UNION][name] for name, draws in self._metrics[COMPLETE].items()}
        means = {name: estimate(self._mean(gap)) for name, gap in gaps.items()}
        yield Difference(model=self._model, category=None, **means)
        defined = {name: np.where(self._comparable, gap, np.nan) for name, gap in gaps.items()}
        for column, category in enumerate(self._categories):
            figures = {name: estimate(gap[:, column]) for name, gap in defined.items()}
            yield Difference(model=self._model, category=category, **figures)

    def _measure(self, standard: str) -> dict[str, Floats]:
        predicted = self._bootstrap.totals(self._predictions[standard])
        right, support = self._right(standard, standard), self._support[standard]
        recall, false_alarms = ratio(right, support, 0), ratio(predicted - right, self._texts - support, 0)
        # The same rates of hits and false alarms, on as many positive texts as majority has.
        positives = self._support[MAJORITY]
        hits, alarms = recall * positives, false_alarms * (self._texts - positives)
        return {
            "precision": ratio(right, predicted, 0),
            "recall": recall,
            "f1": self._f1(standard, standard),
            "accuracy": 1 - (predicted + support - 2 * right) / self._texts,
            "f1_equal_prevalence": ratio(2 * hits, hits + alarms + positives, 0),
            "f1_common_gold": self._f1(standard, MAJORITY),
        }

    def _right(self, learned: str, gold: str) -> Floats:
        return self._bootstrap.totals(self._predictions[learned] & self._golds[gold])

    def _f1(self, learned: str, gold: str) -> Floats:
        predicted = self._bootstrap.totals(self._predictions[learned])
        return ratio(2 * self._right(learned, gold), predicted + self._support[gold], 0)

    def _mean(self, draws: Floats) -> Floats:
        return ratio((draws * self._comparable).sum(axis=1), self._comparable.sum(axis=1))
