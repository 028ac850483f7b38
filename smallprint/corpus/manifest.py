"""A batch's table of apps, read a row at a time, however a spreadsheet saved it."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, zip_longest
from pathlib import Path

from smallprint.api.sources import display_name, is_url, naming_faults
from smallprint.plumbing.decoding import text_encoding
from smallprint.plumbing.delimited import sniff, split_rows
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.urls import without_credentials
from smallprint.plumbing.workbook import is_workbook, open_sheets

INPUTS = ("policy", "apk", "label", "source")
NO_POLICY = "none"  # in the policy column: the app has none, which is a finding

_HEADER_WITHIN = 20  # rows
_MAX_BYTES = 1_000_000_000

_Cells = tuple[int, list[str]]


@dataclass(frozen=True)
class Entry:
    """One row. A blank cell is None."""

    line: int
    app: str | None
    release: str | None
    inputs: Mapping[str, str]  # by column, as written
    no_policy: bool
    tags: Mapping[str, str]
    fault: str | None

    @property
    def key(self) -> str:
        """Tells a row from the others wherever it moves to."""
        *files, source = map(self.inputs.get, INPUTS)
        identity = [self.app, self.release, *files, self.no_policy, self.fault and self.line, *filter(None, [source])]
        return hashlib.sha256(repr(identity).encode()).hexdigest()[:24]


class Manifest:
    def __init__(self, path: Path) -> None:
        """Reads the file through once, so that a fault in its last line shows before any work."""
        self.path = path
        self.name = display_name(str(path))
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise InputError(self.name, "is not a regular file, and a manifest is read twice")
        self.length = sum(1 for _ in self)

    def __iter__(self) -> Iterator[Entry]:
        with naming_faults(self.name):
            stripped = ((line, [cell.strip() for cell in cells]) for line, cells in self._rows())
            rows = ((line, cells) for line, cells in stripped if any(cells))
            columns = self._columns(next((cells for _, cells in islice(rows, _HEADER_WITHIN) if _named(cells)), []))
            for line, cells in rows:
                yield _entry(line, columns, cells)

    def _columns(self, header: Sequence[str]) -> list[str]:
        columns = [cell.lower() for cell in header]
        if not columns:
            raise InputError(self.name, "needs a header row that names a policy, apk, source or label column")
        if repeated := next((name for name in columns if name and columns.count(name) > 1), None):
            raise InputError(self.name, f"has two columns named '{repeated}'")
        return columns

    def _rows(self) -> Iterator[_Cells]:
        with self.path.open("rb") as file:
            if is_workbook(file.read(4)):
                yield from enumerate(open_sheets(file, self.name)[0].rows(), start=1)
                return
        with self.path.open(encoding=self._encoding, errors="replace") as lines:
            opening = list(islice(lines, _HEADER_WITHIN))
            above, delimiter = sniff(opening, _named)
            yield from split_rows(chain(opening[above:], lines), delimiter, self.name, first=above + 1)

    @cached_property
    def _encoding(self) -> str:
        if self.path.stat().st_size > _MAX_BYTES:
            raise InputError(self.name, f"is over the limit of {_MAX_BYTES:,} bytes for a manifest")
        return text_encoding(self.path.read_bytes(), self.name)


def _named(cells: Sequence[str]) -> int:
    """How many inputs a header names."""
    return len({cell.strip().lower() for cell in cells}.intersection(INPUTS))


def _entry(line: int, columns: Sequence[str], cells: Sequence[str]) -> Entry:
    values = {name: cell for name, cell in zip_longest(columns, cells, fillvalue="") if name}
    app, release = values.pop("app", ""), values.pop("release", "")
    inputs = {name: cell for name in INPUTS if (cell := values.pop(name, ""))}
    no_policy = inputs.get("policy", "").lower() == NO_POLICY
    if no_policy:
        del inputs["policy"]
    tags = {name: without_credentials(value) for name, value in values.items()}
    fault = None
    if any(cells[len(columns) :]):
        fault = "the row has more cells than the header; a cell that holds the separator needs quotes"
    elif not inputs:
        fault = "the row names no policy, apk, source or label"
    elif "@" in app or not (app + release).isprintable():
        fault = "app and release must be printable text, and app cannot hold '@'"
    elif is_url(inputs.get("source", "")):
        fault = "a source is a project's folder, not a URL; clone it first"
    elif any("\0" in location for location in inputs.values()):
        fault = "a path holds a null character"
    return Entry(line, app or None, release or None, inputs, no_policy, tags, fault)
