"""The cells of an .xlsx workbook, for every reader of tables."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

from smallprint.plumbing.errors import InputError


@dataclass(frozen=True)
class Sheet:
    _sheet: Any
    _file_name: str

    def rows(self, max_columns: int | None = None) -> Iterator[list[str]]:
        """Every row from the first, as it is asked for, without the blank cells at its end."""
        self._sheet.reset_dimensions()  # some writers state them wrongly
        remaining = self._sheet.iter_rows(max_col=max_columns, values_only=True)
        while True:
            with _reading(self._file_name):
                values = next(remaining, None)
            if values is None:
                return
            cells = ["" if value is None else str(value) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            yield cells


def is_workbook(data: bytes) -> bool:
    """True of any zip file; `open_sheets` refuses the others."""
    return data.startswith(b"PK\x03\x04")


def open_sheets(file: IO[bytes], name: str, max_unpacked_bytes: int | None = None) -> list[Sheet]:
    """At least one. The file must stay open while their rows are read."""
    import openpyxl

    with _reading(name), zipfile.ZipFile(file) as archive:
        unpacked = sum(entry.file_size for entry in archive.infolist())
    if max_unpacked_bytes and unpacked > max_unpacked_bytes:
        raise InputError(name, f"unpacks past the limit of {max_unpacked_bytes // 1_000_000} MB")
    with _reading(name):
        first, *others = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
    return [Sheet(sheet, name) for sheet in (first, *others)]


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError(name, "is a zip file but no readable .xlsx workbook; unpack an archive first") from error
