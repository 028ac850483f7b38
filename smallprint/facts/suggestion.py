"""A drafted Data safety form, the policy text that goes with it, and what is left for a person."""

from smallprint.facts.base import Frozen
from smallprint.facts.label import Practice
from smallprint.facts.release import AppRef
from smallprint.ontology.form import Kind, Value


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
    ready: bool = False  # no question is open, and the file passes the form's own rules


class Answer(Frozen):
    """One of the form's questions that the Console will show."""

    key: str
    play: str | None
    question: str
    answer: str | None  # in words; None while it is open
    evidence: tuple[str, ...] = ()


class OpenQuestion(Frozen):
    key: str  # answers it in smallprint.toml
    play: str | None
    question: str
    kind: Kind
    choices: tuple[str, ...] = ()
    likely: Value | None = None
    evidence: tuple[str, ...] = ()


class DraftSentence(Frozen):
    text: str
    findings: tuple[str, ...]
    replaces: tuple[str, ...] = ()  # sentences of the policy that deny what this one says
    heading: str = ""
    section: int | None = None  # of the policy; None where the heading is a new one


class Removal(Frozen):
    """A sentence of the policy that has to go."""

    text: str
    statement: int
    heading: str
    line: int | None
    reason: str
    findings: tuple[str, ...]


class LeftOpen(Frozen):
    """An open finding that the drafts do not close."""

    finding: str
    message: str
    fix: str


class Suggestion(Frozen):
    app: AppRef
    not_checked: tuple[str, ...] = ()  # what the drafts may lack for not having been read, checked or seen
    rows: tuple[NeededRow, ...]
    export: FilledExport
    answers: tuple[Answer, ...] = ()
    questions: tuple[OpenQuestion, ...] = ()
    sentences: tuple[DraftSentence, ...]
    removals: tuple[Removal, ...] = ()
    mended: str | None = None  # the policy's own file with both applied, where that was asked for
    left_open: tuple[LeftOpen, ...] = ()  # with `mended`, as an audit of it and the form found them
