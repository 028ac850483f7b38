"""Choosing stored apps by their manifest's columns, and reading their cached summaries a page at a time."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from smallprint.facts.release import AppRef
from smallprint.store import store_file
from smallprint.store.record import partial_positions
from smallprint.store.tag_numbers import rank_reader

_PAGE = 500
_LATEST = "position IN (SELECT max(position) FROM releases WHERE NOT is_partial(position) GROUP BY app)"
_TAGGED = "position IN (SELECT position FROM tags WHERE name = ? AND value = ?)"
_RANK = "(SELECT as_rank(value) FROM tags WHERE position = releases.position AND name = ?)"


def tag_names(path: Path) -> list[str]:
    return store_file.column(path, "SELECT DISTINCT name FROM tags ORDER BY name")


def tag_values(path: Path, name: str) -> list[str]:
    return store_file.column(path, "SELECT DISTINCT value FROM tags WHERE name = ? ORDER BY value", name)


def select_apps(path: Path, tags: Mapping[str, str], *, one_per_policy: bool, rank_by: str | None) -> Sequence[int]:
    """The position of each app's latest release, by app id, which does not depend on how a batch was scheduled.

    With `one_per_policy`, a policy that several apps share counts for the highest in `rank_by`, else the first.
    """
    chosen = " AND ".join([_LATEST, *[_TAGGED] * len(tags)])
    values: list[str | None] = [text for tag in tags.items() for text in tag]
    sql = f"SELECT position FROM releases WHERE {chosen} ORDER BY app"
    if one_per_policy:
        values.insert(0, rank_by)
        sql = (
            f"SELECT position FROM (SELECT position, app, row_number() OVER (PARTITION BY policy ORDER BY {_RANK} DESC,"
            f" app) AS place FROM releases WHERE policy IS NOT NULL AND {chosen}) WHERE place = 1 ORDER BY app"
        )
    as_rank = rank_reader(tag_values(path, rank_by) if rank_by else ())
    with store_file.reading(path) as database:
        if database is None:
            return ()
        database.create_function("as_rank", 1, as_rank, deterministic=True)
        database.create_function("is_partial", 1, partial_positions(database).__contains__, deterministic=True)
        return array("q", (row[0] for row in database.execute(sql, values)))


def summaries(path: Path, positions: Sequence[int]) -> Iterator[tuple[AppRef, bytes | None]]:
    """No lock is held between pages, so a batch can write meanwhile."""
    sql = "SELECT app, name, summary FROM releases WHERE position = ?"
    for start in range(0, len(positions), _PAGE):
        with store_file.reading(path) as database:
            page = positions[start : start + _PAGE]
            rows = [database.execute(sql, (position,)).fetchone() for position in page] if database else []
        yield from ((AppRef(id=row["app"], release=row["name"]), row["summary"]) for row in rows)
