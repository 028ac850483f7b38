"""OPP-115's policies as the product reads them, with each statement's count of annotators."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from smallprint.extractors.document.reader import read_structure
from smallprint.facts.document import Document
from smallprint.lab.corpora import Corpus, opp115_annotators
from smallprint.lab.corpora.held_out import letters
from smallprint.lab.corpora.opp115_annotators import Category

_PRACTICES = frozenset({Category.FIRST_PARTY, Category.THIRD_PARTY})


def read_page(root: Path, policy: opp115_annotators.AnnotatedPolicy) -> Document:
    """The page goes through the document reader, so that lists and headings are as the reader will meet them."""
    page = Corpus.OPP115.path(root, "sanitized_policies", f"{policy.name}.html")
    return read_structure(b"<html><body>" + page.read_bytes().replace(b"|||", b" "), page.name)


def count_readers(document: Document, sentences: Sequence[opp115_annotators.AnnotatedSentence]) -> dict[int, int]:
    """By statement, how many of the three took it as a collection or sharing statement.

    The two cut sentences differently, so they are matched by their letters. A statement not found is left out.
    """
    texts = [letters(sentence.text) for sentence in sentences]
    whole, ends = "".join(texts), list(accumulate(map(len, texts)))
    counts, place = {}, 0
    for statement in document.statements:
        wanted = letters(document.sentence(statement.id))
        if not wanted or (start := whole.find(wanted, place)) < 0:
            continue
        place = start + len(wanted)
        touched = sentences[bisect_right(ends, start) : bisect_left(ends, place) + 1]
        counts[statement.id] = len({who for one in touched for who, saw in one.labels.items() if saw & _PRACTICES})
    return counts
