"""`smallprint suggest`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import smallprint
from smallprint.cli import output, rendering
from smallprint.cli.options import ConfigFile, Database, ListFormat, Reading, StoredApp, TextOrJson
from smallprint.cli.targets import check_target
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.writing import naming_write_faults, write_file

if TYPE_CHECKING:
    from smallprint.facts.suggestion import FilledExport


def suggest(
    app: StoredApp,
    file: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the Console's CSV here.")
    ] = None,
    page: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the answers as an HTML page.")] = None,
    sentences: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the draft sentences here.")] = None,
    mended: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the policy with them applied.")] = None,
    no_input: Annotated[bool, typer.Option("--no-input", help="List the open questions; do not ask them.")] = False,
    form: ListFormat = TextOrJson.TEXT,
    reading: Reading = None,
    config: ConfigFile = None,
    db: Database = None,
) -> None:
    """Draft the whole Data safety form, and what the policy lacks.

    It works from whatever was audited: code, a policy, a label, or all three. At a terminal it asks what only you know,
    and keeps your answers in smallprint.toml.

    \b
      smallprint audit --apk app.aab --policy privacy.md
      smallprint suggest com.example.app -o form.csv --mended privacy.new.md
    """
    from smallprint.api.config import DEFAULT_PATH
    from smallprint.cli.form_dialogue import FormDialogue
    from smallprint.reports import suggestion as views
    from smallprint.store import Store

    targets = [target.resolve() for target in (file, page, sentences, mended) if target]
    if len(set(targets)) < len(targets):
        raise SmallprintError("--output, --page, --sentences and --mended need a file each")
    asks = form is TextOrJson.TEXT and not no_input and _is_at_a_terminal()
    ask = FormDialogue(config or DEFAULT_PATH, Store(db).resolve(app).id) if asks else None
    suggestion = smallprint.suggest(app, ask=ask, mend=bool(mended), reading=reading, db=db, config=config)
    contents = {
        file: suggestion.export.csv,
        page: views.render_page(suggestion) if page else "",
        sentences: views.render_sentences(suggestion) + "\n",
        mended: suggestion.mended or "",
    }
    changed = {target: text for target, text in contents.items() if target and not _holds(target, text)}
    for target in changed:
        check_target(target, db=db, config=config)
    for target, text in changed.items():
        write_file(target, text.encode())
    if form is TextOrJson.JSON:
        rendering.show_json(suggestion)
    else:
        rendering.show(lambda screen: views.draw_suggestion(screen, suggestion))
    if written := [str(target) for target in contents if target]:
        output.note(f"Wrote {', '.join(written)}.")
    output.note(_outcome(suggestion.export, file))


def _is_at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()


def _holds(file: Path, text: str) -> bool:
    """An earlier output may since have been audited, and so be an input. Leaving it as it is loses nothing."""
    with naming_write_faults(file):
        return file.is_file() and file.read_bytes() == text.encode()


def _outcome(export: "FilledExport", file: Path | None) -> str:
    from smallprint.reports.summary import count

    if not export.ready:
        return f"The form is incomplete, with {count(len(export.questions), 'question')} open."
    if file:
        return f"{file} is ready to import on the Play Console's Data safety page. Review it there."
    return "The form is complete. -o FILE writes it as the Console's CSV."
