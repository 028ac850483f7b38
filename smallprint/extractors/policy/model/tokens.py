"""A passage as the network takes it: a row for each token, with what the layout and the lexicon say of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.marks import Phrase
from smallprint.extractors.policy.passages import Passage

Integers = NDArray[np.int64]

TOKEN, PLACE, CASE, CONCEPT, EDGE = range(5)  # the columns of a row; all but the first hold a `Feature`
_MOST_TOKENS = {"heading": 24, "lead": 56, "column": 8}
_REMEMBERED_CONTEXTS = 256  # a heading or a lead-in serves many passages in a row


class Feature(IntEnum):
    NONE = 0
    HEADING = auto()
    LEAD = auto()
    COLUMN = auto()
    ODD_SENTENCE = auto()  # cells end in no full stop, so the parity tells where one does
    EVEN_SENTENCE = auto()
    CAPITALISED = auto()  # the vocabulary is uncased
    CAPITALS = auto()
    NAME_BEGINS = auto()
    AMBIGUOUS_NAME_BEGINS = auto()
    UNLISTED_NAME = auto()  # an SDK, a company, or a concept that is newer than the weights
    FIRST_CONCEPT = auto()


class Words(NamedTuple):
    """The words of one sentence. A punctuation mark is a word."""

    starts: list[int]  # characters
    ends: list[int]
    tokens: list[int]  # each word's first, and then the one after the last


@dataclass(frozen=True, slots=True)
class Tokens:
    rows: Integers
    sentences: Sequence[Words]

    def words_of(self, phrase: Phrase) -> range:
        words = self.sentences[phrase.sentence]
        return range(bisect_right(words.ends, phrase.start), bisect_left(words.starts, phrase.end))

    def of_phrase(self, phrase: Phrase) -> tuple[int, int]:
        tokens, words = self.sentences[phrase.sentence].tokens, self.words_of(phrase)
        return tokens[words.start], tokens[words.stop]

    def of_sentence(self, sentence: int) -> tuple[int, int]:
        tokens = self.sentences[sentence].tokens
        return tokens[0], tokens[-1]


class Tokeniser:
    def __init__(self, wordpiece: Tokenizer, concepts: Sequence[str]) -> None:
        self._wordpiece = wordpiece
        self._features = {concept: Feature.FIRST_CONCEPT + index for index, concept in enumerate(concepts)}
        self._opening, self._closing = ([marker, 0, 0, 0, 0] for marker in wordpiece.encode("").ids)
        self._context = lru_cache(_REMEMBERED_CONTEXTS)(lambda text, place: self._rows(text, place)[0])

    def text(self, text: str) -> Integers:
        """For a heading or a phrase that is read alone."""
        return np.array([self._opening, *self._rows(text, Feature.NONE)[0], self._closing])

    def passage(self, passage: Passage) -> Tokens:
        rows = [self._opening, *self._context(passage.heading, Feature.HEADING)[-_MOST_TOKENS["heading"] :]]
        rows += [self._closing, *self._context(passage.lead, Feature.LEAD)[-_MOST_TOKENS["lead"] :], self._closing]
        sentences = []
        for index, sentence in enumerate(passage.sentences):
            rows += self._context(sentence.column, Feature.COLUMN)[: _MOST_TOKENS["column"]]
            own, words = self._rows(sentence.text, Feature.EVEN_SENTENCE if index % 2 else Feature.ODD_SENTENCE)
            sentences.append(words._replace(tokens=[len(rows) + token for token in words.tokens]))
            rows += own
        return Tokens(np.array([*rows, self._closing]), sentences)

    def _rows(self, text: str, place: Feature) -> tuple[list[list[int]], Words]:
        encoding = self._wordpiece.encode(text, add_special_tokens=False)
        rows: list[list[int]] = []
        words, previous = Words([], [], []), None
        for token, word, (start, end) in zip(encoding.ids, encoding.word_ids, encoding.offsets, strict=True):
            if word != previous:
                words.starts.append(start)
                words.ends.append(end)
                words.tokens.append(len(rows))
            words.ends[-1], previous = end, word
            rows.append([token, place, _case(text[start:end]), 0, 0])
        words.tokens.append(len(rows))
        for name in names_in(text) if text else ():
            first, end = bisect_right(words.ends, name.start), bisect_left(words.starts, name.end)
            for index, row in enumerate(rows[words.tokens[first] : words.tokens[end]]):
                row[CONCEPT] = self._features.get(name.concept, Feature.UNLISTED_NAME)
                row[EDGE] = 0 if index else Feature.AMBIGUOUS_NAME_BEGINS if name.needs_context else Feature.NAME_BEGINS
        return rows, words


def _case(piece: str) -> Feature:
    if len(piece) > 1 and piece.isupper():
        return Feature.CAPITALS
    return Feature.CAPITALISED if piece[:1].isupper() else Feature.NONE
