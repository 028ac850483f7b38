"""A study as terminal text."""

from collections.abc import Sequence

from smallprint.lab.study import wording
from smallprint.lab.study.results import Study
from smallprint.lab.study.settings import ModelFamily
from smallprint.lab.study.standards import COMPLETE, MAJORITY, UNION
from smallprint.lab.study.wording import category_name, figure, ranged
from smallprint.reports.screen import Screen
from smallprint.reports.summary import count

_MAIN_STANDARDS = (UNION, MAJORITY, COMPLETE)
_LONGEST_QUOTE = 400
_WIDEST_NAME = 20


def draw_study(screen: Screen, study: Study, *, full: bool) -> None:
    screen.line(f"Annotator disagreement: {study.corpus.name}", "bold")
    screen.line(f"{wording.extent(study)} {wording.method(study)}")
    _draw_summary(screen, study)
    _draw_agreement(screen, study, full=full)
    for model, description in study.models.items():
        screen.title(f"{wording.MODELS[model].upper()}: {description}")
        _draw_model(screen, study, model, study.standards if full else _MAIN_STANDARDS)
    _draw_contested(screen, study)
    if not full:
        screen.line()
        screen.line("--full adds every standard's scores, and kappas by pair of annotators.", "dim")


def _draw_summary(screen: Screen, study: Study) -> None:
    screen.title("COMPLETE MINUS UNION")
    screen.line(wording.DIFFERENCE, "dim")
    screen.line()
    for verdict in wording.verdicts(study):
        screen.line(verdict)
    if not study.averaged:
        return
    gaps = wording.overall(study)
    header = (f"Mean of {count(len(study.averaged), 'label')}", *(wording.MODELS[gap.model] for gap in gaps))
    rows = [
        (title, *(ranged(getattr(gap, name), signed=True, places=3) for gap in gaps))
        for name, title in wording.METRICS.items()
    ]
    _draw_in_parts(screen, header, rows, 2)
    screen.line()
    screen.line(wording.CONTROLS, "dim")


def _draw_agreement(screen: Screen, study: Study, *, full: bool) -> None:
    screen.title("AGREEMENT")
    screen.line(f"{wording.standards(study)} {wording.KAPPAS}", "dim")
    header = ("", "Fleiss", *(f"Cohen {pair}" for pair in study.agreement[0].cohen_kappa))
    rows = [
        (category_name(study, one.category), ranged(one.fleiss_kappa), *map(figure, one.cohen_kappa.values()))
        for one in study.agreement
    ]
    _draw_in_parts(screen, header, rows, 4)
    rows = [(category_name(study, one.category), *map(str, one.positives.values())) for one in study.agreement]
    _draw_in_parts(screen, ("Positives", *map(wording.standard_name, study.standards)), rows, 9)
    if full:
        pairs = study.annotator_pairs
        rows = [
            (category_name(study, category), *(figure(pair.cohen_kappa[category]) for pair in pairs))
            for category in study.categories
        ]
        shared = (f"({study.corpus.unit}s)", *(f"{pair.texts:,}" for pair in pairs))
        _draw_in_parts(screen, ("Cohen, by ids", *("+".join(pair.annotators) for pair in pairs)), [shared, *rows], 7)


def _draw_model(screen: Screen, study: Study, model: ModelFamily, standards: Sequence[str]) -> None:
    scores = wording.scores_of(study, model)
    rows = [
        (category_name(study, category), *(figure(one.f1 if one.support else None) for one in row.values()))
        for category, row in scores.items()
    ]
    means = [mean for mean in study.means if mean.model is model]
    rows.append(("Mean", *(figure(mean.f1.value) for mean in means)))
    rows.append(("Equal prevalence", *(figure(mean.f1_equal_prevalence.value) for mean in means)))
    rows.append(("Common gold", *(figure(mean.f1_common_gold.value) for mean in means)))
    _draw_in_parts(screen, ("F1", *map(wording.standard_name, study.standards)), rows, 9)

    rows = [
        (category_name(study, category) if standard == UNION else "", standard, *wording.score_cells(row[standard]))
        for category, row in scores.items()
        for standard in standards
    ]
    _draw_in_parts(screen, ("", "standard", "precision", "recall", "F1", "accuracy", "support"), rows, 6)

    rows = [
        (
            category_name(study, gap.category),
            figure(gap.precision.value, signed=True),
            figure(gap.recall.value, signed=True),
            ranged(gap.f1, signed=True),
            figure(gap.accuracy.value, signed=True, places=3),
        )
        for gap in study.complete_minus_union
        if gap.model is model and gap.category is not None
    ]
    _draw_in_parts(screen, ("Complete minus union", "precision", "recall", "F1", "accuracy"), rows, 4)


def _draw_contested(screen: Screen, study: Study) -> None:
    if study.contested:
        screen.title(f"MOST CONTESTED {study.corpus.unit.upper()}S")
    for one in study.contested:
        screen.line()
        quote = one.text if len(one.text) <= _LONGEST_QUOTE else f"{one.text[:_LONGEST_QUOTE]}..."
        screen.line(f'"{quote}" ({one.document})')
        gutter = min(_WIDEST_NAME, max(map(len, one.labels))) + 2
        for annotator, labels in one.labels.items():
            given = "; ".join(category_name(study, label) for label in labels) or "(no label)"
            screen.beside(annotator, given, gutter=gutter)


def _draw_in_parts(screen: Screen, header: tuple[str, ...], rows: Sequence[tuple[str, ...]], columns: int) -> None:
    """A table, in several if it has more columns than fit, each with the rows' names."""
    for start in range(1, len(header), columns):
        titles, *cells = ((row[0], *row[start : start + columns]) for row in (header, *rows))
        screen.line()
        screen.table(titles, cells)
