"""A batch's table of apps, read a row at a time, however a spreadsheet saved it."""

import codecs
import csv
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from pathlib import Path

from smallprint.api.sources import display_name, is_url, naming_faults
from smallprint.extractors.decoding import decode_text
from smallprint.extractors.workbook import is_workbook, open_sheets
from smallprint.facts.errors import InputError
from smallprint.facts.urls import without_credentials

INPUTS = ("policy", "apk", "label", "source")
NO_POLICY = "none"  # in the policy column: the app has none, which is a finding

_DELIMITERS = ",;\t"
_DELIMITER_HINT = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)
_UNDECODED = re.compile("[\udc80-\udcff]")
_HEADER_WITHIN = 20  # rows
_LONGEST_LINE = 1_000_000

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
            columns = self._columns(next((cells for _, cells in islice(rows, _HEADER_WITHIN) if _is_header(cells)), []))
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
            start = file.read(4)
        if is_workbook(start):
            return self._sheet_rows()
        return self._text_rows("utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")

    def _text_rows(self, encoding: str) -> Iterator[_Cells]:
        lines = self._lines(encoding)
        opening = list(islice(lines, _HEADER_WITHIN))
        skipped, delimiter = _find_header(opening)
        from_header = chain(opening[skipped:], lines)
        reader = csv.reader(from_header, delimiter=delimiter, skipinitialspace=True, strict=True)
        line = skipped + 1
        try:
            for cells in reader:
                yield line, cells
                line = skipped + reader.line_num + 1
        except csv.Error as error:
            raise InputError(self.name, f"line {line} is not valid CSV ({error}); check its quotes") from error

    def _lines(self, encoding: str) -> Iterator[str]:
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        with self.path.open(encoding=encoding, errors=errors) as file:
            while line := file.readline(_LONGEST_LINE):
                if _UNDECODED.search(line):  # Excel's plain CSV is in the system's code page
                    line = decode_text(line.encode(errors="surrogateescape"), self.name)
                yield line.removeprefix("\ufeff")

    def _sheet_rows(self) -> Iterator[_Cells]:
        with self.path.open("rb") as file:
            yield from enumerate(open_sheets(file, self.name)[0].rows(), start=1)


def _is_header(cells: Sequence[str]) -> bool:
    return any(cell.strip().strip('"').lower() in INPUTS for cell in cells)


def _find_header(lines: Sequence[str]) -> tuple[int, str]:
    """How many lines of titles and notes stand above the header, and the delimiter."""
    hinted = None
    for skipped, line in enumerate(lines):
        delimiter = hinted or max(_DELIMITERS, key=line.count)
        if hint := _DELIMITER_HINT.match(line):
            hinted = hint[1]
        elif _is_header(line.split(delimiter)):
            return skipped, delimiter
    return 0, hinted or _DELIMITERS[0]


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
