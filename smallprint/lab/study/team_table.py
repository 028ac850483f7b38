"""A team's own labels: a row for each document, text, annotator and label."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from smallprint.facts.base import Notice
from smallprint.lab.study.annotations import MOST_READERS, Annotations, Item, natural_order, seat
from smallprint.lab.study.settings import Missing
from smallprint.lab.study.sheets import Row, read_rows
from smallprint.plumbing.errors import InputError
from smallprint.reports.summary import count

MOST_LABELS = 100
# The first name that the header has is taken.
_COLUMNS = {
    "document": ("document", "documentid", "documentname", "doc", "docid", "policy", "policyid", "file"),
    "text": ("text", "sentence", "segment"),
    "annotator": ("annotator", "annotatorid", "annotatorname", "rater", "coder", "labeller", "labeler"),
    "label": ("label", "labels", "category"),
}


class _Vote(NamedTuple):
    document: str
    text: str
    annotator: str
    label: str  # blank if the annotator read the text and gave it none


def read(data: bytes, name: str, missing: Missing | None = None) -> Annotations:
    header, *rows = read_rows(data, name, lambda cells: len(_places(cells)))
    entries = list(_entries(header[1], rows, name))
    if not entries:
        raise InputError(name, "has a header but no rows")
    annotators = _spellings(entry.annotator for entry in entries)
    labels = _labels(_spellings(entry.label for entry in entries if entry.label))
    categories = sorted({label for several in labels.values() for label in several}, key=natural_order)
    if len(categories) > MOST_LABELS:
        raise InputError(name, f"has {len(categories):,} different labels; the limit is {MOST_LABELS}")
    given: dict[tuple[str, str], dict[str, set[str]]] = defaultdict(dict)
    for entry in entries:
        given[entry.document, entry.text].setdefault(annotators[entry.annotator], set()).update(
            labels.get(entry.label, ())
        )
    items, warnings = _with_absent([Item(*key, given[key]) for key in sorted(given)], missing, name)
    return seat(name, "text", categories, items, warnings)


def _key(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower())


def _places(header: Sequence[str]) -> dict[str, int]:
    keys = [_key(cell) for cell in header]
    found = {column: [keys.index(alias) for alias in aliases if alias in keys] for column, aliases in _COLUMNS.items()}
    return {column: places[0] for column, places in found.items() if places}


def _entries(header: Sequence[str], rows: Iterable[Row], name: str) -> Iterator[_Vote]:
    places, keys = _places(header), [_key(cell) for cell in header]
    if absent := [column for column in _COLUMNS if column not in places]:
        cause = f"has no {' or '.join(absent)} column; its first row must name document, text, annotator and label"
        raise InputError(name, cause)
    if repeated := next((header[place] for place in places.values() if keys.count(keys[place]) > 1), None):
        raise InputError(name, f"has two columns named '{repeated}'; give each label a row of its own")
    for number, cells in rows:
        if cells == header:  # several annotators' files, joined
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            cause = f"row {number} has more cells than the header; a cell that holds the separator needs quotes"
            raise InputError(name, cause)
        entry = _Vote(*(_tidy(cells[place]) if place < len(cells) else "" for place in places.values()))
        if not all(entry[:-1]):
            raise InputError(name, f"row {number} has no {entry._fields[entry.index('')]}")
        yield entry


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _spellings(names: Iterable[str]) -> dict[str, str]:
    """Names that differ only in case are one, spelt as it most often is."""
    counts = Counter(names)
    usual = {name.casefold(): name for name in sorted(counts, key=lambda name: (counts[name], name))}
    return {name: usual[name.casefold()] for name in counts}


def _labels(spellings: Mapping[str, str]) -> dict[str, list[str]]:
    """A cell such as "Sharing; Security" is two labels only if each also stands alone somewhere."""
    known = {name.casefold(): usual for name, usual in spellings.items()}

    def parts(cell: str) -> list[str]:
        pieces = [piece.strip().casefold() for piece in re.split(r"[;|]", cell)]
        return [known[piece] for piece in pieces] if all(piece in known for piece in pieces) else [spellings[cell]]

    return {cell: parts(cell) for cell in spellings}


def _with_absent(items: list[Item], missing: Missing | None, name: str) -> tuple[list[Item], list[Notice]]:
    """Decide about the annotators who worked on a document but have no row for one of its texts."""
    teams: dict[str, set[str]] = defaultdict(set)
    for item in items:
        teams[item.document].update(item.labels)
    gaps = sum(len(item.labels) < len(teams[item.document]) for item in items)
    if not gaps or missing is Missing.UNREAD:
        return items, []
    lacking = f"For {count(gaps, 'text')}, an annotator of the same document has no row."
    sizes = {len(item.labels) for item in items}
    if missing is None and len(sizes) == 1 and sizes != {1}:
        message = (
            f"{lacking} Every text has {sizes.pop()} annotators, so the others are taken not to have read it. If they"
            " did, use --missing no-label."
        )
        return items, [Notice(code="missing-rows", message=message)]
    if (largest := max(map(len, teams.values()))) > MOST_READERS:
        cause = f"has a document with {largest:,} annotators; unless all read every text, use --missing unread"
        raise InputError(name, cause)
    filled = [Item(one.document, one.text, {**dict.fromkeys(teams[one.document], ()), **one.labels}) for one in items]
    message = f"{lacking} That is taken as no label. If they did not read it, use --missing unread."
    return filled, [] if missing else [Notice(code="missing-rows", message=message)]
