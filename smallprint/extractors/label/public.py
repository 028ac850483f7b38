"""The wording of the public label, which saved pages and their scrapes share."""

import re

from smallprint.extractors.label.draft import LabelDraft
from smallprint.facts.label import Label, Practice
from smallprint.plumbing.errors import InputError

NO_LABEL = re.compile(r"no information available|developers can show information here", re.IGNORECASE)
_OPTIONAL = re.compile(r"\W+optional\W*$", re.IGNORECASE)
_DENIAL = re.compile(r"n\W{1,3}t\b|\bnot\b|\bcannot\b", re.IGNORECASE)


def read_security_practice(draft: LabelDraft, text: str) -> None:
    if "encrypted" in text.lower():
        draft.encrypted = not _DENIAL.search(text)
    elif "deleted" in text.lower():
        draft.deletable = not _DENIAL.search(text)


class PublicLabel:
    """Fed a label's headings and rows in the order that Play shows them."""

    def __init__(self, name: str, form: str) -> None:
        self.draft = LabelDraft(name, form)
        self._practice: Practice | None = None
        self._answered: set[Practice] = set()

    def heading(self, text: str) -> None:
        match = re.match(r"(no )?data (shared|collected)", text.lower())
        self._practice = None
        if match:
            practice = Practice.SHARE if match[2] == "shared" else Practice.COLLECT
            if match[1]:
                self._answered.add(practice)
            else:
                self._practice = practice

    def row(self, data_type: str, purposes: str | None) -> None:
        """`purposes` is None for a closed row, which hides them and whether the type is optional."""
        if self._practice:
            self._answered.add(self._practice)
            bare = _OPTIONAL.sub("", data_type)
            optional = bare != data_type or (None if purposes is None else False)
            self.draft.declare(bare, self._practice, [purposes or ""], optional)

    @property
    def is_blank(self) -> bool:
        return not self._answered

    def finish(self) -> Label:
        if len(self._answered) == 1:
            (missing,) = set(Practice) - self._answered
            raise InputError(self.draft.name, f"is cut short: it lacks the part on what the app may {missing}")
        self.draft.exists = not self.is_blank
        return self.draft.finish()
