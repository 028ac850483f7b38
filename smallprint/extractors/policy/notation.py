"""The line format of guide.md: how a passage is shown to a labeller, and how the line that comes back is checked."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from smallprint.extractors.policy.marks import (
    REFERENCE,
    TOPICS,
    UNKNOWN,
    Assertion,
    Marks,
    Phrase,
    PhraseKind,
    Trait,
    Verb,
)
from smallprint.extractors.policy.passages import Passage
from smallprint.facts.claim import ConditionKind
from smallprint.facts.document import SectionPractice
from smallprint.ontology import Kind, load_ontology

PRACTICES = {
    "first": SectionPractice.FIRST_PARTY,
    "third": SectionPractice.THIRD_PARTY,
    "choice": SectionPractice.CHOICE,
    "access": SectionPractice.ACCESS,
    "intro": SectionPractice.INTRODUCTION,
    "change": SectionPractice.POLICY_CHANGE,
    "security": SectionPractice.SECURITY,
    "audience": SectionPractice.AUDIENCES,
    "other": SectionPractice.NOT_COVERED,
    "retention": SectionPractice.RETENTION,
    "contact": SectionPractice.CONTACT,
    "dnt": SectionPractice.DO_NOT_TRACK,
    "junk": None,
}
CONDITIONS = {
    "consent": ConditionKind.CONSENT,
    "legal": ConditionKind.LEGAL,
    "except": ConditionKind.EXCEPTION,
    "when": ConditionKind.OTHER,
}

_SIGNS = {"@": PhraseKind.RECIPIENT, "~": PhraseKind.PURPOSE, "?": PhraseKind.CONDITION}
_STATEMENT = re.compile(r"(\d{1,3}) (-?)([a-z+]+)([a-z ]*):(.*)")
_TOPICS = re.compile(r"(\d{1,3})((?: #\w+)+)")
_ITEM = re.compile(r"([@~?]?)(.+?)(?:#(\d))?(?:=(\w+))?")
_OFFSETS = re.compile(r"(\d{1,3}):(\d{1,4})-(\d{1,4})")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


class NotationError(ValueError):
    """The line breaks the format, or marks words that the passage lacks."""


@cache
def concepts_of(kind: PhraseKind) -> tuple[str, ...]:
    if kind is PhraseKind.CONDITION:
        return tuple(CONDITIONS)
    own_kind = Kind.ENTITY if kind is PhraseKind.RECIPIENT else Kind(kind)
    listed = tuple(concept.id for concept in load_ontology().of_kind(own_kind) if concept.id != "first_party")
    return (*listed, REFERENCE, UNKNOWN) if kind is PhraseKind.DATA else listed


def show(number: int, passage: Passage) -> str:
    context = "".join(f"{name}: {text}\n" for name, text in (("H", passage.heading), ("LEAD", passage.lead)) if text)
    sentences = (
        f"{f'<{sentence.column}> ' if sentence.column else ''}[{index}] {sentence.text}"
        for index, sentence in enumerate(passage.sentences, 1)
    )
    return f"## {number}\n{context}{' '.join(sentences)}\n"


def parse(line: str, passage: Passage) -> Marks:
    """Reads a line less its passage's number. A phrase is its words, or its place as `sentence:start-end`."""
    return _parse(line, _Finder(passage))


def without_text(line: str, passage: Passage) -> str:
    """The same line with places for words, which can be kept where the text cannot."""
    finder = _Finder(passage)
    _parse(line, finder)
    signs = {kind: sign for sign, kind in _SIGNS.items()}
    placed = (
        f"{signs.get(one.kind, '')}{one.sentence + 1}:{one.start}-{one.end}={one.concept}" for one in finder.found
    )
    parts = []
    for part in line.split("|"):
        head, colon, items = part.strip().partition(":")
        parts.append(head + colon + re.sub(r"[^{};]+", lambda item: item[0].strip() and next(placed), items))
    return "|".join(parts)


