"""What each blended classifier is shown, the same in training and in use."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from smallprint.extractors.policy.model.encoder import Floats
from smallprint.extractors.policy.model.linear import (
    Bag,
    BlendInput,
    Linear,
    bag,
    character_ngrams,
    softmax,
    word_ngrams,
)

_OPENING_WORDS = 50
_REMEMBERED_BAGS = 4096  # two classifiers look at each heading
_WEIGHTS = {"parent": 0.5, "previous": 0.25, "next": 0.25, "text": 0.6, "beliefs": 0.3}  # the heading's own is 1


class Titled(NamedTuple):
    """A section, as the heading classifiers see it."""

    heading: str  # after `heading_text`
    parent: int | None  # the index of the main heading above; None for a main heading
    body: str = ""


class Surroundings(IntEnum):
    """How much a heading classifier sees beside the heading."""

    NOTHING = 0
    NEIGHBOURS = 1
    NEIGHBOURS_AND_TEXT = 2


def heading_evidence(
    sections: Sequence[Titled],
    vectors: Floats,
    head: Linear,
    surroundings: Surroundings = Surroundings.NEIGHBOURS_AND_TEXT,
) -> list[BlendInput]:
    """For the headings of one policy, in order. `vectors` has a row for each."""
    opinions = head.logits(vectors)
    # The last row stands for a neighbour that is not there.
    beliefs = np.vstack([softmax(opinions), np.zeros_like(opinions[:1])])
    headings = [*(section.heading for section in sections), ""]
    found = []
    for index, section in enumerate(sections):
        bags = [_spelling(section.heading)]
        if surroundings is Surroundings.NOTHING:
            found.append(BlendInput(opinions[index], bags))
            continue
        parent = -1 if section.parent is None else section.parent
        neighbours = {"parent": parent, "previous": index - 1, "next": index + 1}
        bags += [_wording(headings[other], role) for role, other in neighbours.items()]
        if surroundings is Surroundings.NEIGHBOURS_AND_TEXT:
            opening = " ".join(section.body.split(maxsplit=_OPENING_WORDS)[:_OPENING_WORDS])
            bags.append(_wording(opening, "text"))
        place = np.array([section.parent is None, index / len(sections)], dtype=np.float32)
        # Not the belief about this heading itself, which on training headings is too good to be true.
        context = np.hstack([*beliefs[list(neighbours.values())], place])
        found.append(BlendInput(opinions[index], bags, context * np.float32(_WEIGHTS["beliefs"])))
    return found


def phrase_evidence(phrase: str, vector: Floats, head: Linear) -> BlendInput:
    return BlendInput(head.logits(vector), [_spelling(phrase)])


def sign_evidence(sentence: str, vector: Floats) -> BlendInput:
    """The encoder has no opinion here: its topics tell that a sentence is on deletion, but not which way."""
    return BlendInput(np.zeros(2, np.float32), [bag(word_ngrams(sentence))], vector / np.linalg.norm(vector))


@lru_cache(_REMEMBERED_BAGS)
def _wording(text: str, role: str) -> Bag:
    return bag(word_ngrams(text), role, _WEIGHTS[role])


@lru_cache(_REMEMBERED_BAGS)
def _spelling(text: str) -> Bag:
    return bag(word_ngrams(text) + character_ngrams(text))
