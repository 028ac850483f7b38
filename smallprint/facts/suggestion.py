"""Answers and sentences that would clear a release's omissions."""

from smallprint.facts.base import Frozen
from smallprint.facts.label import Practice
from smallprint.facts.release import AppRef


class NeededRow(Frozen):
    """A row that the label lacks, or the purposes that a row lacks."""

    play: str
    practice: Practice
    purposes: tuple[str, ...]
    findings: tuple[str, ...]


class EditedAnswer(Frozen):
    question: str
    response: str
    old: str | None  # None where the export had no such row
    new: str


class FilledExport(Frozen):
    csv: str
    edits: tuple[EditedAnswer, ...]
    questions: tuple[str, ...]  # what only a person can answer


class DraftSentence(Frozen):
    text: str
    findings: tuple[str, ...]
    replaces: tuple[str, ...] = ()  # sentences of the policy that deny what this one says


class Suggestion(Frozen):
    app: AppRef
    not_checked: tuple[str, ...] = ()  # what the drafts may lack for not having been read, checked or seen
    rows: tuple[NeededRow, ...]
    export: FilledExport | None  # None unless the label was a Console export
    sentences: tuple[DraftSentence, ...]
