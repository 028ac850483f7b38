"""The text of a Play Data safety page, copied from a browser with its rows open or closed."""

import re

from smallprint.extractors.label.draft import names_purpose, split_types
from smallprint.extractors.label.public import NO_LABEL, PublicLabel, read_security_practice
from smallprint.facts.label import Label
from smallprint.ontology.play import play_types
from smallprint.plumbing.errors import InputError

_HEADING = re.compile(r"(no )?data (shared( with third parties)?|collected)|security practices|data deletion", re.I)
_LISTING = re.compile(r"this app may (share|collect) these data types", re.IGNORECASE)
_ICON = re.compile(r"expand_(more|less)|^\s*info\s*$", re.MULTILINE)
_CAPTION = re.compile(r"data (that |this ).*|data \w+ and for what purpose|learn more.*", re.IGNORECASE)
_OPTIONAL_ALONE = re.compile(r"\W*optional", re.IGNORECASE)


def is_pasted(text: str) -> bool:
    return bool(_LISTING.search(text) or NO_LABEL.search(text)) or any(map(_HEADING.fullmatch, _lines(text)))


def read(text: str, name: str, form: str = "pasted") -> Label:
    if _LISTING.search(text):
        cause = "is the store listing's summary, which names no data types: give the page behind its 'See details'"
        raise InputError(name, cause)
    categories = {(term.category or "").casefold() for term in play_types().values()} | {"audio"}  # the page's name
    label = PublicLabel(name, form)
    lines = _lines(text)
    is_summary = False  # the line under a category lists its types, and is all that a closed row shows
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        follows_category, is_summary = is_summary, False
        if _HEADING.fullmatch(line):
            label.heading(line)
        elif names_purpose(below):
            label.row(line, below)
        elif not follows_category and line.casefold() in categories:
            is_summary = True
        elif follows_category or all(known for _, known in split_types(line)):
            for data_type, _ in split_types(line):
                label.row(data_type, None)
        else:
            read_security_practice(label.draft, line)
    if label.is_blank and lines and not NO_LABEL.search(text):
        raise InputError(name, "is cut short: it lacks the parts on what the app may share and collect")
    if not all(row.purposes for row in label.finish().declarations):
        label.draft.warn("label-rows-closed", "was copied with rows closed, so their purposes were not checked")
    return label.finish()


def _lines(text: str) -> list[str]:
    lines: list[str] = []
    for raw in _ICON.sub("", text).splitlines():
        line = " ".join(raw.split()).strip("#*•-: ")
        if lines and _OPTIONAL_ALONE.fullmatch(line):
            lines[-1] += " · Optional"
        elif line and not _CAPTION.fullmatch(line):
            lines.append(line)
    return lines
