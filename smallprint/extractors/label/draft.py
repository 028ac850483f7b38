"""Collects a label's rows from any format, and keeps count of what could not be understood."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from smallprint.facts.base import Notice
from smallprint.facts.label import Declaration, Label, LabelState, LabelSummary, Practice
from smallprint.ontology.play import PlayTerm, play_purposes, play_types
from smallprint.plumbing.errors import InputError


class LabelDraft:
    def __init__(self, name: str, form: str, *, shows_ephemeral: bool = False) -> None:
        self.name = name
        self.form = form
        self.shows_ephemeral = shows_ephemeral
        self.exists = False  # the source shows that a label was filled in, even if with no rows
        self.encrypted: bool | None = None
        self.deletable: bool | None = None
        self._rows: dict[tuple[str, Practice], Declaration] = {}
        self._unknown_types: list[str] = []
        self._warnings: list[Notice] = []

    def declare(
        self,
        data_type: str,
        practice: Practice,
        purposes: Iterable[str] = (),
        optional: bool | None = None,
        ephemeral: bool | None = None,
    ) -> None:
        """Types and purposes go by Console id or English name; one text may hold several purposes."""
        play = _type_names().get(_key(data_type))
        if play is None:
            self._unknown_types.append(data_type)
            self.warn("unknown-label-type", f"the data type '{data_type}' is not one of Play's, and was not checked")
            return
        known = set(self._split_purposes(",".join(purposes)))
        if earlier := self._rows.get((play, practice)):
            known.update(earlier.purposes)
        ordered = tuple(purpose for purpose in play_purposes() if purpose in known)
        self._rows[play, practice] = Declaration(
            id=0, play=play, practice=practice, purposes=ordered, optional=optional, ephemeral=ephemeral
        )

    def warn(self, code: str, message: str) -> None:
        self._warnings.append(Notice(code=code, message=f"{self.name}: {message}"))

    def finish(self) -> Label:
        if self._unknown_types and not self._rows:
            # Read as "declares none", it would put everything in the policy and the code in the wrong.
            cause = f"none of its data types is one of Play's ('{self._unknown_types[0]}'); it must be in English"
            raise InputError(self.name, cause)
        if self._rows:
            state = LabelState.DECLARES
        elif self.exists:
            state = LabelState.DECLARES_NONE
        else:
            state = LabelState.UNAVAILABLE
            self.warn("label-unavailable", "holds no answers, so the label is taken as unavailable")
        order = [(play, practice) for play in play_types() for practice in Practice if (play, practice) in self._rows]
        return Label(
            summary=LabelSummary(
                state=state,
                encrypted=self.encrypted,
                deletable=self.deletable,
                format=self.form,
                shows_ephemeral=self.shows_ephemeral,
            ),
            declarations=tuple(self._rows[key].model_copy(update={"id": index}) for index, key in enumerate(order)),
            warnings=tuple(dict.fromkeys(self._warnings)),
        )

    def _split_purposes(self, text: str) -> Iterator[str]:
        for piece, purpose in _split(text, _purpose_names()):
            if purpose:
                yield purpose
            else:
                self.warn("unknown-label-purpose", f"the purpose '{piece}' is not one of Play's, and was not checked")


def names_purpose(text: str) -> bool:
    return any(purpose for _, purpose in _split(text, _purpose_names()))


def split_types(text: str) -> Iterator[tuple[str, str | None]]:
    return _split(text.replace(" and ", ", "), _type_names())


def _split(text: str, ids: dict[str, str]) -> Iterator[tuple[str, str | None]]:
    """Each name in a list, with its id if it has one. Names may hold commas too, so take the longest known run."""
    pieces = [piece.strip() for piece in re.split(r"[,;\n]", text) if piece.strip()]
    start = 0
    while start < len(pieces):
        length = next((length for length in (3, 2) if _key(" ".join(pieces[start : start + length])) in ids), 1)
        name = " ".join(pieces[start : start + length])
        yield name, ids.get(_key(name))
        start += length


def _key(name: str) -> str:
    return "".join(word for word in re.findall(r"[^\W_]+", name.casefold()) if word not in ("psl", "and"))


def _names(terms: Iterable[PlayTerm]) -> dict[str, str]:
    return {_key(name): term.id for term in terms for name in (term.id, term.label, *term.also)}


@cache
def _type_names() -> dict[str, str]:
    return _names(play_types().values())


@cache
def _purpose_names() -> dict[str, str]:
    return _names(play_purposes().values())
