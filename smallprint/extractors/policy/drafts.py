"""A passage's marks, placed in the document: the raw material of claims."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.marks import UNKNOWN, Marks, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.passages import Passage
from smallprint.facts.claim import Channel, Party, Span
from smallprint.ontology import Kind, load_ontology

ANY_DATA = "information"
THIRD_PARTY = "third_party"
TERM_KINDS = {PhraseKind.DATA: Kind.DATA, PhraseKind.RECIPIENT: Kind.ENTITY, PhraseKind.PURPOSE: Kind.PURPOSE}

# A description that the lexicon lacks ("couriers") is narrower than these, and must not take in every SDK.
_WIDE_ROLES = ("anyone", THIRD_PARTY, "partner", "service_provider")
_CHANNELS = {
    Trait.WEB: Channel.WEBSITE,
    Trait.SUPPORT: Channel.SUPPORT,
    Trait.OFFLINE: Channel.OFFLINE,
    Trait.OTHER: Channel.OTHER_PRODUCT,
}


class Wording(NamedTuple):
    """A phrase of the document."""

    kind: PhraseKind
    text: str
    concept: str | None
    statement: int
    span: Span | None = None
    confidence: float = 1.0  # in the concept; 1 where the lexicon has the phrase
    role: str | None = None  # what a recipient is said to be, whoever it is

    @property
    def is_umbrella(self) -> bool:
        return self.concept in load_ontology() and load_ontology()[self.concept or ""].umbrella

    @property
    def is_named(self) -> bool:
        """Whether a recipient is one company or product, and not a kind of them."""
        return self.concept not in load_ontology() and self.text[:1].isupper()


@dataclass(frozen=True, slots=True)
class Draft:
    """What a statement says of one data phrase, or of none."""

    statement: int
    verb: Verb
    denied: bool
    traits: frozenset[Trait]
    data: Wording | None
    recipients: tuple[Wording, ...] = ()
    purposes: tuple[Wording, ...] = ()
    conditions: tuple[Wording, ...] = ()
    context: tuple[int, ...] = ()
    confidence: float = 1.0

    @property
    def party(self) -> Party:
        return Party.THIRD if self.verb.is_third_party else Party.FIRST

    @property
    def channel(self) -> Channel:
        return next((channel for trait, channel in _CHANNELS.items() if trait in self.traits), Channel.APP)

    @property
    def stays_on_device(self) -> bool:
        kept = Trait.LOCAL in self.traits and Trait.SENT not in self.traits and not self.denied
        return self.verb is Verb.ACCESS or (kept and self.party is Party.FIRST)


def drafts_of(passage: Passage, marks: Marks) -> Iterator[Draft]:
    for assertion in sorted(marks.assertions, key=lambda one: one.sentence):
        data, recipients, purposes, conditions = (
            tuple(placed(passage, phrase) for phrase in assertion.of_kind(kind)) for kind in PhraseKind
        )
        for one in data or (None,):
            statement = one.statement if one else passage.sentences[assertion.sentence].statement
            context = sorted({other.statement for other in (*recipients, *purposes, *conditions)} - {statement})
            said = (assertion.verb, assertion.denied, assertion.traits)
            yield Draft(statement, *said, one, recipients, purposes, conditions, tuple(context), assertion.confidence)


def placed(passage: Passage, phrase: Phrase) -> Wording:
    sentence = passage.sentences[phrase.sentence]
    listed = [name for name in names_in(sentence.text) if name.start < phrase.end and phrase.start < name.end]
    wording = Wording(
        phrase.kind,
        " ".join(passage.words(phrase).split()),
        None if phrase.concept == UNKNOWN else phrase.concept,
        sentence.statement,
        (sentence.start + phrase.start, sentence.start + phrase.end),
        1.0 if any(name.concept == phrase.concept for name in listed) else min(phrase.confidence, 0.99),
    )
    if phrase.kind is not PhraseKind.RECIPIENT:
        return wording
    entities = [name.concept for name in listed if name.kind is Kind.ENTITY]
    known = next((concept for concept in entities if concept not in load_ontology()), None)
    is_described = entities or (wording.text.islower() and phrase.concept not in _WIDE_ROLES)
    concept = known or (phrase.concept if is_described else None)
    return wording._replace(concept=concept, role=phrase.concept, confidence=1.0 if known else wording.confidence)
