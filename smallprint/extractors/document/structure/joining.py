"""Making one line of several: where a space belongs, and which hyphens were only a typesetter's."""

import re
from collections.abc import Sequence

from smallprint.extractors.document.cues import words
from smallprint.extractors.document.lines import Line, shift_links
from smallprint.extractors.document.structure.markers import is_marker

CLOSERS = tuple(",.;:)]”’?!")
OPENERS = (*"([“‘", '("', ' "')

_BROKEN_WORD = re.compile(r"[A-Za-z]{2}-$")


def vocabulary_of(texts: Sequence[str]) -> set[str]:
    if not any(text.endswith("-") for text in texts):
        return set()
    return {word.strip(".,;:()") for text in texts for word in text.lower().split()}


def join_lines(group: Sequence[Line], vocabulary: set[str]) -> Line:
    """The first line, with the others added. `vocabulary` holds the document's words, to judge hyphens by."""
    first = group[0]
    if len(group) == 1:
        return first
    if is_marker(first.text):
        first.style = group[1].style
    pieces, links, length = [first.text], list(first.links), len(first.text)
    for line in group[1:]:
        if not first.lead and line.style != first.style:
            first.lead = length
        if _is_split_word(pieces[-1], line.text, vocabulary):
            pieces[-1] = pieces[-1][:-1]
            length -= 1
        elif _needs_space(pieces[-1], line.text):
            pieces.append(" ")
            length += 1
        if not first.lead and line.lead:
            first.lead = length + line.lead
        links += shift_links(line.links, length)
        first.pages += tuple((length + start, page) for start, page in line.pages if page != first.page_at(length))
        pieces.append(line.text)
        length += len(line.text)
    first.text, first.links = "".join(pieces), tuple(links)
    return first


def _is_split_word(before: str, after: str, vocabulary: set[str]) -> bool:
    """Whether a hyphen at a line's end was only put there by typesetting."""
    if not (_BROKEN_WORD.search(before[-3:]) and after[0].islower()):
        return False
    head, tail = before.rpartition(" ")[2][:-1].lower().lstrip('(“"'), after.partition(" ")[0].strip(".,;:()")
    if head + tail in vocabulary:
        return True
    return not (f"{head}-{tail}" in vocabulary or head in words("hyphenated") or head in vocabulary or "/" in head)


def _needs_space(before: str, after: str) -> bool:
    if after.startswith(CLOSERS) or before.endswith(OPENERS):
        return False
    if _BROKEN_WORD.search(before[-3:]):
        return after.startswith(("and ", "or "))
    return not re.match(r"[\"“][ ,.)]|\"$", after)
