"""PDF: paragraphs rebuilt from where the lines stand, without running headers and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

from smallprint.extractors.document.cues import cue, words
from smallprint.extractors.document.formats.pdf_pages import PdfPage, PdfPiece, read_pages
from smallprint.extractors.document.formats.pdf_ruled_tables import Grid, RuledCell, split_at_grids
from smallprint.extractors.document.formats.pdf_unruled_tables import find_tables
from smallprint.extractors.document.formats.tables import GridCell, table_lines
from smallprint.extractors.document.lines import Line, line_of
from smallprint.extractors.document.refusals import Refusal, refuse
from smallprint.extractors.document.structure.joining import join_lines, vocabulary_of
from smallprint.extractors.document.structure.markers import opening_marker

_PAGE_NUMBER = re.compile(r"(?:page )?[-–] ?# ?[-–]|(?:page:? )?#(?: ?(?:/|of) ?#)?|# ?\| ?p ?a ?g ?e")
_PRINT_TIME = re.compile(r"#[./-]#[./-]#,? #:#(?::#)?(?:\s[ap]m)?")  # a browser sets it beside the page's title
_MARGIN = 0.11  # of the page's height
_POINTS_PER_SPACE = 4


def read_pdf(data: bytes, name: str) -> list[Line]:
    pages = read_pages(data)
    pieces = _without_running_lines(pages)
    text = "".join(piece.text for piece in pieces)
    # A scan may carry a stamp as text, and a font without a character map gives symbols.
    if sum(map(str.isalpha, text)) < max(len(text) * 0.4, 10 * len(pages)):
        raise refuse(name, Refusal.SCANNED)
    layout = _Layout.measure(pieces, pages[0])
    lines: list[Line] = []
    numbers = count()
    for free, grid in split_at_grids(pieces):
        lines += _unruled_lines(free, layout, numbers)
        if unruled := _with_unruled_rows(grid, pieces):
            lines += _unruled_lines(unruled, layout, numbers)
        elif grid:
            lines += table_lines([[_grid_cell(cell, layout) for cell in row] for row in grid], next(numbers))
    return lines


def _with_unruled_rows(grid: Grid, pieces: Sequence[PdfPiece]) -> list[PdfPiece]:
    """The pieces of a table that has lines between its columns but none between its rows, in the order drawn."""
    held = {piece for row in grid for cell in row for piece in cell.pieces}
    if not held or len(grid) > 2 * len({piece.page for piece in held}):
        return []
    drawn = [piece for piece in pieces if piece in held]
    return drawn if sum(len(table.rows()) for table in find_tables(drawn)) > len(grid) else []


def _grid_cell(cell: RuledCell, layout: "_Layout") -> GridCell:
    padding = min((piece.left - cell.box.left for piece in cell.pieces), default=0)
    return GridCell(layout.paragraphs(cell.pieces, cell.box.right - padding), rows=cell.rows, columns=cell.columns)


def _unruled_lines(pieces: Sequence[PdfPiece], layout: "_Layout", numbers: Iterator[int]) -> list[Line]:
    lines: list[Line] = []
    done = 0
    for table in find_tables(pieces):
        lines += layout.paragraphs(pieces[done : table.start])
        rows = table.rows()
        rights = [max(piece.right for cell in column for piece in cell) for column in zip(*rows, strict=True)]
        grid = [
            [GridCell(layout.paragraphs(cell, right)) for cell, right in zip(row, rights, strict=True)] for row in rows
        ]
        lines += table_lines(grid, next(numbers))
        done = table.end
    return lines + layout.paragraphs(pieces[done:])


def _without_running_lines(pages: Sequence[PdfPage]) -> list[PdfPiece]:
    def key(piece: PdfPiece) -> tuple[str, int]:
        return re.sub(r"\d+", "#", piece.text.lower()), round(piece.baseline / 4)

    marginal = [_marginal(page) for page in pages]
    repeats = Counter(found for pieces in marginal for found in set(map(key, pieces)))
    running: set[PdfPiece] = set()
    for page, pieces in zip(pages, marginal, strict=True):
        numbered = {
            round(piece.baseline)
            for piece in pieces
            if not piece.table and (_PAGE_NUMBER.fullmatch(key(piece)[0]) or _PRINT_TIME.fullmatch(key(piece)[0]))
        }
        repeated = {piece for piece in pieces if repeats[key(piece)] >= max(2, len(pages) * 0.4)}
        # Cells repeat by chance, so a table goes only as a whole: then it is a letterhead.
        tables = {piece.table for piece in page.pieces if piece.table and piece not in repeated}
        running.update(piece for piece in repeated if piece.table not in tables)
        running.update(piece for piece in pieces if round(piece.baseline) in numbered)
    return [piece for page in pages for piece in page.pieces if piece not in running]


def _marginal(page: PdfPage) -> list[PdfPiece]:
    """The pieces at the page's head and foot that stand apart from its body."""
    margin = (page.box.bottom - page.box.top) * _MARGIN
    found: list[PdfPiece] = []
    for edge, reach in ((page.box.top, margin), (page.box.bottom, margin * 1.7)):
        inward = sorted(page.pieces, key=lambda piece: abs(piece.baseline - edge))
        outer = [piece for piece in inward[:8] if abs(piece.baseline - edge) < reach]
        apart = [
            taken
            for taken, piece in enumerate(outer, 1)
            if taken == len(inward) or abs(inward[taken].baseline - piece.baseline) > 1.5 * piece.size
        ]
        found += outer[: max(apart, default=0)]
    return found


