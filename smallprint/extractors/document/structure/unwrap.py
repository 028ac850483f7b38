"""Joining lines that were broken by wrapping, or at inline tags when a page was turned into text."""

import re
from collections.abc import Sequence
from itertools import pairwise

from smallprint.extractors.document.cues import cue, words
from smallprint.extractors.document.lines import Line
from smallprint.extractors.document.structure.joining import CLOSERS, OPENERS, join_lines, vocabulary_of
from smallprint.extractors.document.structure.markers import is_marker, opening_marker

_ADDRESS = re.compile(r"(?:https?://|www\.|[\w.+-]{1,64}@)\S+$")
_ITEM_END = re.compile(r";(?: and| or| and/or)?,?$")
_BRAND_CASE = re.compile(r"[a-z][A-Z]")  # "iOS" opens a line as a capital would
_UNFINISHED_ENDS = (",", " -", " –", "&", " /")
_UNFINISHED_STARTS = ("(", "– ", "- ", "&", '",', '")', '".', "“)", "“,")
_ABBREVIATIONS = ("e.g.", "i.e.", "etc.", "Inc.", "Ltd.", "U.S.")
_SHORT = 60
_SLACK = 15  # how far past the usual width a wrapped line may run


def unwrap(lines: Sequence[Line]) -> list[Line]:
    width = _wrap_width(lines)
    groups: list[list[Line]] = []
    in_list = False  # in a run of lines that follows a colon
    for index, line in enumerate(lines):
        following = lines[index + 1] if index + 1 < len(lines) and lines[index + 1].tight else None
        if groups and _Break(groups[-1], line, following, width, in_list).is_accidental():
            groups[-1].append(line)
            continue
        if groups:
            last = groups[-1][-1]
            in_list = last.text.endswith(":") or (in_list and not last.ends_sentence and len(last.text) < 2 * _SHORT)
        groups.append([line])
    vocabulary = vocabulary_of([line.text for line in lines])
    return [join_lines(group, vocabulary) for group in groups]


