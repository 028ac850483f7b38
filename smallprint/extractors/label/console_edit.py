"""Writes answers as the Console's complete CSV. Rows of a user's own export stay as they were, unless they change."""

import codecs
import csv
import io
from collections.abc import Iterator, Sequence

from smallprint.extractors.label import console_form as ids
from smallprint.extractors.label import table
from smallprint.extractors.label.booleans import parse_boolean
from smallprint.extractors.label.console_form import ConsoleForm
from smallprint.facts.suggestion import EditedAnswer
from smallprint.ontology.form import Question, Sheet, console_questions
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.workbook import is_workbook

HEADER = (
    "Question ID (machine readable)",
    "Response ID (machine readable)",
    "Response value",
    "Answer requirement",
    "Human-friendly question label",
)

_Key = tuple[str, str]


class Export:
    """A user's export, or with no `data` the blank form."""

    def __init__(self, data: bytes = b"", name: str = "") -> None:
        self._data = data
        self._rows: list[table.ExportRow] = []
        if is_workbook(data):
            self._rows = table.read_workbook(data, name)
        elif data:
            self._rows = table.read_delimited(decode_text(data, name), name)
        self._form = ConsoleForm(self._rows, name) if data else None

    @property
    def sheet(self) -> Sheet:
        return self._form.sheet() if self._form else {}

    def filled(self, sheet: Sheet) -> tuple[str, tuple[EditedAnswer, ...]]:
        """One that a spreadsheet saved another way comes back in the Console's form, since only that imports."""
        wanted = {cells[:2]: cells for question in console_questions() for cells in _cells(question, sheet)}
        edits = {}
        for (question, response), (_, _, new, *_) in wanted.items():
            old = self._form.text(question, response) if self._form else None
            if not _mean_the_same(old or "", new, is_choice=bool(response)):
                edits[question, response] = EditedAnswer(question=question, response=response, old=old, new=new)
        own = dict(self._own_lines(self._form, edits)) if self._form else {}
        is_as_exported = bool(own) and self._is_as_exported
        lines = [self._rows[0].raw if is_as_exported else _line(HEADER), *own.values()]
        lines += [_line(cells) for key, cells in wanted.items() if key not in own]
        text = "".join(line.removesuffix("\n") + "\n" for line in lines if line)
        if not is_workbook(self._data) and b"\r\n" in self._data:
            text = text.replace("\n", "\r\n")
        return ("\ufeff" if self._data.startswith(codecs.BOM_UTF8) else "") + text, tuple(edits.values())

    @property
    def _is_as_exported(self) -> bool:
        return self._rows[0].cells[:3] == HEADER[:3] and self._rows[0].raw is not None

    def _own_lines(self, form: ConsoleForm, edits: dict[_Key, EditedAnswer]) -> Iterator[tuple[_Key, str]]:
        columns = (form.columns.question, form.columns.response, form.columns.value)
        for row in self._rows:
            key = form.key(row)
            if not key[0].startswith("PSL_") or not ids.RETIRED.isdisjoint(key):
                continue
            if self._is_as_exported and row.raw and key not in edits:
                yield key, row.raw
                continue
            text = edits[key].new if key in edits else row.cell(form.columns.value)
            value = text if parse_boolean(text) is None else str(parse_boolean(text)).lower()
            rest = [cell for column, cell in enumerate(row.cells) if column not in columns and cell]
            yield key, _line((*key, value, *[*rest, "", ""][:2]))


def _cells(question: Question, sheet: Sheet) -> Iterator[tuple[str, str, str, str, str]]:
    answer = sheet.get(question.key, "")
    if not question.choices:
        needed = "OPTIONAL" if not question.is_required else "MAYBE_REQUIRED" if question.asked_if else "REQUIRED"
        yield question.id, "", answer if isinstance(answer, str) else str(answer).lower(), needed, question.wording
    chosen = answer if isinstance(answer, tuple) else (answer,)
    needed = "SINGLE_CHOICE" if question.kind == "one" else "MULTIPLE_CHOICE"
    for name, choice in question.choices.items():
        yield question.id, choice.id, "true" * (name in chosen), needed, f"{question.wording} / {choice.label}"


def _mean_the_same(old: str, new: str, *, is_choice: bool) -> bool:
    if is_choice:
        return bool(parse_boolean(old)) == bool(new)
    return old == new or (new in ("true", "false") and parse_boolean(old) == parse_boolean(new))


def _line(cells: Sequence[str]) -> str:
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerow(cells)
    return output.getvalue()
