"""Cuts a document into what the reader takes at a time: a paragraph, a list item or a table row, with its context."""

import hashlib
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from smallprint.extractors.policy.marks import Marks, Phrase
from smallprint.facts.document import Block, Document, Statement

LONGEST_PASSAGE = 700  # characters; a longer paragraph is cut between sentences
LONGEST_SENTENCE = 900
_SHORT_PASSAGE = 160  # too short to be read without the sentence before it
_LONGEST_LEAD = 240
_LONGEST_TITLE = 80  # of a heading or a column
_HEADINGS = 2


class Sentence(NamedTuple):
    """A statement, or a stretch of an overlong one."""

    text: str
    statement: int
    start: int  # in the document's text
    column: str = ""  # the title above, on the first sentence of a table's cell


@dataclass(frozen=True, slots=True)
class Passage:
    sentences: tuple[Sentence, ...]
    heading: str = ""  # the nearest headings, outermost first
    lead: str = ""  # the lead-in of its list or table, or else the sentence before
    lead_ins: tuple[int, ...] = ()  # the statements that introduce its list, nearest first

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    def words(self, phrase: Phrase) -> str:
        return self.sentences[phrase.sentence].text[phrase.start : phrase.end]

    @property
    def key(self) -> str:
        """Names the passage within its policy, in labels that must not hold its text."""
        parts = (f"{sentence.column}\t{sentence.text}" for sentence in self.sentences)
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:10]


Marked = Sequence[tuple[Passage, Marks]]


def cut_passages(document: Document) -> list[Passage]:
    last_statements = {statement.block: statement.id for statement in document.statements}
    passages = []
    for _, unit in groupby(document.statements, key=lambda statement: _unit(document.blocks[statement.block])):
        statements = list(unit)
        block = document.blocks[statements[0].block]
        heading = " > ".join(title[:_LONGEST_TITLE] for title in document.heading_path(block.section)[-_HEADINGS:])
        lead_ins = tuple(last_statements[one] for one in _lead_in_blocks(document, block) if one in last_statements)
        before = ""
        for sentences in _bundles(list(_sentences(document, statements))):
            lead = before or _lead(document, sentences, lead_ins)
            passages.append(Passage(sentences, heading, _shortened(lead), lead_ins))
            # A row's first cell says what the rest are about, as a sentence's opening does.
            before = document.sentence(statements[0].id if block.cell else sentences[-1].statement)
    return passages


def _unit(block: Block) -> Hashable:
    return (block.cell.table, block.cell.row) if block.cell else block.id


def _lead_in_blocks(document: Document, block: Block) -> Iterator[int]:
    while block.lead_in is not None:
        yield block.lead_in
        block = document.blocks[block.lead_in]


def _sentences(document: Document, statements: Sequence[Statement]) -> Iterator[Sentence]:
    previous = None
    for statement in statements:
        cell = document.blocks[statement.block].cell
        column = cell.column_header[:_LONGEST_TITLE] if cell and cell != previous else ""
        previous, start = cell, statement.start
        while start < statement.end:
            end = _stretch_end(document.text, start, statement.end)
            yield Sentence(document.text[start:end], statement.id, start, column)
            column, start = "", end


def _stretch_end(text: str, start: int, end: int) -> int:
    if end - start <= LONGEST_SENTENCE:
        return end
    earliest, latest = start + LONGEST_PASSAGE // 2, start + LONGEST_PASSAGE
    breaks = (text.rfind(mark, earliest, latest) for mark in ("; ", ", ", " "))
    return next((found + 1 for found in breaks if found >= 0), latest)


def _bundles(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, ...]]:
    first = length = 0
    for index, sentence in enumerate(sentences):
        length += len(sentence.text) + len(sentence.column)
        if length > LONGEST_PASSAGE and index > first:
            yield tuple(sentences[first:index])
            first, length = index, len(sentence.text) + len(sentence.column)
    if sentences:
        yield tuple(sentences[first:])


def _lead(document: Document, sentences: Sequence[Sentence], lead_ins: Sequence[int]) -> str:
    if lead_ins:
        return " ".join(map(document.sentence, reversed(lead_ins[:2])))
    first = document.statements[sentences[0].statement]
    follows = first.id > 0 and document.statements[first.id - 1].section == first.section
    is_short = sum(len(sentence.text) for sentence in sentences) < _SHORT_PASSAGE
    return document.sentence(first.id - 1) if follows and is_short and not document.blocks[first.block].cell else ""


def _shortened(lead: str) -> str:
    """A long lead-in has its verb at one end or the other."""
    half = _LONGEST_LEAD // 2
    return lead if len(lead) <= _LONGEST_LEAD else f"{lead[:half]} … {lead[-half:]}"