@dataclass(frozen=True)
class _Layout:
    size: float  # of the body text
    leading: float  # the usual step between its lines, in font sizes
    middle: float
    margins: tuple[float, float]  # where lines wrap, for those that start left and right of the middle
    vocabulary: set[str]

    @classmethod
    def measure(cls, pieces: Sequence[PdfPiece], page: PdfPage) -> "_Layout":
        size = Counter(run.style.size for piece in pieces for run in piece.runs).most_common(1)[0][0]
        steps = Counter(
            round((below.baseline - above.baseline) / size, 1)
            for above, below in pairwise(pieces)
            if above.size == below.size == size
            and 0.9 * size < below.baseline - above.baseline < 3 * size
            and below.text[0].islower()
        )
        middle = (page.box.left + page.box.right) / 2
        mirrored = page.box.right - (min(piece.left for piece in pieces) - page.box.left)
        left, right = (
            _wrap_margin([pair for pair in pairwise(pieces) if (pair[0].left >= middle) == side]) or mirrored
            for side in (False, True)
        )
        leading = steps.most_common(1)[0][0] if steps else 1.2
        return cls(size, leading, middle, (left, right), vocabulary_of([piece.text for piece in pieces]))

    def paragraphs(self, pieces: Sequence[PdfPiece], margin: float | None = None) -> list[Line]:
        groups: list[list[Line]] = []
        above: PdfPiece | None = None
        for piece in pieces:
            if line := line_of(piece.runs):
                line.indent, line.pages = piece.left / _POINTS_PER_SPACE, ((0, piece.page + 1),)
                if above and self._wraps(
                    above, piece, groups[-1], line, margin or self.margins[above.left >= self.middle]
                ):
                    groups[-1].append(line)
                else:
                    groups.append([line])
                above = piece
        return [join_lines(group, self.vocabulary) for group in groups]

    def _wraps(self, above: PdfPiece, piece: PdfPiece, group: Sequence[Line], line: Line, margin: float) -> bool:
        """Whether a line carries on the paragraph above it."""
        previous = group[-1]
        step = piece.baseline - above.baseline
        turned = piece.page != above.page or step < -above.size  # to a new page or column
        if not turned and step < above.size / 2:
            return True  # the same line, after a wide space
        is_large = above.size > self.size * 1.15
        leading = max(self.leading + 0.25, 1.6 if is_large else 0)
        if abs(piece.size - above.size) > 1 or (not turned and step > leading * above.size):
            return False
        is_full = above.right + piece.first_word_width + above.size > margin
        dangles = previous.text.rpartition(" ")[2] in words("dangling") and not previous.text.endswith((" and", " or"))
        if opening_marker(line.text):
            return is_full and dangles
        if previous.ends_sentence or previous.text.endswith((":", ";")):
            runs_on = line.text[0].islower() or line.ends_sentence or piece.right > margin - 8 * piece.size
            same_margin = piece.left > group[0].indent * _POINTS_PER_SPACE - 2
            return (
                is_full
                and runs_on
                and same_margin
                and (line.text[0].islower() or not (turned or line.style.bold > above.runs[-1].style.bold))
            )
        if is_large and line.style == previous.style and not turned and not cue("date_label").match(line.text):
            return True  # a centred title wraps short of the margin
        if line.text[0].islower() or dangles:
            return is_full or dangles or previous.text.endswith("-") or above.right - above.left > 30 * above.size
        return is_full and (above.runs[-1].style.bold == line.style.bold or bool(line.lead) or bool(previous.lead))


def _wrap_margin(pairs: Sequence[tuple[PdfPiece, PdfPiece]]) -> float | None:
    """How far right lines run before a sentence carries on below, if enough of them do."""
    rights = sorted(above.right for above, below in pairs if below.text[0].islower() and len(above.runs) > 4)
    return rights[len(rights) * 9 // 10] if len(rights) > 2 else None
