"""The words and figures that the text and the page share."""

from collections.abc import Iterator

from smallprint.lab.corpora.opp115_annotators import Category
from smallprint.lab.study.results import Difference, Estimate, Score, Study
from smallprint.lab.study.settings import ModelFamily
from smallprint.reports.summary import count

MODELS = {
    ModelFamily.SVM: "SVM",
    ModelFamily.NB: "Naive Bayes",
    ModelFamily.BILSTM: "BiLSTM",
    ModelFamily.BERT: "Encoder",
}
METRICS = {
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "accuracy": "accuracy",
    "f1_equal_prevalence": "F1 at equal prevalence",
    "f1_common_gold": "F1 on a common gold",
}
NOTHING = "-"
DIFFERENCE = (
    "A model that learns from and is scored on complete agreement, less one that learns from and is scored on the"
    " union. Above zero, more agreement gave a better score."
)
CONTROLS = (
    "Complete agreement has fewer positive examples, which alone raises accuracy and lowers precision and F1. So F1 is"
    " also given at equal prevalence (as if each category were as common as under majority), and on a common gold"
    " (both models scored against majority, so that only what they learned from differs)."
)
KAPPAS = "A kappa of 1 is full agreement, and 0 is what chance gives. Fleiss' is of all annotators, Cohen's of two."
_SHORT_NAMES: dict[str, str] = {
    Category.FIRST_PARTY: "First party",
    Category.THIRD_PARTY: "Third party",
    Category.CHOICE: "User choice",
    Category.ACCESS: "User access",
    Category.RETENTION: "Retention",
    Category.SECURITY: "Security",
    Category.POLICY_CHANGE: "Policy change",
    Category.AUDIENCES: "Audiences",
}


def extent(study: Study) -> str:
    corpus = study.corpus
    return (
        f"{count(corpus.texts, corpus.unit)} in {count(corpus.documents, 'document')}, with"
        f" {count(len(study.categories), 'label')} from {corpus.annotators:,} annotators."
    )


def method(study: Study) -> str:
    split, unit = study.split, study.corpus.unit
    tested, drawn = count(split.test_texts, unit), "documents" if split.by_document else f"{unit}s"
    if split.rounds > 1:
        design = f"Cross-validated on {tested}, in {split.rounds} folds of {drawn}"
    else:
        design = f"Tested on {tested} of {count(len(split.test_documents), 'document')}, held out"
    repeats = f"; {split.repeated_texts:,} also occur in training" if split.repeated_texts else ""
    intervals = f" Ranges are 95% bootstrap intervals over {drawn}." if split.resamples else ""
    return f"{design} (seed {split.seed}{repeats}).{intervals}"


def standards(study: Study) -> str:
    return (
        f"Each {study.corpus.unit}'s annotators take seats 1 to {study.corpus.seats} in the order of their ids. A label"
        " counts if any annotator gave it (union), one seat did (individual), more than half did (majority), both of"
        " two seats did (pair), or all did (complete)."
    )


def verdicts(study: Study) -> Iterator[str]:
    """For each model, which mean scores rose and fell with agreement, by whether the interval leaves out zero."""
    for gap in overall(study):
        moves = {name: direction(getattr(gap, name)) for name in METRICS}
        clauses = [
            f"{verb} {_listed(names)}"
            for move, verb in (("up", "raises"), ("down", "lowers"), ("unclear", "does not clearly change"))
            if (names := [METRICS[name] for name in moves if moves[name] == move])
        ]
        finding = f"complete agreement {'; it '.join(clauses)}" if gap.f1.low is not None else "too little data to tell"
        yield f"{MODELS[gap.model]}: {finding}."


def direction(gap: Estimate) -> str:
    if gap.low is None or gap.high is None:
        return "unclear"
    return "up" if gap.low > 0 else "down" if gap.high < 0 else "unclear"


def overall(study: Study) -> list[Difference]:
    return [gap for gap in study.complete_minus_union if gap.category is None]


def scores_of(study: Study, model: ModelFamily) -> dict[str, dict[str, Score]]:
    """By category and standard."""
    table: dict[str, dict[str, Score]] = {category: {} for category in study.categories}
    for score in study.scores:
        if score.model is model:
            table[score.category][score.standard] = score
    return table


def category_name(study: Study, category: str | None) -> str:
    if category is None:
        return "Mean"
    return _SHORT_NAMES.get(category, category) if set(study.categories) <= set(Category) else category


def standard_name(standard: str) -> str:
    """Short enough for a column: "individual-1" is "1", and "pair-1-2" is "1+2"."""
    return standard.removeprefix("individual-").removeprefix("pair-").replace("-", "+")


def figure(value: float | None, *, signed: bool = False, places: int = 2) -> str:
    return NOTHING if value is None else f"{value:{'+' if signed else ''}.{places}f}"


def interval(low: float | None, high: float | None, *, signed: bool = False, places: int = 2) -> str:
    if low is None:
        return ""
    return f"[{figure(low, signed=signed, places=places)}, {figure(high, signed=signed, places=places)}]"


def ranged(found: Estimate, *, signed: bool = False, places: int = 2) -> str:
    limits = interval(found.low, found.high, signed=signed, places=places)
    return f"{figure(found.value, signed=signed, places=places)} {limits}".strip()


def score_cells(score: Score) -> tuple[str, ...]:
    """Precision, recall, F1, accuracy and support. Without a test example, the first three mean nothing."""
    f1 = Estimate(value=score.f1, low=score.f1_low, high=score.f1_high)
    found = (figure(score.precision), figure(score.recall), ranged(f1)) if score.support else (NOTHING,) * 3
    return (*found, figure(score.accuracy, places=3), f"{score.support:,}")


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
