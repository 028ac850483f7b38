"""The measures of recovered headings, for the default reader, an endpoint and a tuned model alike."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles

from smallprint.extractors.document.lines import letters
from smallprint.extractors.document.reader import read_structure
from smallprint.facts.document import Document
from smallprint.lab.corpora import privcorpus
from smallprint.plumbing.errors import InputError


@dataclass(frozen=True)
class HeadingMatch:
    """Agreement between sets of headings, compared within each document on their case-folded letters."""

    documents: int
    precision: float
    recall: float
    f1: float  # over all headings
    mean_f1: float  # over documents


@dataclass(frozen=True)
class Fitment:
    """PrivSTRUCT's measure: the characters between one heading and the next."""

    median: float
    lower_quartile: float
    upper_quartile: float
    headings_per_policy: float


@dataclass(frozen=True)
class Structure:
    """Any reader's headings in some of PrivCORPUS's policies, against GPT-5's."""

    match: HeadingMatch
    fitment: Fitment | None  # None where too few headings were found to have quartiles
    headings_per_policy: float


def reference_levels(app: privcorpus.PlayApp) -> dict[str, int]:
    """GPT-5's headings by their letters: 1 for main, 2 for sub."""
    return {key: heading.level for heading in app.headings() if (key := letters(heading.text))}


def match_headings(found: Iterable[set[str]], expected: Iterable[set[str]]) -> HeadingMatch:
    counts = [(len(ours & theirs), len(ours), len(theirs)) for ours, theirs in zip(found, expected, strict=True)]
    hits, all_ours, all_theirs = map(sum, zip(*counts, strict=True))
    return HeadingMatch(
        documents=len(counts),
        precision=hits / max(1, all_ours),
        recall=hits / max(1, all_theirs),
        f1=2 * hits / max(1, all_ours + all_theirs),
        mean_f1=fmean(2 * both / (ours + theirs) if ours + theirs else 1 for both, ours, theirs in counts),
    )


def default_reading(path: Path) -> Document:
    """A file that cannot be read scores as one with no headings."""
    try:
        return read_structure(path.read_bytes(), path.name)
    except InputError:
        return Document(text="", parts=(), sections=(), blocks=(), statements=())


def found_levels(document: Document) -> dict[str, int]:
    """Our headings as main or sub. A title that spans the whole policy does not make its sections subs."""
    headings = document.sections[1:]
    main = 2 if sum(section.level == 1 for section in headings) == 1 else 1
    return {key: 1 + (section.level > main) for section in headings if (key := letters(section.heading))}


def score_structure(documents: Sequence[Document], apps: Sequence[privcorpus.PlayApp]) -> Structure:
    spans = [[(section.start, section.end) for section in document.sections[1:]] for document in documents]
    return _structure([set(found_levels(document)) for document in documents], spans, apps)


def reference_structure(documents: Sequence[Document], apps: Sequence[privcorpus.PlayApp]) -> Structure:
    """GPT-5's own headings, as they lie in our text."""
    levels = list(map(reference_levels, apps))
    return _structure(list(map(set, levels)), list(map(_spans_of, levels, documents)), apps)


def _structure(
    found: Sequence[set[str]], spans: Sequence[Sequence[tuple[int, int]]], apps: Sequence[privcorpus.PlayApp]
) -> Structure:
    gaps = [start - end - 1 for policy in spans for (_, end), (start, _) in pairwise(policy)]
    per_policy, fitment = fmean(map(len, spans)), None
    if len(gaps) > 1:
        lower, median, upper = quantiles(gaps, n=4)
        fitment = Fitment(median, lower, upper, per_policy)
    return Structure(match_headings(found, (set(reference_levels(app)) for app in apps)), fitment, per_policy)


def _spans_of(headings: Mapping[str, int], document: Document) -> list[tuple[int, int]]:
    """Where the headings stand in our text, each taken as a whole line or as a line's opening label."""
    spans = []
    for line in re.finditer(r".+", document.text):
        ends = [len(line[0]), *(stop.start() for stop in re.finditer(r"[.:?–—-]", line[0][:200]))]
        if end := next((end for end in ends if letters(line[0][:end]) in headings), 0):
            spans.append((line.start(), line.start() + end))
    return spans
