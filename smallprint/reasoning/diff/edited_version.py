"""One version's reading beside its edits, so that the same words read another way are never taken for a change."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from smallprint.extractors.versions.alignment import AlignedText, Alignment
from smallprint.extractors.versions.comparable_words import stems_of, turns
from smallprint.facts.change import Change, ChangedEdge, ChangeKind, Direction, Edit, Run
from smallprint.facts.claim import SURE, Claim
from smallprint.facts.finding import Severity
from smallprint.facts.report import Report
from smallprint.kg.subsumption import TermGraph
from smallprint.reasoning.diff.changes import change
from smallprint.reasoning.grouping import group

Statements = Sequence[int]  # the one that says something, and then any that its reading rests on


class Version:
    """What is new in one version is lost from the other, so each comparison is written once and run both ways."""

    other: "Version"

    def __init__(self, report: Report, side: AlignedText, is_new: bool) -> None:
        assert report.document
        self.report, self.document, self.side, self.is_new = report, report.document, side, is_new
        self.terms = TermGraph(report.terms, report.subsumptions)
        self.direction = Direction.ADDED if is_new else Direction.REMOVED
        self.scope = Direction.WIDENED if is_new else Direction.NARROWED
        self.now = "now" if is_new else "no longer"

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(line.stems for line in self.side.lines))

    @cached_property
    def edited_claims(self) -> list[Claim]:
        """An unsure reading cannot make a change, but can explain one away."""
        return [claim for claim in self.report.claims if claim.confidence >= SURE and self.edits(basis(claim))]

    @cached_property
    def _claims(self) -> dict[int, list[Claim]]:
        return group(self.report.claims, lambda claim: claim.statement)

    def claims_at(self, statements: Iterable[int]) -> list[Claim]:
        return [claim for statement in statements for claim in self._claims.get(statement, ())]

    def rivals(self, statement: int) -> list[Claim]:
        """The claims of the statement's other wording."""
        return self.other.claims_at(self.counterparts(statement))

    def lines(self, statements: Statements) -> list[int]:
        places = self.side.of_statement
        return self.side.with_settings(places[statement] for statement in statements if statement in places)

    def edits(self, statements: Statements) -> list[int]:
        return [self.side.edits[line] for line in self.lines(statements) if line in self.side.edits]

    def counterparts(self, statement: int) -> list[int]:
        """The other version's statements that have this one's words, or that it rewords."""
        lines = self.side.across([self.side.of_statement[statement]] if statement in self.side.of_statement else [])
        return [found for line in lines if (found := self.other.side.lines[line].statement) is not None]

    def brings(self, phrase: str, statements: Statements) -> bool:
        """Whether the phrase is among the words by which the statements differ from their other wording."""
        if stems := stems_of(phrase):
            theirs = (self.other.side.lines[line].stems for line in self._other_wording(statements))
            return bool((stems & self._stems_in(statements)).difference(*theirs))
        return not self.counterparts(statements[0])

    def turned(self, statements: Statements) -> set[str]:
        """The kinds of word, such as negations, in which the statements differ from their other wording."""
        ours = turns(self.side.text(self.lines(statements)))
        theirs = turns(self.other.side.text(self._other_wording(statements)))
        return {kind for kind in ours if ours[kind] != theirs[kind]}

    def unheard_of(self, text: str, statements: Statements) -> frozenset[str]:
        """The words of some text of these statements that the other version has nowhere."""
        return (stems_of(text) & self._stems_in(statements)) - self.other.stems

    def is_additional(self, phrase: str, statements: Statements, theirs: Iterable[tuple[int, str]]) -> bool:
        """Whether a phrase has a word unheard of in the other version, and takes the place of none of `theirs`."""
        is_paraphrase = any(self.other.brings(text, [statement]) for statement, text in theirs)
        return bool(self.unheard_of(phrase, statements)) and not is_paraphrase

    def origin(self, statement: int) -> int | None:
        """The paragraph, list or row, which makes one change however much it brings."""
        line = self.side.of_statement.get(statement)
        return None if line is None else self.side.lines[line].block

    def change(
        self,
        kind: ChangeKind,
        direction: Direction,
        message: str,
        ours: Iterable[Statements],
        theirs: Iterable[Statements] = (),
        **details: object,
    ) -> Change:
        """Quotes these statements, and those of the other version: by default, their counterparts."""
        ours = list(dict.fromkeys(map(tuple, ours)))
        theirs = list(theirs) or [[one] for statements in ours for one in self.counterparts(statements[0])]
        sides = [(self.other, theirs), (self, ours)][:: 1 if self.is_new else -1]
        old, new = (map(version.quote, found) for version, found in sides)
        edits = sorted({edit for version, found in sides for one in found for edit in version.edits(one)})
        return change(kind, direction, message, old, new, edits=edits, **details)

    def edges(self, relation: str, ends: Iterable[tuple[str, str]]) -> list[ChangedEdge]:
        return [
            ChangedEdge(source=source, relation=relation, target=target, added=self.is_new) for source, target in ends
        ]

    def quote(self, statements: Statements) -> str:
        """A list item comes with its lead-in, which may hold the very change."""
        return self.side.text(self.lines(statements))

    def _stems_in(self, statements: Statements) -> frozenset[str]:
        """These lack a name that was replaced throughout, which a phrase's own stems still hold."""
        return frozenset().union(*(self.side.lines[line].stems for line in self.lines(statements)))

    def _other_wording(self, statements: Statements) -> list[int]:
        places = self.side.of_statement
        own = self.side.across(places[statement] for statement in statements if statement in places)
        return self.other.side.with_settings(own or self.side.across(self.lines(statements)))


def versions(old: Report, new: Report, alignment: Alignment) -> tuple[Version, Version]:
    before, after = Version(old, alignment.old, False), Version(new, alignment.new, True)
    before.other, after.other = after, before
    return before, after


def basis(claim: Claim) -> Statements:
    return (claim.statement, *claim.context)


def name_changes(alignment: Alignment) -> Iterator[Change]:
    for rename in alignment.renames:
        message, (was, now) = f'"{rename.old}" is now called "{rename.new}".', rename.example
        values = {"old_values": [rename.old], "new_values": [rename.new]}
        yield change(ChangeKind.NAME, Direction.CHANGED, message, [was.text], [now.text], **values)


def passage_changes(edits: Sequence[Edit], told: Iterable[Change]) -> Iterator[Change]:
    """Every edit that no other change stands for."""
    cited = {edit for one in told for edit in one.edits}
    for number, edit in enumerate(edits):
        if number not in cited:
            direction = (
                Direction.CHANGED if edit.old and edit.new else Direction.ADDED if edit.new else Direction.REMOVED
            )
            place = f' under "{edit.new_place or edit.old_place}"' if edit.new_place or edit.old_place else ""
            message, texts = f"A passage was {direction}{place}.", (_whole(edit.old), _whole(edit.new))
            yield change(ChangeKind.PASSAGE, direction, message, *texts, importance=Severity.LOW, edits=[number])


def _whole(runs: Sequence[Run]) -> tuple[str, ...]:
    return ("".join(run.text for run in runs).replace("\n", " "),) if runs else ()
