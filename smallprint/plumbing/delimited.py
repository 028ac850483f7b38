"""The rows of a CSV or TSV file, however a spreadsheet saved it, for every reader of tables."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from smallprint.plumbing.errors import InputError

_DELIMITERS = ",;\t|"
_HINT = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)
_SNIFFED = 10_000  # characters of a line


def sniff(lines: Iterable[str], fit: Callable[[list[str]], int]) -> tuple[int, str]:
    """The index of the first line that fits best, and its delimiter. `fit` counts the wanted cells in a row.

    `csv.Sniffer` goes by how often a character occurs, so titles and cells of prose mislead it.
    """
    best, found, delimiters = 0, (0, ","), _DELIMITERS
    for index, line in enumerate(lines):
        if hint := _HINT.match(line):
            delimiters = hint[1]
        rows = {
            one: next(csv.reader([line[:_SNIFFED]], delimiter=one, skipinitialspace=True), []) for one in delimiters
        }
        score, delimiter = max(((fit(cells), one) for one, cells in rows.items()), key=lambda pair: pair[0])
        if score > best:
            best, found = score, (index, delimiter)
    return found


def split_rows(
    lines: Iterable[str], delimiter: str, name: str, *, first: int = 1, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = first
    try:
        for cells in reader:
            yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise InputError(name, f"line {line} is not valid CSV ({error}); check its quotes") from error


def unwrapped(cells: Sequence[str]) -> Sequence[str]:
    """Excel, where it expects semicolons, puts each whole line of a comma-separated file in one cell."""
    if not cells or any(cells[1:]) or len(cells[0]) > csv.field_size_limit():
        return cells
    return next(csv.reader([" ".join(cells[0].splitlines())]))
