"""A document as the lines that are aligned: its headings, column titles and statements, in reading order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from smallprint.extractors.versions.comparable_words import Word, stem, words_of
from smallprint.facts.document import Document

_FRAGMENT = 80  # characters; a longer item speaks for itself


@dataclass
class TextLine:
    text: str
    section: int
    statement: int | None = None
    block: int | None = None  # of the paragraph, the outermost lead-in of a list, or the first cell of a row
    setting: tuple[int, ...] = ()  # the lines that it cannot be understood without
    words: list[Word] = field(default_factory=list)

    @cached_property
    def keys(self) -> list[str]:
        return [word.key for word in self.words]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.keys)) - {""}


def lines_of(document: Document) -> list[TextLine]:
    """An item is set by its lead-in or else its heading, and a cell by its column's title and its row's first cell."""
    lines: list[TextLine] = []
    places: dict[object, int] = {}

    def add(key: object, line: TextLine) -> None:
        line.words = words_of(line.text)
        if line.words:
            places[key] = len(lines)
            lines.append(line)

    statements = defaultdict(list)
    titles: dict[int, dict[int, str]] = defaultdict(dict)
    for statement in document.statements:
        statements[statement.section].append(statement)
        if cell := document.blocks[statement.block].cell:
            titles[cell.table][cell.column] = cell.column_header
    for section in document.sections:
        add(("heading", section.id), TextLine(section.heading, section.id))
        for statement in statements[section.id]:
            block, text = document.blocks[statement.block], document.sentence(statement.id)
            keys: Sequence[object] = [block.lead_in] if block.lead_in is not None else []
            if cell := block.cell:
                for column, title in sorted(titles.pop(cell.table, {}).items()):
                    add(("column", cell.table, column), TextLine(title, section.id))
                keys = [("row", cell.table, cell.row), ("column", cell.table, cell.column)]
            elif block.depth and not keys and len(text) <= _FRAGMENT:
                keys = [("heading", section.id)]
            setting = tuple(places[key] for key in keys if key in places)
            above = lines[setting[0]].block if setting else None
            add(block.id, TextLine(text, section.id, statement.id, block.id if above is None else above, setting))
            if cell and block.id in places:
                places.setdefault(keys[0], places[block.id])
    return lines
