"""Finds the ontology's phrases, and the catalogue's SDK and company names, in a text."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import dropwhile, product
from typing import TYPE_CHECKING, NamedTuple

from smallprint.ontology import Concept, Kind, load_ontology
from smallprint.ontology.phrase_forms import ANY_WORD, DETERMINER, fold, gerund, keys, load_wording, split_words, stems
from smallprint.ontology.sdks import PolicyName, load_catalogue

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

_COORDINATORS = frozenset({"and", "or", "nor", ",", "/", "&"})
_AFTER_A_HEAD = frozenset({"about", "for", "from", "of", "on", "regarding", "that", "you"})
_BREAK = "\n"
_REMEMBERED_STEPS = 50_000
_REMEMBERED_TEXTS = 50_000
_LONGEST_MODIFIER = 3  # words before a shared head, as in "credit card or bank account number"


@dataclass(frozen=True, slots=True)
class Match:
    """A phrase at `doc[start:end]`. In "precise or approximate location", one match spans only "precise"."""

    kind: Kind
    concept: str
    start: int
    end: int
    text: str  # as written, with a shared head filled in: "precise location"
    needs_context: bool = False  # the words have an everyday sense too: "address", "security", "Adjust"


class Name(NamedTuple):
    """A match by its characters."""

    start: int
    end: int
    kind: Kind
    concept: str
    needs_context: bool


class _Entry(NamedTuple):
    kind: Kind
    concept: str
    needs_context: bool = False
    umbrella: bool = False
    name: str = ""  # an SDK's or company's, as its maker writes it


_STOP = _Entry(Kind.DATA, concept="")


class _Word(NamedTuple):
    text: str
    token: int


@dataclass(frozen=True, slots=True)
class _Hit:
    """An entry found at `words[start:end]`."""

    entry: _Entry
    start: int
    end: int
    shared_head: str = ""


class Lexicon:
    def __init__(self, concepts: Iterable[Concept], names: Iterable[PolicyName]) -> None:
        """A phrase has one meaning: a concept's comes before a stop phrase, and that before a name."""
        self._entries: dict[str, _Entry] = {}
        for phrase, entry in _listed(list(concepts), names):
            for key in keys(phrase):
                self._entries.setdefault(key, entry)
        self._keys = sorted(self._entries)
        self._continued = lru_cache(_REMEMBERED_STEPS)(self._continue)

    def find(self, text: Doc | Span) -> list[Match]:
        """The longest matches, in the text's order. Token numbers are the Doc's, also for a Span."""
        words = list(_words(text))
        found = [hit for start in range(len(words)) for hit in self._starting_at(words, start)]
        hits = _longest(_unhidden(found, words))
        completed = [other for hit in hits for other in self._sharing_head(words, hit)]
        # A completed modifier displaces a match of the same words: "phone" in "phone and tablet models".
        return [_match(hit, words, text.doc) for hit in _longest([*completed, *hits])]

    def lookup(self, phrase: str, kind: Kind | None = None) -> str | None:
        """The concept that the whole phrase names, leading determiners aside."""
        words = [_Word(word, 0) for token in phrase.split() for word in split_words(token)]
        entry = self._whole(words) or self._whole(list(dropwhile(lambda word: fold(word.text) == DETERMINER, words)))
        return entry.concept if entry and kind in (None, entry.kind) else None

    def _starting_at(self, words: Sequence[_Word], start: int) -> Iterator[_Hit]:
        """Every phrase that begins here, shortest first."""
        prefixes: tuple[str, ...] = ("",)
        shorter: _Entry | None = None
        for end in range(start + 1, len(words) + 1):
            prefixes, entry = self._continued(prefixes, words[end - 1].text, end == start + 1)
            if entry is None and shorter and _is_generic_head(words, end - 1) and _is_data(shorter):
                # "Location data" means "location", and leaves no doubt that it is data.
                yield _Hit(shorter._replace(needs_context=False), start, end)
            elif entry and (not entry.name or _written_as_name(entry, words[start:end])):
                yield _Hit(entry, start, end)
            if not prefixes:
                return
            shorter = entry

    def _continue(self, prefixes: tuple[str, ...], word: str, is_first: bool) -> tuple[tuple[str, ...], _Entry | None]:
        """The beginnings of keys that one more word leads to, and the entry of the first that is a whole key."""
        forms = (*stems(word), ANY_WORD) if not is_first and word.isalnum() else stems(word)
        longer = tuple(prefix + form for prefix in prefixes for form in forms if self._begins_a_key(prefix + form))
        return longer, next((self._entries[key] for key in longer if key in self._entries), None)

    def _begins_a_key(self, prefix: str) -> bool:
        index = bisect_left(self._keys, prefix)
        return index < len(self._keys) and self._keys[index].startswith(prefix)

    def _whole(self, words: Sequence[_Word]) -> _Entry | None:
        entry = next((hit.entry for hit in self._starting_at(words, 0) if hit.end == len(words)), None)
        return None if entry is _STOP else entry

    def _sharing_head(self, words: Sequence[_Word], hit: _Hit) -> Iterator[_Hit]:
        """The modifiers coordinated with the hit's own: "device" in "device and advertising identifiers"."""
        heads = [words[start : hit.end] for start in range(hit.start + 1, hit.end)]
        position = hit.start
        while heads:
            end = position
            while end > 0 and words[end - 1].text.lower() in _COORDINATORS:
                end -= 1
            other = self._completed(words, end, heads, hit.entry.kind) if end < position else None
            if other is None:
                return
            yield other
            position = other.start

    def _completed(self, words: Sequence[_Word], end: int, heads: Sequence[Sequence[_Word]], kind: Kind) -> _Hit | None:
        for start, head in product(range(max(end - _LONGEST_MODIFIER, 0), end), heads):
            entry = self._whole([*words[start:end], *head])
            if entry and entry.kind is kind:
                alone = self._whole(words[start:end])
                # "Age and location data" lists an age, and no "age data".
                if alone and alone.concept == entry.concept:
                    return _Hit(alone._replace(needs_context=entry.needs_context), start, end)
                return _Hit(entry, start, end, " ".join(word.text for word in head))
        return None


