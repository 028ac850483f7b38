"""What goes into a query, and what comes out."""

import math
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from smallprint.plumbing.errors import SmallprintError

MAX_FREE_ROWS = 1_000_000

Values = dict[str, str | int | float | bool]


class Table(NamedTuple):
    """Its values are those that JSON has."""

    columns: list[str]
    rows: list[list[Any]]

    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def gather(columns: Iterable[str], rows: Iterable[list[Any]], *, limited: bool) -> Table:
    kept = list(islice(rows, MAX_FREE_ROWS + 1 if limited else None))
    if limited and len(kept) > MAX_FREE_ROWS:
        raise SmallprintError(f"the query gives more than {MAX_FREE_ROWS:,} rows; add a LIMIT")
    return Table(list(columns), kept)


def scalar(value: object) -> str | int | float | None:
    """An engine's value as JSON can hold it: dates, infinities and the like become text."""
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)
