"""An evaluation as tables."""

from collections.abc import Sequence
from itertools import groupby

from smallprint.lab.evaluation.run import Evaluation
from smallprint.lab.scores import Result
from smallprint.reports.screen import Screen


def render(evaluation: Evaluation, *, classes: bool = True) -> str:
    screen = Screen(width=100)
    screen.line(f"Model {evaluation.model}")
    for test, group in groupby(evaluation.results, lambda result: result.test):
        results = list(group)
        header = (test, "precision", "recall", "micro F1", "macro F1", "negative F1" if results[0].negative_f1 else "")
        rows = [
            (one.system, *map(_number, (one.precision, one.recall, one.micro_f1, one.macro_f1, one.negative_f1)))
            for one in results
        ]
        screen.line()
        screen.table(header, rows)
        if classes:
            _draw_classes(screen, results)
    for test, figures in groupby(evaluation.figures, lambda figure: figure.test):
        screen.line()
        screen.table((test, ""), [(figure.name, _number(figure.value)) for figure in figures])
    for task, reason in evaluation.skipped.items():
        screen.title(f"Skipped {task}: {reason}")
    return screen.text()


def _draw_classes(screen: Screen, results: Sequence[Result]) -> None:
    """Variants of a system ("model, heading alone") are left to the JSON."""
    shown = [result for result in results if "," not in result.system]
    columns = [{score.label: score.f1 for score in result.classes} for result in shown]
    rows = [
        (score.label, str(score.support), *(_number(column.get(score.label, 0.0)) for column in columns))
        for score in shown[0].classes
    ]
    screen.line()
    screen.table(("F1 by class", "cases", *(result.system for result in shown)), rows)


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"
