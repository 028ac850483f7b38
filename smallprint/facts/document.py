"""A policy's text and structure. Every id is an index into its tuple; offsets index `Document.text`."""

import datetime
from enum import StrEnum

from smallprint.facts.base import Frozen, Notice


class SectionPractice(StrEnum):
    """PrivSTRUCT's twelve data practices, in the paper's order."""

    FIRST_PARTY = "first_party_collection"
    THIRD_PARTY = "third_party_sharing"
    CHOICE = "user_choice"
    ACCESS = "user_access"
    INTRODUCTION = "introductory"
    POLICY_CHANGE = "policy_change"
    SECURITY = "data_security"
    AUDIENCES = "specific_audiences"
    NOT_COVERED = "not_covered"
    RETENTION = "data_retention"
    CONTACT = "privacy_contact"
    DO_NOT_TRACK = "do_not_track"


class SectionIntent(StrEnum):
    """PrivSTRUCT's six intents, in the paper's order."""

    WHAT = "what"
    WHY = "why"
    HOW_COLLECTED = "how_collected"
    HOW_USED = "how_used"
    WHEN = "when"
    OTHER = "other"


class Section(Frozen):
    """A heading and what stands under it. Each file has a root section of level 0 with an empty heading."""

    id: int
    heading: str
    level: int
    parent: int | None
    start: int  # the heading's own span
    end: int
    practice: SectionPractice | None = None  # set by the engine, not the reader
    intent: SectionIntent | None = None


class BlockKind(StrEnum):
    PARAGRAPH = "paragraph"
    LIST_ITEM = "list_item"
    TABLE_CELL = "table_cell"


class Cell(Frozen):
    """Where a block stands in a table. Several blocks may share a cell; column headers are not blocks."""

    table: int
    row: int
    column: int
    column_header: str = ""
    row_header: str = ""


class Link(Frozen):
    start: int
    end: int
    url: str


class Block(Frozen):
    id: int
    kind: BlockKind
    section: int
    start: int
    end: int
    lead_in: int | None = None  # the block that introduces this list or table; for a nested item, its parent item
    depth: int = 0  # 1 for the items of an outer list
    cell: Cell | None = None
    links: tuple[Link, ...] = ()


class Statement(Frozen):
    """One sentence, or the whole of an item or cell that is no sentence."""

    id: int
    block: int
    section: int
    start: int
    end: int
    line: int | None = None  # from 1, in the user's own file; None for PDF and DOCX, or where it was not found
    page: int | None = None  # of a PDF, from 1 in each file, on which it starts
    # The estimated share of readers who would take it as a collection or sharing statement; set by the engine.
    agreement: float | None = None
    practice: SectionPractice | None = None  # of its passage, set by the engine; None for what is no policy text


class Part(Frozen):
    """One file of a pooled policy."""

    name: str
    format: str
    start: int
    end: int
    date: datetime.date | None = None  # the effective or last-updated date that the text states


class Document(Frozen):
    text: str
    parts: tuple[Part, ...]
    sections: tuple[Section, ...]
    blocks: tuple[Block, ...]
    statements: tuple[Statement, ...]
    warnings: tuple[Notice, ...] = ()

    def sentence(self, statement: int) -> str:
        span = self.statements[statement]
        return self.text[span.start : span.end]

    def heading_path(self, section: int) -> tuple[str, ...]:
        """The headings above a section and its own, outermost first."""
        path = []
        current: int | None = section
        while current is not None:
            path.append(self.sections[current].heading)
            current = self.sections[current].parent
        return tuple(heading for heading in reversed(path) if heading)
