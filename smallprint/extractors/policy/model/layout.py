"""What the columns of the phrase scorer's inputs and outputs mean, in training and in use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.marks import Assertion, Phrase, PhraseKind, Trait, Verb
from smallprint.extractors.policy.model.tokens import Integers, Tokens
from smallprint.extractors.policy.passages import Passage
from smallprint.ontology import Kind


class Side(NamedTuple):
    """Who gets the data, or does not. One phrase can have several: "collected, but never shared"."""

    third_party: bool
    denied: bool

    @property
    def verbs(self) -> list[Verb]:
        return [verb for verb in VERBS if verb.is_third_party == self.third_party]


KINDS = tuple(PhraseKind)
VERBS = tuple(verb for verb in Verb if verb is not Verb.DEFINE)
TRAITS = tuple(Trait)
SIDES = tuple(Side(third_party, denied) for denied in (False, True) for third_party in (False, True))
TAGS = ("outside", *(f"{edge} {kind}" for kind in KINDS for edge in ("begins", "continues")))
EXAMPLE = len(SIDES)  # a pair's columns: a link on each side, and then this one
SCORER_OUTPUTS = ("real", "concepts", "sides", "verbs", "traits", "links")

_PHRASE_KINDS = {Kind.DATA: PhraseKind.DATA, Kind.ENTITY: PhraseKind.RECIPIENT, Kind.PURPOSE: PhraseKind.PURPOSE}


def side_of(assertion: Assertion) -> int:
    return SIDES.index(Side(assertion.verb.is_third_party, assertion.denied))


def phrase_rows(phrases: Sequence[Phrase], tokens: Tokens) -> Integers:
    """Each phrase's tokens, its sentence's tokens, its sentence and its kind."""
    rows = [
        (*tokens.of_phrase(one), *tokens.of_sentence(one.sentence), one.sentence, KINDS.index(one.kind))
        for one in phrases
    ]
    return np.array(rows, dtype=np.int64).reshape(-1, 6)


def pairs_of(phrases: Sequence[Phrase]) -> Integers:
    """Data links to every kind of phrase, and a recipient to every kind but data."""
    kinds = np.array([KINDS.index(phrase.kind) for phrase in phrases])
    may_link = (kinds[:, None] <= KINDS.index(PhraseKind.RECIPIENT)) & (kinds[:, None] <= kinds)
    return np.argwhere(may_link & ~np.eye(len(kinds), dtype=bool))


def lexicon_phrases(passage: Passage, tokens: Tokens) -> list[Phrase]:
    """The lexicon's matches are scored even where the tagger passed them over, which saves rare types and SDKs."""
    found = (
        Phrase(index, name.start, name.end, _PHRASE_KINDS[name.kind], name.concept)
        for index, sentence in enumerate(passage.sentences)
        for name in names_in(sentence.text)
    )
    return [phrase for phrase in found if tokens.words_of(phrase)]
