"""Walks a person through a release's findings."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from smallprint.api.config import concept_id
from smallprint.api.reporting import finding_named
from smallprint.api.reviewing import Reviewer
from smallprint.cli import output
from smallprint.facts.document import Document
from smallprint.facts.finding import Finding, Status
from smallprint.facts.review import Says
from smallprint.kg.recipients import is_independent
from smallprint.kg.vocabulary import concept_name, play_ref
from smallprint.ontology import Kind
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.reasoning.proofs import every_step, paraphrase
from smallprint.reports.escaping import plain
from smallprint.reports.screen import Screen
from smallprint.reports.summary import count, limits
from smallprint.reports.terminal import draw_finding

T = TypeVar("T")

BACK = "?"
_MOST_MATCHES = 8
_ACTIONS = ("confirm", "dismiss", "note", "reading", "flow", "skip", "quit")
_MENU = "[c]onfirm, [d]ismiss, [n]ote, correct the [r]eading, state a [f]low, [s]kip, [q]uit"
_READINGS = {
    Says.COLLECTED: "It discloses that the developer collects some data",
    Says.SHARED: "It discloses that another company gets some data",
    Says.WEBSITE: "It is about the website, and not the app",
    Says.NOTHING: "It does not say what was read from it",
}
_BY_HAND = """\
[[waivers]]  # dismisses a finding
app = {app}
finding = "{finding}"
reason = "why it is wrong, or accepted"

[[decisions]]  # confirms one, or only adds a note
app = {app}
finding = "{finding}"
confirmed = true
note = "what you checked"

[[corrections]]
app = {app}
sentence = "A whole sentence of the policy."
says = "collected"  # or shared (with a recipient), website, nothing
data = ["email address"]
purposes = ["account management"]

[[flows]]  # that no code shows
app = {app}
data = ["email address"]
recipient = "Acme Ltd"  # leave out for the developer's own servers
note = "how you know\""""


class _GoBackError(Exception):
    pass


