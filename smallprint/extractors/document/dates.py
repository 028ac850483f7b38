"""The date from which a policy says that it applies."""

import datetime
import re

from dateutil.parser import parse

from smallprint.extractors.document.cues import cue

_YEAR = r"(?:19|20)\d\d"
_VERSION = r"\d+\.\d+[^.\d]"
_DATE = re.compile(rf"(?:(?P<iso>{_YEAR}[-/.]\d\d?[-/.]\d\d?)|(?!{_VERSION}).{{3,25}}?{_YEAR})(?!\d)")
_DOTTED = re.compile(r"\d\d?\.\d\d?\.\d{4}")  # always day first
_EDGE = 3_000  # policies date themselves near their start or their end
_REACH = 50
# What may stand between the label and its date: "updated on", "Effective date:".
_BETWEEN = re.compile(r"(?:[\W_]|\b(?:on|as|of|at|from|date|since|the|in|is|starting|time|\w+day)\b)*", re.IGNORECASE)
_ABOUT_A_LAW = re.compile(r"\b(?:GDPR|CCPA|CPRA|Regulation|Act|previous|prior|archived?)\b[^.\n]*$", re.IGNORECASE)


def stated_date(text: str) -> datetime.date | None:
    """The latest labelled date at the policy's start, else at its end, else anywhere. An ambiguous one is left out."""
    dates = {}
    for label in cue("date_label").finditer(text):
        if not _ABOUT_A_LAW.search(text[max(0, label.start() - _REACH) : label.start()]):
            dates[label.start()] = _date_opening(text[label.end() : label.end() + _REACH])
    for low, high in ((0, _EDGE), (len(text) - _EDGE, len(text)), (0, len(text))):
        if found := [date for position, date in dates.items() if date and low <= position < high]:
            return max(found)
    return None


def _date_opening(text: str) -> datetime.date | None:
    """Read twice, so that a date whose month is missing, or could be its day, comes out two ways."""
    between = _BETWEEN.match(text)
    if not (found := _DATE.match(text, between.end() if between else 0)):
        return None
    written = found[0].replace("day of", "of").replace(",", ", ")
    try:
        one = parse(written, default=datetime.datetime(1, 1, 1), dayfirst=bool(_DOTTED.match(written)), ignoretz=True)
        other = parse(written, default=datetime.datetime(2, 2, 1), dayfirst=not found["iso"], ignoretz=True)
    except (ValueError, OverflowError):
        return None
    return one.date() if one == other else None
