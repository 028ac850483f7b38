"""The commands that compare releases: `diff` and `history`."""

from typing import Annotated

import typer

import smallprint
from smallprint.cli import output, rendering
from smallprint.cli.options import ConfigFile, Database, Output, Reading, Rules, app_argument
from smallprint.cli.targets import check_target

Full = Annotated[
    bool, typer.Option("--full", help="As text or Markdown, list all, with the edited passages that are only counted.")
]


def diff(
    old: Annotated[str, app_argument("OLD", "A policy, or APP[@RELEASE], which alone is set against the one before.")],
    new: Annotated[str | None, app_argument("[NEW]", "A policy, or APP[@RELEASE] of any app.")] = None,
    form: rendering.DiffFormatOption = None,
    file: Output = None,
    full: Full = False,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Show what changed between two policies or releases.

    \b
      smallprint diff old.md new.pdf
      smallprint diff com.example.app
      smallprint diff com.example.app@1.0 com.example.app@2.0 -o changes.html
    """
    from smallprint.reports import html, markdown, terminal_changes

    check_target(file, filter(None, (old, new)), db=db, config=config)
    chosen = form or rendering.implied_format(file, rendering.DiffFormat)
    found = smallprint.diff(old, new, reading=reading, rules=rules, db=db, config=config)
    if chosen == "text":
        rendering.show(lambda screen: terminal_changes.draw_diff(screen, found, full), file)
    elif chosen == "json":
        rendering.show_json(found, file)
    else:
        output.emit(html.render_diff(found) if chosen == "html" else markdown.render_diff(found, full), file)
    rendering.warn(found.warnings, chosen, file)


def history(
    app: Annotated[str, app_argument("APP", "A stored app.")],
    form: rendering.DiffFormatOption = None,
    file: Output = None,
    full: Full = False,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Show an app's releases as a timeline, with what each changed.

    \b
      smallprint history com.example.app
      smallprint history com.example.app -o timeline.html
    """
    from smallprint.reports import html, markdown, terminal_changes

    check_target(file, db=db, config=config)
    chosen = form or rendering.implied_format(file, rendering.DiffFormat)
    entries = smallprint.history(app, reading=reading, db=db, config=config)
    if chosen == "text":
        rendering.show(lambda screen: terminal_changes.draw_history(screen, entries, full), file)
    elif chosen == "json":
        rendering.show_json(entries, file)
    else:
        output.emit(html.render_history(entries) if chosen == "html" else markdown.render_history(entries, full), file)
    rendering.warn(dict.fromkeys(warning for entry in entries for warning in entry.warnings), chosen, file)