class ReviewDialogue:
    def __init__(self, reviewer: Reviewer, only: str | None) -> None:
        self._reviewer = reviewer
        self._only = None if only is None else finding_named(reviewer.report, only).id
        self._seen: set[str] = set()
        self._answers = 0

    def run(self) -> None:
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  # gives input() its line editing
        output.warn(self._reviewer.report.warnings)
        with _screen() as screen:
            screen.line(f"{self._reviewer.report.app}: {count(len(self._left()), 'finding')} to review.", "bold")
            screen.line(f"Enter takes the answer in brackets, and {BACK} goes back.")
        try:
            while self._step():
                pass
        except EOFError:
            print("\n")
            if not (self._answers or sys.stdin.isatty()):
                self.tell_how_by_hand()
        finally:
            self._sum_up()

    def tell_how_by_hand(self) -> None:
        left = self._left()
        with _screen() as screen:
            for one in left:
                screen.beside(one.id, f"{_grade(one)}: {one.message}", gutter=12)
            screen.title(f"To decide, run this at a terminal, or add entries like these to {self._reviewer.path}:")
            app = json.dumps(self._reviewer.report.app.id, ensure_ascii=False)
            for line in _BY_HAND.format(app=app, finding=left[0].id if left else "ID").split("\n"):
                screen.verbatim(line)

    def _left(self) -> list[Finding]:
        named = [one for one in self._reviewer.report.findings if one.id == self._only]
        return [one for one in (named if self._only else self._reviewer.pending) if one.id not in self._seen]

    def _step(self) -> bool:
        """One action. False when the person is done."""
        finding = next(iter(left := self._left()), None)
        if finding is None and self._only:
            return False
        with _screen() as screen:
            screen.title(
                f"Finding {len(self._seen) + 1} of {len(self._seen) + len(left)}" if left else "No finding is left."
            )
            if finding:
                draw_finding(screen, finding)
            screen.line()
            screen.line(_MENU if finding else "Correct a [r]eading, state a [f]low, or [q]uit")
        try:
            allowed = _ACTIONS if finding else ("reading", "flow", "quit")
            action = self._ask("Your choice", "s" if finding else "q", lambda text: _one_of(text, allowed))
            if action in ("reading", "flow"):
                self._change_facts(action, finding)
            elif finding and action != "quit":
                self._decide(action, finding)
        except _GoBackError:
            return True
        except SmallprintError as error:
            if not sys.stdin.isatty():
                raise
            output.error(f"Not kept: {error}")
            return True
        return action != "quit"

    def _decide(self, action: str, finding: Finding) -> None:
        if action == "confirm":
            self._reviewer.confirm(finding.id, self._ask("A note, if any", "", str))
        elif action == "dismiss":
            self._reviewer.dismiss(finding.id, self._ask("The reason", None, str))
        elif action == "note":
            self._reviewer.note(finding.id, self._ask("The note", None, str))
            return
        self._seen.add(finding.id)

    def _change_facts(self, action: str, finding: Finding | None) -> None:
        before = {one.id: one for one in self._reviewer.report.findings}
        if action == "flow":
            self._state_flow()
        else:
            self._correct(finding)
        after = {one.id: one for one in self._reviewer.report.findings}
        changes = [("closed", one) for one in before.values() if one.id not in after]
        changes += (("raised", one) for one in after.values() if one.id not in before)
        changes += (("changed", one) for one in after.values() if _grade(before.get(one.id, one)) != _grade(one))
        with _screen() as screen:
            screen.title("Kept." if changes else "Kept. It changes no finding.")
            for word, one in changes:
                screen.beside(word, f"{one.message} [{_grade(one)}, {one.id}]")

    def _state_flow(self) -> None:
        data = self._concepts("Which data leaves the device", Kind.DATA, None)
        recipient = self._ask("Who gets it", "the developer", str)
        recipient, shared = "" if recipient == "the developer" else recipient, None
        if recipient and concept_id(Kind.ENTITY, recipient) != "first_party":
            likely = "y" if is_independent(concept_id(Kind.ENTITY, recipient)) else "n"
            prompt = "Do they use it for their own ends, which Play calls sharing"
            shared = self._ask(prompt, likely, lambda text: _one_of(text, ("yes", "no"))) == "yes"
        purposes, note = self._concepts("For which purposes", Kind.PURPOSE, []), self._ask("How you know", "", str)
        self._reviewer.state_flow(data, recipient=recipient, shared=shared, purposes=purposes, note=note)

    def _correct(self, finding: Finding | None) -> None:
        report = self._reviewer.report
        if report.document is None:
            raise SmallprintError("no policy was read, so there is no reading to correct")
        steps = list(every_step(finding.proof if finding else ()))
        quoted = dict.fromkeys(step.statement for step in steps if step.statement is not None)
        statement = self._sentence(report.document, list(quoted))
        claims = [one for one in report.claims if statement in (one.statement, *one.context)]
        with _screen() as screen:
            screen.title(f'"{report.document.sentence(statement)}"')
            screen.beside("read as", "; ".join(dict.fromkeys(map(paraphrase, claims))) or "no claim about data")
            for number, text in enumerate(_READINGS.values(), 1):
                screen.beside(f"{number:>3}", text, gutter=5)
        says = self._ask("Which is right", None, lambda text: _numbered(text, list(_READINGS)))
        data, recipient, purposes = [], None, []
        if says is Says.NOTHING:
            blamed = [one.data.concept for one in claims if any(step.claim == one.id for step in steps)]
            data = self._concepts("Of which data does it not say so", Kind.DATA, blamed * all(blamed), empty="all")
        elif says is not Says.WEBSITE:
            flows = [report.flows[step.flow].data.concept for step in steps if step.flow is not None]
            types = [play_ref(play).concept for play in finding.data.play] if finding and finding.data else []
            data = self._concepts("Which data", Kind.DATA, flows or types or None)
            if says is Says.SHARED:
                entity = finding.entity if finding else None
                is_named = entity and entity.concept not in (None, "first_party")
                recipient = self._ask("Who gets it", entity.name if entity and is_named else "third parties", str)
            wanted = [finding.purpose.concept] if finding and finding.purpose else []
            purposes = self._concepts("For which purposes", Kind.PURPOSE, wanted)
        note = self._ask("A note, if any", "", str)
        self._reviewer.correct(statement, says, data, recipient=recipient, purposes=purposes, note=note)

    def _sentence(self, document: Document, offered: Sequence[int]) -> int:
        while True:
            with _screen() as screen:
                for number, statement in enumerate(offered, 1):
                    heading = document.sections[document.statements[statement].section].heading
                    screen.beside(
                        f"{number:>3}", document.sentence(statement) + f" ({heading})" * bool(heading), gutter=5
                    )
            text = self._ask(f"{'Its number, or w' if offered else 'W'}ords to search the policy for", None, str)
            if text.isdecimal() and 0 < int(text[:9]) <= len(offered):
                return offered[int(text) - 1]
            if not (offered := _search(document, text)):
                self._refuse(f"no sentence has '{text}'")

    def _concepts(self, prompt: str, kind: Kind, likely: Sequence[str | None] | None, empty: str = "none") -> list[str]:
        def parse(text: str) -> list[str]:
            if text.lower() == empty and (kind is Kind.PURPOSE or empty == "all"):
                return []
            try:  # Play's own names have commas
                return [concept_id(kind, text)]
            except SmallprintError:
                return [concept_id(kind, words.strip()) for words in re.split("[,;]", text.strip(",; "))]

        default = None if likely is None else ", ".join(dict.fromkeys(filter(None, likely))) or empty
        chosen = self._ask(f"{prompt} (commas between)", default, parse)
        if chosen:
            print(f"  taken as: {', '.join(map(concept_name, chosen))}")
        return chosen

    def _ask(self, prompt: str, default: str | None, parse: Callable[[str], T]) -> T:
        while True:
            text = input(plain(f"{prompt} [{default}]:" if default else f"{prompt}:") + " ").strip()
            self._answers += 1
            if not sys.stdin.isatty():
                print(plain(text))
            if text == BACK:
                raise _GoBackError
            try:
                if not text and default is None:
                    raise SmallprintError(f"this needs an answer, or {BACK} to go back")
                return parse(text or default or "")
            except SmallprintError as error:
                self._refuse(str(error))

    def _refuse(self, cause: str) -> None:
        """Asking again would take each later line of a pipe as the answer to another question."""
        if not sys.stdin.isatty():
            raise InputError("standard input", f"line {self._answers}: {cause}")
        output.note(cause)

    def _sum_up(self) -> None:
        report = self._reviewer.report
        opened = sum(one.status is Status.OPEN for one in report.findings)
        with _screen() as screen:
            screen.title(
                f"{count(opened, 'open finding')}; {len(self._reviewer.pending)} not yet confirmed or dismissed."
            )
            for line in limits(report, full=False):
                screen.line(line)
            if self._reviewer.path.exists():
                screen.line(f"Decisions are kept in {self._reviewer.path}. Delete an entry there to undo it.")


