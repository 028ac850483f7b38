"""What `stats` returns. Every table has one shape, so that each format needs one renderer."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from smallprint.facts.base import Frozen, Notice
from smallprint.facts.standard import DEFAULT_STANDARD, Standard

FEW_APPS = 30


class StatsCell(Frozen):
    """A value with its 95% bootstrap interval. A plain ratio also gives the two sums that it divides."""

    value: float
    low: float
    high: float
    count: float | None = None
    of: float | None = None
    has_interval: bool = True  # false where too few apps give no spread, and `low` and `high` only repeat the value


class StatsRow(Frozen):
    name: str
    apps: int  # that it rests on
    cells: dict[str, StatsCell]  # by column; one that is undefined is absent


class Form(StrEnum):
    """What a table's values are, and so how it is best shown."""

    PROBABILITIES = "probabilities"
    SHARES = "shares"
    NUMBERS = "numbers"
    MATRIX = "matrix"
    PROFILE = "profile"  # each column's shares sum to one


class StatsTable(Frozen):
    id: str
    title: str
    form: Form
    columns: tuple[str, ...]
    rows: tuple[StatsRow, ...]
    is_detail: bool = False


class StatsTopic(Frozen):
    id: str
    title: str
    explanation: str
    tables: tuple[StatsTable, ...]


class StatsGroup(Frozen):
    """The statistics of one selection of apps."""

    where: dict[str, str]
    apps: int
    policies: int  # that could be read
    labels: int  # that are not empty
    pairs: int  # with both
    builds: int
    topics: tuple[StatsTopic, ...]

    @property
    def name(self) -> str:
        return ", ".join(f"{column}={value}" for column, value in self.where.items()) or "all"

    @property
    def tables(self) -> dict[str, StatsTable]:
        return {table.id: table for topic in self.topics for table in topic.tables}


class Stats(Frozen):
    schema_: Literal["smallprint.stats/1"] = Field("smallprint.stats/1", alias="schema")
    reading: Standard = DEFAULT_STANDARD
    one_per_policy: bool
    resamples: int
    groups: tuple[StatsGroup, ...]
    warnings: tuple[Notice, ...] = ()


def table(
    table_id: str,
    title: str,
    form: Form,
    rows: list[tuple[str, int, dict[str, StatsCell | None]]],
    *,
    is_detail: bool = False,
) -> StatsTable:
    """Rows that rest on no app are left out."""
    return StatsTable(
        id=table_id,
        title=title,
        form=form,
        columns=tuple(dict.fromkeys(column for _, _, cells in rows for column in cells)),
        rows=tuple(
            StatsRow(
                name=name,
                apps=apps,
                cells={key: _widened(cell, apps, form) for key, cell in cells.items() if cell},
            )
            for name, apps, cells in rows
            if apps
        ),
        is_detail=is_detail,
    )


def _widened(cell: StatsCell, apps: int, form: Form) -> StatsCell:
    """Apps that all agree give resamples with no spread. A share then gets Clopper and Pearson's exact bounds."""
    if cell.low < cell.high:
        return cell
    if form is not Form.SHARES:
        return cell.model_copy(update={"has_interval": apps >= FEW_APPS})
    alike = 0.025 ** (1 / apps)  # the least share of all apps that may be like these
    low = cell.value * alike
    return cell.model_copy(update={"low": round(low, 4), "high": round(low + 1 - alike, 4)})


def topic(topic_id: str, title: str, explanation: str, tables: list[StatsTable]) -> StatsTopic:
    return StatsTopic(
        id=topic_id, title=title, explanation=explanation, tables=tuple(one for one in tables if one.rows)
    )