def _wrap_width(lines: Sequence[Line]) -> int:
    """The column at which the text was hard-wrapped, or 0 if it was not."""
    broken = sorted(
        len(line.text) + int(line.indent)
        for line, following in pairwise(lines)
        if following.tight
        and following.text[0].islower()
        and len(line.text) > 25
        and not line.text.endswith((";", ":"))
    )
    if not broken:
        return 0
    width = broken[len(broken) * 9 // 10]
    near = sum(length > width * 0.75 for length in broken)
    longer = sum(len(line.text) > width + _SLACK and " " in line.text[width:] for line in lines)
    return width if width <= 200 and near >= 0.7 * len(broken) and longer * 5 <= near else 0


class _Break:
    """The break between the lines joined so far and the next one."""

    def __init__(self, group: Sequence[Line], line: Line, following: Line | None, width: int, in_list: bool) -> None:
        self.first, self.previous, self.line = group[0], group[-1], line
        self.before, self.after = self.previous.text, line.text
        self.beyond = following.text if following else ""
        self.width, self.in_list = width, in_list
        self.is_first = len(group) == 1
        self.in_prose = len(self.before) > _SHORT or not self.is_first
        self.ends_item = _ITEM_END.search(self.before[-10:]) is not None
        self.dangles = self.before.rpartition(" ")[2] in words("dangling") and not self.ends_item

    def is_accidental(self) -> bool:
        previous, line = self.previous, self.line
        if line.cell != previous.cell or (line.marker and not is_marker(self.before)):
            return False
        if self.is_first and is_marker(self.before):
            return not (line.cell and is_marker(self.after))
        if line.tag_level != previous.tag_level:
            return False
        if not line.tight:
            return self._cuts_paragraph()
        if line.tag_level:
            is_short = len(self.before) + len(self.after) < 2 * _SHORT
            return is_short and not (previous.ends_sentence or cue("date_label").match(self.after))
        if opening_marker(self.after):
            # A number can fall at the start of a wrapped line: "under the age of / 13. If you".
            return self._dangles_without_conjunction() and self.after[0].isdigit()
        if self.after.startswith(CLOSERS) or self.before.endswith(OPENERS):
            return True
        if self._is_at_margin():
            return self._carries_on_wrapped_text()
        if previous.ends_sentence:
            return self.after[0].islower() and self.before.endswith(_ABBREVIATIONS)
        return not self._ends_entry() and self._carries_on_clause()

    def _dangles_without_conjunction(self) -> bool:
        return self.dangles and not self.before.endswith((" and", " or"))

    def _cuts_paragraph(self) -> bool:
        """Double-spaced text, and a paragraph cut by a page break."""
        is_cut = self.dangles or (len(self.before) > _SHORT and self.before[-1].isalpha() and not self.in_list)
        is_same_depth = self.line.depth == self.previous.depth
        return is_cut and is_same_depth and self.after[0].islower() and not opening_marker(self.after)

    def _is_at_margin(self) -> bool:
        """Whether the next word would not have fitted on the line."""
        length = self.previous.indent + len(self.before)
        is_full = length + 1 + len(self.after.partition(" ")[0]) > self.width * 0.93 > 0
        is_wrapped = length <= self.width + _SLACK or " " not in self.before
        is_phrase = self.after[0].islower() and not self.line.ends_sentence and len(self.after) < self.width * 0.7
        return is_full and is_wrapped and not (self.before.endswith(":") and is_phrase)

    def _carries_on_wrapped_text(self) -> bool:
        """A short line with a capital and no last punctuation is a heading, even after a full line."""
        is_open = self.line.indent > self.first.indent or self.before.endswith(",")
        if self.dangles or (is_open and not self.previous.ends_sentence) or self.beyond.startswith(CLOSERS):
            return True
        is_closed = (
            self.line.ends_sentence or self.after.endswith((":", ";", ",")) or _ITEM_END.search(self.after[-10:])
        )
        return bool(is_closed) or len(self.after) > self.width * 0.7 or not self.after[0].isupper()

    def _ends_entry(self) -> bool:
        """Whether the line before is a whole item or menu entry, though no full stop says so."""
        is_menu = not self.after[0].islower() and cue("menu").fullmatch(self.before)
        return not self.before.endswith(":") and bool(
            self.ends_item or is_menu or cue("control").fullmatch(self.before)
        )

    def _carries_on_clause(self) -> bool:
        """For a line that stopped without a full stop, and with room to spare."""
        before, after = self.before, self.after
        if before.endswith(":"):
            follows_label = self.is_first and len(before) < 40 and len(after) > 100 and after[0].islower()
            return follows_label or bool(_ADDRESS.match(after))
        if self.in_list and self.is_first and len(before) < 2 * _SHORT and before[0].islower() == after[0].islower():
            return self._dangles_without_conjunction()
        if self.dangles and (self.in_prose or not cue("clause").match(after)):
            return True
        if _ADDRESS.match(after):
            return self.in_prose
        if after[0].islower():
            return self._carries_on_in_lower_case()
        if before.endswith(_UNFINISHED_ENDS) or after.startswith(_UNFINISHED_STARTS):
            return True
        is_hanging = min(len(before), len(after)) > _SHORT and self.line.indent > self.first.indent
        return is_hanging or self._opens_inline_tag()

    def _carries_on_in_lower_case(self) -> bool:
        if self.is_first and len(self.before) < _SHORT and cue("title").search(self.before) and self.before.istitle():
            # Under the title, only a function word shows that this is not a developer's lower-case name.
            return self.after.partition(" ")[0] in words("dangling") | words("english")
        return len(self.before) > _SHORT or not _BRAND_CASE.match(self.after)

    def _opens_inline_tag(self) -> bool:
        """As in "we share it with / Google / , which"."""
        is_resumed = self.beyond[:1].islower() or self.beyond.startswith(CLOSERS)
        stops_at_word = self.before[-1].isalpha() and self.before.rpartition(" ")[2].islower()
        return self.in_prose and is_resumed and stops_at_word and not _ADDRESS.match(self.before)