def _parse(line: str, finder: "_Finder") -> Marks:
    practice, *parts = (part.strip() for part in line.split("|"))
    if practice not in PRACTICES:
        raise NotationError(f"no such practice: {practice}")
    assertions: list[Assertion] = []
    topics: list[tuple[int, str]] = []
    for part in parts:
        if found := _TOPICS.fullmatch(part):
            names = found[2].replace("#", "").split()
            _check_known("topic", names, list(TOPICS))
            topics += ((finder.sentence(found[1]), name) for name in names)
        elif found := _STATEMENT.fullmatch(part):
            sentence, verbs, traits = finder.sentence(found[1]), found[3].split("+"), found[4].split()
            _check_known("verb", verbs, list(Verb))
            _check_known("trait", traits, list(Trait))
            phrases = tuple(dict.fromkeys(finder.phrases(found[5], sentence)))
            for verb in map(Verb, verbs):
                own = tuple(one for one in phrases if _fits(one, verb, verbs))
                assertions.append(Assertion(sentence, verb, bool(found[2]), frozenset(map(Trait, traits)), own))
        else:
            raise NotationError(f"neither a statement nor topics: {part}")
    return Marks(PRACTICES[practice], tuple(assertions), tuple(dict.fromkeys(finder.examples)), tuple(topics))


def _fits(phrase: Phrase, verb: Verb, verbs: Sequence[str]) -> bool:
    """In `collect+take` the recipient is the second verb's alone."""
    if phrase.kind is not PhraseKind.RECIPIENT or verb.is_third_party or verb is Verb.DEFINE:
        return True
    if not any(Verb(other).is_third_party for other in verbs):
        raise NotationError(f"a recipient needs share, sell or take, not {verb}")
    return False


def _check_known(what: str, names: Sequence[str], known: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise NotationError(f"no such {what}: {', '.join(unknown)}")


class _Finder:
    """Holds each item of a line to the passage's text."""

    def __init__(self, passage: Passage) -> None:
        self._texts = [sentence.text.translate(_STRAIGHT_QUOTES) for sentence in passage.sentences]
        self.found: list[Phrase] = []
        self.examples: list[tuple[Phrase, Phrase]] = []

    def sentence(self, number: str) -> int:
        if not 1 <= int(number) <= len(self._texts):
            raise NotationError(f"no such sentence: {number}")
        return int(number) - 1

    def phrases(self, items: str, sentence: int) -> Iterator[Phrase]:
        terms: list[Phrase] = []
        last = None
        for token in filter(None, map(str.strip, re.findall(r"[{}]|[^{};]+", items))):
            if token == "{" and last:
                terms.append(last)
            elif token == "}" and terms:
                terms.pop()
            elif token in "{}":
                raise NotationError(f"a brace is out of place in: {items.strip()}")
            else:
                last = self._phrase(token, sentence, terms[-1] if terms else None)
                if terms and terms[-1].kind is last.kind and terms[-1] != last:
                    self.examples.append((terms[-1], last))
                yield last

    def _phrase(self, item: str, sentence: int, term: Phrase | None) -> Phrase:
        found = _ITEM.fullmatch(item)
        assert found  # the pattern takes any text
        sign, words, occurrence, concept = found.groups()
        concept = concept or "_".join(words.lower().split())
        kind = _SIGNS.get(sign) or (term.kind if term and concept in concepts_of(term.kind) else PhraseKind.DATA)
        if concept not in concepts_of(kind):
            raise NotationError(f"no such {kind} concept: {item}")
        places = [Phrase(*place, kind, concept) for place in self._places(words, sentence)]
        if occurrence:
            places = places[int(occurrence) - 1 :]
        if not places:
            raise NotationError(f"not in the text: {words}")
        free = (place for place in places if place in self.found or not any(map(place.overlaps, self.found)))
        phrase = next(free, None)
        if phrase is None:
            raise NotationError(f"overlaps another phrase: {words}")
        self.found.append(phrase)
        return phrase

    def _places(self, words: str, sentence: int) -> Iterator[tuple[int, int, int]]:
        """In the statement's own sentence first, and then in the nearest."""
        if offsets := _OFFSETS.fullmatch(words):
            number, start, end = self.sentence(offsets[1]), int(offsets[2]), int(offsets[3])
            if self._texts[number][start:end].strip() and end <= len(self._texts[number]):
                yield number, start, end
            return
        ends = (re.escape(end.strip()) for end in words.translate(_STRAIGHT_QUOTES).split(" .. ", 1))
        pattern = re.compile(rf"(?<![^\W_]){'.*?'.join(ends)}(?![^\W_])", re.IGNORECASE)
        for number in sorted(range(len(self._texts)), key=lambda other: abs(other - sentence)):
            yield from ((number, *found.span()) for found in pattern.finditer(self._texts[number]) if found[0].strip())
