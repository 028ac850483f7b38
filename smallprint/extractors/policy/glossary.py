"""The policy's terms, which of them it puts under which, and so the Play types that each names or implies."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from smallprint.extractors.policy.drafts import ANY_DATA, TERM_KINDS, THIRD_PARTY, Wording
from smallprint.extractors.policy.joining import Joined
from smallprint.extractors.policy.marks import REFERENCE
from smallprint.facts.claim import Subsumption, Term
from smallprint.ontology import Kind, load_ontology

# One sentence's examples of "information" or "third parties" say nothing of another's.
_TOO_WIDE_TO_DEFINE = frozenset({ANY_DATA, REFERENCE, THIRD_PARTY, "anyone"})
_DEVICE_ID = "PSL_DEVICE_ID"

_Key = tuple[Kind, str]


@dataclass(frozen=True, slots=True)
class Meaning:
    """Play data types."""

    names: frozenset[str] = frozenset()
    implies: frozenset[str] = frozenset()

    def __or__(self, other: "Meaning") -> "Meaning":
        return Meaning(self.names | other.names, self.implies | other.implies)


class Glossary:
    def __init__(self, joined: Joined) -> None:
        self._examples = {term: list(dict.fromkeys(found)) for term, found in joined.examples.items() if found}
        self._votes: dict[_Key, Counter[str | None]] = defaultdict(Counter)
        self._terms: dict[_Key, Term] = {}
        self._subsumptions: dict[tuple[Term, Term], Subsumption] = {}
        self._members: dict[Term, list[Term]] = defaultdict(list)
        self._denied_members: dict[Term, list[Term]] = defaultdict(list)
        self._synonyms: dict[str | None, list[Term]] = defaultdict(list)
        signs: dict[Wording, set[bool]] = defaultdict(set)
        for draft in joined.drafts:
            for wording in filter(None, (draft.data, *draft.recipients, *draft.purposes)):
                signs[wording].add(draft.denied)
        for wording in signs:
            self._votes[_key(wording)][wording.concept] += 1
        for term, examples in self._examples.items():
            for example in examples if term.concept not in _TOO_WIDE_TO_DEFINE else ():
                self._subsume(term, example, denied=signs.get(example) == {True})

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(self._terms.values())

    @property
    def subsumptions(self) -> tuple[Subsumption, ...]:
        return tuple(self._subsumptions.values())

    def term(self, wording: Wording) -> Term:
        """Spellings that differ only in case are one term, written as it first was, with its commonest concept."""
        key = _key(wording)
        if key not in self._terms:
            concept = max(self._votes[key], key=self._votes[key].__getitem__, default=wording.concept)
            self._terms[key] = Term(kind=key[0], text=wording.text, concept=concept, confidence=wording.confidence)
        return self._terms[key]

    def has_examples(self, wording: Wording) -> bool:
        return wording in self._examples

    def includes(self, recipient: Wording) -> tuple[str, ...]:
        own = [self.term(example) for example in self._with_examples(recipient)]
        return tuple(dict.fromkeys(term.text for term in (own if own[1:] else self._under(own[0], denial=False))[1:]))

    def meaning(self, wording: Wording, denial: bool) -> Meaning:
        """A phrase with examples of its own means those; one without means what the policy says of it anywhere."""
        meaning = Meaning()
        for part in self._with_examples(wording):
            term = self.term(part)
            meaning |= _own_meaning(part.concept, self.has_examples(part) or term in self._members)
            if not self.has_examples(part) and (part is wording or not part.is_umbrella):
                for covered in self._under(term, denial)[1:]:
                    meaning |= _own_meaning(covered.concept, covered in self._members)
        return meaning

    def _with_examples(self, wording: Wording) -> Iterator[Wording]:
        found = [wording]
        for one in found:
            yield one
            found += (
                other for other in self._examples.get(one, ()) if other not in found and other.concept != REFERENCE
            )

    def _subsume(self, head: Wording, example: Wording, denied: bool) -> None:
        """The examples in a denial ("no personal data, such as your location") define the term for denials only."""
        if example.concept in _TOO_WIDE_TO_DEFINE:
            return
        broader, narrower = self.term(head), self.term(example)
        is_wider = broader.concept is not None and narrower.concept in load_ontology().ancestors(broader.concept)
        if is_wider or broader in self._under(narrower, denial=True, synonyms=False):
            return
        members = (self._denied_members if denied else self._members)[broader]
        if narrower not in members:
            members.append(narrower)
        if head.is_umbrella and broader not in self._synonyms[broader.concept]:
            self._synonyms[broader.concept].append(broader)
        if not denied and (broader, narrower) not in self._subsumptions:
            self._subsumptions[broader, narrower] = Subsumption(
                kind=broader.kind, broader=broader.text, narrower=narrower.text, statement=example.statement
            )

    def _under(self, term: Term, denial: bool, synonyms: bool = True) -> list[Term]:
        """The term and all under it. An undefined "personal data" follows "personal information"."""
        found = {term: None}
        waiting = [term]
        while waiting:
            current = waiting.pop()
            members = self._members.get(current, []) + (self._denied_members.get(current, []) if denial else [])
            if not members and synonyms:
                members = self._synonyms.get(current.concept, [])
            for member in members:
                if member not in found:
                    found[member] = None
                    waiting.append(member)
        return list(found)


def _key(wording: Wording) -> _Key:
    return TERM_KINDS[wording.kind], wording.text.casefold()


def _own_meaning(name: str | None, has_examples: bool) -> Meaning:
    if name is None or name not in load_ontology():
        return Meaning()
    concept = load_ontology()[name]
    implies = frozenset(concept.implies)
    if has_examples and concept.id == "device_information":
        implies -= {_DEVICE_ID}  # its examples bring the identifiers back, if any is one
    return Meaning(frozenset(concept.play), implies)
