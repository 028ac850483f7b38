"""Tells the developer by its name. To the reader of one passage, "Acme collects..." could be any company."""

import re
from collections.abc import Iterator
from dataclasses import replace

from smallprint.extractors.policy.drafts import Draft, Wording
from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.marks import Verb
from smallprint.extractors.policy.passages import Marked
from smallprint.facts.claim import Topic
from smallprint.facts.document import Document, SectionPractice
from smallprint.ontology.sdks import load_catalogue

_OPENING = 2  # statements
_LEGAL_FORM = re.compile(r"[\w.]+(?: [A-Z]\w+){0,2},? (?:Inc|LLC|Ltd|Limited|Corporation|GmbH)\b")


class Developer:
    """Its name stands in the title, the opening or the naming of the controller, where no third party is spoken of."""

    def __init__(self, document: Document, marked: Marked) -> None:
        catalogue = load_catalogue()
        texts = [section.heading for section in document.sections[:2] if section.level <= 1]
        names = [name for text in texts for name in _speakers(text) if name in catalogue.companies]
        for passage, marks in marked:
            controller = {index for index, topic in marks.topics if topic == Topic.CONTROLLER}
            opening = {index for index, one in enumerate(passage.sentences) if one.statement < _OPENING}
            naming = (controller | opening) - {one.sentence for one in marks.assertions}
            texts += (passage.sentences[index].text for index in naming)
            of_others = any(one.verb.is_third_party for one in marks.assertions)
            if not of_others and marks.practice is not SectionPractice.THIRD_PARTY:
                names += (name for index in controller for name in _speakers(passage.sentences[index].text))
        self._words = {word for text in texts for word in _words(text)}
        self._companies = {catalogue.company_of(name) for name in names if name not in catalogue.families} - {None}

    def makes(self, product: str) -> bool:
        """A company's own policy names it throughout, and is no sign that the app embeds its SDK."""
        return load_catalogue().company_of(product) in self._companies

    def as_itself(self, draft: Draft) -> Draft:
        others = tuple(one for one in draft.recipients if not self._is(one))
        if others or not draft.recipients:
            return replace(draft, recipients=others)
        if draft.denied and draft.verb is not Verb.TAKE:  # "Acme does not sell X" is no denial of collecting it
            return draft
        return replace(draft, recipients=(), verb=Verb.COLLECT)

    def _is(self, recipient: Wording) -> bool:
        is_known = load_catalogue().recipient(recipient.concept or "") is not None
        return recipient.is_named and not is_known and self._words.issuperset(_words(recipient.text))


def _speakers(text: str) -> Iterator[str]:
    """The names that open a text or have a legal form. "On Google Play" and "for Pinterest" name no developer."""
    for name in names_in(text):
        opens = name.start == 0 and not text[name.end :].lower().startswith(" play")
        if not name.needs_context and (opens or _LEGAL_FORM.match(text, name.start)):
            yield name.concept


def _words(text: str) -> list[str]:
    return "".join(letter if letter.isalnum() else " " for letter in text).split()
