"""A PDF's pages as pieces of lines, with their places. Coordinates are in points, with y growing downwards."""

import ctypes
import io
import math
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from smallprint.extractors.document.formats.pdf_drawn_cells import open_pages, ruled_cells
from smallprint.extractors.document.limits import MAX_CHARACTERS, MAX_PAGES, UnreadableError, check_limit
from smallprint.extractors.document.lines import BULLET, Style, TextRun
from smallprint.extractors.document.structure.markers import is_marker

_PDFIUM = threading.Lock()  # the library is not thread-safe
_LINE_END_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s\0{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?")
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|cmbx|-medi$", re.IGNORECASE)
_ITALIC_FONT = re.compile(rb"ital|oblique", re.IGNORECASE)
_MAX_SHAPES = 3_000


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


@dataclass(eq=False)
class RuledTable:
    cells: list[Box]


@dataclass(eq=False)
class PdfPiece:
    """Words that follow each other on one baseline: a line of a paragraph or of a table's cell."""

    runs: list[TextRun]
    left: float
    right: float
    baseline: float
    size: float
    page: int
    first_word_width: float
    table: RuledTable | None = None
    cell: Box | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs).strip()


class PdfPage(NamedTuple):
    pieces: list[PdfPiece]  # in the order drawn, which writers keep as the reading order
    box: Box


def read_pages(data: bytes) -> list[PdfPage]:
    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(data)
            try:
                return list(_pages(document))
            finally:
                document.close()
        except pypdfium2.PdfiumError as error:
            locked = "password" in str(error).lower()
            raise UnreadableError("is a PDF that needs a password" if locked else "is a damaged PDF") from error


def _pages(document: Any) -> Iterator[PdfPage]:
    @cache
    def drawn_pages() -> Any:
        copy = io.BytesIO()  # as PDFium repaired and unlocked it
        document.save(copy, flags=pdfium.FPDF_REMOVE_SECURITY)
        return open_pages(copy)

    check_limit(len(document), MAX_PAGES, "pages")
    characters = 0
    for number, page in enumerate(document):
        text_page = page.get_textpage()
        characters += text_page.count_chars()
        check_limit(characters, MAX_CHARACTERS, "characters")
        yield _PageReader(document, page, text_page, number).read(drawn_pages)
        page.close()


