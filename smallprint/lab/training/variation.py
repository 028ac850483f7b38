"""Varies a labelled passage from round to round, so that the network learns the sentence and not its nouns."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from smallprint.extractors.policy.lexicon import load_lexicon
from smallprint.extractors.policy.marks import Marks, Phrase, PhraseKind
from smallprint.extractors.policy.passages import Passage
from smallprint.lab.corpora.passages import LabelledPassage
from smallprint.ontology import Kind, load_ontology

_SWAPPED_PASSAGES = 0.35
_SWAPPED_PHRASES = 0.5
_WITHOUT_HEADING = 0.15
_LISTED_PHRASES = 8  # of each concept's, beside those that labels give


class Variation:
    """Swaps specific data for other data. Rare types come up far more often than they do in policies."""

    def __init__(self, labelled: Iterable[LabelledPassage]) -> None:
        wordings: dict[str, set[str]] = defaultdict(set)
        for concept in load_ontology().of_kind(Kind.DATA):
            if concept.play:
                listed = sorted(concept.phrases)
                wordings[concept.id] |= {*random.Random(concept.id).sample(listed, min(len(listed), _LISTED_PHRASES))}
        for _, passage, marks in labelled:
            for phrase in (one for assertion in marks.assertions for one in assertion.phrases):
                words = passage.words(phrase)
                # One word that the lexicon lacks, or takes otherwise, had its meaning from its sentence.
                listed_as = load_lexicon().lookup(words)
                if phrase.concept in wordings and (listed_as == phrase.concept or (not listed_as and " " in words)):
                    wordings[phrase.concept].add(words)
        self._wordings = {concept: sorted(found) for concept, found in wordings.items() if found}
        self._weights = [len(found) ** 0.4 for found in self._wordings.values()]

    def __call__(self, passage: Passage, marks: Marks, chance: random.Random) -> tuple[Passage, Marks]:
        if chance.random() < _WITHOUT_HEADING and not passage.lead_ins and len(passage.text) > 80:
            passage = replace(passage, heading="")
        if chance.random() >= _SWAPPED_PASSAGES:
            return passage, marks
        terms = {term for term, _ in marks.examples}
        sentences, moved, shifts = list(passage.sentences), {}, [0] * len(passage.sentences)
        for phrase in sorted({one for assertion in marks.assertions for one in assertion.phrases}):
            words, concept = passage.words(phrase), phrase.concept
            is_specific = phrase.kind is PhraseKind.DATA and concept in self._wordings and phrase not in terms
            if is_specific and chance.random() < _SWAPPED_PHRASES:
                concept = chance.choices(list(self._wordings), self._weights)[0]
                other = chance.choice(self._wordings[concept])
                words = other[0].upper() + other[1:] if phrase.start == 0 and words[0].isupper() else other
            text, shift = sentences[phrase.sentence].text, shifts[phrase.sentence]
            start, end = phrase.start + shift, phrase.end + shift
            sentences[phrase.sentence] = sentences[phrase.sentence]._replace(text=text[:start] + words + text[end:])
            shifts[phrase.sentence] += len(words) - (end - start)
            moved[phrase] = phrase._replace(start=start, end=start + len(words), concept=concept)
        return replace(passage, sentences=tuple(sentences)), _with_phrases(marks, moved)


def _with_phrases(marks: Marks, moved: Mapping[Phrase, Phrase]) -> Marks:
    assertions = tuple(replace(one, phrases=tuple(map(moved.__getitem__, one.phrases))) for one in marks.assertions)
    examples = tuple((moved[term], moved[one]) for term, one in marks.examples if term in moved and one in moved)
    return replace(marks, assertions=assertions, examples=examples)
