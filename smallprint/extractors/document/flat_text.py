"""A policy as flat text, for a reader of headings other than our own."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy

from smallprint.extractors.document.assemble import assemble
from smallprint.extractors.document.headings.candidates import MAX_HEADING, Candidate, find_candidates
from smallprint.extractors.document.headings.mark import is_paragraph, lift_out_of_lists, mark_headings
from smallprint.extractors.document.lines import Line
from smallprint.extractors.document.reader import read_paragraphs
from smallprint.extractors.document.structure.lists import mark_lists
from smallprint.facts.document import Document

Mark = tuple[int, int, int]  # a flat line's number, how many of its characters are a heading, and level 1 or 2


class FlatText:
    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._source = read_paragraphs(data, name)
        self.lines = [_flat(line) for line in self._source.lines]
        self._candidates: dict[int, list[Candidate]] = {}
        for candidate in find_candidates(self._source.lines):
            self._candidates.setdefault(candidate.position, []).append(candidate)

    @property
    def states_headings(self) -> bool:
        """Whether the format marks more than a title, as Markdown's `#` and HTML's `<h2>` do."""
        return sum(bool(line.tag_level) for line in self._source.lines) > 1

    def could_be_heading(self, mark: Mark) -> bool:
        """False for a table's cell, a plain list item, a date and a whole paragraph."""
        candidates = self._candidates.get(mark[0], [])
        if self._run_in(mark):
            return mark[1] <= MAX_HEADING and bool(candidates)
        return any(not is_paragraph(candidate) for candidate in candidates)

    def document(self, marks: Iterable[Mark], judged: Collection[int]) -> Document:
        """With these headings on the `judged` lines, and those that our own reader finds on the others."""
        lines = [copy(line) for line in self._source.lines]
        for number, level, run_in in _own_headings(lines):
            if number not in judged:
                lines[number].level, lines[number].run_in = level, run_in
        for mark in filter(self.could_be_heading, marks):
            lines[mark[0]].level, lines[mark[0]].run_in = mark[2], self._run_in(mark)
        lift_out_of_lists(lines)
        mark_lists(lines)
        return assemble(self._source._replace(lines=lines), self._name)

    def _run_in(self, mark: Mark) -> int:
        number, length, _ = mark
        rest = len(self.lines[number]) - length
        return max(0, len(self._source.lines[number].text) - rest) if rest else 0


def _flat(line: Line) -> str:
    return f"{line.marker} {line.text}" if line.marker else line.text


def _own_headings(lines: Sequence[Line]) -> list[tuple[int, int, int]]:
    """Each one's line, level and run-in length. A title above them all does not make the others subheadings."""
    marked = [copy(line) for line in lines]
    mark_headings(marked)
    has_title = sum(line.level == 1 for line in marked) == 1
    return [(number, max(1, line.level - has_title), line.run_in) for number, line in enumerate(marked) if line.level]
