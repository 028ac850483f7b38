"""Links data that has no purpose of its own to the purposes that stand alone elsewhere (PrivSTRUCT, section 3.3)."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from smallprint.extractors.policy.drafts import Draft, Wording
from smallprint.extractors.policy.joining import Joined
from smallprint.extractors.policy.marks import Trait
from smallprint.facts.claim import Channel, Party, Scope
from smallprint.facts.document import Document, Section, SectionIntent

_GIVES_PURPOSES = (SectionIntent.WHY, SectionIntent.HOW_USED)
_ANY_PURPOSE = "any_purpose"


class Linker:
    """`document` has its sections labelled."""

    def __init__(self, document: Document, joined: Joined) -> None:
        self._document = document
        self._part_starts = [part.start for part in document.parts]
        self._explained = {
            (draft.party, draft.data)
            for draft in joined.drafts
            if not draft.denied and any(purpose.concept != _ANY_PURPOSE for purpose in draft.purposes)
        }
        alone = [
            (draft.party, purpose)
            for draft in joined.drafts
            if _is_about_any_data(draft, joined)
            for purpose in draft.purposes
            if purpose.concept != _ANY_PURPOSE
        ]
        # By pooled file and side, then by concept. Those under a Why or How-used heading come first, the surest first.
        self._isolated: dict[tuple[int, Party], dict[str | None, Wording]] = defaultdict(dict)
        for side, purpose in sorted(alone, key=lambda pair: (not self._is_declared(pair[1]), -pair[1].confidence)):
            self._isolated[self._part(purpose.statement), side].setdefault(purpose.concept, purpose)

    def purposes(self, draft: Draft) -> Iterator[tuple[Wording, Scope]]:
        yield from ((purpose, Scope.LOCAL) for purpose in draft.purposes)
        if draft.denied or draft.stays_on_device or (draft.party, draft.data) in self._explained:
            return
        listed_as_what = self._section(draft.statement).intent is SectionIntent.WHAT
        for purpose in self._isolated[self._part(draft.statement), draft.party].values():
            yield purpose, Scope.GLOBAL if listed_as_what and self._is_declared(purpose) else Scope.FLOATING

    def general(self) -> Iterator[tuple[Wording, Scope]]:
        for purpose in (purpose for purposes in self._isolated.values() for purpose in purposes.values()):
            yield purpose, Scope.GLOBAL if self._is_declared(purpose) else Scope.FLOATING

    def _section(self, statement: int) -> Section:
        return self._document.sections[self._document.statements[statement].section]

    def _part(self, statement: int) -> int:
        return bisect_right(self._part_starts, self._document.statements[statement].start)

    def _is_declared(self, purpose: Wording) -> bool:
        return self._section(purpose.statement).intent in _GIVES_PURPOSES


def _is_about_any_data(draft: Draft, joined: Joined) -> bool:
    """As "we use your information to..." is, and a statement that names no data."""
    if draft.data and (not draft.data.is_umbrella or joined.examples.get(draft.data)):
        return False
    is_special = draft.traits & {Trait.KIDS, Trait.STAFF} or draft.channel is not Channel.APP or draft.stays_on_device
    return not (draft.denied or is_special or any(recipient.is_named for recipient in draft.recipients))