@contextmanager
def _screen() -> Iterator[Screen]:
    screen = Screen(output.width(), output.wants_colour())
    yield screen
    print(screen.text(), end="", flush=True)


def _grade(finding: Finding) -> str:
    return f"{finding.severity}, {finding.status}"


def _one_of(text: str, words: Sequence[str]) -> str:
    for word in (word for word in words if word.startswith(text.lower())):
        return word
    raise SmallprintError(f"'{text}' is none of {', '.join(words)}")


def _numbered(text: str, choices: Sequence[Says]) -> Says:
    numbers = {str(number): one for number, one in enumerate(choices, 1)}
    return numbers.get(text) or Says(_one_of(text, choices))


def _search(document: Document, query: str) -> list[int]:
    """The sentences that hold the most of the words, those likeliest to be disclosures first."""
    words = {word.removesuffix("s") or word for word in re.findall(r"\w+", query.casefold())}
    sentences = {one.id: document.sentence(one.id).casefold() for one in document.statements}
    hits = {number: sum(word in text for word in words) for number, text in sentences.items()}
    best = max(hits.values(), default=0)
    found = [number for number in sentences if hits[number] == best > 0]
    return sorted(found, key=lambda number: -(document.statements[number].agreement or 0))[:_MOST_MATCHES]
