"""`smallprint review`."""

import sys
from typing import Annotated

import typer

from smallprint.cli.options import ConfigFile, Database, Reading, Rules, StoredApp


def review(
    app: StoredApp,
    finding_id: Annotated[str | None, typer.Argument(metavar="[FINDING_ID]", help="Only this finding.")] = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Sign the decisions with this name.")] = None,
    no_input: Annotated[bool, typer.Option("--no-input", help="List the findings, and how to decide by hand.")] = False,
    rules: Rules = None,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Confirm, dismiss or correct findings, one by one.

    You can also correct how a sentence was read, and state a flow that no code shows. Each decision goes to
    smallprint.toml at once, and holds in later releases until its evidence changes. Answers may be piped in.

    \b
      smallprint review com.example.app --by "Ana Silva"
      smallprint review com.example.app 2d3885e811
    """
    from smallprint.api.reviewing import Reviewer
    from smallprint.cli.review_dialogue import ReviewDialogue

    dialogue = ReviewDialogue(Reviewer(app, by=by, reading=reading, rules=rules, db=db, config=config), finding_id)
    if no_input or sys.stdin is None:
        dialogue.tell_how_by_hand()
    else:
        dialogue.run()
