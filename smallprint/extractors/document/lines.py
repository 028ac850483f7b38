"""The form in which every format's reader hands over its text: a flat list of lines with what the format marked."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from smallprint.facts.document import Cell, Link

BULLET = "•"

_MAYBE_MOJIBAKE = re.compile(r"[^\x00-\x7f]{2}|[ÂÃâ][ ?]|[\x80-\x9f]")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
    r"|(?<![^\x00-\u024f])[\u200c\u200d]+"  # joiners mean something only in other scripts and in emoji
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SPACES = re.compile(r"\s+")
_LETTER = re.compile(r"[^\W\d_]")
_NO_LETTERS = re.compile(r"[\W\d_]+")
_SENTENCE_END = re.compile(r"[.!?。][\"'”’)\]]*$")


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    size: float = 16.0  # only compared within one document, so the unit is the format's own
    titled: bool = False  # in an element or style whose name says "heading"


PLAIN = Style()


class TextRun(NamedTuple):
    """A stretch of text in one style."""

    text: str
    style: Style = PLAIN
    url: str = ""


@dataclass(slots=True)
class Line:
    """A paragraph, heading or item. Until lines are unwrapped, it may be only a piece of one."""

    text: str
    links: tuple[Link, ...] = ()
    style: Style = PLAIN  # of its opening words
    lead: int = 0  # where the opening style ends, if it ends before the line does
    tight: bool = False  # only a line break, and no paragraph break, stands before it
    indent: float = 0
    marker: str = ""  # the bullet or number that opens it
    depth: int = 0  # in lists; a line with depth and no marker is a further paragraph of its item
    cell: Cell | None = None
    tag_level: int = 0  # the heading level that the format states
    level: int = 0  # the heading level decided on
    run_in: int = 0  # for a heading that opens a paragraph, its length
    pages: tuple[tuple[int, int], ...] = ()  # in a PDF, where the text of each page starts, and that page

    @property
    def ends_sentence(self) -> bool:
        return _SENTENCE_END.search(self.text[-8:]) is not None

    @property
    def is_link(self) -> bool:
        return sum(link.end - link.start for link in self.links) >= 0.8 * len(self.text)

    def page_at(self, offset: int) -> int | None:
        return next((page for start, page in reversed(self.pages) if start <= offset), None)

    def drop_opening(self, length: int) -> None:
        self.text = self.text[length:]
        self.lead = max(0, self.lead - length)
        self.links = shift_links((link for link in self.links if link.end > length), -length)
        self.pages = tuple((start - length, page) for start, page in self.pages)


def shift_links(links: Iterable[Link], by: int) -> tuple[Link, ...]:
    return tuple(Link(start=max(0, link.start + by), end=link.end + by, url=link.url) for link in links)


def letters(text: str) -> str:
    """A key under which two spellings of one heading are equal."""
    return _NO_LETTERS.sub("", text).casefold()


def clean(text: str) -> str:
    """Text with mojibake repaired, invisible characters removed and single spaces."""
    if not text.isascii():
        if _MAYBE_MOJIBAKE.search(text):
            from ftfy import fix_encoding

            text = fix_encoding(text)
        text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), unicodedata.normalize("NFC", text))
    if text.isprintable() and "  " not in text:
        return text
    return _SPACES.sub(" ", _INVISIBLE.sub("", text))


def line_of(runs: Iterable[TextRun]) -> Line | None:
    """The runs as one line, or None if they are blank."""
    pieces: list[str] = []
    links: list[Link] = []
    opening: Style | None = None
    length = lead = 0
    for (style, url), group in groupby(runs, key=lambda run: (run.style, run.url)):
        text = clean("".join(run.text for run in group))
        if not pieces or pieces[-1].endswith(" "):
            text = text.lstrip()
        if not text:
            continue
        if pieces and pieces[-1].endswith(":") and text[0].isupper():
            text = f" {text}"  # a label whose gap the style sheet made
        if url and text.strip():
            start = links.pop().start if links and links[-1].url == url and links[-1].end >= length - 1 else None
            start = length + text.startswith(" ") if start is None else start
            links.append(Link(start=start, end=length + len(text.rstrip()), url=url))
        if _LETTER.search(text):
            opening = opening or style
            if style != opening and not lead:
                lead = length
        pieces.append(text)
        length += len(text)
    text = "".join(pieces).rstrip()
    return Line(text, tuple(links), opening or PLAIN, len(text[:lead].rstrip())) if text else None
