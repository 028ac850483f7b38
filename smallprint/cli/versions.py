"""The commands that compare releases: `diff` and `history`."""

from typing import Annotated

import smallprint
from smallprint.cli import rendering
from smallprint.cli.options import ConfigFile, Database, ListFormat, Output, Reading, Rules, TextOrJson, app_argument
from smallprint.cli.targets import check_target


def diff(
    old: Annotated[str, app_argument("APP[@OLD]", "Alone, it is compared with the release before.")],
    new: Annotated[str | None, app_argument("[APP@NEW]", "It may be another app's.")] = None,
    form: rendering.DiffFormatOption = None,
    file: Output = None,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Show what changed in meaning between two releases.

    \b
      smallprint diff com.example.app
      smallprint diff com.example.app@1.0 com.example.app@2.0 -o changes.html
    """
    check_target(file, db=db, config=config)
    rendering.show_diff(smallprint.diff(old, new, reading=reading, rules=rules, db=db, config=config), form, file)


def history(
    app: Annotated[str, app_argument("APP", "A stored app.")],
    form: ListFormat = TextOrJson.TEXT,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Show an app's releases in order, with what each changed.

    \b
      smallprint history com.example.app
    """
    from smallprint.reports.terminal_changes import draw_history

    entries = smallprint.history(app, reading=reading, db=db, config=config)
    if form is TextOrJson.JSON:
        rendering.show_json(entries)
    else:
        rendering.show(lambda screen: draw_history(screen, entries))
    rendering.warn(dict.fromkeys(warning for entry in entries for warning in entry.warnings), form)