def _listed(concepts: Sequence[Concept], names: Iterable[PolicyName]) -> Iterator[tuple[str, _Entry]]:
    phrases = [
        (phrase, _Entry(concept.kind, concept.id, needs_context, concept.umbrella))
        for concept in concepts
        for group, needs_context in ((concept.context_phrases, True), (concept.phrases, False))
        for phrase in group
    ]
    yield from phrases
    yield from ((phrase, _STOP) for phrase in load_wording().stop_phrases)
    yield from ((gerund(phrase), entry) for phrase, entry in phrases if entry.kind is Kind.PURPOSE)
    yield from ((name.text, _Entry(Kind.ENTITY, name.id, name.common, name=name.text)) for name in names)


def _words(text: Doc | Span) -> Iterator[_Word]:
    previous = ""
    for token in text:
        written = token.text
        # No phrase runs over a line end, a dash or into "(for ...", and "the user's name" is no "user name".
        if (
            _BREAK in written
            or (written == "-" and token.whitespace_)
            or (written == "for" and previous == "(")
            or (written in ("'s", "’s", "'", "’") and previous.lower() in ("user", "users"))
        ):
            yield _Word(_BREAK, token.i)
        elif written.lower() in ("n't", "n’t"):  # or "don't own" would hold a "town"
            yield _Word("not", token.i)
        else:
            yield from (_Word(word, token.i) for word in split_words(written))
        previous = written


def _is_generic_head(words: Sequence[_Word], position: int) -> bool:
    return fold(words[position].text) == "information" and fold(words[position - 1].text) != "information"


def _is_data(entry: _Entry) -> bool:
    return entry.kind is Kind.DATA and entry is not _STOP


def _written_as_name(entry: _Entry, words: Sequence[_Word]) -> bool:
    """Capitals tell: "Adjust" and "Start App" may be companies; "adjust", "Branches" and "start app" are not."""
    written = "".join(word.text for word in words)
    spelt = [word for token in entry.name.split() for word in split_words(token)]
    if entry.needs_context:
        return written.lower() == "".join(spelt).lower() and not written.islower()
    return len(words) <= len(spelt) or not any(word.text.islower() for word in words)


def _unhidden(hits: Sequence[_Hit], words: Sequence[_Word]) -> Iterator[_Hit]:
    covering: defaultdict[int, list[_Hit]] = defaultdict(list)
    for hit in hits:
        for position in range(hit.start, hit.end):
            covering[position].append(hit)
    for hit in hits:
        if not any(_hides(other, hit, words) for other in covering[hit.start] + covering[hit.end - 1]):
            yield hit


def _hides(other: _Hit, hit: _Hit, words: Sequence[_Word]) -> bool:
    """Whether an overlapping hit wins, whatever their lengths."""
    if other.entry is _STOP:
        return other.start <= hit.start and hit.end <= other.end
    if hit.entry.kind is Kind.PURPOSE:
        # "Manage your account" must not break up "account information".
        runs_on = hit.start < other.start and hit.end < other.end
        return runs_on and other.entry.kind is not Kind.PURPOSE and not other.entry.needs_context
    # In "precise location of your device", the longer "location of your device" says less.
    shares_head = other.start < hit.start and other.end < hit.end and words[other.end].text.lower() in _AFTER_A_HEAD
    if shares_head and words[other.end].text.lower() == "for":  # "device ID for advertising" has a purpose
        shares_head = words[hit.end - 1].text.islower()
    return shares_head and other.entry.kind is hit.entry.kind is Kind.DATA and not other.entry.umbrella


def _longest(hits: Iterable[_Hit]) -> list[_Hit]:
    """Of two overlapping hits of one length the later wins, since a noun phrase ends in its head."""
    taken: set[int] = set()
    kept = []
    for hit in sorted(hits, key=lambda hit: (hit.start - hit.end, -hit.start)):
        if taken.isdisjoint(range(hit.start, hit.end)):
            taken.update(range(hit.start, hit.end))
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.start)


def _match(hit: _Hit, words: Sequence[_Word], doc: Doc) -> Match:
    start, end = words[hit.start].token, words[hit.end - 1].token + 1
    text = f"{doc[start:end].text} {hit.shared_head}".strip()
    return Match(hit.entry.kind, hit.entry.concept, start, end, text, hit.entry.needs_context)


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(load_ontology(), load_catalogue().policy_names())


@lru_cache(_REMEMBERED_TEXTS)
def names_in(text: str) -> tuple[Name, ...]:
    from smallprint.extractors.policy.word_splitter import tokenize

    doc = tokenize(text)
    spans = ((doc[match.start : match.end], match) for match in load_lexicon().find(doc))
    return tuple(Name(span.start_char, span.end_char, one.kind, one.concept, one.needs_context) for span, one in spans)