class _PageReader:
    def __init__(self, document: Any, page: Any, text_page: Any, number: int) -> None:
        self._document, self._page, self._text, self._number = document, page, text_page.raw, number
        codes = (pdfium.FPDFText_GetUnicode(self._text, index) for index in range(text_page.count_chars()))
        self._words = list(_WORD.finditer("".join(chr(code if code <= 0x10FFFF else 0xFFFD) for code in codes)))
        self._matrices = [self._matrix(word.start()) for word in self._words]
        angles = Counter(angle for angle, _ in self._matrices)
        self._angle = angles.most_common(1)[0][0] if angles else 0

    def read(self, drawn_pages: Callable[[], Any]) -> PdfPage:
        paths = list(islice(self._page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_PATH]), _MAX_SHAPES))
        shapes = [self._box(*self._bounds(path)) for path in paths if not path.level]
        words = list(self._placed_words())
        # pdfplumber parses the page again, ten times slower, and turns it as a viewer does.
        if words and self._angle % 360 == self._page.get_rotation() and any(map(self._may_be_wall, paths)):
            left, top, *_ = self._box(*self._page.get_mediabox())
            for cells in ruled_cells(drawn_pages()[self._number]):
                _place_in(RuledTable([Box(a + left, b + top, c + left, d + top) for a, b, c, d in cells]), words)
        pieces: list[PdfPiece] = []
        for word in words:
            if pieces and _adjoins(pieces[-1], word):
                pieces[-1].runs += word.runs
                pieces[-1].right, pieces[-1].size = word.right, max(pieces[-1].size, word.size)
            else:
                pieces.append(word)
        _add_drawn_bullets(pieces, shapes)
        return PdfPage(pieces, self._box(*self._page.get_bbox()))

    def _may_be_wall(self, path: Any) -> bool:
        fill, is_outlined = ctypes.c_int(), ctypes.c_int()
        pdfium.FPDFPath_GetDrawMode(path, fill, is_outlined)
        box = self._box(*self._bounds(path))
        return box.bottom - box.top > 8 and (bool(is_outlined) or box.right - box.left < 5 or path.level > 0)

    def _placed_words(self) -> Iterator[PdfPiece]:
        links = list(self._links())
        x, y, rectangle = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
        for word, (angle, scale) in zip(self._words, self._matrices, strict=True):
            if angle != self._angle:
                continue  # a watermark or a note up the margin
            pdfium.FPDFText_GetCharOrigin(self._text, word.start(), x, y)
            pdfium.FPDFText_GetLooseCharBox(self._text, word.end() - 1, rectangle)
            left, baseline = self._upright(x.value, y.value)
            right = self._box(rectangle.left, rectangle.bottom, rectangle.right, rectangle.top).right
            style = self._style(word.start(), scale)
            middle = (left + right) / 2
            url = next((url for box, url in links if box.holds(middle, baseline - 2)), "")
            run = TextRun(word[0].replace(_LINE_END_HYPHEN, "-") + " ", style, url)
            yield PdfPiece([run], left, right, baseline, style.size, self._number, right - left)

    def _matrix(self, index: int) -> tuple[int, float]:
        """A character's angle in degrees, and its scale."""
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self._text, index, matrix)
        return 5 * round(math.degrees(math.atan2(matrix.b, matrix.a)) / 5), math.hypot(matrix.c, matrix.d)

    def _style(self, index: int, scale: float) -> Style:
        name = ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetFontInfo(self._text, index, name, len(name), None)
        size = abs(pdfium.FPDFText_GetFontSize(self._text, index)) * scale
        return Style(
            bool(_BOLD_FONT.search(name.value)), bool(_ITALIC_FONT.search(name.value)), size=max(1, round(size * 2) / 2)
        )

    def _links(self) -> Iterator[tuple[Box, str]]:
        position, link, area = ctypes.c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
        while position.value < _MAX_SHAPES and pdfium.FPDFLink_Enumerate(self._page, position, link):
            url = ctypes.create_string_buffer(2048)
            if action := pdfium.FPDFLink_GetAction(link):
                pdfium.FPDFAction_GetURIPath(self._document, action, url, len(url))
            pdfium.FPDFLink_GetAnnotRect(link, area)
            yield self._box(area.left, area.bottom, area.right, area.top), url.value.decode(errors="replace") or "#"

    @staticmethod
    def _bounds(shape: Any) -> list[float]:
        sides = [ctypes.c_float() for _ in range(4)]
        pdfium.FPDFPageObj_GetBounds(shape, *sides)
        return [side.value for side in sides]

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        cos, sin = math.cos(math.radians(self._angle)), math.sin(math.radians(self._angle))
        return x * cos + y * sin, x * sin - y * cos

    def _box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x1, y1), (x2, y2) = self._upright(left, bottom), self._upright(right, top)
        return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _place_in(table: RuledTable, words: list[PdfPiece]) -> None:
    """Give words their cells, unless the lines only frame one column of text."""
    if len({cell.left for cell in table.cells}) > 1:
        for word in words:
            middle = (word.left + word.right) / 2, word.baseline - word.size / 4
            if cell := next((cell for cell in table.cells if cell.holds(*middle)), None):
                word.table, word.cell = table, cell


def _adjoins(piece: PdfPiece, word: PdfPiece) -> bool:
    size = max(piece.size, word.size)
    gap = word.left - piece.right
    if abs(word.baseline - piece.baseline) > size / 2 or gap < -size or word.cell != piece.cell:
        return False
    return gap < size or (len(piece.runs) == 1 and is_marker(piece.text) and gap < 5 * size)


def _add_drawn_bullets(pieces: list[PdfPiece], shapes: list[Box]) -> None:
    """Browsers print a bullet as a small shape, not as a character."""
    dots = [shape for shape in shapes if 1.5 < shape.right - shape.left < 8 and 1.5 < shape.bottom - shape.top < 8]
    for piece in pieces:
        for dot in dots:
            if 0 < piece.left - dot.right < 2 * piece.size and piece.baseline - piece.size < dot.top < piece.baseline:
                piece.runs.insert(0, TextRun(f"{BULLET} ", piece.runs[0].style))
                piece.left = dot.left
                break
