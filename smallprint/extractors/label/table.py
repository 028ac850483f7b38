"""The rows of a Console export, however a spreadsheet saved them."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from smallprint.plumbing.delimited import sniff, split_rows, unwrapped
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.workbook import open_sheets

MAX_ROWS = 50_000  # a whole export has under 1,000
MAX_COLUMNS = 64
QUESTIONS_WITHIN = 100  # lines
MAX_UNPACKED_BYTES = 50_000_000
QUESTION_ID = re.compile(r"PSL_DATA_(COLLECTION|TYPES?|USAGE_RESPONSES)[\w:]+", re.IGNORECASE)


@dataclass(frozen=True)
class ExportRow:
    number: int
    cells: tuple[str, ...]
    raw: str | None = None  # its text, where that is already in the Console's own dialect

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def read_delimited(text: str, name: str) -> list[ExportRow]:
    lines = io.StringIO(text).readlines()
    if len(lines) > MAX_ROWS:
        raise InputError(name, f"is over the limit of {MAX_ROWS:,} rows for a label")
    _, delimiter = sniff(lines[:QUESTIONS_WITHIN], _is_answer)
    rows = []
    split = [*split_rows(lines, delimiter, name, strict=False), (len(lines) + 1, [])]
    for (start, cells), (end, _) in pairwise(split):
        raw = "".join(lines[start - 1 : end - 1]) if delimiter == "," and len(cells) > 1 else None
        rows.append(_row(start, cells, raw))
    return rows


def read_workbook(data: bytes, name: str) -> list[ExportRow]:
    sheets = open_sheets(io.BytesIO(data), name, MAX_UNPACKED_BYTES)
    tables = (islice(sheet.rows(MAX_COLUMNS), MAX_ROWS) for sheet in sheets)
    readings = ([_row(number, _lower_booleans(cells)) for number, cells in enumerate(rows, 1)] for rows in tables)
    return max(readings, key=lambda rows: sum(_is_answer(row.cells) for row in rows))


def _row(number: int, cells: Sequence[str], raw: str | None = None) -> ExportRow:
    return ExportRow(number, tuple(unwrapped(cells)[:MAX_COLUMNS]), raw)


def _lower_booleans(cells: list[str]) -> list[str]:
    """As the Console writes them."""
    return [cell.lower() if cell in ("True", "False") else cell for cell in cells]


def _is_answer(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and any(QUESTION_ID.fullmatch(cell.strip()) for cell in cells)
