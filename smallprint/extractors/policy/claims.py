"""Freezes drafts into claims: one for each recipient and data phrase that a statement words."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from smallprint.extractors.policy.drafts import ANY_DATA, THIRD_PARTY, Draft, Wording
from smallprint.extractors.policy.glossary import Glossary, Meaning
from smallprint.extractors.policy.marks import PhraseKind, Trait, Verb
from smallprint.extractors.policy.notation import CONDITIONS
from smallprint.extractors.policy.purposes import Linker
from smallprint.facts.claim import (
    ROLES,
    Action,
    Channel,
    Claim,
    ClaimData,
    ClaimEntity,
    ClaimPurpose,
    Condition,
    ConditionKind,
    Party,
    Place,
    Role,
    Scope,
    Subject,
)
from smallprint.facts.document import Document
from smallprint.ontology import load_ontology

MOST_CLAIMS_A_STATEMENT = 400

_DEVELOPER = Wording(PhraseKind.RECIPIENT, "we", "first_party", 0, role="first_party")
_UNWORDED = Wording(PhraseKind.RECIPIENT, "third parties", THIRD_PARTY, 0, role=THIRD_PARTY)
_PURCHASES = "PSL_PURCHASE_HISTORY"
_LONGEST_CONDITION = 120  # characters


class ClaimWriter:
    def __init__(self, document: Document, glossary: Glossary, linker: Linker) -> None:
        self._document = document
        self._glossary = glossary
        self._linker = linker
        self._purposes: dict[tuple[Wording, Scope], ClaimPurpose] = {}
        self._claims: dict[Hashable, Claim] = {}
        self._counts: Counter[int] = Counter()
        self.overfull: set[int] = set()  # the statements whose claims were cut short

    def write(self, drafts: Sequence[Draft]) -> tuple[Claim, ...]:
        for draft in drafts:
            # "No information such as X" denies X, and not all information.
            if draft.data and draft.verb is not Verb.DEFINE and not self._only_introduces(draft, draft.data):
                self._write(draft, draft.data)
        return tuple(self._claims.values())

    def general_purposes(self) -> tuple[ClaimPurpose, ...]:
        return tuple(self._purpose(*link) for link in self._linker.general())

    def _only_introduces(self, draft: Draft, data: Wording) -> bool:
        return draft.denied and data.concept == ANY_DATA and self._glossary.has_examples(data)

    def _write(self, draft: Draft, data: Wording) -> None:
        for recipient in draft.recipients or [_UNWORDED if draft.party is Party.THIRD else _DEVELOPER]:
            if self._counts[draft.statement] == MOST_CLAIMS_A_STATEMENT:
                self.overfull.add(draft.statement)
                return
            terms = (self._glossary.term(recipient).text, self._glossary.term(data).text)
            key = (draft.statement, _action(draft), draft.denied, terms, draft.purposes)
            if key not in self._claims:
                self._counts[draft.statement] += 1
                self._claims[key] = self._claim(draft, recipient, data)

    def _claim(self, draft: Draft, recipient: Wording, data: Wording) -> Claim:
        traits = draft.traits
        return Claim(
            id=len(self._claims),
            sentence=self._document.sentence(draft.statement),
            statement=draft.statement,
            section=self._document.statements[draft.statement].section,
            action=_action(draft),
            party=draft.party,
            negated=draft.denied,
            subject=Subject.CHILDREN
            if Trait.KIDS in traits
            else Subject.OTHERS
            if Trait.STAFF in traits
            else Subject.USER,
            conditions=tuple(dict.fromkeys(self._conditions(draft))),
            entity=ClaimEntity(
                text=self._glossary.term(recipient).text,
                concept=recipient.concept,
                includes=self._glossary.includes(recipient),
                role=_role(recipient),
                span=recipient.span,
            ),
            data=self._data(draft, data, recipient),
            purposes=tuple(dict.fromkeys(self._purpose(*link) for link in self._linker.purposes(draft))),
            context=draft.context,
            confidence=draft.confidence,
            channel=draft.channel,
            hedged=Trait.MAY in traits,
            place=Place.OFF_DEVICE
            if Trait.SENT in traits
            else Place.ON_DEVICE
            if Trait.LOCAL in traits
            else Place.UNSTATED,
            partial=draft.denied and Trait.PART in traits,
            by_user=Trait.USER in traits,
        )

    def _conditions(self, draft: Draft) -> Iterator[Condition]:
        for one in draft.conditions:
            yield Condition(kind=CONDITIONS[one.concept or ""], text=one.text, span=one.span)
        # These two are as often said by the heading as by the sentence, and have no words of their own.
        heading = self._document.sections[self._document.statements[draft.statement].section].heading
        setting = (heading or self._document.sentence(draft.statement))[:_LONGEST_CONDITION]
        if Trait.REGION in draft.traits:
            yield Condition(kind=ConditionKind.REGION, text=setting)
        if draft.channel in (Channel.WEBSITE, Channel.OTHER_PRODUCT):
            yield Condition(kind=ConditionKind.PRODUCT, text=setting)

    def _data(self, draft: Draft, data: Wording, recipient: Wording) -> ClaimData:
        meaning = self._glossary.meaning(data, draft.denied)
        pays = recipient.role == "payment_processor" or any(one.concept == "payments" for one in draft.purposes)
        if pays and data.is_umbrella and not draft.denied:
            meaning |= Meaning(implies=frozenset({_PURCHASES}))
        return ClaimData(
            text=self._glossary.term(data).text,
            concept=data.concept,
            play=tuple(sorted(meaning.names)),
            implies=tuple(sorted(meaning.implies - meaning.names)),
            anonymised=Trait.ANON in draft.traits,
            span=data.span,
        )

    def _purpose(self, purpose: Wording, scope: Scope) -> ClaimPurpose:
        if (purpose, scope) not in self._purposes:
            self._purposes[purpose, scope] = ClaimPurpose(
                text=self._glossary.term(purpose).text,
                concept=purpose.concept,
                play=load_ontology()[purpose.concept].play if purpose.concept else (),
                scope=scope,
                statement=purpose.statement,
                span=purpose.span,
                confidence=purpose.confidence,
            )
        return self._purposes[purpose, scope]


def _action(draft: Draft) -> Action:
    if draft.stays_on_device:
        return Action.ACCESS
    return Action.COLLECT if draft.verb is Verb.TAKE else Action(draft.verb)


def _role(recipient: Wording) -> Role:
    said = recipient.role or THIRD_PARTY
    return next((role for concept, role in ROLES.items() if load_ontology().subsumes(concept, said)), Role.COMPANY)
