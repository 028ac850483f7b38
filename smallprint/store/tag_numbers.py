"""A manifest's column as numbers to rank by, however a spreadsheet or a Play page wrote them."""

import re
from collections.abc import Callable, Iterable

_GAPS = re.compile(r"[\s'’]")
_NUMBER = re.compile(r"(?P<digits>[-+]?[.,]?\d[\d.,]*)(?P<power>e[-+]?\d+)?(?P<unit>[kmb]\b)?", re.ASCII)
_UNITS = {None: 1, "k": 1e3, "m": 1e6, "b": 1e9}
# "1.000" and "1,000" may be either; in any other number, a last mark that does not repeat is the decimal one.
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def rank_reader(column: Iterable[str]) -> Callable[[str], float]:
    """Reads any value of this column. A point or comma parts thousands, unless some value shows it to be decimal."""
    numbers = filter(None, map(_number, column))
    decimal = {_last_mark(number["digits"]) for number in numbers if not _AMBIGUOUS.fullmatch(number["digits"])}

    def read(text: str) -> float:
        if not (number := _number(text)):
            return 0.0
        mark = _last_mark(number["digits"])
        digits = re.sub("[.,]", lambda found: "." if found[0] == mark and mark in decimal else "", number["digits"])
        return float(digits + (number["power"] or "")) * _UNITS[number["unit"]]

    return read


def _number(text: str) -> re.Match[str] | None:
    """Spaces between digits part thousands; what follows the number, such as "+" or "installs", is dropped."""
    return _NUMBER.match(_GAPS.sub("", text.lower()))


def _last_mark(digits: str) -> str | None:
    marks = re.findall("[.,]", digits)
    return marks[-1] if marks and marks.count(marks[-1]) == 1 else None
