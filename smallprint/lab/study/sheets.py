"""The cells of a table, however a spreadsheet saved it."""

import io
from collections.abc import Callable
from itertools import islice

from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.delimited import sniff, split_rows, unwrapped
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.workbook import Sheet, is_workbook, open_sheets

MOST_ROWS = 500_000
_MOST_COLUMNS = 64
_MOST_UNPACKED_BYTES = 300_000_000
_HEADER_WITHIN = 10  # rows; a title, or Excel's "sep=;", may stand above it
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Row = tuple[int, list[str]]  # its number, as an editor or spreadsheet shows it, and its cells
Fit = Callable[[list[str]], int]  # how many of the wanted columns a row names


def read_rows(data: bytes, name: str, fit: Fit) -> list[Row]:
    """From the header on, without blank rows. The header decides the separator, or the sheet of a workbook."""
    if data.startswith(_OLD_EXCEL):
        raise InputError(name, "is an .xls or password-protected workbook; save it as .xlsx or CSV")
    rows = _workbook(data, name, fit) if is_workbook(data) else _text(decode_text(data, name), name, fit)
    if len(rows) > MOST_ROWS:
        raise InputError(name, f"is over the limit of {MOST_ROWS:,} rows")
    filled = [(number, list(unwrapped(cells))) for number, cells in rows if any(cell.strip() for cell in cells)]
    if not filled:
        raise InputError(name, "is empty")
    return filled[max(range(len(filled[:_HEADER_WITHIN])), key=lambda place: fit(filled[place][1])) :]


def _text(text: str, name: str, fit: Fit) -> list[Row]:
    _, delimiter = sniff(islice(io.StringIO(text), _HEADER_WITHIN), fit)
    try:
        return list(islice(split_rows(io.StringIO(text), delimiter, name), MOST_ROWS + 1))
    except InputError:
        if delimiter != "\t":
            raise
    # Tab-separated files often quote nothing, so a text may simply begin with a quotation mark.
    return list(enumerate((line.split("\t") for line in text.split("\n", MOST_ROWS)), start=1))


def _workbook(data: bytes, name: str, fit: Fit) -> list[Row]:
    def header_fit(sheet: Sheet) -> int:
        return max(map(fit, islice(sheet.rows(_MOST_COLUMNS), _HEADER_WITHIN)), default=0)

    best = max(open_sheets(io.BytesIO(data), name, _MOST_UNPACKED_BYTES), key=header_fit)
    return list(enumerate(islice(best.rows(_MOST_COLUMNS), MOST_ROWS + 1), start=1))
