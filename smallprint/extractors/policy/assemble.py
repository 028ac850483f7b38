"""From the marks of a document's passages to its policy."""

from collections.abc import Iterator

from smallprint.extractors.policy.claims import ClaimWriter
from smallprint.extractors.policy.developer import Developer
from smallprint.extractors.policy.glossary import Glossary
from smallprint.extractors.policy.joining import Joined
from smallprint.extractors.policy.marks import Marks
from smallprint.extractors.policy.mentions import find_mentions, find_remarks
from smallprint.extractors.policy.model.trained import Model
from smallprint.extractors.policy.passages import Marked, Passage, Sentence
from smallprint.extractors.policy.purposes import Linker
from smallprint.extractors.policy.sections import labelled
from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy, Topic
from smallprint.facts.document import Document

_LONGEST_TITLE = 200  # characters


def assemble_policy(document: Document, marked: Marked, model: Model, engine: str, version: str) -> Policy:
    developer = Developer(document, marked)
    joined = Joined(document, marked, developer)
    document = labelled(document, marked, joined.drafts, model)
    glossary = Glossary(joined)
    writer = ClaimWriter(document, glossary, Linker(document, joined))
    claims, general_purposes = writer.write(joined.drafts), writer.general_purposes()
    message = f"{len(writer.overfull)} of the policy's sentences say too much to be read to the end"
    return Policy(
        engine=engine,
        model=version,
        document=document,
        terms=glossary.terms,
        subsumptions=glossary.subsumptions,
        claims=claims,
        general_purposes=general_purposes,
        mentions=find_mentions(document, marked, developer),
        remarks=find_remarks(document, [*_title(document, model), *marked]),
        warnings=(Notice(code="overlong-sentence", message=message),) if writer.overfull else (),
    )


def _title(document: Document, model: Model) -> Iterator[tuple[Passage, Marks]]:
    """The title may be all that says that the policy is an app's. It counts as the first statement."""
    title = next((section.heading for section in document.sections if section.heading), "")
    if title and document.statements:
        passage = Passage((Sentence(title[:_LONGEST_TITLE], 0, 0),))
        yield (
            passage,
            Marks(None, topics=tuple(one for one in model.mark(passage).topics if one[1] == Topic.COVERS_APP)),
        )
