"""The `llm` engine's pipeline, which joins two extractors: headings go to the document reader, then passages."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from smallprint.api.sources import Source
from smallprint.extractors.document import pool
from smallprint.extractors.document.flat_text import FlatText
from smallprint.extractors.policy import read_policy
from smallprint.extractors.policy.llm import version
from smallprint.extractors.policy.llm.asking import Asker, LlmQuestion, Unanswered
from smallprint.extractors.policy.llm.engine import extract, read_with_marks, unanswered_warnings
from smallprint.extractors.policy.llm.headings import (
    Placed,
    align_headings,
    heading_chunks,
    heading_messages,
    parse_headings,
)
from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy
from smallprint.facts.document import Document


@dataclass
class Outline:
    """The headings that the model found in one text."""

    chunks: int = 0
    unanswered: list[Unanswered] = field(default_factory=list)
    given: int = 0  # headings, sound or not
    placed: list[Placed] = field(default_factory=list)
    judged: set[int] = field(default_factory=set)  # the lines of the chunks where it found any

    @property
    def warnings(self) -> list[Notice]:
        notices = list(unanswered_warnings(self.unanswered, self.chunks, "headings"))
        if dropped := self.given - len(self.placed):
            message = f"{dropped} of the language model's {self.given} headings were dropped: no such line could be one"
            notices.append(Notice(code="llm-dropped", message=message))
        return notices


def read_with_llm(files: Sequence[tuple[Source, Document]], asker: Asker) -> Policy:
    """Each file comes with the default reader's document, which has shown that it holds a policy."""
    documents, warnings = [], []
    for source, document in files:
        flat = FlatText(source.content, source.name)
        outline = Outline() if flat.states_headings else ask_outline(flat, asker)
        if outline.placed:
            document = flat.document(outline.placed, outline.judged).model_copy(update={"warnings": document.warnings})
        documents.append(document)
        warnings += outline.warnings
    pooled = pool(documents)
    policy = read_with_marks(pooled, extract([pooled], asker)[0])
    return policy.model_copy(
        update={
            "model": version(policy.model, asker.endpoint.model),
            "warnings": (*warnings, *policy.warnings),
            "default_reading": read_policy(pool([document for _, document in files])),
        }
    )


def ask_outline(flat: FlatText, asker: Asker) -> Outline:
    """A chunk in which the model finds nothing is left to the default reader, as a weak model finds little."""
    chunks = heading_chunks(flat.lines)
    outline = Outline(len(chunks))
    answers = asker.ask([LlmQuestion(heading_messages(chunk), parse_headings) for chunk in chunks])
    for chunk, answer in zip(chunks, answers, strict=True):
        if isinstance(answer, Unanswered):
            outline.unanswered.append(answer)
            continue
        outline.given += len(answer)
        if placed := list(filter(flat.could_be_heading, align_headings(chunk, answer))):
            outline.placed += placed
            outline.judged.update(range(chunk.first, chunk.first + len(chunk.lines)))
    return outline
