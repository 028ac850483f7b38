"""A run's record as tables."""

from smallprint.lab.heading_scores import Structure
from smallprint.lab.preference.record import Comparison, Record
from smallprint.reports.screen import Screen

_HEADER = ("", "F1", "Prec.", "Recall", "Fitment (IQR)", "Headings")


def render(record: Record) -> str:
    screen = Screen()
    faults = ", ".join(f"{count} {fault}" for fault, count in record.pairs.items())
    screen.line(f"{sum(record.pairs.values())} pairs from {record.training_chunks} chunks. Rejected: {faults}.")
    if record.validation_apps:
        screen.title(f"Validation policies: {len(record.validation_apps)}")
        screen.table(_HEADER, [_row(one.tuning.name, one.validation.alone) for one in record.trials if one.validation])
    if len(record.trials) > 1:
        screen.line(f"Chosen: {record.chosen.name}")
    if record.test:
        _draw_comparison(screen, record.test)
    if record.test or record.validation_apps:
        screen.title("Fitment is the median of the characters between headings.")
        screen.line("Headings are per policy.")
    return screen.text()


def _draw_comparison(screen: Screen, test: Comparison) -> None:
    before, after = test.before, test.after
    screen.title(f"Test policies: {len(test.apps)}, in {test.chunks} chunks")
    rows = [
        _row("Before", before.alone),
        _row("After", after.alone),
        _row("After, as the engine uses it", after.in_engine),
        _row("Default reader", test.default_reader),
        ("Teacher", "", "", "", *_layout(test.teacher)),
    ]
    screen.table(_HEADER, rows)
    screen.line(f"Malformed or cut-off replies: {before.malformed_replies} before, {after.malformed_replies} after")
    screen.line(f"Headings dropped: {before.dropped_headings} before, {after.dropped_headings} after")


def _row(name: str, structure: Structure) -> tuple[str, ...]:
    match = structure.match
    return (name, *(f"{x:.2f}" for x in (match.f1, match.precision, match.recall)), *_layout(structure))


def _layout(structure: Structure) -> tuple[str, str]:
    fit = structure.fitment
    spread = f"{fit.median:.0f} ({fit.lower_quartile:.0f}-{fit.upper_quartile:.0f})" if fit else "none"
    return spread, f"{structure.headings_per_policy:.1f}"
