"""How well the document reader recovers headings: in flat text against GPT-5's, and in raw HTML against people's."""

import re
from pathlib import Path
from statistics import fmean

from smallprint.extractors.document.lines import letters
from smallprint.lab import heading_scores
from smallprint.lab.corpora import Split, asdus, privcorpus
from smallprint.lab.evaluation.bench import Bench, Outcomes, figures


def evaluate(bench: Bench) -> Outcomes:
    pages = asdus.held_out_pages(bench.root)
    yield from figures("Headings found in flat text, against GPT-5's", _flat_text(bench.root))
    found = [set(heading_scores.found_levels(heading_scores.default_reading(page))) for page in pages]
    match = heading_scores.match_headings(found, pages.values())
    yield from figures("Headings found in HTML, against ASDUS's", _measures(match))


def _flat_text(root: Path) -> dict[str, float]:
    apps = privcorpus.annotated_apps(root, Split.TEST)
    documents = [heading_scores.default_reading(app.policy) for app in apps]
    ours, teachers = (
        heading_scores.score_structure(documents, apps),
        heading_scores.reference_structure(documents, apps),
    )
    expected = list(map(heading_scores.reference_levels, apps))
    baseline = heading_scores.match_headings((_short_lines(app.policy) for app in apps), map(set, expected))
    levels = [
        (found[key], wanted[key])
        for found, wanted in zip(map(heading_scores.found_levels, documents), expected, strict=True)
        for key in found.keys() & wanted.keys()
    ]
    main_share = fmean(wanted == 1 for _, wanted in levels)
    return {
        **_measures(ours.match),
        **_measures(baseline, " of a short-line rule"),
        "level accuracy": fmean(found == wanted for found, wanted in levels),
        "accuracy of the commonest level": max(main_share, 1 - main_share),
        "headings per policy": ours.headings_per_policy,
        "GPT-5's headings per policy": teachers.headings_per_policy,
        **_quartiles(ours.fitment, "median characters between headings"),
        **_quartiles(teachers.fitment, "median", "GPT-5's "),
    }


def _measures(match: heading_scores.HeadingMatch, whose: str = "") -> dict[str, float]:
    measures = {"precision": match.precision, "recall": match.recall, "F1": match.f1, "mean F1": match.mean_f1}
    return {name + whose: value for name, value in measures.items()}


def _quartiles(fit: heading_scores.Fitment | None, median: str, whose: str = "") -> dict[str, float]:
    if fit is None:
        return {}
    quartiles = {median: fit.median, "lower quartile": fit.lower_quartile, "upper quartile": fit.upper_quartile}
    return {whose + name: value for name, value in quartiles.items()}


def _short_lines(policy: Path) -> set[str]:
    """Lines of up to ten words that start with a capital or a number and end without a full stop."""
    lines = map(str.strip, policy.read_text(encoding="utf-8", errors="replace").splitlines())
    short = (line for line in lines if re.fullmatch(r"[A-Z\d].*[^.,;]", line) and len(line.split()) <= 10)
    return set(map(letters, short)) - {""}
