"""What two readings of one passage are compared on."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from typing import TypeVar

from smallprint.extractors.policy.marks import Marks, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.model.layout import side_of
from smallprint.kg.vocabulary import play_ids
from smallprint.lab.scores import Marked, Tally

PRACTICES, RARER, LINKS, PHRASES, TRAITS, TOPICS = (
    "Passages: Play type, party, denied",
    "Passages: the same, its rarer classes",
    "Passages: Play type and purpose",
    "Passages: phrases by overlap",
    "Passages: traits of data phrases",
    "Passages: topics",
)
ELSEWHERE = frozenset({Trait.WEB, Trait.SUPPORT, Trait.OFFLINE, Trait.OTHER})

Practice = tuple[str, bool, bool]  # a Play type, whether a third party gets it, and whether that is denied

_Item = TypeVar("_Item")
_RARER_CLASSES = ("third parties", "denials")
_SENTENCE = 100_000  # keeps the offsets of different sentences apart


def practices(marks: Marks) -> set[Practice]:
    return {
        (play, one.verb.is_third_party, one.denied)
        for one in marks.assertions
        if one.verb is not Verb.DEFINE
        for data in one.of_kind(PhraseKind.DATA)
        for play in play_ids(data.concept)
    }


def links(marks: Marks) -> set[tuple[str, str]]:
    return {
        (play, purpose)
        for one in marks.assertions
        if not one.denied
        for data in one.of_kind(PhraseKind.DATA)
        for play in play_ids(data.concept)
        for phrase in one.of_kind(PhraseKind.PURPOSE)
        for purpose in play_ids(phrase.concept)
    }


def is_labelled(phrase: Phrase, side: int, gold: Marks) -> bool:
    return any(
        phrase.overlaps(other) and play_ids(phrase.concept) == play_ids(other.concept)
        for assertion in gold.assertions
        if assertion.verb is not Verb.DEFINE and side_of(assertion) == side
        for other in assertion.of_kind(PhraseKind.DATA)
    )


def _add(tally: Tally, gold: set[_Item], found: set[_Item], classes: Callable[[_Item], Iterable[str]]) -> None:
    truth, shared, answers = (
        [name for item in items for name in classes(item)] for items in (gold, gold & found, found)
    )
    tally.add(gold=truth, found=shared, predicted=answers, right=shared)


def compare(pairs: Iterable[tuple[Marks, Marks]]) -> dict[str, Tally]:
    """Each pair is a labeller's reading, and then the one to score."""
    tallies = {test: Tally() for test in (PRACTICES, RARER, LINKS, PHRASES, TRAITS, TOPICS)}
    for gold, found in pairs:
        _add(tallies[PRACTICES], practices(gold), practices(found), lambda one: [one[0]])
        _add(tallies[RARER], practices(gold), practices(found), lambda one: compress(_RARER_CLASSES, one[1:]))
        _add(tallies[LINKS], links(gold), links(found), lambda link: [link[1]])
        tallies[PHRASES].add_spans(phrases(gold), phrases(found))
        tallies[TRAITS].add_spans(traits(gold), traits(found))
        tallies[TOPICS].add_labels(*({topic for _, topic in marks.topics} for marks in (gold, found)))
    return tallies


def phrases(marks: Marks) -> Sequence[Marked]:
    found = {phrase for one in marks.assertions if one.verb is not Verb.DEFINE for phrase in one.phrases}
    return [Marked(one.sentence * _SENTENCE + one.start, one.sentence * _SENTENCE + one.end, one.kind) for one in found]


def traits(marks: Marks) -> Sequence[Marked]:
    """Each data phrase under each of its traits, and under the two that findings turn on most."""
    found = set()
    for one in marks.assertions:
        stays = not one.denied and (one.verb is Verb.ACCESS or Trait.LOCAL in one.traits)
        names = [*one.traits, *["not about the app"] * bool(one.traits & ELSEWHERE), *["on the device"] * stays]
        for data in one.of_kind(PhraseKind.DATA) if one.verb is not Verb.DEFINE else ():
            offset = data.sentence * _SENTENCE
            found |= {Marked(offset + data.start, offset + data.end, name) for name in names}
    return list(found)
