"""A trained model's answers about passages, headings and phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.model.encoder import Encoder, Floats, reading
from smallprint.extractors.policy.model.evidence import Titled, heading_evidence, phrase_evidence, sign_evidence
from smallprint.extractors.policy.model.linear import BlendInput, softmax
from smallprint.extractors.policy.model.marking import Marking
from smallprint.extractors.policy.model.tokens import Tokeniser
from smallprint.extractors.policy.model.weights import Weights, load_weights
from smallprint.extractors.policy.passages import Passage
from smallprint.ontology import Kind

HEADING_HEADS = ("heading_practice", "heading_intent")
PHRASE_HEADS = {Kind.DATA: "item", Kind.PURPOSE: "purpose"}
PROMISES = {"deletion": "no_deletion", "encryption": "no_encryption"}  # each with its denial
SIGN_HEAD, SIGNS = "sign", ("promised", "denied")

_PROMISED_BELOW, _DENIED_ABOVE = 0.25, 0.6  # the chance of a denial; between them the sentence counts as neither
_REMEMBERED_TEXTS = 20_000  # their vectors take 30 MB; headings recur from policy to policy
_REMEMBERED_PASSAGES = 50_000  # as a template's passages do; this is the passages of 600 policies


class Model:
    def __init__(self, folder: Path, weights: Weights | None = None) -> None:
        self.weights = weights or load_weights(folder)
        self.encoder = Encoder(folder)
        with reading(folder / "tokenizer.json") as path:
            self.tokeniser = Tokeniser(Tokenizer.from_file(str(path)), self.weights.concepts)
        self.vector = lru_cache(_REMEMBERED_TEXTS)(self._vector)
        self._marks = lru_cache(_REMEMBERED_PASSAGES)(self._read)

    def mark(self, passage: Passage) -> Marks:
        unplaced = tuple(sentence._replace(statement=0, start=0) for sentence in passage.sentences)
        return self._marks(replace(passage, sentences=unplaced, lead_ins=()))

    def marking(self, passage: Passage) -> Marking:
        tokens = self.tokeniser.passage(passage)
        return Marking(passage, tokens, self.encoder, self.weights.heads, self.weights.concepts)

    def headings(self, head: str, sections: Sequence[Titled]) -> list[tuple[str, float]]:
        """The practice or intent of each of one policy's headings, with its probability."""
        if not sections:
            return []
        vectors = self.vectors([section.heading for section in sections])
        evidence = heading_evidence(sections, vectors, self.weights.heads[head])
        return [self.weights.blends[head].choose(case) for case in evidence]

    def phrase_class(self, kind: Kind, phrase: str) -> tuple[str, float]:
        """PrivSTRUCT's class of a data or purpose phrase, with its probability."""
        return self.weights.blends[PHRASE_HEADS[kind]].choose(self.phrase_evidence(kind, phrase))

    def phrase_evidence(self, kind: Kind, phrase: str) -> BlendInput:
        return phrase_evidence(phrase, self.vector(phrase), self.weights.heads[PHRASE_HEADS[kind]])

    def vectors(self, texts: Sequence[str]) -> Floats:
        return np.stack([self.vector(text) for text in texts])

    def sign_evidence(self, sentence: str) -> BlendInput:
        return sign_evidence(sentence, self.vector(sentence))

    def _read(self, passage: Passage) -> Marks:
        marks = self.marking(passage).marks()
        return replace(marks, topics=tuple(self._signed(passage, marks)))

    def _signed(self, passage: Passage, marks: Marks) -> Iterator[tuple[int, str]]:
        for sentence, topic in marks.topics:
            if topic in PROMISES:
                evidence = self.sign_evidence(passage.sentences[sentence].text)
                _, denial = softmax(self.weights.blends[SIGN_HEAD].logits(evidence))
                if not _PROMISED_BELOW <= denial <= _DENIED_ABOVE:
                    yield sentence, PROMISES[topic] if denial > _DENIED_ABOVE else topic
            elif topic not in PROMISES.values():
                yield sentence, topic

    def _vector(self, text: str) -> Floats:
        mean: Floats = self.encoder.states(self.tokeniser.text(text)).mean(0)
        return mean
