"""OPP-115's raw files (Wilson et al. 2016): what each of a policy's three annotators saw in each sentence."""

import csv
import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from pathlib import Path

from smallprint.extractors.document.sentences import sentence_spans
from smallprint.lab.corpora.folder import Corpus
from smallprint.plumbing.errors import InputError

_BREAK = re.compile(r"</?(?:br|p|li|ul|ol|blockquote|body|html)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_NOT_LETTER = re.compile(r"[\W_]+")
_NO_SELECTION = (None, "null", "Not selected")
# A selection that was dragged no more than this many letters into the next sentence does not mark it.
_SLIP = 3


class Category(StrEnum):
    FIRST_PARTY = "First Party Collection/Use"
    THIRD_PARTY = "Third Party Sharing/Collection"
    CHOICE = "User Choice/Control"
    ACCESS = "User Access, Edit and Deletion"
    RETENTION = "Data Retention"
    SECURITY = "Data Security"
    POLICY_CHANGE = "Policy Change"
    DO_NOT_TRACK = "Do Not Track"
    AUDIENCES = "International and Specific Audiences"
    OTHER = "Other"


Labels = Mapping[str, frozenset[Category]]  # by annotator; each of the policy's is there, if only with an empty set


@dataclass(frozen=True, slots=True)
class AnnotatedSentence:
    text: str
    labels: Labels


@dataclass(frozen=True, slots=True)
class AnnotatedSegment:
    """About a paragraph: what an annotator was shown at a time."""

    text: str
    labels: Labels
    sentences: tuple[AnnotatedSentence, ...]


@dataclass(frozen=True, slots=True)
class AnnotatedPolicy:
    name: str  # as "105_amazon.com"
    annotators: tuple[str, ...]  # their ids, in numeric order
    segments: tuple[AnnotatedSegment, ...]

    @property
    def sentences(self) -> Iterator[AnnotatedSentence]:
        return (sentence for segment in self.segments for sentence in segment.sentences)


@dataclass(frozen=True, slots=True)
class _Practice:
    annotator: str
    segment: int
    category: Category
    selections: tuple[tuple[str, int], ...]  # the text, and where in the segment's HTML it is said to start


def find(root: Path) -> Path | None:
    """The corpus's own folder, given that or the folder of corpora."""
    candidates = (root / Corpus.OPP115, root / "OPP-115", root)
    return next((folder for folder in candidates if (folder / "sanitized_policies").is_dir()), None)


def read(root: Path) -> list[AnnotatedPolicy]:
    folder = find(root)
    files = sorted((folder / "annotations").glob("[!.]*.csv")) if folder else []
    if folder is None or not files:
        raise InputError(str(root), "does not hold OPP-115's annotations/ and sanitized_policies/")
    return [_policy(file, folder / "sanitized_policies" / f"{file.stem}.html") for file in files]


def _policy(annotations: Path, page: Path) -> AnnotatedPolicy:
    markups = _text_of(page).split("|||")
    practices = list(_practices(annotations, len(markups)))
    annotators = tuple(sorted({practice.annotator for practice in practices}, key=lambda name: (len(name), name)))
    segments = (
        _segment(markup, [practice for practice in practices if practice.segment == number], annotators)
        for number, markup in enumerate(markups)
    )
    return AnnotatedPolicy(annotations.stem, annotators, tuple(segment for segment in segments if segment.sentences))


def _text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(str(path), f"cannot be read ({error.strerror}); unpack the whole OPP-115 corpus") from error


def _practices(path: Path, segments: int) -> Iterator[_Practice]:
    rows = csv.reader(re.findall(r"[^\n]+\n?", _text_of(path)))
    try:
        for _, _, annotator, _, segment, category, attributes, *_ in filter(None, rows):
            if not 0 <= int(segment) < segments:
                raise ValueError(f"the policy has no segment {segment}")
            selections = tuple(
                (str(attribute["selectedText"]), int(attribute.get("startIndexInSegment", 0)))
                for attribute in json.loads(attributes).values()
                if attribute.get("selectedText") not in _NO_SELECTION
            )
            yield _Practice(annotator, int(segment), Category(category), selections)
    except (csv.Error, ValueError, TypeError, AttributeError) as error:
        raise InputError(str(path), f"line {rows.line_num} is no OPP-115 annotation: {error}") from error


def _segment(markup: str, practices: Sequence[_Practice], annotators: Sequence[str]) -> AnnotatedSegment:
    blocks = (" ".join(_visible(block).split()) for block in _BREAK.split(markup))
    texts = [text for block in blocks for start, end in sentence_spans(block) if _letters(text := block[start:end])]
    letters = [_letters(text) for text in texts]
    marked = [(practice, _marked_sentences(practice, markup, letters)) for practice in practices]

    def labels(chosen: Iterable[_Practice]) -> Labels:
        seen = {(practice.annotator, practice.category) for practice in chosen}
        return {name: frozenset(category for who, category in seen if who == name) for name in annotators}

    sentences = tuple(
        AnnotatedSentence(text, labels(practice for practice, numbers in marked if number in numbers))
        for number, text in enumerate(texts)
    )
    return AnnotatedSegment(" ".join(texts), labels(practices), sentences)


def _marked_sentences(practice: _Practice, markup: str, sentences: Sequence[str]) -> set[int]:
    """Those that any of its selections touches; all of them if no selection can be found.

    Selections are found by their letters, since 2% have wrong offsets or leave out the tags that they cross. The
    offset only chooses between repeats.
    """
    whole, bounds = "".join(sentences), list(accumulate(map(len, sentences), initial=0))
    marked: set[int] = set()
    for text, offset in practice.selections:
        wanted = _letters(_visible(text))
        start = _nearest(wanted, whole, len(_letters(_visible(markup[: max(offset, 0)]))))
        if start is None:
            continue
        for number, sentence in enumerate(sentences):
            shared = min(start + len(wanted), bounds[number + 1]) - max(start, bounds[number])
            if shared > _SLIP or shared in (len(wanted), len(sentence)):
                marked.add(number)
    return marked or set(range(len(sentences)))


def _nearest(wanted: str, text: str, place: int) -> int | None:
    starts = (text.find(wanted, place), text.rfind(wanted, 0, place + len(wanted))) if wanted else ()
    return min((start for start in starts if start >= 0), key=lambda start: abs(start - place), default=None)


def _visible(markup: str) -> str:
    return html.unescape(_TAG.sub(" ", markup))


def _letters(text: str) -> str:
    return _NOT_LETTER.sub("", text)
