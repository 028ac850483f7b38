"""Finding a PDF's tables that have no lines between their columns, which pdfplumber cannot tell from prose.

Writers draw a row cell by cell, so a step to the right without a step down starts a cell.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smallprint.extractors.document.formats.pdf_pages import PdfPiece

Row = list[list[PdfPiece]]  # the pieces of each cell

_PAGE_COLUMN_LINES = 18


class _Span(NamedTuple):
    start: int
    end: int
    row: Row


class UnruledTable:
    """Rows with a cell for every column, and the pieces `start` to `end` that they take up."""

    def __init__(self, first: _Span) -> None:
        self.start, self.end = first.start, first.end
        self._rows = [first.row]
        self._lefts: list[float] = []
        self._rights: list[float] = []
        self._measure(first.row)

    def take_overflow(self, pieces: Sequence[PdfPiece], limit: int) -> None:
        """Take in the rest of a cell that a page break cut, which stands alone at the top of the next page."""
        start = self.end
        last_page = self._rows[-1][-1][-1].page
        while self.end < limit and self._fits(pieces[self.end]) and pieces[self.end].page > last_page:
            piece = pieces[self.end]
            if self._column(piece) == 0 and not pieces[start].text[0].islower():
                break
            if self._column(piece) != self._column(pieces[start]) or (
                self.end > start and piece.baseline - pieces[self.end - 1].baseline > 3 * piece.size
            ):
                break
            self.end += 1
        if self.end > start:
            self._rows.append([list(pieces[start : self.end])])

    def take_row(self, pieces: Sequence[PdfPiece], span: _Span) -> bool:
        """Take in a row, with any lines before it that belong to its cells. False if it starts another table."""
        between = list(pieces[self.end : span.start])
        first = span.row[0][0]
        rest = self._below_header(span.row) if first.page > self._rows[0][0][0].page else None
        if between:
            is_header = all(cell[0].runs[0].style.bold for cell in span.row)
            # A browser draws the repeated header last, though it stands at the top.
            is_below = rest is not None and all(piece.baseline > first.baseline for piece in between)
            fits = len(span.row) == len(self._lefts) and all(
                self._fits(piece) and piece.size == first.size for piece in between
            )
            if not fits or (is_header and not is_below):
                return False
        self.end = span.end
        if rest is None:
            self._rows.append([between + span.row[0], *span.row[1:]])
            self._measure(span.row)
        else:
            self._rows += ([cell] for cell in (between, *rest) if cell)
        return True

    def _below_header(self, row: Row) -> Row | None:
        """If a row opens with the table's header, repeated on a new page, what is left of its cells."""
        header = self._rows[0]
        if len(row) != len(header):
            return None
        pairs = list(zip(row, header, strict=True))
        if any(_texts(cell[: len(title)]) != _texts(title) for cell, title in pairs):
            return None
        return [cell[len(title) :] for cell, title in pairs]

    def rows(self) -> list[Row]:
        """A row that a page break cut in two is joined again."""
        aligned: list[Row] = []
        for row in self._rows:
            cells: Row = [[] for _ in self._lefts]
            for column, cell in enumerate(row):
                cells[column if len(row) == len(cells) else self._column(cell[0])] += cell
            if aligned and _continues_row(aligned[-1], cells):
                for above, cell in zip(aligned[-1], cells, strict=True):
                    above += cell
            else:
                aligned.append(cells)
        return aligned

    def _measure(self, row: Row) -> None:
        lefts = [min(piece.left for piece in cell) for cell in row]
        rights = [max(piece.right for piece in cell) for cell in row]
        if len(row) > len(self._lefts):
            self._lefts, self._rights = lefts, rights
        elif len(row) == len(self._lefts):
            self._lefts, self._rights = list(map(min, lefts, self._lefts)), list(map(max, rights, self._rights))

    def _column(self, piece: PdfPiece) -> int:
        gutters = zip(self._rights, self._lefts[1:], strict=False)
        return sum((right + left) / 2 < (piece.left + piece.right) / 2 or right < piece.left for right, left in gutters)

    def _fits(self, piece: PdfPiece) -> bool:
        gutters = zip(self._rights, self._lefts[1:], strict=False)
        return not any(piece.left < right and piece.right > left + 1 for right, left in gutters)


def find_tables(pieces: Sequence[PdfPiece]) -> list[UnruledTable]:
    tables: list[UnruledTable] = []
    for span in _rows(pieces):
        if tables:
            tables[-1].take_overflow(pieces, span.start)
        if not (tables and tables[-1].take_row(pieces, span)):
            tables.append(UnruledTable(span))
    if tables:
        tables[-1].take_overflow(pieces, len(pieces))
    return [table for table in tables if len(table.rows()) > 1]


def _texts(cell: Sequence[PdfPiece]) -> list[str]:
    return [piece.text for piece in cell]


def _steps_right(before: PdfPiece, after: PdfPiece) -> bool:
    return (
        after.page == before.page
        and after.left >= before.right - 1
        and after.baseline < before.baseline + before.size * 0.7
    )


def _rows(pieces: Sequence[PdfPiece]) -> Iterator[_Span]:
    taken = 0
    index = 1
    while index < len(pieces):
        if not _steps_right(pieces[index - 1], pieces[index]):
            index += 1
            continue
        cells: Row = []
        end = index
        edge = 0.0
        while end < len(pieces) and pieces[end].page == pieces[index].page:
            if _steps_right(pieces[end - 1], pieces[end]):
                cells.append([])
                edge = pieces[end - 1].right
            elif pieces[end].left < edge - 1 or pieces[end].baseline < pieces[end - 1].baseline:
                break
            cells[-1].append(pieces[end])
            end += 1
        start = _first_cell_start(pieces, taken, index, cells)
        if not _is_page_columns([list(pieces[start:index]), *cells]):
            yield _Span(start, end, [list(pieces[start:index]), *cells])
        taken, index = end, end + 1


def _first_cell_start(pieces: Sequence[PdfPiece], taken: int, end: int, others: Row) -> int:
    """Go back as far as the lines stand beside the row's other cells, or follow each other closely."""
    top = min(cell[0].baseline for cell in others)
    overhang = max(0, pieces[end - 1].baseline - max(cell[-1].baseline for cell in others))
    wall = min(piece.left for piece in others[0])
    start = end - 1
    while start > taken:
        above, below = pieces[start - 1], pieces[start]
        if above.page != below.page or above.right > wall + 1 or above.baseline > below.baseline:
            break
        is_beside = above.baseline > top - above.size * 0.8
        is_centred = above.baseline > top - overhang - 2 and _is_next_line(above, below, 3)
        if not (is_beside or is_centred or (_is_next_line(above, below, 1.55) and not above.text.endswith((".", ":")))):
            break
        start -= 1
    return start


def _is_next_line(above: PdfPiece, below: PdfPiece, leading: float) -> bool:
    return below.baseline - above.baseline < leading * above.size and above.size == below.size


def _is_page_columns(row: Row) -> bool:
    widths = [max(piece.right for piece in cell) - min(piece.left for piece in cell) for cell in row]
    return len(row) <= 3 and len(row[0]) > _PAGE_COLUMN_LINES and min(widths) > 0.85 * max(widths) and min(widths) > 140


def _continues_row(above: Row, row: Row) -> bool:
    if max(cell[-1].page for cell in above if cell) == max(cell[0].page for cell in row if cell):
        return False
    openings = [
        (before[0].text[0], cell[0].text[0]) for before, cell in zip(above, row, strict=True) if before and cell
    ]
    return not row[0] or any(below.islower() and not first.islower() for first, below in openings)
