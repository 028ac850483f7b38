"""What the network is taught: labelled passages, headings and phrases, as arrays."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from smallprint.extractors.policy.marks import TOPICS, Marks, Phrase, PhraseKind, Verb
from smallprint.extractors.policy.model import layout
from smallprint.extractors.policy.model.encoder import Floats
from smallprint.extractors.policy.model.heading_text import heading_text
from smallprint.extractors.policy.model.layout import EXAMPLE, KINDS, SIDES, TAGS, TRAITS, VERBS
from smallprint.extractors.policy.model.tokens import Integers, Tokens
from smallprint.extractors.policy.model.trained import PHRASE_HEADS
from smallprint.extractors.policy.notation import PRACTICES, concepts_of
from smallprint.extractors.policy.passages import Passage
from smallprint.facts.document import SectionIntent, SectionPractice
from smallprint.lab.corpora import Split, phrases, privcorpus
from smallprint.lab.corpora.held_out import HeldOut
from smallprint.ontology import privstruct

CLASSES: Mapping[str, tuple[str, ...]] = {
    "tag": TAGS,
    "topic": tuple(TOPICS),
    "practice": tuple(PRACTICES),
    "heading_practice": tuple(map(str, SectionPractice)),
    "heading_intent": tuple(map(str, SectionIntent)),
    "item": privstruct.ITEMS,
    "purpose": privstruct.PURPOSES,
}
UNTAUGHT = -100  # torch's mark for a target to ignore


class ShortText(NamedTuple):
    """A heading or a phrase, with the spread of its labels for each head."""

    text: str
    rate: float  # how often it is shown in a round
    classes: Mapping[str, Mapping[str, float]]


@dataclass(frozen=True, slots=True)
class Targets:
    """For one passage. Where a target has the scorer's name, it has that output's shape."""

    rows: Integers
    tags: Integers  # for each token
    sentences: Integers  # the tokens of each
    topics: Floats
    practice: int
    phrases: Integers
    pairs: Integers
    real: Floats
    concepts: Integers
    sides: Floats
    verbs: Floats
    traits: Floats
    links: Floats


def all_concepts() -> tuple[str, ...]:
    return tuple(concept for kind in PhraseKind for concept in concepts_of(kind))


def targets_of(passage: Passage, marks: Marks, tokens: Tokens, concepts: Sequence[str]) -> Targets:
    """The lexicon's matches that no label touches are the examples of what is no phrase."""
    marked = sorted({one for assertion in marks.assertions for one in assertion.phrases if tokens.words_of(one)})
    unmarked = [one for one in layout.lexicon_phrases(passage, tokens) if not any(map(one.overlaps, marked))]
    every = [*marked, *unmarked]
    places = {phrase: index for index, phrase in enumerate(marked)}
    sides, verbs, traits = (
        np.zeros((len(every), len(SIDES), *size), "f") for size in ((), [len(VERBS)], [len(TRAITS)])
    )
    links = np.zeros((len(marked), len(marked), EXAMPLE + 1), "f")
    for assertion in (one for one in marks.assertions if one.verb is not Verb.DEFINE):
        side, members = layout.side_of(assertion), [places[one] for one in assertion.phrases if one in places]
        sides[members, side] = verbs[members, side, VERBS.index(assertion.verb)] = 1
        for trait in assertion.traits:
            traits[members, side, TRAITS.index(trait)] = 1
        for one, other in product(members, members):
            links[one, other, side] = marked[one].kind is not marked[other].kind
    for term, example in marks.examples:
        if term in places and example in places:
            links[places[term], places[example], EXAMPLE] = 1
    pairs = layout.pairs_of(marked)
    topics = np.zeros((len(passage.sentences), len(TOPICS)), "f")
    for sentence, topic in marks.topics:
        topics[sentence, CLASSES["topic"].index(topic)] = 1
    return Targets(
        rows=tokens.rows,
        tags=_tags(marked, tokens),
        sentences=np.array([tokens.of_sentence(index) for index in range(len(passage.sentences))]),
        topics=topics,
        practice=list(PRACTICES.values()).index(marks.practice),
        phrases=layout.phrase_rows(every, tokens),
        pairs=pairs,
        real=np.array([phrase in places for phrase in every], "f"),
        concepts=np.array([concepts.index(one.concept) if one in places else UNTAUGHT for one in every], np.int64),
        sides=sides,
        verbs=verbs,
        traits=traits,
        links=links[pairs[:, 0], pairs[:, 1]],
    )


def _tags(marked: Iterable[Phrase], tokens: Tokens) -> Integers:
    """Only a word's first token is tagged."""
    tags = np.full(len(tokens.rows), UNTAUGHT)
    for words in tokens.sentences:
        tags[words.tokens[:-1]] = 0
    for phrase in marked:
        for position, word in enumerate(tokens.words_of(phrase)):
            tags[tokens.sentences[phrase.sentence].tokens[word]] = 1 + 2 * KINDS.index(phrase.kind) + (position > 0)
    return tags


def heading_examples(root: Path, held_out: HeldOut) -> Iterator[ShortText]:
    """One example per wording."""
    wordings: dict[str, list[privcorpus.TeacherHeading]] = defaultdict(list)
    for app in privcorpus.annotated_apps(root, Split.TRAIN):
        for heading in app.headings():
            text = heading_text(heading.text)
            if heading.practice and heading.intent and text:
                wordings[text.lower()].append(heading)
    for text, headings in wordings.items():
        if not held_out.has_passage(text):
            classes = {
                "heading_practice": _spread(str(heading.practice) for heading in headings),
                "heading_intent": _spread(str(heading.intent) for heading in headings),
            }
            yield ShortText(heading_text(headings[0].text), min(0.7 * len(headings) ** 0.5, 3.0), classes)


def phrase_examples(held_out: HeldOut) -> Iterator[ShortText]:
    for kind, head in PHRASE_HEADS.items():
        for phrase in phrases.read(kind, Split.TRAIN):
            if not held_out.has_passage(phrase.text):
                yield ShortText(phrase.text, 0.7, {head: {phrase.privstruct: 1.0}})


def _spread(labels: Iterable[str]) -> dict[str, float]:
    counts = Counter(labels)
    return {label: count / counts.total() for label, count in counts.items()}
