"""A person's answers to the form, which smallprint.toml keeps under `[form."APP"]`."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from smallprint.api.config import edited
from smallprint.facts.errors import InputError
from smallprint.ontology.form import Sheet, Value, questions


def checked_answers(table: Mapping[str, Any], name: str) -> dict[str, Value]:
    """By their dotted keys. `name` is that of the file which held them."""
    known = [key for key, question in questions().items() if not question.is_derived]
    answers = dict(_flat(table))
    for key, value in answers.items():
        if key not in known:
            near = "".join(f"; did you mean {one}?" for one in difflib.get_close_matches(key, known, 1))
            raise InputError(name, f"form: '{key}' is not one of the form's questions{near}")
        if not questions()[key].accepts(value):
            raise InputError(name, f"form: {key} must be {questions()[key].expected}")
    return answers


def with_answers(path: Path, app: str, answers: Sheet) -> bytes:
    return edited(path, lambda document: _add(document, app, answers))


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
            table = document["form"][app]
            table[subject][name] = plain
        else:
            table[tomlkit.key([subject, name]) if name else key] = plain


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(value) if isinstance(value, list) else value
