"""The Data safety form's questions, and its rules on which must and which may not be answered."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from smallprint.ontology.files import ROOT, read_yaml
from smallprint.ontology.play import PlayTerm, play_purposes, play_types

Kind = Literal["yes-no", "one", "many", "text", "url"]
Value = bool | str | tuple[str, ...]
Sheet = Mapping[str, Value]  # answers, by their questions' keys

PURPOSE_KEYS = "data_for."  # asked where a policy gives a purpose without saying for which data

_URL = re.compile(r"https?://[^\s/]+\.[^\s]+", re.IGNORECASE)


class Choice(NamedTuple):
    id: str
    label: str


@dataclass(frozen=True)
class Question:
    key: str  # as smallprint.toml has it
    text: str
    id: str = ""  # the Console's
    kind: Kind = "yes-no"
    choices: Mapping[str, Choice] = field(default_factory=dict)
    asked_if: tuple[Any, ...] = ()  # an earlier question's key, and the answers to it that bring this one up
    is_required: bool = True  # wherever it is asked
    is_derived: bool = False  # it follows from other answers
    play: str | None = None  # the data type that it is about

    @property
    def wording(self) -> str:
        return f"{play_types()[self.play].label}: {self.text}" if self.play else self.text

    @property
    def expected(self) -> str:
        names = ", ".join(self.choices)
        return {
            "yes-no": "true or false",
            "one": f"one of {names}",
            "many": f"a list of {names}" + (", with none only by itself" if "none" in self.choices else ""),
            "text": "some text",
            "url": "a URL that starts with https://",
        }[self.kind]

    def accepts(self, value: object) -> bool:
        if self.kind == "yes-no":
            return isinstance(value, bool)
        if self.kind == "many":
            if not (isinstance(value, tuple) and all(isinstance(one, str) and one in self.choices for one in value)):
                return False
            return (bool(value) or not self.is_required) and ("none" not in value or len(value) == 1)
        if not isinstance(value, str):
            return False
        if self.kind == "one":
            return value in self.choices
        return bool(_URL.fullmatch(value) if self.kind == "url" else value.strip())

    def is_asked(self, sheet: Sheet) -> bool:
        if not self.asked_if:
            return True
        key, *bringing = self.asked_if
        answer = sheet.get(key)
        given = answer if isinstance(answer, tuple) else (answer,)
        return any(one in bringing for one in given) and questions()[key].is_asked(sheet)


def key_of(play: str, name: str) -> str:
    return f"{play_types()[play].concept}.{name}"


@cache
def questions() -> dict[str, Question]:
    return {question.key: question for question in _read(read_yaml(ROOT / "form.yaml"))}


def console_questions() -> list[Question]:
    return [question for question in questions().values() if question.id]


def missing(sheet: Sheet) -> list[Question]:
    """Play refuses a file in which one of these has no valid answer."""
    asked = (one for one in console_questions() if one.is_required and one.is_asked(sheet))
    return [one for one in asked if not one.accepts(sheet.get(one.key))]


def not_asked(sheet: Sheet) -> list[Question]:
    """Play also refuses an answer to a question that the other answers hide."""
    return [one for one in console_questions() if one.key in sheet and not one.is_asked(sheet)]


def _read(form: dict[str, Any]) -> Iterator[Question]:
    named = {
        "types": _choices(play_types().values()),
        "purposes": _choices(play_purposes()[purpose] for purpose in form["purposes"]),
    }
    for key, entry in form["general"].items():
        yield _question(key, entry, named)
    for name, purpose in named["purposes"].items():
        text = f'Which of the collected data serves the purpose "{purpose.label}"?'
        yield Question(f"{PURPOSE_KEYS}{name}", text, kind="many", choices=named["types"], is_required=False)
    listed_in: dict[str, str] = {}
    for name, plays in form["listings"].items():
        types, key = [play_types()[play] for play in plays], f"types.{name.lower()}"
        listed_in |= dict.fromkeys(plays, key)
        entry = {"id": f"PSL_DATA_TYPES_{name}", "text": types[0].category, "asked_if": ("collects", True)}
        yield Question(key, kind="many", choices=_choices(types), is_required=False, is_derived=True, **entry)
    for play, listing in listed_in.items():
        for name, entry in form["usage"].items():
            earlier, *bringing = entry.get("asked_if", ("",))
            own = {
                "id": f"PSL_DATA_USAGE_RESPONSES:{play}:{entry['id']}" if "id" in entry else "",
                "asked_if": (key_of(play, earlier), *bringing) if earlier else (listing, play_types()[play].concept),
                "play": play,
            }
            yield _question(key_of(play, name), entry | own, named)


def _question(key: str, entry: dict[str, Any], named: Mapping[str, Mapping[str, Choice]]) -> Question:
    listed = entry.get("choices", {})
    choices = named[listed] if isinstance(listed, str) else {name: Choice(*one) for name, one in listed.items()}
    return Question(key, **{**entry, "choices": choices, "asked_if": tuple(entry.get("asked_if", ()))})


def _choices(terms: Iterable[PlayTerm]) -> dict[str, Choice]:
    return {term.concept: Choice(term.id, term.label) for term in terms}
