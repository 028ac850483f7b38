"""What the shell offers for an argument. Typer keeps those that start with what was typed."""

import typer

from smallprint.plumbing.errors import SmallprintError


def stored_apps(context: typer.Context, typed: str) -> list[str]:
    from smallprint.store import Store

    try:
        refs = Store(context.params.get("db")).refs()
    except SmallprintError:
        return []  # an error would land in the middle of the user's line
    return sorted({str(ref) if "@" in typed else ref.id for ref in refs})


def query_names() -> list[str]:
    from smallprint.queries.library import named_queries

    return list(named_queries())
