"""What is read from one passage. Labels and every engine give this same form."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from smallprint.facts.claim import Topic
from smallprint.facts.document import SectionPractice

REFERENCE = "ref"  # the concept of "this information"
UNKNOWN = "unknown"  # of data that the ontology lacks

_DERIVED_TOPICS = (Topic.OUTSIDE_CODE, Topic.PAYMENT_SERVICE)  # from the recipients
# The guide's names for topics, and whether each denies its topic.
TOPICS = {topic.value: (topic, False) for topic in Topic if topic not in _DERIVED_TOPICS} | {
    "no_deletion": (Topic.DELETION, True),
    "no_encryption": (Topic.ENCRYPTION, True),
    "excludes_app": (Topic.COVERS_APP, True),
}


class PhraseKind(StrEnum):
    DATA = "data"
    RECIPIENT = "recipient"
    PURPOSE = "purpose"
    CONDITION = "condition"


class Verb(StrEnum):
    COLLECT = "collect"
    STORE = "store"
    USE = "use"
    ACCESS = "access"
    SHARE = "share"
    SELL = "sell"
    TAKE = "take"  # another company collects for itself
    DEFINE = "define"

    @property
    def is_third_party(self) -> bool:
        return self in (Verb.SHARE, Verb.SELL, Verb.TAKE)


class Trait(StrEnum):
    """guide.md says when each holds."""

    MAY = "may"
    WEB = "web"
    SUPPORT = "support"
    OFFLINE = "offline"
    OTHER = "other"
    KIDS = "kids"
    STAFF = "staff"
    REGION = "region"
    LOCAL = "local"
    SENT = "sent"
    USER = "user"
    ANON = "anon"
    PART = "part"


class Phrase(NamedTuple):
    sentence: int  # within the passage
    start: int  # within that sentence
    end: int
    kind: PhraseKind
    concept: str
    confidence: float = 1.0  # in the concept

    def overlaps(self, other: "Phrase") -> bool:
        return self.sentence == other.sentence and self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Assertion:
    """One verb, affirmed or denied, with the phrases that it ties together."""

    sentence: int
    verb: Verb
    denied: bool
    traits: frozenset[Trait]
    phrases: tuple[Phrase, ...]
    confidence: float = 1.0

    def of_kind(self, kind: PhraseKind) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.kind is kind]


@dataclass(frozen=True, slots=True)
class Marks:
    practice: SectionPractice | None  # None for what is no policy text
    assertions: tuple[Assertion, ...] = ()
    examples: tuple[tuple[Phrase, Phrase], ...] = ()  # a term, and one of its examples
    topics: tuple[tuple[int, str], ...] = ()  # keys of TOPICS, each with its sentence
    # Phrases that may well be there, though too doubtful to assert. They keep an omission from being called certain.
    doubtful: tuple[Phrase, ...] = ()
