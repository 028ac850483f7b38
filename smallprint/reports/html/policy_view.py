"""The policy as the page shows it: headings, paragraphs, lists and tables, with its evidence marked."""

from dataclasses import dataclass, field
from itertools import groupby

from smallprint.facts.document import Block, BlockKind, Document, Section
from smallprint.facts.finding import Finding
from smallprint.facts.report import Report
from smallprint.reports.summary import walk


@dataclass(frozen=True)
class ShownBlock:
    depth: int
    sentences: list[tuple[int, str]]


@dataclass(frozen=True)
class PolicyPart:
    kind: str  # "heading", "anchor" for a heading that runs into its paragraph, or a kind of block
    section: Section | None = None
    passages: list[ShownBlock] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    rows: list[list[list[ShownBlock]]] = field(default_factory=list)


def evidence(report: Report) -> dict[int, list[Finding]]:
    """The findings whose proofs quote each statement."""
    quoted: dict[int, list[Finding]] = {}
    for finding in report.findings:
        for statement in dict.fromkeys(step.statement for _, step in walk(finding.proof)):
            if statement is not None:
                quoted.setdefault(statement, []).append(finding)
    return quoted


def pieces(document: Document) -> list[PolicyPart]:
    passages = {block.id: ShownBlock(block.depth, []) for block in document.blocks}
    for statement in document.statements:
        passages[statement.block].sentences.append((statement.id, document.sentence(statement.id)))
    blocks: dict[int, list[Block]] = {section.id: [] for section in document.sections}
    for block in document.blocks:
        blocks[block.section].append(block)

    found = []
    for section in document.sections:
        own = blocks[section.id]
        runs_in = bool(own) and own[0].start < section.end
        found.append(PolicyPart("heading" if section.heading and not runs_in else "anchor", section))
        for (kind, _), run in groupby(own, lambda block: (block.kind, block.cell and block.cell.table)):
            if kind is BlockKind.TABLE_CELL:
                found.append(_table(list(run), passages))
            else:
                found.append(PolicyPart(kind, passages=[passages[block.id] for block in run]))
    return found


def _table(blocks: list[Block], passages: dict[int, ShownBlock]) -> PolicyPart:
    headers: dict[int, str] = {}
    rows: dict[int, dict[int, list[ShownBlock]]] = {}
    for block in blocks:
        assert block.cell
        headers[block.cell.column] = block.cell.column_header
        rows.setdefault(block.cell.row, {}).setdefault(block.cell.column, []).append(passages[block.id])
    columns = sorted(headers)
    return PolicyPart(
        BlockKind.TABLE_CELL,
        header=[headers[column] for column in columns] if any(headers.values()) else [],
        rows=[[row.get(column, []) for column in columns] for row in rows.values()],
    )
