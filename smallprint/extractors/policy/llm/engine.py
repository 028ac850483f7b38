"""From a document to a language model's marks of its passages, and from those to a policy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from smallprint.extractors.policy.assemble import assemble_policy
from smallprint.extractors.policy.llm import NAME
from smallprint.extractors.policy.llm.asking import Asker, Unanswered
from smallprint.extractors.policy.llm.labelling import checked, questions
from smallprint.extractors.policy.llm.merging import merged
from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.model import load_model, model_version
from smallprint.extractors.policy.passages import Passage, cut_passages
from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy
from smallprint.facts.document import Document

_SILENCE = Marks(None)


@dataclass
class Extraction:
    """What the model made of one document."""

    passages: Sequence[Passage]
    marks: dict[int, Marks] = field(default_factory=dict)  # by passage
    chunks: int = 0
    unanswered: list[Unanswered] = field(default_factory=list)
    given: int = 0  # statements and topics, sound or not
    dropped: int = 0


def extract(documents: Sequence[Document], asker: Asker) -> list[Extraction]:
    extractions = [Extraction(cut_passages(document)) for document in documents]
    asked = [(extraction, *pair) for extraction in extractions for pair in questions(extraction.passages)]
    answers = asker.ask([question for _, _, question in asked])
    for (extraction, run, _), answer in zip(asked, answers, strict=True):
        extraction.chunks += 1
        if isinstance(answer, Unanswered):
            extraction.unanswered.append(answer)
            continue
        for number, index in enumerate(run, 1):
            if number in answer:
                extraction.marks[index], given, dropped = checked(answer[number], extraction.passages[index])
                extraction.given += given
                extraction.dropped += dropped
    return extractions


def read_with_marks(document: Document, extraction: Extraction, *, alone: bool = False) -> Policy:
    """With `alone`, the claims are the model's and nothing checks them. That is for scoring it, never for an audit."""
    model, marked = load_model(), []
    for index, passage in enumerate(extraction.passages):
        theirs = extraction.marks.get(index, _SILENCE)
        marked.append((passage, theirs if alone else merged(model.mark(passage), theirs)))
    policy = assemble_policy(document, marked, model, NAME, model_version())
    return policy.model_copy(update={"warnings": (*policy.warnings, *_warnings(extraction))})


def unanswered_warnings(unanswered: Sequence[Unanswered], chunks: int, what: str) -> Iterator[Notice]:
    if unanswered:
        message = (
            f"the language model gave no usable {what} for {len(unanswered)} of {chunks} chunks, "
            f"so the default engine read those ({unanswered[0].cause})"
        )
        yield Notice(code="llm-unanswered", message=message)


def _warnings(extraction: Extraction) -> Iterator[Notice]:
    yield from unanswered_warnings(extraction.unanswered, extraction.chunks, "labels")
    if extraction.dropped:
        message = (
            f"{extraction.dropped} of the language model's {extraction.given} statements were dropped: "
            "they break the guide's format, or mark words that are not in the text"
        )
        yield Notice(code="llm-dropped", message=message)
    if extraction.dropped == extraction.given and len(extraction.unanswered) < extraction.chunks:
        message = "the language model found nothing that could be used, so every claim is the default engine's"
        yield Notice(code="llm-found-nothing", message=message)
