"""Suggestions for releases that are built from facts, and a person who takes every likely answer."""

import smallprint
from smallprint.extractors.label import read_label
from smallprint.store import Store
from tests.reasoning.builders import release

APP = "com.example.app"
TYPED = {"url": "https://example.com/delete", "text": "privacy@example.com"}


def agreeing(questions):
    typed = {one.key: "12 months" if "retention" in one.key else TYPED.get(one.kind) for one in questions}
    return {one.key: typed[one.key] if one.likely is None else one.likely for one in questions}


def suggested(*parts, ask=None, **details):
    Store().save(release(*parts, **details), {}, replace=True)
    return smallprint.suggest(APP, ask=ask)


def drafted_label(suggestion):
    return read_label(suggestion.export.csv.encode(), "form.csv")


def rows(suggestion):
    declared = drafted_label(suggestion).declarations
    return {f"{row.play[4:]} {row.practice}": [one[4:] for one in row.purposes] for row in declared}


def asked(suggestion):
    return {one.key: one.likely for one in suggestion.questions}
