"""Adds a person's decisions and answers to smallprint.toml, and leaves the rest of the file as it is."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Array, InlineTable

from smallprint.api.config import parse_config
from smallprint.api.sources import load_file
from smallprint.ontology.form import Sheet
from smallprint.plumbing.decoding import decode_text


def with_entry(path: Path, table: str, entry: dict[str, Any], remark: str) -> bytes:
    def append(document: tomlkit.TOMLDocument) -> str | None:
        if isinstance(document.get(table), Array):
            document[table].append(entry)
            return None
        # At the end, since tomlkit would put it between a comment and the table that the comment is about.
        text = document.as_string().rstrip("\n")
        return f"{text}\n\n".lstrip("\n") + f"# {remark}\n" * bool(remark) + tomlkit.dumps({table: [entry]})

    return _edited(path, append)


def with_answers(path: Path, app: str, answers: Sheet) -> bytes:
    return _edited(path, lambda document: _add(document, app, answers))


def _add(document: tomlkit.TOMLDocument, app: str, answers: Sheet) -> None:
    if "form" not in document:
        document["form"] = tomlkit.table(is_super_table=True)
    # An inline table cannot be extended, so it is written out.
    if isinstance(document["form"], InlineTable):
        document["form"] = document.pop("form").unwrap()
    if isinstance(document["form"].get(app), InlineTable):
        document["form"][app] = document["form"].pop(app).unwrap()
    table = document["form"].setdefault(app, tomlkit.table())
    for key, value in answers.items():
        subject, _, name = key.partition(".")
        plain = list(value) if isinstance(value, tuple) else value
        if name and subject in table:
            table[subject][name] = plain
        else:
            table[tomlkit.key([subject, name]) if name else key] = plain


def _edited(path: Path, edit: Callable[[tomlkit.TOMLDocument], str | None]) -> bytes:
    """The file with its comments, layout and line ends kept. `edit` changes the document, or returns the new text."""
    content = load_file(str(path)).content if path.exists() else b""
    text = decode_text(content, str(path)) if content else ""
    parse_config(text, str(path))
    document = tomlkit.parse(text)
    text = edit(document) or document.as_string()
    parse_config(text, "the new entry")
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    return mark + text.replace("\n", "\r\n" if b"\r" in content else "\n").encode()
