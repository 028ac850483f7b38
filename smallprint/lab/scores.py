"""Precision, recall and F1, per class and over all."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from smallprint.facts.base import Frozen


class Marked(NamedTuple):
    """A labelled stretch of characters."""

    start: int
    end: int
    label: str


class ClassScore(Frozen):
    label: str
    precision: float
    recall: float
    f1: float
    support: int
    negative_f1: float | None = None  # F1 of saying "absent", where every case is judged for every class


class Result(Frozen):
    """How one system did on one test."""

    test: str
    system: str
    precision: float
    recall: float
    micro_f1: float
    macro_f1: float
    negative_f1: float | None = None  # the mean over the classes
    classes: tuple[ClassScore, ...]


class Tally:
    """Counts by class. Matches are counted from both sides, since with overlapping spans they need not pair off."""

    def __init__(self) -> None:
        self.gold: Counter[str] = Counter()
        self.found: Counter[str] = Counter()
        self.predicted: Counter[str] = Counter()
        self.right: Counter[str] = Counter()

    def add_labels(self, gold: Collection[str], predicted: Collection[str]) -> None:
        shared = [label for label in gold if label in predicted]
        self.add(gold=gold, found=shared, predicted=predicted, right=shared)

    def add_spans(self, gold: Sequence[Marked], predicted: Sequence[Marked]) -> None:
        """A span is matched by any of the same label with which it shares a character."""
        self.add(
            gold=(span.label for span in gold),
            found=_overlapped(gold, predicted),
            predicted=(span.label for span in predicted),
            right=_overlapped(predicted, gold),
        )

    def add(self, *, gold: Iterable[str], found: Iterable[str], predicted: Iterable[str], right: Iterable[str]) -> None:
        self.gold.update(gold)
        self.found.update(found)
        self.predicted.update(predicted)
        self.right.update(right)

    def result(
        self, test: str, system: str, labels: Sequence[str] = (), *, least_support: int = 1, cases: int | None = None
    ) -> Result:
        """Macro F1 is over the classes with `least_support`. Give the number of `cases` to get negative F1."""
        classes = tuple(self._class_score(label, cases) for label in labels or sorted(self.gold | self.predicted))
        precision = _ratio(self.right.total(), self.predicted.total())
        recall = _ratio(self.found.total(), self.gold.total())
        return Result(
            test=test,
            system=system,
            precision=precision,
            recall=recall,
            micro_f1=_f1(precision, recall),
            macro_f1=fmean([score.f1 for score in classes if score.support >= least_support] or [0.0]),
            negative_f1=None if cases is None else fmean(score.negative_f1 or 0.0 for score in classes),
            classes=classes,
        )

    def _class_score(self, label: str, cases: int | None) -> ClassScore:
        gold, predicted = self.gold[label], self.predicted[label]
        precision, recall = _ratio(self.right[label], predicted), _ratio(self.found[label], gold)
        negative_f1 = None
        if cases is not None:
            rightly_absent = cases - gold - predicted + self.right[label]
            negative_f1 = _f1(_ratio(rightly_absent, cases - predicted), _ratio(rightly_absent, cases - gold))
        f1 = _f1(precision, recall)
        return ClassScore(label=label, precision=precision, recall=recall, f1=f1, support=gold, negative_f1=negative_f1)


def tally_sets(gold: Iterable[Collection[str]], predicted: Iterable[Collection[str]]) -> Tally:
    """For cases that each have any number of labels."""
    tally = Tally()
    for truth, answer in zip(gold, predicted, strict=True):
        tally.add_labels(truth, answer)
    return tally


def tally_choices(gold: Iterable[str], predicted: Iterable[str | None]) -> Tally:
    """For cases that each have one label. None is no answer, which costs recall alone."""
    return tally_sets(([label] for label in gold), ([label] if label else [] for label in predicted))


def _overlapped(spans: Sequence[Marked], others: Sequence[Marked]) -> Iterator[str]:
    for span in spans:
        if any(span.label == other.label and span.start < other.end and other.start < span.end for other in others):
            yield span.label


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
