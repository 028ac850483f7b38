"""What two readings of one passage are compared on."""

from collections.abc import Iterable, Sequence

from smallprint.extractors.policy.marks import Marks, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.model.layout import side_of
from smallprint.kg.vocabulary import play_ids
from smallprint.lab.corpora.text import Marked
from smallprint.lab.scores import Tally

PRACTICES, LINKS, PHRASES, TRAITS, TOPICS = (
    "Passages: Play type, party, denied",
    "Passages: Play type and purpose",
    "Passages: phrases by overlap",
    "Passages: traits of data phrases",
    "Passages: topics",
)
ELSEWHERE = frozenset({Trait.WEB, Trait.SUPPORT, Trait.OFFLINE, Trait.OTHER})

Practice = tuple[str, bool, bool]  # a Play type, whether a third party gets it, and whether that is denied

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


def add_practices(tally: Tally, gold: set[Practice], found: set[Practice]) -> None:
    def named(practices: Iterable[Practice]) -> list[str]:
        return [f"{'third' if third else 'first'} party{', denied' * denied}" for _, third, denied in practices]

    tally.add(gold=named(gold), found=named(gold & found), predicted=named(found), right=named(gold & found))


def add_links(tally: Tally, gold: set[tuple[str, str]], found: set[tuple[str, str]]) -> None:
    shared = [purpose for _, purpose in gold & found]
    tally.add(gold=(one for _, one in gold), found=shared, predicted=(one for _, one in found), right=shared)


def compare(pairs: Iterable[tuple[Marks, Marks]]) -> dict[str, Tally]:
    """Each pair is a labeller's reading, and then the one to score."""
    tallies = {test: Tally() for test in (PRACTICES, LINKS, PHRASES, TRAITS, TOPICS)}
    for gold, found in pairs:
        add_practices(tallies[PRACTICES], practices(gold), practices(found))
        add_links(tallies[LINKS], links(gold), links(found))
        tallies[PHRASES].add_spans(phrases(gold), phrases(found), exact=False)
        tallies[TRAITS].add_spans(traits(gold), traits(found), exact=False)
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
