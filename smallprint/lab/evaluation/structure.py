"""Heading recovery by the document reader, which both engines share."""

from smallprint.lab.evaluation.bench import Bench, Figure, Outcomes
from smallprint.lab.headings import HeadingMatch, evaluate_headings


def evaluate(bench: Bench) -> Outcomes:
    scores = evaluate_headings(bench.root, bench.split)
    flat = scores.flat_text
    figures = {
        "Headings found in flat text, against GPT-5's": {
            **_measures(flat.match),
            **_measures(flat.short_line_rule, " of a short-line rule"),
            "level accuracy": flat.level_accuracy,
            "accuracy of the commonest level": flat.commonest_level_accuracy,
            "headings per policy": flat.fitment.headings_per_policy,
            "GPT-5's headings per policy": flat.reference_fitment.headings_per_policy,
            "median characters between headings": flat.fitment.median,
            "lower quartile": flat.fitment.lower_quartile,
            "upper quartile": flat.fitment.upper_quartile,
            "GPT-5's median": flat.reference_fitment.median,
            "GPT-5's lower quartile": flat.reference_fitment.lower_quartile,
            "GPT-5's upper quartile": flat.reference_fitment.upper_quartile,
        },
        "Headings found in HTML, against ASDUS's": _measures(scores.html),
    }
    for test, values in figures.items():
        yield from (Figure(test=test, name=name, value=value) for name, value in values.items())


def _measures(match: HeadingMatch, whose: str = "") -> dict[str, float]:
    measures = {"precision": match.precision, "recall": match.recall, "F1": match.f1, "mean F1": match.mean_f1}
    return {name + whose: value for name, value in measures.items()}
