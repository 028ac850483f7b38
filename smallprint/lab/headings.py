"""How well the reader recovers headings: in flat text against GPT-5's, and in raw HTML against people's."""

import hashlib
import html
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles

from smallprint.extractors.document.lines import letters
from smallprint.extractors.document.reader import read_structure
from smallprint.facts.document import Document
from smallprint.lab.corpora import Split, privcorpus
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError

_ASDUS_SEED = "asdus-1"
_MARKED_TITLE = re.compile(r"<h2\b[^>]*>(.*?)</h2>", re.DOTALL | re.IGNORECASE)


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


@dataclass(frozen=True)
class FlatTextScores:
    match: HeadingMatch
    short_line_rule: HeadingMatch  # the baseline
    level_accuracy: float  # main or sub, among the matched headings
    commonest_level_accuracy: float  # the baseline
    fitment: Fitment
    reference_fitment: Fitment  # of GPT-5's headings, found in the same text


@dataclass(frozen=True)
class HeadingScores:
    flat_text: FlatTextScores
    html: HeadingMatch


def evaluate_headings(corpus: Path, split: Split = Split.TEST) -> HeadingScores:
    """Score the reader on `privcorpus/` and `asdus/` in this folder. Other splits use asdus's tuning pages."""
    pages = asdus_pages(corpus, held_out=split is Split.TEST)
    found = [set(_levels(_read(page))) for page in pages]
    return HeadingScores(_score_flat_text(corpus, split), match_headings(found, pages.values()))


def asdus_pages(corpus: Path, held_out: bool) -> dict[Path, set[str]]:
    """Raw pages with their marked titles (Gopinath et al. 2018). A hash of the site's name holds out two in five."""
    marked = sorted(corpus.glob("asdus/*/gold.html"))
    if not marked:
        raise InputError(str(corpus / "asdus"), f"not found; unpack the asdus corpus in {corpus}")
    return {
        gold.with_name("priv.html"): _marked_titles(gold)
        for gold in marked
        if (hashlib.sha256(f"{_ASDUS_SEED}:{gold.parent.name}".encode()).digest()[0] % 5 < 2) == held_out
    }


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


def default_reading(app: privcorpus.PlayApp) -> Document:
    return _read(app.policy)


def score_structure(documents: Sequence[Document], apps: Sequence[privcorpus.PlayApp]) -> Structure:
    return _structure([set(_levels(document)) for document in documents], list(map(_heading_spans, documents)), apps)


def reference_structure(apps: Sequence[privcorpus.PlayApp]) -> Structure:
    """GPT-5's own headings, as they lie in our text."""
    levels = list(map(reference_levels, apps))
    return _structure(list(map(set, levels)), list(map(_spans_of, levels, map(default_reading, apps))), apps)


def _structure(
    found: Sequence[set[str]], spans: Sequence[Sequence[tuple[int, int]]], apps: Sequence[privcorpus.PlayApp]
) -> Structure:
    gaps = sum(len(policy) - 1 for policy in spans if policy)
    match = match_headings(found, (set(reference_levels(app)) for app in apps))
    return Structure(match, _fitment(spans) if gaps > 1 else None, fmean(map(len, spans)))


def _marked_titles(gold: Path) -> set[str]:
    titles = _MARKED_TITLE.findall(decode_text(gold.read_bytes(), gold.name))
    return {letters(html.unescape(re.sub(r"<[^>]*>", "", title))) for title in titles} - {""}


def _read(path: Path) -> Document:
    """A file that cannot be read scores as one with no headings."""
    try:
        return read_structure(path.read_bytes(), path.name)
    except InputError:
        return Document(text="", parts=(), sections=(), blocks=(), statements=())


def _levels(document: Document) -> dict[str, int]:
    """Our headings as main or sub. A title that spans the whole policy does not make its sections subs."""
    headings = document.sections[1:]
    main = 2 if sum(section.level == 1 for section in headings) == 1 else 1
    return {key: 1 + (section.level > main) for section in headings if (key := letters(section.heading))}


def _score_flat_text(corpus: Path, split: Split) -> FlatTextScores:
    apps = privcorpus.annotated_apps(corpus, split)
    documents = [_read(app.policy) for app in apps]
    found, expected = list(map(_levels, documents)), list(map(reference_levels, apps))
    pairs = [
        (ours[key], theirs[key]) for ours, theirs in zip(found, expected, strict=True) for key in ours if key in theirs
    ]
    main_share = fmean(theirs == 1 for _, theirs in pairs)
    return FlatTextScores(
        match=match_headings(map(set, found), map(set, expected)),
        short_line_rule=match_headings((_short_lines(app.policy) for app in apps), map(set, expected)),
        level_accuracy=fmean(ours == theirs for ours, theirs in pairs),
        commonest_level_accuracy=max(main_share, 1 - main_share),
        fitment=_fitment(list(map(_heading_spans, documents))),
        reference_fitment=_fitment(list(map(_spans_of, expected, documents))),
    )


def _short_lines(policy: Path) -> set[str]:
    """Lines of up to ten words that start with a capital or a number and end without a full stop."""
    lines = map(str.strip, policy.read_text(encoding="utf-8", errors="replace").splitlines())
    short = (line for line in lines if re.fullmatch(r"[A-Z\d].*[^.,;]", line) and len(line.split()) <= 10)
    return set(map(letters, short)) - {""}


def _heading_spans(document: Document) -> list[tuple[int, int]]:
    return [(section.start, section.end) for section in document.sections[1:]]


def _spans_of(headings: Mapping[str, int], document: Document) -> list[tuple[int, int]]:
    """Where the headings stand in our text, each taken as a whole line or as a line's opening label."""
    spans = []
    for line in re.finditer(r".+", document.text):
        ends = [len(line[0]), *(stop.start() for stop in re.finditer(r"[.:?–—-]", line[0][:200]))]
        if end := next((end for end in ends if letters(line[0][:end]) in headings), 0):
            spans.append((line.start(), line.start() + end))
    return spans


def _fitment(policies: Sequence[Sequence[tuple[int, int]]]) -> Fitment:
    gaps = [start - end - 1 for spans in policies for (_, end), (start, _) in pairwise(spans)]
    lower, median, upper = quantiles(gaps, n=4)
    return Fitment(median, lower, upper, fmean(map(len, policies)))
