"""What every test is given: the corpora and the model."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from smallprint.extractors.policy import Engine
from smallprint.extractors.policy.model.trained import Model
from smallprint.facts.base import Frozen
from smallprint.facts.document import Block, BlockKind, Document, Section, Statement
from smallprint.lab.corpora import Split
from smallprint.lab.corpora.held_out import HeldOut, held_out_texts
from smallprint.lab.corpora.sentences import sentence_offsets
from smallprint.lab.scores import Result

BASELINE = "tf-idf + svm"
BASELINE_SPLITS = (Split.TRAIN, Split.VALIDATION)  # what it learns from


class Figure(Frozen):
    """A measure that is no F1."""

    test: str
    name: str
    value: float


Outcomes = Iterator[Result | Figure]


@dataclass
class Bench:
    root: Path
    model: Model

    @cached_property
    def held_out(self) -> HeldOut:
        return HeldOut(held_out_texts(self.root))


def figures(test: str, values: Mapping[str, float]) -> Outcomes:
    return (Figure(test=test, name=name, value=value) for name, value in values.items())


def system_name(engine: Engine) -> str:
    return f"{engine} engine"


def document_of(parts: Iterable[tuple[str, int, str]]) -> Document:
    """A document whose structure a corpus gives: each part's heading, level (1 or 2) and text.

    A part with no heading stands in the root section.
    """
    text = ""
    sections = [Section(id=0, heading="", level=0, parent=None, start=0, end=0)]
    blocks: list[Block] = []
    statements: list[Statement] = []
    main = 0
    for heading, level, body in parts:
        section = len(sections) if heading else 0
        if heading:
            parent, main = (0, section) if level == 1 else (main, main)
            depth, end = sections[parent].level + 1, len(text) + len(heading)
            sections.append(Section(id=section, heading=heading, level=depth, parent=parent, start=len(text), end=end))
            text += heading + "\n"
        at = len(text)
        for start, end in sentence_offsets(body):
            statement = Statement(
                id=len(statements), block=len(blocks), section=section, start=at + start, end=at + end
            )
            statements.append(statement)
        blocks.append(Block(id=len(blocks), kind=BlockKind.PARAGRAPH, section=section, start=at, end=at + len(body)))
        text += body + "\n"
    return Document(text=text, parts=(), sections=tuple(sections), blocks=tuple(blocks), statements=tuple(statements))
