"""The test sentences of PI-Extract (Bui et al. 2021) and PolicyIE (Ahmad et al. 2021), with their tagged spans."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from smallprint.lab.corpora.folder import Corpus
from smallprint.lab.scores import Marked

Layer = Iterator[tuple[list[str], list[str]]]  # each sentence's tokens, and their BIO tags


class TaggedSentence(NamedTuple):
    text: str
    spans: tuple[Marked, ...]


def piextract(root: Path) -> list[TaggedSentence]:
    """Data collected, shared, not collected and not shared. The corpus's `validation` is its published test set."""
    folders = ("CollectUse_true", "CollectUse_false", "Share_true", "Share_false")
    return _joined(*(_conll(Corpus.PIEXTRACT.path(root, "dataset", one, "validation.conll03")) for one in folders))


def policyie(root: Path) -> list[TaggedSentence]:
    """Participants, and clauses."""
    names = ("type_I_slot_filling_test.json", "type_II_slot_filling_test.json")
    return _joined(*(_json_lines(Corpus.POLICYIE.path(root, name)) for name in names))


def _conll(path: Path) -> Layer:
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        if rows := [line.split(" ") for line in block.split("\n") if line and not line.startswith("-DOCSTART-")]:
            yield [row[0] for row in rows], [row[-1] for row in rows]


def _json_lines(path: Path) -> Layer:
    for row in map(json.loads, path.read_bytes().splitlines()):
        yield row["tokens"], row["labels"]


def _joined(*layers: Layer) -> list[TaggedSentence]:
    """Each layer has a file of its own, with the same sentences."""
    return [
        TaggedSentence(" ".join(copies[0][0]), tuple(span for copy in copies for span in marked_spans(*copy)))
        for copies in zip(*layers, strict=True)
    ]


def marked_spans(tokens: Sequence[str], tags: Sequence[str]) -> tuple[Marked, ...]:
    """BIO tags as spans of the tokens joined by spaces. A stray I opens a span, as in the CoNLL scorer."""
    spans: list[Marked] = []
    start = 0
    for token, tag in zip(tokens, tags, strict=True):
        end, label = start + len(token), tag[2:]
        if tag.startswith("I-") and spans and (spans[-1].end, spans[-1].label) == (start - 1, label):
            spans[-1] = spans[-1]._replace(end=end)
        elif tag != "O":
            spans.append(Marked(start, end, label))
        start = end + 1
    return tuple(spans)
