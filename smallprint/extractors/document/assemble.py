"""Structured lines to the frozen `Document`."""

from collections.abc import Sequence

from smallprint.extractors.document.cues import cue
from smallprint.extractors.document.dates import stated_date
from smallprint.extractors.document.formats.detect import FileLines, Format
from smallprint.extractors.document.lines import BULLET, Line, shift_links
from smallprint.extractors.document.sentences import sentence_spans
from smallprint.extractors.document.source_lines import SourceLines
from smallprint.facts.document import Block, BlockKind, Document, Part, Section, Statement


def assemble(source: FileLines, name: str) -> Document:
    lines = source.lines
    builder = _Builder(SourceLines(source.text, has_markup=source.format is not Format.TEXT))
    last_run_ins = _last_run_ins(lines)
    leave_run_in = False
    for index, line in enumerate(lines):
        if leave_run_in and not (line.level or line.depth or line.cell or lines[index - 1].text.endswith(":")):
            builder.close_section()
            leave_run_in = False
        builder.add(line, is_bare=_is_bare_heading(lines, index))
        if line.level:
            leave_run_in = index in last_run_ins
    text = "\n".join(builder.text)
    return Document(
        text=text,
        parts=(Part(name=name, format=source.format.value, start=0, end=len(text), date=stated_date(text)),),
        sections=tuple(builder.sections),
        blocks=tuple(builder.blocks),
        statements=tuple(builder.statements),
    )


def _last_run_ins(lines: Sequence[Line]) -> set[int]:
    """Run-in headings that no other follows. Nothing marks their end, so they govern only their own paragraph."""
    headings = [index for index, line in enumerate(lines) if line.level]
    followers = [lines[index].run_in for index in headings[1:]] + [0]
    return {index for index, follower in zip(headings, followers, strict=False) if lines[index].run_in and not follower}


def _is_bare_heading(lines: Sequence[Line], index: int) -> bool:
    """Whether a heading has nothing under it. It may be a list item that we misjudged, so it is read as one too."""
    line, below = lines[index], lines[index + 1 : index + 2]
    if not line.level or line.run_in or cue("title").search(line.text):
        return False
    return not below or 0 < below[0].level <= line.level


class _Builder:
    def __init__(self, source_lines: SourceLines) -> None:
        self.text: list[str] = []
        self.sections = [Section(id=0, heading="", level=0, parent=None, start=0, end=0)]
        self.blocks: list[Block] = []
        self.statements: list[Statement] = []
        self._source_lines = source_lines
        self._length = 0
        self._open_sections = [(0, 0)]  # the level that each line stated, and its section
        self._introducers: dict[int, int] = {}  # by depth, the latest block that could introduce something deeper
        self._last_paragraph: int | None = None

    def add(self, line: Line, is_bare: bool) -> None:
        marker = "" if line.level and line.marker == BULLET else line.marker
        prefix = "  " * max(0, line.depth - 1) + (marker and marker + " ")
        line_start, start = self._length, self._length + len(prefix)
        self.text.append(prefix + line.text)
        self._length += len(self.text[-1]) + 1
        if not line.level:
            self._add_block(line, start)
            return
        heading = prefix + line.text[: line.run_in or None].rstrip(" :–—-")
        self._open_section(heading.rstrip(".") if line.run_in else heading, line.level, line_start)
        if (skip := 0 if is_bare else _body_start(line)) is not None:
            self._add_block(line, start, skip)
        else:
            self._source_lines.find(line.text)  # to keep its place

    def close_section(self) -> None:
        self._open_sections.pop()

    def _open_section(self, heading: str, level: int, start: int) -> None:
        while self._open_sections[-1][0] >= level:
            self.close_section()
        section = Section(
            id=len(self.sections),
            heading=heading,
            level=len(self._open_sections),
            parent=self._open_sections[-1][1],
            start=start,
            end=start + len(heading),
        )
        self.sections.append(section)
        self._open_sections.append((level, section.id))
        self._introducers.clear()
        self._last_paragraph = None

    def _add_block(self, line: Line, start: int, skip: int = 0) -> None:
        block = Block(
            id=len(self.blocks),
            kind=_kind(line),
            section=self._open_sections[-1][1],
            start=start + skip,
            end=start + len(line.text),
            lead_in=self._lead_in(line),
            depth=line.depth,
            cell=line.cell,
            links=shift_links((link for link in line.links if link.start >= skip), start),
        )
        self.blocks.append(block)
        if line.marker or not line.depth or line.text.endswith(":"):
            self._introducers = {depth: known for depth, known in self._introducers.items() if depth < line.depth}
            self._introducers[line.depth] = block.id
        if block.kind is BlockKind.PARAGRAPH:
            self._last_paragraph = block.id
        for first, last in sentence_spans(line.text[skip:]):
            self.statements.append(
                Statement(
                    id=len(self.statements),
                    block=block.id,
                    section=block.section,
                    start=block.start + first,
                    end=block.start + last,
                    line=self._source_lines.find(line.text[skip + first : skip + last]),
                    page=line.page_at(skip + first),
                )
            )

    def _lead_in(self, line: Line) -> int | None:
        deepest = line.depth - 1 if line.marker else line.depth
        if line.depth:
            for depth, block in reversed(self._introducers.items()):
                if depth <= deepest and self.blocks[block].cell == line.cell:
                    return block
        return self._last_paragraph if line.cell else None


def _kind(line: Line) -> BlockKind:
    if line.cell:
        return BlockKind.TABLE_CELL
    return BlockKind.LIST_ITEM if line.depth and line.marker else BlockKind.PARAGRAPH


def _body_start(heading: Line) -> int | None:
    """Where the words to be read as statements start in a heading's line, if it has any.

    "Email: used for receipts" means nothing without its label, and "We never sell data" states a practice even as a
    heading. Both are read whole.
    """
    label = heading.text[: heading.run_in or None]
    is_sentence = cue("clause").match(label) or (label.endswith((".", "!")) and label.count(" ") >= 6)
    if is_sentence and not label.endswith("?"):
        return 0
    if not heading.run_in:
        return 0 if ": " in label and not cue("title").search(label) else None
    return heading.run_in + 1 if label.endswith((".", "?")) and heading.text[heading.run_in] == " " else 0
