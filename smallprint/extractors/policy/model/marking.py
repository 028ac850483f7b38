"""From the network's scores for one passage to its marks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from smallprint.extractors.policy.lexicon import load_lexicon
from smallprint.extractors.policy.marks import Assertion, Marks, Phrase, PhraseKind, Verb
from smallprint.extractors.policy.model import layout
from smallprint.extractors.policy.model.encoder import Encoder, Floats
from smallprint.extractors.policy.model.layout import EXAMPLE, KINDS, SIDES, TRAITS, VERBS
from smallprint.extractors.policy.model.linear import Linear, sigmoid, softmax
from smallprint.extractors.policy.model.tokens import Integers, Tokens
from smallprint.extractors.policy.notation import PRACTICES, concepts_of
from smallprint.extractors.policy.passages import Passage
from smallprint.ontology import load_ontology

ASSERTED = 0.4  # the least confidence in a claim; F1 peaks near half its own value
_DOUBTED = 0.08
_TAGGED = (0.5, 0.1)  # a word's chance of being in a phrase: for the clear phrases, and then for those between them
_LINKED = 0.4
_TRAIT = 0.4  # most traits hold a finding back, so a lower bar is the safer one
_TOPIC = 0.4
_TOPIC_BARS = {"deletion": 0.7, "encryption": 0.7, "excludes_app": 0.8}  # these can accuse a label, or excuse one
_LEXICON_BONUS = 1.5  # logits


class _Choices(NamedTuple):
    """The concepts that one kind of phrase may have."""

    names: list[str]
    columns: Integers
    plays: Integers  # alike for concepts with the same Play ids


@cache
def _choices(concepts: Sequence[str], kind: PhraseKind) -> _Choices:
    ontology = load_ontology()
    names = [concept for concept in concepts if concept in concepts_of(kind)]
    plays = [ontology[name].play if name in ontology else () for name in names]
    return _Choices(names, np.array(list(map(concepts.index, names))), np.array(list(map(plays.index, plays))))


class Marking:
    """The scores of one passage."""

    def __init__(
        self, passage: Passage, tokens: Tokens, encoder: Encoder, heads: Mapping[str, Linear], concepts: Sequence[str]
    ) -> None:
        self._passage, self._tokens, self._heads, self._concepts = passage, tokens, heads, concepts
        self._states = encoder.states(tokens.rows)
        self._tags = softmax(heads["tag"].logits(self._states))
        self.phrases = self._candidates()
        self._links: dict[tuple[int, int], list[int]] = defaultdict(list)  # by phrase and column
        if not self.phrases:
            return
        pairs = layout.pairs_of(self.phrases)
        self._scores = encoder.scores(self._states, layout.phrase_rows(self.phrases, tokens), pairs)
        self._real = np.array(list(map(self._chance_tagged, self.phrases))) / 2 + sigmoid(self._scores.real) / 2
        self.phrases = [self._with_concept(*pair) for pair in zip(self.phrases, self._scores.concepts, strict=True)]
        self._chances = sigmoid(self._scores.links)
        for pair, column in np.argwhere(self._chances >= _LINKED):
            self._links[pairs[pair, 0], column].append(pair)
        self._pairs = pairs

    def marks(self) -> Marks:
        bounds = [self._tokens.of_sentence(index) for index in range(len(self._passage.sentences))]
        vectors = np.stack([self._states[start : max(end, start + 1)].mean(0) for start, end in bounds])
        practice = self._heads["practice"].logits(vectors).mean(0).argmax()
        bars = [_TOPIC_BARS.get(topic, _TOPIC) for topic in self._heads["topic"].labels]
        topics = np.argwhere(sigmoid(self._heads["topic"].logits(vectors)) >= bars).tolist()
        confidences = [self._confidences(index) for index in range(len(self.phrases))]
        assertions = tuple(self._assertions(confidences))
        asserted = {phrase for one in assertions if one.verb is not Verb.DEFINE for phrase in one.phrases}
        affirmed = (max(each[side] for side in range(len(SIDES)) if not SIDES[side].denied) for each in confidences)
        return Marks(
            practice=PRACTICES[self._heads["practice"].labels[practice]],
            assertions=assertions,
            examples=tuple(self._examples()),
            topics=tuple((sentence, self._heads["topic"].labels[topic]) for sentence, topic in topics),
            doubtful=tuple(
                phrase._replace(confidence=chance)
                for phrase, chance in zip(self.phrases, affirmed, strict=True)
                if chance >= _DOUBTED and phrase not in asserted
            ),
        )

    def evidence(self, index: int) -> Floats:
        """For each side, what the confidence in a phrase's claim is calibrated from."""
        real, concept = self._real[index], self.phrases[index].confidence
        chances = [(real * concept * side, real, concept, side) for side in sigmoid(self._scores.sides[index])]
        odds = np.clip(chances, 1e-4, 1 - 1e-4)
        return np.hstack([np.log(odds[:, :1] / (1 - odds[:, :1])), np.log(odds[:, 1:]), SIDES]).astype(np.float32)

    def _confidences(self, index: int) -> list[float]:
        chances = sigmoid(self._scores.sides[index]) * self._real[index]
        if self.phrases[index].kind is PhraseKind.DATA:
            chances = sigmoid(self._heads["confidence"].logits(self.evidence(index))[:, 0])
        return [round(chance, 2) for chance in chances.tolist()]

    def _candidates(self) -> list[Phrase]:
        found: list[Phrase] = []
        for more in (*map(self._tagged, _TAGGED), layout.lexicon_phrases(self._passage, self._tokens)):
            found += [phrase for phrase in more if not any(map(phrase.overlaps, found))]
        return sorted(found)

    def _tagged(self, least: float) -> Iterator[Phrase]:
        for sentence, words in enumerate(self._tokens.sentences):
            tags = self._tags[words.tokens[:-1]]
            begins, continues = tags[:, 1::2], tags[:, 2::2]
            kinds = np.where(1 - tags[:, 0] >= least, (begins + continues).argmax(1), -1)
            runs = zip(kinds.tolist(), np.cumsum(begins.sum(1) > continues.sum(1)).tolist(), strict=True)
            for (kind, _), run in groupby(enumerate(runs), key=lambda word: word[1]):
                numbers = [number for number, _ in run]
                start, end = words.starts[numbers[0]], words.ends[numbers[-1]]
                if kind >= 0 and any(map(str.isalpha, self._passage.sentences[sentence].text[start:end])):
                    yield Phrase(sentence, start, end, KINDS[kind], "")

    def _chance_tagged(self, phrase: Phrase) -> float:
        tokens, first = self._tokens.sentences[phrase.sentence].tokens, 1 + 2 * KINDS.index(phrase.kind)
        words = [tokens[word] for word in self._tokens.words_of(phrase)]
        return float(self._tags[words, first : first + 2].sum(1).mean())

    def _with_concept(self, phrase: Phrase, logits: Floats) -> Phrase:
        """The confidence is in the Play ids: a mistake between two kinds of device ID changes no finding."""
        listed = load_lexicon().lookup(self._passage.words(phrase))
        if listed in concepts_of(phrase.kind) and listed not in self._concepts:
            return phrase._replace(concept=listed)
        names, columns, plays = _choices(self._concepts, phrase.kind)
        own = logits[columns]
        if listed in names:
            own[names.index(listed)] += _LEXICON_BONUS
        chances = softmax(own)
        best = int(chances.argmax())
        return phrase._replace(concept=names[best], confidence=round(float(chances[plays == plays[best]].sum()), 2))

    def _assertions(self, confidences: Sequence[Sequence[float]]) -> Iterator[Assertion]:
        """Data first, then the recipients and purposes that nothing has taken up."""
        taken: set[tuple[int, int]] = set()
        for index in sorted(range(len(self.phrases)), key=lambda index: KINDS.index(self.phrases[index].kind)):
            phrase = self.phrases[index]
            if phrase.kind is PhraseKind.DATA and max(confidences[index]) < ASSERTED <= self._real[index]:
                yield Assertion(phrase.sentence, Verb.DEFINE, False, frozenset(), (phrase,), 0.0)
            for side, confidence in enumerate(confidences[index]):
                if confidence < ASSERTED or (index, side) in taken or not self._can_head(phrase, side):
                    continue
                linked = [other for other in self._linked(index, side) if self.phrases[other].kind is not phrase.kind]
                linked = [other for other in linked if self._can_join(self.phrases[other], side)]
                taken.update((other, side) for other in linked)
                phrases = (phrase, *(self.phrases[other] for other in linked))
                chances = sigmoid(self._scores.traits[index, side])
                traits = frozenset(trait for trait, chance in zip(TRAITS, chances, strict=True) if chance >= _TRAIT)
                for verb in self._verbs(index, side):
                    yield Assertion(phrase.sentence, verb, SIDES[side].denied, traits, phrases, confidence)

    def _can_head(self, phrase: Phrase, side: int) -> bool:
        return phrase.kind is not PhraseKind.CONDITION and self._can_join(phrase, side)

    @staticmethod
    def _can_join(phrase: Phrase, side: int) -> bool:
        return phrase.kind is not PhraseKind.RECIPIENT or SIDES[side].third_party

    def _linked(self, index: int, column: int) -> list[int]:
        others = (int(self._pairs[pair, 1]) for pair in self._links.get((index, column), ()))
        return [other for other in others if self._real[other] >= ASSERTED]

    def _verbs(self, index: int, side: int) -> list[Verb]:
        """A denial often lists its verbs. Of those that affirm, the guide keeps one."""
        logits = {verb: self._scores.verbs[index, side, VERBS.index(verb)] for verb in SIDES[side].verbs}
        likely = [verb for verb, logit in logits.items() if logit > 0 and (SIDES[side].denied or verb is Verb.SELL)]
        return list(dict.fromkeys([max(logits, key=logits.__getitem__), *likely]))

    def _examples(self) -> Iterator[tuple[Phrase, Phrase]]:
        for index, term in enumerate(self.phrases):
            examples = (self.phrases[other] for other in self._linked(index, EXAMPLE))
            if self._real[index] >= ASSERTED:
                yield from ((term, example) for example in examples if example.kind is term.kind)
