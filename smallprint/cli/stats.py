"""The `stats` command."""

from enum import StrEnum
from typing import Annotated

import typer

import smallprint
from smallprint.cli import output, rendering
from smallprint.cli.options import ConfigFile, Database, Output, Reading
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError


class StatsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    HTML = "html"


def stats(
    where: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=VALUE", help="Only apps with this value in their manifest. May repeat."),
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="COLUMN", help="A set of tables for each value of this.")] = None,
    one_per_policy: Annotated[
        bool, typer.Option("--one-per-policy", help="Count a policy once, however many apps share it.")
    ] = False,
    rank_by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Of the apps that share a policy, keep the highest in this.")
    ] = None,
    form: Annotated[StatsFormat | None, typer.Option("--format", help=rendering.FORMAT_HELP)] = None,
    file: Output = None,
    full: Annotated[bool, typer.Option("--full", help="As text, show every table.")] = False,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Compute the PrivSTRUCT and MAPS tables over the stored apps.

    \b
      smallprint stats --one-per-policy -o stats.html
      smallprint stats --by category --format csv
    """
    from smallprint.corpus.stats.rendering import draw_stats, render_csv, render_html

    check_target(file, db=db, config=config)
    chosen = form or rendering.implied_format(file, StatsFormat)
    kept = dict(map(_condition, where or ()))
    if len(kept) < len(set(where or ())):
        raise SmallprintError("--where names a column twice; --by gives a group for each of its values")
    found = smallprint.stats(
        where=kept,
        by=by,
        one_per_policy=one_per_policy,
        rank_by=rank_by,
        reading=reading,
        config=config,
        db=db,
        progress=output.note,
    )
    match chosen:
        case StatsFormat.JSON:
            rendering.show_json(found, file)
        case StatsFormat.CSV:
            output.emit(render_csv(found), file)
        case StatsFormat.HTML:
            output.emit(render_html(found), file)
        case _:
            rendering.show(lambda screen: draw_stats(screen, found, full=full), file)
    rendering.warn(found.warnings, chosen, file)


def _condition(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not equals:
        raise SmallprintError(f"--where needs COLUMN=VALUE, not '{text}'")
    return column, value.strip()
