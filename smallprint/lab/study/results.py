"""What a study found. Every format renders this, and the JSON is this."""

from pydantic import Field

from smallprint.facts.base import Frozen, Notice
from smallprint.lab.study.settings import ModelFamily


class Estimate(Frozen):
    """A figure and its 95% interval. The interval is null with too few documents, the figure where it is undefined."""

    value: float | None
    low: float | None = None
    high: float | None = None


class Score(Frozen):
    """Of the model that learned from a standard, against that standard. A ratio of nothing to nothing is 0."""

    standard: str
    model: ModelFamily
    category: str
    precision: float
    recall: float
    f1: float
    accuracy: float
    support: int
    f1_low: float | None
    f1_high: float | None


class Metrics(Frozen):
    precision: Estimate
    recall: Estimate
    f1: Estimate
    accuracy: Estimate
    f1_equal_prevalence: Estimate  # were the category as common as it is under majority
    f1_common_gold: Estimate  # against majority, whichever standard was learned from


class Mean(Metrics):
    """Over the categories that are `averaged`."""

    standard: str
    model: ModelFamily
    f1_by_gold: dict[str, float | None]


class Difference(Metrics):
    model: ModelFamily
    category: str | None  # null for the mean


class Agreement(Frozen):
    """On one category, over all the texts."""

    category: str
    fleiss_kappa: Estimate
    cohen_kappa: dict[str, float | None]  # by pair of seats
    positives: dict[str, int]  # by standard


class AnnotatorPair(Frozen):
    """Two people, whatever their seats, on the texts that both read."""

    annotators: tuple[str, str]
    texts: int
    cohen_kappa: dict[str, float | None]  # by category


class Contested(Frozen):
    document: str
    text: str
    disagreement: float  # how many categories two of its annotators differ on, on average
    labels: dict[str, tuple[str, ...]]  # by annotator


class Extent(Frozen):
    name: str
    unit: str
    documents: int
    texts: int
    annotators: int
    seats: int


class Design(Frozen):
    seed: int
    rounds: int  # of training: 1, or one for each fold
    by_document: bool
    test_documents: tuple[str, ...]
    test_texts: int
    repeated_texts: int  # tested, and word for word in a document that was learned from
    resamples: int  # 0 with too few documents


class Study(Frozen):
    format: str = Field(default="smallprint.study/1", alias="schema")
    corpus: Extent
    split: Design
    models: dict[ModelFamily, str]  # each one's description
    standards: tuple[str, ...]
    categories: tuple[str, ...]
    averaged: tuple[str, ...]  # the categories that have test examples under every standard
    scores: tuple[Score, ...]
    means: tuple[Mean, ...]
    complete_minus_union: tuple[Difference, ...]
    agreement: tuple[Agreement, ...]
    annotator_pairs: tuple[AnnotatorPair, ...]
    contested: tuple[Contested, ...]
    warnings: tuple[Notice, ...]
