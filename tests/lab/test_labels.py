import re
from collections import Counter

import pytest

from smallprint.lab.corpora import Split
from smallprint.lab.corpora.phrases import read
from smallprint.ontology import Kind, load_ontology, privstruct

SETS = pytest.mark.parametrize(
    ("kind", "classes", "no_concept"),
    [
        (Kind.DATA, privstruct.ITEMS, "negative"),
        (Kind.PURPOSE, privstruct.PURPOSES, "other"),
    ],
    ids=["items", "purposes"],
)


@SETS
@pytest.mark.parametrize("split", [Split.TRAIN, Split.TEST])
def test_every_class_is_there_and_agrees_with_its_concept(kind, classes, no_concept, split):
    phrases = read(kind, split)
    counts = Counter(phrase.privstruct for phrase in phrases)
    assert set(counts) == set(classes)
    assert min(counts.values()) >= 5
    class_of = {concept.id: concept.privstruct for concept in load_ontology().of_kind(kind)} | {None: no_concept}
    assert [phrase for phrase in phrases if phrase.privstruct != class_of[phrase.concept]] == []


@pytest.mark.parametrize("kind", [Kind.DATA, Kind.PURPOSE])
def test_no_phrase_occurs_twice_within_or_across_the_parts(kind):
    phrases = [phrase for split in Split for phrase in read(kind, split)]
    counts = Counter(tuple(re.findall(r"\w+", phrase.text.lower().replace("-", ""))) for phrase in phrases)
    assert [words for words, count in counts.items() if count > 1] == []
