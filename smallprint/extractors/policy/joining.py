"""Completes each passage's drafts from the others: a list's lead-in, the data that "it" means, and the heading."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from smallprint.extractors.policy.developer import Developer
from smallprint.extractors.policy.drafts import ANY_DATA, TERM_KINDS, Draft, Wording, drafts_of, placed
from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.marks import REFERENCE, Marks, PhraseKind, Trait, Verb
from smallprint.extractors.policy.passages import Marked, Passage
from smallprint.facts.claim import SURE, Party
from smallprint.facts.document import Document, Section
from smallprint.ontology import load_ontology

_CHRISTENING = re.compile(r"[\"”»]\)")
_MENU_WORDS, _MENU_ITEMS, _IN_A_MENU = 2, 5, 0.5
_REFERENCE_REACH = 3  # statements
_REFERRED = 0.9  # a reference is now and then to only a part of the sentence before
_MOST_ANTECEDENTS = 60
_SHORT_HEADING = 6  # words; a longer one is not the name of one company, purpose or type of data
_INHERITED = frozenset({Trait.WEB, Trait.OFFLINE, Trait.OTHER, Trait.KIDS, Trait.STAFF, Trait.REGION, Trait.MAY})


class Joined:
    """A document's drafts, in its order, and each term's examples."""

    def __init__(self, document: Document, marked: Marked, developer: Developer) -> None:
        self._document = document
        self._developer = developer
        self._by_statement: dict[int, list[Draft]] = defaultdict(list)
        self._lists: dict[int, list[int]] = {}  # for an item, the statements of its list so far
        self._superseded: set[Draft] = set()
        self.examples: dict[Wording, list[Wording]] = defaultdict(list)
        items: dict[int, list[int]] = defaultdict(list)
        for passage, marks in marked:
            for term, example in marks.examples:
                self.examples[placed(passage, term)].append(placed(passage, example))
            self._add_christened(passage, marks)
            self._add(passage, marks)
            if passage.lead_ins:
                own = dict.fromkeys(sentence.statement for sentence in passage.sentences)
                items[passage.lead_ins[0]] += own
                self._lists.update(dict.fromkeys(own, items[passage.lead_ins[0]]))
        for statements in items.values():
            self._doubt_if_a_menu(statements)
        every = (draft for drafts in self._by_statement.values() for draft in drafts if draft not in self._superseded)
        self.drafts = sorted(dict.fromkeys(every), key=lambda draft: draft.statement)

    def _doubt_if_a_menu(self, items: Sequence[int]) -> None:
        """Saved text may run from a list on into the page's links, of which a few happen to name data."""
        short = [one for one in items if len(self._document.sentence(one).split()) <= _MENU_WORDS]
        sure = [one for one in short if any(draft.confidence >= SURE for draft in self._by_statement.get(one, ()))]
        if len(short) >= _MENU_ITEMS and len(sure) < len(short) / 2:
            for one in sure:
                self._by_statement[one] = [replace(draft, confidence=_IN_A_MENU) for draft in self._by_statement[one]]

    def _add_christened(self, passage: Passage, marks: Marks) -> None:
        """In `your name and age ("Member Data")`, the punctuation alone defines the term."""
        data = sorted({phrase for one in marks.assertions for phrase in one.of_kind(PhraseKind.DATA)})
        for term in data:
            if (
                _CHRISTENING.match(passage.sentences[term.sentence].text, term.end)
                and placed(passage, term) not in self.examples
            ):
                earlier = (one for one in data if one.sentence == term.sentence and one.end <= term.start)
                self.examples[placed(passage, term)] += (placed(passage, one) for one in earlier)

    def _add(self, passage: Passage, marks: Marks) -> None:
        leads = next((self._by_statement[one] for one in passage.lead_ins if self._by_statement.get(one)), [])
        within = {placed(passage, example) for _, example in marks.examples}
        for own in map(self._developer.as_itself, drafts_of(passage, marks)):
            is_item = own.statement == passage.sentences[0].statement or any(one.column for one in passage.sentences)
            if is_item:
                self._file_under(leads, own, within)
            for draft in self._resolved(own, leads):
                for whole in self._under_lead(draft, leads) if is_item else [draft]:
                    self._by_statement[whole.statement].append(self._under_heading(whole))

    def _file_under(self, leads: Sequence[Draft], item: Draft, within: set[Wording]) -> None:
        """A list's items are examples of the last term that its lead-in words."""
        terms = [lead.data for lead in leads if lead.data and lead.data.statement == lead.statement]
        if item.data and item.data.concept != REFERENCE and item.data not in within and terms:
            term = max(terms, key=lambda one: one.span or (0, 0))
            if not (term.concept in load_ontology() and load_ontology()[term.concept or ""].play):
                self.examples[term].append(item.data)
        kinds = [one for lead in leads for one in lead.recipients if not one.is_named]
        if kinds and not item.data:
            self.examples[kinds[-1]] += (one for one in item.recipients if one not in within)

    def _resolved(self, draft: Draft, leads: Sequence[Draft]) -> list[Draft]:
        if draft.data is None or draft.data.concept != REFERENCE:
            return [draft]
        earlier = self._antecedents(draft, is_item=bool(leads)) or [lead for lead in leads if lead.data]
        # "We do not collect X. We use this to..." does not affirm X.
        earlier = [one for one in earlier if not one.denied] or [one for one in earlier if draft.denied]
        meant = list(dict.fromkeys(one.data for one in earlier if one.data))[:_MOST_ANTECEDENTS]
        meant = meant or self._in_heading(draft, PhraseKind.DATA) or [draft.data._replace(concept=ANY_DATA)]
        return [
            replace(
                draft,
                data=data,
                # To deny "this information" is to deny only what was just told of.
                traits=draft.traits | {Trait.PART} if draft.denied and data.is_umbrella else draft.traits,
                context=_with(draft, data.statement),
                confidence=round(draft.confidence * _REFERRED, 2),
            )
            for data in meant
        ]

    def _antecedents(self, draft: Draft, *, is_item: bool) -> list[Draft]:
        statements = self._document.statements
        for earlier in range(draft.statement, max(draft.statement - _REFERENCE_REACH, 0) - 1, -1):
            if statements[earlier].section != statements[draft.statement].section:
                break
            if any(one.data for one in self._by_statement.get(earlier, ())):
                is_apart = statements[earlier].block != statements[draft.statement].block
                if is_apart and is_item and earlier in self._lists:  # one item does not speak of another
                    break
                meant = self._lists.get(earlier, [earlier])[-_MOST_ANTECEDENTS:] if is_apart else [earlier]
                return [one for statement in meant for one in self._by_statement.get(statement, ()) if one.data]
        return []

    def _under_lead(self, item: Draft, leads: Sequence[Draft]) -> Iterator[Draft]:
        """An item takes from its lead-in whatever it lacks."""
        alike = [lead for lead in leads if lead.denied == item.denied and lead.verb is not Verb.DEFINE]
        own_side = [lead for lead in alike if lead.party is item.party]
        sources = own_side or ([] if item.data or item.recipients else alike)
        if not sources or item.verb is Verb.DEFINE:
            yield item
            return
        for lead in sources[-1:] if item.data else sources:
            completes = (item.recipients and not lead.recipients) or (item.denied and item.purposes and not item.data)
            if completes:  # "we share it with:" is no sharing with everyone
                self._superseded.add(lead)
            yield replace(
                item,
                verb=item.verb if item.data else lead.verb,
                traits=item.traits | (lead.traits & _INHERITED if item.data else lead.traits),
                data=item.data or lead.data,
                recipients=item.recipients or lead.recipients,
                purposes=item.purposes or lead.purposes,
                conditions=(*item.conditions, *lead.conditions),
                context=_with(item, lead.statement, *lead.context),
                confidence=item.confidence if item.data else min(item.confidence, lead.confidence),
            )

    def _under_heading(self, draft: Draft) -> Draft:
        """A section that is named for an SDK speaks of that SDK, and one named for a purpose gives that purpose."""
        if draft.party is Party.THIRD and not draft.recipients and not draft.denied:
            named = [one for one in self._in_heading(draft, PhraseKind.RECIPIENT) if one.is_named]
            draft = replace(draft, recipients=tuple(named))
        if draft.data and not draft.purposes and not draft.denied:
            draft = replace(draft, purposes=tuple(self._in_heading(draft, PhraseKind.PURPOSE)))
        return draft

    def _in_heading(self, draft: Draft, kind: PhraseKind) -> list[Wording]:
        section = self._document.sections[self._document.statements[draft.statement].section]
        return [
            Wording(
                kind, section.heading[start:end], concept, draft.statement, _span(self._document, section, start, end)
            )
            for start, end, its_kind, concept, needs_context in names_in(section.heading)
            if its_kind is TERM_KINDS[kind] and len(section.heading.split()) <= _SHORT_HEADING and not needs_context
        ]


def _span(document: Document, section: Section, start: int, end: int) -> tuple[int, int] | None:
    at = document.text.find(section.heading, section.start, section.end)
    return (at + start, at + end) if at >= 0 else None


def _with(draft: Draft, *statements: int) -> tuple[int, ...]:
    return tuple(sorted({*draft.context, *statements} - {draft.statement}))
