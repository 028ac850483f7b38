"""Each section's practice and intent, and each statement's practice and estimate of agreement."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from smallprint.extractors.policy.drafts import Draft
from smallprint.extractors.policy.marks import Verb
from smallprint.extractors.policy.model.evidence import Titled
from smallprint.extractors.policy.model.heading_text import heading_text
from smallprint.extractors.policy.model.trained import HEADING_HEADS, Model
from smallprint.extractors.policy.passages import Marked
from smallprint.facts.claim import Party
from smallprint.facts.document import Document, Section, SectionIntent, SectionPractice, Statement

_HEADING_FLOOR = 0.35
_OPENING_STATEMENTS = 6


def labelled(document: Document, marked: Marked, drafts: Sequence[Draft], model: Model) -> Document:
    statements = tuple(_statements(document, marked))
    own: dict[int, list[Statement]] = defaultdict(list)
    for statement in statements:
        own[statement.section].append(statement)
    stated = defaultdict(list)
    for draft in (draft for draft in drafts if draft.verb is not Verb.DEFINE):
        stated[statements[draft.statement].section].append(draft)
    by_heading = _by_headings(document, own, model)
    sections = []
    for section in document.sections:
        labels = by_heading.get(section.id)
        is_title = labels and labels[0] is SectionPractice.INTRODUCTION and section.level <= 1
        if labels is None or (is_title and _names_data(stated[section.id])):
            labels = _by_text(own[section.id], stated[section.id])
        sections.append(section.model_copy(update={"practice": labels[0], "intent": labels[1]}))
    return document.model_copy(update={"sections": tuple(sections), "statements": statements})


def _statements(document: Document, marked: Marked) -> Iterator[Statement]:
    """The agreement on a sentence is the reader's confidence in the surest thing that it may state."""
    practices: dict[int, SectionPractice | None] = {}
    agreements = [0.0] * len(document.statements)
    for passage, marks in marked:
        practices |= {sentence.statement: marks.practice for sentence in passage.sentences}
        chances = [(phrase.sentence, one.confidence) for one in marks.assertions for phrase in one.phrases]
        for sentence, chance in (*chances, *((phrase.sentence, phrase.confidence) for phrase in marks.doubtful)):
            statement = passage.sentences[sentence].statement
            agreements[statement] = max(agreements[statement], chance)
    for one in document.statements:
        yield one.model_copy(update={"practice": practices.get(one.id), "agreement": agreements[one.id]})


def _by_headings(
    document: Document, own: dict[int, list[Statement]], model: Model
) -> dict[int, tuple[SectionPractice, SectionIntent]]:
    headed = [section for section in document.sections if section.heading]
    places = {section.id: place for place, section in enumerate(headed)}
    title = _title_of(headed)
    titled = [
        Titled(
            heading_text(section.heading),
            None if section.parent in (None, title) else places.get(section.parent or 0),
            " ".join(document.sentence(statement.id) for statement in own[section.id][:_OPENING_STATEMENTS]),
        )
        for section in headed
    ]
    practices, intents = (model.headings(head, titled) for head in HEADING_HEADS)
    return {
        section.id: (SectionPractice(practice), SectionIntent(intent))
        for section, (practice, chance), (intent, _) in zip(headed, practices, intents, strict=True)
        if chance >= _HEADING_FLOOR or not own[section.id]
    }


def _title_of(sections: Sequence[Section]) -> int | None:
    """A heading that stands over all the others is the title, and no main heading."""
    outermost = [section.id for section in sections if section.level == 1]
    return outermost[0] if len(outermost) == 1 else None


def _names_data(drafts: Sequence[Draft]) -> bool:
    return any(draft.data and not draft.data.is_umbrella for draft in drafts)


def _by_text(statements: Sequence[Statement], drafts: Sequence[Draft]) -> tuple[SectionPractice, SectionIntent]:
    if _names_data(drafts):
        parties = Counter(draft.party for draft in drafts)
        is_third = parties[Party.THIRD] > parties[Party.FIRST]
        return SectionPractice.THIRD_PARTY if is_third else SectionPractice.FIRST_PARTY, SectionIntent.WHAT
    practices = Counter(statement.practice for statement in statements if statement.practice)
    practice = max(practices, key=practices.__getitem__, default=SectionPractice.INTRODUCTION)
    return practice, SectionIntent.HOW_USED if any(draft.purposes for draft in drafts) else SectionIntent.OTHER
