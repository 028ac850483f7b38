"""A person's answers to the form, which smallprint.toml keeps under `[form."APP"]`."""

import difflib
from collections.abc import Iterator, Mapping
from typing import Any

from smallprint.ontology.form import Value, questions
from smallprint.plumbing.errors import SmallprintError


def checked_answers(table: Mapping[str, Any]) -> dict[str, Value]:
    """By their dotted keys."""
    known = [key for key, question in questions().items() if not question.is_derived]
    answers = dict(_flat(table))
    for key, value in answers.items():
        if key not in known:
            near = "".join(f"; did you mean {one}?" for one in difflib.get_close_matches(key, known, 1, cutoff=0.75))
            hint = near or '; settings go above the first table, and an app\'s id in quotes: [form."com.example.app"]'
            raise SmallprintError(f"form: '{key}' is not one of the form's questions{hint}")
        if not questions()[key].accepts(value):
            raise SmallprintError(f"form: {key} must be {questions()[key].expected}")
    return answers


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, tuple(value) if isinstance(value, list) else value
