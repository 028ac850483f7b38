"""The Console's questions and answers. Their wording is localised, so only ids are relied on."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from smallprint.extractors.label.booleans import parse_boolean
from smallprint.extractors.label.table import QUESTION_ID, ExportRow
from smallprint.facts.label import Practice
from smallprint.ontology.form import Question, Value, console_questions
from smallprint.plumbing.errors import InputError

COLLECTS_ANY = "PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA"
ENCRYPTED = "PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT"
DATA_TYPES = "PSL_DATA_TYPES_"
USAGE = "PSL_DATA_USAGE_RESPONSES:"

# The questions asked of each data type, and their responses.
HANDLING = "PSL_DATA_USAGE_COLLECTION_AND_SHARING"
HANDLED = {Practice.COLLECT: "PSL_DATA_USAGE_ONLY_COLLECTED", Practice.SHARE: "PSL_DATA_USAGE_ONLY_SHARED"}
HANDLED_BOTH = "PSL_DATA_USAGE_COLLECTED_AND_SHARED"
PURPOSES = {Practice.COLLECT: "DATA_USAGE_COLLECTION_PURPOSE", Practice.SHARE: "DATA_USAGE_SHARING_PURPOSE"}
EPHEMERAL = "PSL_DATA_USAGE_EPHEMERAL"
USER_CONTROL = "DATA_USAGE_USER_CONTROL"
OPTIONAL = "PSL_DATA_USAGE_USER_CONTROL_OPTIONAL"

# Earlier forms had these, and today's asks the same in other rows.
OLD_DELETION = "PSL_DATA_COLLECTION_USER_REQUEST_DELETE"
RETIRED = frozenset((OLD_DELETION, HANDLED_BOTH))

_RESPONSE_ID = re.compile(r"(PSL|DATA_DELETION)_\w+", re.IGNORECASE)


def usage(data_type: str, question: str) -> str:
    return f"{USAGE}{data_type}:{question}"


@dataclass(frozen=True)
class Columns:
    question: int
    response: int
    value: int


class ConsoleForm:
    def __init__(self, rows: list[ExportRow], name: str) -> None:
        self.name = name
        self.columns = _find_columns(rows, name)
        self.questions: dict[str, dict[str, ExportRow]] = {}
        for row in rows:
            question, response = self.key(row)
            responses = self.questions.setdefault(question, {})
            earlier = responses.setdefault(response, row)
            if QUESTION_ID.fullmatch(question) and earlier is not row and self._value(earlier) != self._value(row):
                raise InputError(name, f"rows {earlier.number} and {row.number} answer {question} differently")

    def key(self, row: ExportRow) -> tuple[str, str]:
        return row.cell(self.columns.question).upper(), row.cell(self.columns.response).upper()

    def text(self, question: str, response: str = "") -> str | None:
        """An answer as it is written; None where the form has no such row."""
        row = self.questions.get(question, {}).get(response)
        return row.cell(self.columns.value) if row else None

    def answer(self, question: str, response: str = "") -> bool | None:
        row = self.questions.get(question, {}).get(response)
        return self._value(row) if row else None

    def chosen(self, question: str) -> list[str]:
        return [response for response, row in self.questions.get(question, {}).items() if self._value(row)]

    def type_questions(self) -> dict[str, str]:
        """Each data type that the form lists, with the question that lists it."""
        return {
            data_type: question
            for question, responses in self.questions.items()
            if question.startswith(DATA_TYPES)
            for data_type in responses
        }

    def sheet(self) -> dict[str, Value]:
        """Every answer to one of today's questions, valid or not."""
        answers = {question.key: self._answer_to(question) for question in console_questions()}
        return {key: answer for key, answer in answers.items() if answer is not None}

    def _answer_to(self, question: Question) -> Value | None:
        if not question.choices:
            return self.answer(question.id) if question.kind == "yes-no" else self.text(question.id) or None
        ticked = self.chosen(question.id)
        ticked += HANDLED.values() if HANDLED_BOTH in ticked else ()
        names = tuple(name for name, choice in question.choices.items() if choice.id in ticked)
        return names[0] if question.kind == "one" and len(names) == 1 else names or None

    def _value(self, row: ExportRow) -> bool | None:
        text = row.cell(self.columns.value)
        value = parse_boolean(text)
        if text and value is None:
            raise InputError(self.name, f"row {row.number}: the answer '{text[:40]}' is neither true nor false")
        return value


def _find_columns(rows: list[ExportRow], name: str) -> Columns:
    """By what they hold: the header may be translated, moved down by a title, or gone."""

    def commonest(test: Callable[[str], object], *taken: int) -> int | None:
        counts = Counter(
            column
            for row in rows
            for column, cell in enumerate(row.cells)
            if column not in taken and test(cell.strip())
        )
        return counts.most_common(1)[0][0] if counts else None

    question = commonest(QUESTION_ID.fullmatch)
    if question is None:
        raise InputError(name, "is no Play Console export: it has no column of PSL_ question ids")
    response = commonest(_RESPONSE_ID.fullmatch, question)
    response = question + 1 if response is None else response
    value = commonest(lambda cell: cell.lower().startswith("response value"))
    if value is None:
        value = commonest(lambda cell: parse_boolean(cell) is not None, question, response)
    return Columns(question, response, response + 1 if value is None else value)
