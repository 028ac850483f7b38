"""Which examples the network sees in which round."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from smallprint.extractors.policy.marks import Marks, PhraseKind
from smallprint.extractors.policy.model.encoder import WINDOW
from smallprint.extractors.policy.model.tokens import CONCEPT, Integers, Tokeniser
from smallprint.lab.corpora.passages import LabelledPassage
from smallprint.lab.training.examples import ShortText, Targets, all_concepts, targets_of
from smallprint.lab.training.variation import Variation

Example = Targets | tuple[Integers, ShortText]

_WITHOUT_LEXICON = 0.25  # so that a phrase which the lexicon lacks is still found
_RATE_WITHOUT_ASSERTIONS = 0.6
_RATE_OF_DENIALS = 1.3


class Curriculum:
    def __init__(
        self, passages: Sequence[LabelledPassage], short_texts: Sequence[ShortText], tokeniser: Tokeniser, seed: int
    ) -> None:
        self._passages, self._tokeniser, self._seed = passages, tokeniser, seed
        self._short_texts = [(tokeniser.text(one.text), one) for one in short_texts]
        self._vary = Variation(passages)
        self._concepts = all_concepts()

    def round(self, number: int) -> list[Example]:
        chance = random.Random(f"{self._seed} {number}")
        chosen: list[Example] = []
        for index in self._due([_rate(one.marks) for one in self._passages], number):
            passage, marks = self._vary(self._passages[index].passage, self._passages[index].marks, chance)
            targets = targets_of(passage, marks, self._tokeniser.passage(passage), self._concepts)
            if chance.random() < _WITHOUT_LEXICON:
                rows = targets.rows.copy()
                rows[:, CONCEPT:] = 0
                targets = replace(targets, rows=rows)
            if len(targets.rows) <= WINDOW:
                chosen.append(targets)
        chosen += (self._short_texts[index] for index in self._due([one.rate for _, one in self._short_texts], number))
        chance.shuffle(chosen)
        return chosen

    def _due(self, rates: Sequence[float], number: int) -> Iterator[int]:
        """Each example recurs evenly at its own rate, from a random phase."""
        phases = random.Random(self._seed)
        for index, rate in enumerate(rates):
            phase = phases.random()
            yield from [index] * (int(phase + rate * (number + 1)) - int(phase + rate * number))


def rows_of(example: Example) -> Integers:
    return example.rows if isinstance(example, Targets) else example[0]


def _rate(marks: Marks) -> float:
    if any(one.denied and one.of_kind(PhraseKind.DATA) for one in marks.assertions):
        return _RATE_OF_DENIALS
    return 1.0 if marks.assertions else _RATE_WITHOUT_ASSERTIONS
