"""A trained model's answers about passages, headings and phrases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.model.encoder import Encoder, Floats, reading
from smallprint.extractors.policy.model.evidence import Titled, heading_evidence, phrase_evidence
from smallprint.extractors.policy.model.linear import BlendInput
from smallprint.extractors.policy.model.marking import Marking
from smallprint.extractors.policy.model.tokens import Tokeniser
from smallprint.extractors.policy.model.weights import Weights, load_weights
from smallprint.extractors.policy.passages import Passage
from smallprint.ontology import Kind

HEADING_HEADS = ("heading_practice", "heading_intent")
PHRASE_HEADS = {Kind.DATA: "item", Kind.PURPOSE: "purpose"}

_REMEMBERED_TEXTS = 20_000  # their vectors take 30 MB; headings recur from policy to policy
_REMEMBERED_PASSAGES = 50_000  # as a template's passages do; this is the passages of 600 policies


class Model:
    def __init__(self, folder: Path, weights: Weights | None = None) -> None:
        self.weights = weights or load_weights(folder)
        self.encoder = Encoder(folder)
        with reading(folder / "tokenizer.json") as path:
            self.tokeniser = Tokeniser(Tokenizer.from_file(str(path)), self.weights.concepts)
        self.vector = lru_cache(_REMEMBERED_TEXTS)(self._vector)
        self._marks = lru_cache(_REMEMBERED_PASSAGES)(lambda passage: self.marking(passage).marks())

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

    def _vector(self, text: str) -> Floats:
        mean: Floats = self.encoder.states(self.tokeniser.text(text)).mean(0)
        return mean
