"""Each claim with SUBSUME closed over its terms: all the data and recipients that its words take in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from smallprint.facts.claim import SURE, Action, Channel, Claim, ClaimPurpose, ConditionKind, Party, Scope, Subject
from smallprint.facts.document import Document
from smallprint.facts.report import Report
from smallprint.kg.subsumption import ANY_DATA, Senses, TermGraph, lineage
from smallprint.kg.vocabulary import APPROXIMATE, DEVICE_ID, PRECISE, is_umbrella, is_under, play_ids
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.sdks import load_catalogue

# Personal by any definition. Whether device IDs and usage data are is for each policy to say.
PLAINLY_PERSONAL = (
    "contact_information",
    "sensitive_information",
    "payment_information",
    "precise_location",
    "contacts",
    "call_log",
    "sms",
)


class Cover(NamedTuple):
    """How a claim's term reaches some data."""

    is_exact: bool
    sense: str | None  # the concept, of those that the term is defined to include, by which it does
    chain: tuple[str, ...] = ()  # from the sense down to the data
    note: str | None = None  # where no chain tells the whole of it


class _Term(NamedTuple):
    concept: str | None
    senses: tuple[str, ...]
    play: frozenset[str]
    implies: frozenset[str]


@dataclass(frozen=True, eq=False)
class ClaimReading:
    claim: Claim
    data: Senses
    entities: Senses
    document: Document
    non_personal: frozenset[str]  # what this policy calls so

    @cached_property
    def covers(self) -> Mapping[str, Cover]:
        """The data concepts that the claim discloses, or that it denies the whole of."""
        data = self.claim.data
        term = _Term(data.concept, tuple(self.data), frozenset(data.play), frozenset(data.implies))
        return _denied(term, self.non_personal) if self.claim.negated else _disclosed(term)

    @cached_property
    def local_purposes(self) -> tuple[ClaimPurpose, ...]:
        return tuple(purpose for purpose in self.claim.purposes if purpose.scope is Scope.LOCAL)

    @cached_property
    def conditions(self) -> frozenset[ConditionKind]:
        return frozenset(condition.kind for condition in self.claim.conditions)

    @property
    def is_general(self) -> bool:
        """Whether the term is as wide as "information" or "personal data"."""
        return is_umbrella(self.claim.data.concept)

    @property
    def stays_on_device(self) -> bool:
        return self.claim.action is Action.ACCESS and self.claim.party is Party.FIRST

    @property
    def is_worded(self) -> bool:
        """Whether the data stands in the claim's own sentence, and not behind an "it" or in a lead-in."""
        span, statement = self.claim.data.span, self.document.statements[self.claim.statement]
        return span is not None and statement.start <= span[0] < statement.end

    @cached_property
    def is_binding(self) -> bool:
        """Whether anyone can be held to it: surely read, of this app's users, and for a denial, with no limit."""
        claim = self.claim
        if claim.subject is not Subject.USER or claim.confidence < SURE or claim.channel is not Channel.APP:
            return False
        if claim.negated:  # an exception for the law excuses no app
            return not claim.partial and self.conditions <= {ConditionKind.LEGAL}
        return self.conditions.isdisjoint((ConditionKind.PRODUCT, ConditionKind.REGION))


def readings_of(report: Report) -> list[ClaimReading]:
    if report.document is None:
        return []
    own = dict(_own_sdks_named(report))
    meant = [one.model_copy(update={"concept": own[one.text]}) if one.text in own else one for one in report.terms]
    terms = TermGraph(meant, report.subsumptions)
    non_personal = terms.defined_under("non_personal_information")
    return [
        ClaimReading(
            claim,
            terms.senses(Kind.DATA, claim.data.text, claim.data.concept),
            terms.senses(Kind.ENTITY, claim.entity.text, own.get(claim.entity.text, claim.entity.concept)),
            report.document,
            non_personal,
        )
        for claim in report.claims
    ]


def _own_sdks_named(report: Report) -> Iterator[tuple[str, str]]:
    """The terms that name an SDK of a user's own catalogue, which the reader does not know: whole, or by its start."""
    known = load_catalogue().entries
    for sdk in (sdk for sdk in report.sdks if sdk.id not in known):
        for term in (term for term in report.terms if term.kind is Kind.ENTITY and term.concept not in known):
            name, text = f" {sdk.name.casefold()} ", f" {term.text.casefold()} "
            if name in text or (term.concept is None and name.startswith(text)):
                yield term.text, sdk.id


def _specific_data() -> list[str]:
    return [concept.id for concept in load_ontology().of_kind(Kind.DATA) if not concept.umbrella]


@lru_cache(maxsize=5000)
def _disclosed(term: _Term) -> dict[str, Cover]:
    return {concept: cover for concept in _specific_data() if (cover := _discloses(term, concept))}


def _discloses(term: _Term, concept: str) -> Cover | None:
    """ "Information" and its like disclose only their examples."""
    if concept in term.senses:
        return Cover(True, concept)
    above, types = lineage(concept), set(play_ids(concept))
    # "Device information, namely the model" stands above device IDs in the ontology, but not in this policy.
    reaches_type = not types or not types.isdisjoint(term.play | term.implies)
    covers = [
        Cover(_same_to_a_reader(sense, concept), sense, above[sense])
        for sense in term.senses
        if sense in above and reaches_type and not is_umbrella(sense)
    ]
    covers += (Cover(True, sense) for sense in term.senses if concept in lineage(sense))
    if covers:
        return max(covers, key=lambda cover: (cover.is_exact, -len(cover.chain)))
    return _by_play_type(term, types)


def _same_to_a_reader(broader: str, narrower: str) -> bool:
    """GPS is only a means to precise location. Device IDs differ from each other: some can never be reset."""
    return bool(play_ids(narrower)) and play_ids(broader) == play_ids(narrower) != (DEVICE_ID,)


def _by_play_type(term: _Term, types: set[str]) -> Cover | None:
    if types == {APPROXIMATE} and PRECISE in term.play:
        return Cover(False, None, note="Precise location takes in approximate location")
    if not types & term.play:
        return None
    siblings = [sense for sense in term.senses if not types.isdisjoint(play_ids(sense))]
    if not siblings:
        return Cover(False, None, note="The policy's own description of the term takes this data in")
    if all(is_under(sense, "location") for sense in siblings):
        return Cover(False, siblings[0], note="This is another means to location of the same precision")
    return None


@lru_cache(maxsize=5000)
def _denied(term: _Term, non_personal: frozenset[str]) -> dict[str, Cover]:
    senses = ((concept, _denying_sense(term, concept, non_personal)) for concept in _specific_data())
    return {one: Cover(sense == one, sense, lineage(one).get(sense, ())) for one, sense in senses if sense}


def _denying_sense(term: _Term, concept: str, non_personal: frozenset[str]) -> str | None:
    above, types = lineage(concept), play_ids(concept)
    reaches_type = not types or not (term.play | term.implies).isdisjoint(types)
    for sense in term.senses:
        if sense in above and not is_umbrella(sense) and (reaches_type or sense == concept):
            return sense
    general = {
        ANY_DATA: not term.play,  # with examples it means those
        "personal_information": is_under(concept, *PLAINLY_PERSONAL) and non_personal.isdisjoint(above),
        "sensitive_information": len(term.senses) == 1 and "sensitive_information" in above,
    }
    return term.concept if general.get(term.concept or "") else None
