"""A PDF's ruled tables as rows of pieces, joined across pages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from smallprint.extractors.document.formats.pdf_pages import Box, PdfPiece, RuledTable

_SLACK = 3  # points


@dataclass
class RuledCell:
    box: Box
    pieces: list[PdfPiece]
    rows: int
    columns: int


Grid = list[list[RuledCell]]


def split_at_grids(pieces: Sequence[PdfPiece]) -> Iterator[tuple[list[PdfPiece], Grid]]:
    """Each stretch of free text, with the table that follows it."""
    unread: defaultdict[RuledTable | None, list[PdfPiece]] = defaultdict(list)
    for piece in pieces:
        unread[piece.table].append(piece)
    free: list[PdfPiece] = []
    grid: Grid = []
    page = 0
    for piece in pieces:
        if piece.table and piece.table not in unread:
            continue  # a table is read whole where it first turns up, as a browser draws a repeated header last
        rows = _rows(piece.table, unread.pop(piece.table)) if piece.table else []
        if grid and rows and piece.page > page and _shares_walls(grid, rows):
            _carry_on(grid, rows)
        else:
            if grid:
                yield free, grid
                free = []
            grid = rows
            free += [] if rows else [piece]
        page = piece.page
    yield free, grid


def _rows(table: RuledTable, pieces: Sequence[PdfPiece]) -> Grid:
    lefts, tops = {box.left for box in table.cells}, {box.top for box in table.cells}
    rows: dict[float, list[RuledCell]] = {top: [] for top in sorted(tops)}
    for box in sorted(table.cells):
        held = [piece for piece in pieces if piece.cell == box]
        spans = sum(box.top <= top < box.bottom for top in tops), sum(box.left <= left < box.right for left in lefts)
        rows[box.top].append(RuledCell(box, held, *spans))
    return list(rows.values())


def _shares_walls(grid: Grid, rows: Grid) -> bool:
    walls = {cell.box.left for row in grid for cell in row}
    return all(any(abs(cell.box.left - wall) < _SLACK for wall in walls) for cell in rows[0])


def _texts(row: Sequence[RuledCell]) -> list[str]:
    return [piece.text for cell in row for piece in cell.pieces]


def _carry_on(grid: Grid, rows: Grid) -> None:
    """Add the next page's rows, less the repeated header. The page's end may have cut a row or a spanning cell."""
    rows = [row for row in rows if _texts(row) != _texts(grid[0])]
    if not rows:
        return
    last = [cell for index, row in enumerate(grid) for cell in row if index + cell.rows >= len(grid)]
    pairs = [(above, cell) for cell in rows[0] for above in last if abs(above.box.left - cell.box.left) < _SLACK]
    is_cut = (not rows[0][0].pieces and not all(cell.pieces for cell in rows[0][1:])) or any(
        above.pieces and cell.pieces and cell.pieces[0].text[0].islower() and not above.pieces[0].text[0].islower()
        for above, cell in pairs
    )
    if is_cut:
        del rows[0]
        for above, cell in pairs:
            above.pieces += cell.pieces
            above.rows += cell.rows - 1
    elif pairs and not rows[0][0].pieces:
        pairs[0][0].rows += rows[0].pop(0).rows
    grid += rows
