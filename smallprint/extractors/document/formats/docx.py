"""Word documents. python-docx opens the package; styles and numbering are resolved here, as it does neither."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from typing import Any

import docx
from docx.opc.exceptions import OpcError

from smallprint.extractors.document.formats.docx_styles import Numbering, Styles, W, value
from smallprint.extractors.document.formats.tables import GridCell, table_lines
from smallprint.extractors.document.limits import MAX_UNPACKED_BYTES, UnreadableError, check_limit
from smallprint.extractors.document.lines import Line, TextRun, line_of

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = frozenset({f"{W}del", f"{W}moveFrom", _FALLBACK})
_CHARACTERS = {f"{W}tab": " ", f"{W}noBreakHyphen": "-", f"{W}br": "\n", f"{W}cr": "\n"}
_LINK_FIELD = re.compile(r'HYPERLINK\s+(\\l\s+)?"([^"]+)"')
_TWIPS_PER_SPACE = 120
# SyntaxError is the base of lxml's errors; RuntimeError is zipfile's for a password or an unknown compression.
_DAMAGE = (zipfile.BadZipFile, zlib.error, OpcError, KeyError, ValueError, SyntaxError, EOFError, RuntimeError, OSError)


def read_docx(data: bytes) -> list[Line]:
    try:
        _check_package(data)
        return _DocxReader(docx.Document(io.BytesIO(data))).read()
    except (*_DAMAGE, AttributeError) as error:
        raise UnreadableError("is a damaged DOCX or zip file") from error


def _check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(name.startswith("word/") for name in archive.namelist()):
            raise UnreadableError("is a zip archive but no Word document; give HTML, PDF, DOCX, Markdown or text")
        check_limit(sum(entry.file_size for entry in archive.infolist()), MAX_UNPACKED_BYTES, "bytes when unpacked")


def _find(element: Any, *names: str) -> Iterator[Any]:
    """The outermost elements with these names, looking through content controls, tracked insertions and the like."""
    for child in element:
        if child.tag in [W + name for name in names]:
            yield child
        elif child.tag not in _UNREAD:
            yield from _find(child, *names)


class _DocxReader:
    def __init__(self, document: Any) -> None:
        self._body = document.element.body
        self._relations = document.part.rels
        self._styles = Styles(document.styles.element)
        parts = [
            relation.target_part for relation in self._relations.values() if relation.reltype.endswith("/numbering")
        ]
        self._numbering = Numbering(parts[0].element if parts else None)
        self._tables = count()

    def read(self) -> list[Line]:
        return self._lines(self._body)

    def _lines(self, container: Any) -> list[Line]:
        lines: list[Line] = []
        for element in _find(container, "p", "tbl"):
            if element.tag == f"{W}tbl":
                lines += table_lines(self._grid(element), next(self._tables))
            else:
                lines += self._paragraph(element)
                lines += (line for box in _find(element, "txbxContent") for line in self._lines(box))
        return lines

    def _paragraph(self, paragraph: Any) -> list[Line]:
        settings = self._styles.of_paragraph(paragraph)
        if settings.get("name", "").startswith("toc "):
            return []
        rows: list[list[TextRun]] = [[]]
        for run in self._runs(paragraph, settings):
            first, *others = run.text.split("\n")
            rows[-1].append(run._replace(text=first))
            rows += ([run._replace(text=piece)] for piece in others)
        marker, depth = self._numbering.next_marker(settings)
        lines: list[Line] = []
        tight = False
        for line in map(line_of, rows):
            if line:
                line.tight, line.depth, line.tag_level = tight, depth, self._styles.heading_level(settings)
                line.marker = "" if lines else marker
                line.indent = int(float(settings.get("left", 0))) / _TWIPS_PER_SPACE
                lines.append(line)
            tight = line is not None
        return lines

    def _runs(self, paragraph: Any, inherited: dict[str, str]) -> Iterator[TextRun]:
        field_url = ""
        for run in _find(paragraph, "r"):
            if link := _LINK_FIELD.search(run.findtext(f"{W}instrText") or ""):
                field_url = ("#" if link[1] else "") + link[2]
            elif any(mark.get(f"{W}fldCharType") == "end" for mark in run.iterchildren(f"{W}fldChar")):
                field_url = ""
            if style := self._styles.of_run(run, inherited):
                text = "".join(
                    (part.text or "") if part.tag == f"{W}t" else _CHARACTERS.get(part.tag, "") for part in run
                )
                yield TextRun(text, style, field_url or self._url(run.getparent()))

    def _url(self, parent: Any) -> str:
        if parent.tag != f"{W}hyperlink":
            return ""
        relation = self._relations.get(parent.get(_RELATION))
        return str(relation.target_ref) if relation else f"#{parent.get(f'{W}anchor', '')}"

    def _grid(self, table: Any) -> list[list[GridCell]]:
        rows: list[list[GridCell]] = []
        above: dict[int, GridCell] = {}
        for row in _find(table, "tr"):
            rows.append([])
            is_header = value(row, "trPr", "tblHeader") not in (None, "0", "false", "off")
            column = 0
            for cell in _find(row, "tc"):
                columns = int(value(cell, "tcPr", "gridSpan") or 1)
                if value(cell, "tcPr", "vMerge") in ("", "continue") and column in above:
                    above[column].rows += 1
                else:
                    above[column] = GridCell(self._lines(cell), is_header, columns=columns)
                    rows[-1].append(above[column])
                column += columns
        return rows
