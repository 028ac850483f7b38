"""Looks for the items of ontology/checklist.yaml in what was read from a policy."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from smallprint.facts.base import Frozen
from smallprint.facts.checklist import ChecklistItem, Presence, Regime
from smallprint.facts.claim import Action, Claim, Party, Subject, Topic
from smallprint.facts.document import Document
from smallprint.facts.release import InputKind
from smallprint.facts.report import Report
from smallprint.kg.vocabulary import is_umbrella
from smallprint.ontology.files import ROOT, read_yaml

_TITLES = ("privacy", "data protection", "data policy")
_OPENING = 3  # headings, or statements
_PLENTY = 3  # things named in one sentence
_APT_LENGTH = range(40, 400)  # characters


class Wanted(Frozen):
    title: str
    asked: dict[Regime, str]
    topics: tuple[Topic, ...] = ()
    claims: Literal["data", "purposes", "recipients"] | None = None
    document: Literal["title", "date"] | None = None
    needs: tuple[str, ...] = ()
    prefers: tuple[str, ...] = ()
    often_missed: bool = False
    example: str = ""

    @property
    def blind_spot(self) -> str | None:
        """Why not finding it would prove nothing."""
        if not (self.topics or self.claims or self.document):
            return "the reader cannot look for this"
        return "the reader did not find it, but often misses this" if self.often_missed else None


class _Source(Frozen):
    name: str
    url: str


class _Checklist(Frozen):
    regimes: dict[Regime, _Source]
    items: dict[str, Wanted]


@cache
def load_checklist() -> _Checklist:
    return _Checklist.model_validate(read_yaml(ROOT / "checklist.yaml"))


def checklist(report: Report, regimes: Sequence[Regime]) -> Iterator[ChecklistItem]:
    """Nothing where no policy was given."""
    files = tuple(f"{source.name}: " for source in report.inputs if source.kind is InputKind.POLICY)
    unread = None if report.document else "the policy could not be read"
    if report.document and any(one.message.startswith(files) for one in report.warnings):
        unread = "part of the policy was not read"
    for regime in regimes if files else ():
        source = load_checklist().regimes[regime]
        for name, wanted in ((name, one) for name, one in load_checklist().items.items() if regime in one.asked):
            found = _found(wanted, report, report.document) if report.document else None
            reason = None if found else unread or wanted.blind_spot
            citation, _, applies = wanted.asked[regime].partition("; ")
            yield ChecklistItem(
                id=name,
                regime=regime,
                regime_name=source.name,
                title=wanted.title,
                source=citation,
                url=source.url,
                applies=applies or None,
                presence=Presence.FOUND if found else Presence.UNCHECKED if reason else Presence.NOT_FOUND,
                statement=found[0] if found else None,
                quote=found[1] if found else None,
                reason=reason,
            )


def _found(wanted: Wanted, report: Report, document: Document) -> tuple[int | None, str] | None:
    """The best statement with its words, or only the words of a heading."""
    if wanted.document:
        return _of_the_document(wanted.document, document)
    weights = Counter({one.statement for one in report.remarks if one.topic in wanted.topics})
    weights.update(_by_claims(wanted.claims, report) if wanted.claims else ())
    texts = {statement: document.sentence(statement) for statement in weights}
    fitting = [one for one in weights if not wanted.needs or _count(wanted.needs, texts[one])]

    def aptness(one: int) -> tuple[int, bool, int]:
        return _count(wanted.prefers, texts[one]) + min(weights[one], _PLENTY), len(texts[one]) in _APT_LENGTH, -one

    best = max(fitting, key=aptness, default=None)
    return None if best is None else (best, texts[best])


def _by_claims(sought: str, report: Report) -> list[int]:
    """A statement comes once for each thing that it names. Where none names any, those that say there is none."""
    claims = [one for one in report.claims if one.subject is Subject.USER]
    affirmed = [one for one in claims if not one.negated]
    denied = [one for one in claims if one.negated and one.action is not Action.SELL]
    named: set[tuple[int, object]]
    if sought == "data":
        named = {(one.statement, one.data.concept) for one in affirmed if not is_umbrella(one.data.concept)}
    elif sought == "purposes":
        purposes = (*report.general_purposes, *(purpose for one in affirmed for purpose in one.purposes))
        named = {(one.statement, one.concept) for one in purposes}
    else:
        named = {(one.statement, one.entity.concept) for one in affirmed if one.party is Party.THIRD}
        named |= {(one.statement, None) for one in report.remarks if one.topic is Topic.OUTSIDE_CODE}
    nothing = (one for one in denied if _denies_all(one) or (sought == "recipients" and one.party is Party.THIRD))
    return [statement for statement, _ in named] or [one.statement for one in nothing]


def _denies_all(claim: Claim) -> bool:
    return claim.party is Party.FIRST and is_umbrella(claim.data.concept) and not claim.partial


def _of_the_document(sought: str, document: Document) -> tuple[int | None, str] | None:
    headings = [(None, one.heading) for one in document.sections if one.heading]
    sentences = [(one.id, document.sentence(one.id)) for one in document.statements]
    if sought == "title":
        return next((one for one in (*headings[:_OPENING], *sentences[:_OPENING]) if _count(_TITLES, one[1])), None)
    date = max((part.date for part in document.parts if part.date), default=None)
    dated = [one for one in (*sentences, *headings) if date and str(date.year) in one[1]]
    return min(dated, key=lambda one: len(one[1]), default=(None, str(date))) if date else None


def _count(beginnings: Sequence[str], text: str) -> int:
    words = " ".join(["", *re.findall(r"\w+", text.casefold())])
    return sum(f" {one}" in words for one in beginnings)
