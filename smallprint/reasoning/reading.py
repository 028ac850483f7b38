"""A policy as the rules consult it: each claim with what its terms cover, and how far a denial binds."""

import copy
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from smallprint.facts.claim import (
    SURE,
    Action,
    Channel,
    Claim,
    ClaimPurpose,
    ConditionKind,
    Mention,
    Party,
    Place,
    Policy,
    Remark,
    Scope,
    Subject,
    Topic,
)
from smallprint.facts.document import Document, SectionPractice
from smallprint.kg.subsumption import ANY_DATA, Senses, TermGraph, lineage
from smallprint.kg.vocabulary import is_umbrella, is_under, play_ids
from smallprint.ontology import Kind

MUCH = 5  # kinds of data

# Passages that may tell what data is held. The others name it while speaking of rights, safeguards or other audiences.
_TELLING = (SectionPractice.FIRST_PARTY, SectionPractice.THIRD_PARTY, SectionPractice.RETENTION)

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

# What a PolicyReading caches that no claim set aside can change.
_UNDER_EVERY_STANDARD = ("recipients_in_use", "has_outside_code", "unread_mentions", "collects_much")


@dataclass(frozen=True, eq=False)
class Reading:
    """One claim, with the concepts that its data and entity terms cover."""

    claim: Claim
    data: Senses
    entities: Senses
    document: Document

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
    def is_kept_locally(self) -> bool:
        """Whether the sentence says so, and does not merely tell of access."""
        return self.stays_on_device and self.claim.place is Place.ON_DEVICE

    @property
    def is_worded(self) -> bool:
        """Whether the data stands in the claim's own sentence, and not behind an "it" or in a lead-in."""
        span, statement = self.claim.data.span, self.document.statements[self.claim.statement]
        return span is not None and statement.start <= span[0] < statement.end

    @cached_property
    def speaks_of_the_app(self) -> bool:
        """Whether an affirmed claim can be held against anyone: surely read, and not of another product."""
        claim = self.claim
        if claim.subject is not Subject.USER or claim.confidence < SURE:
            return False
        return claim.channel is Channel.APP and not self.conditions & {ConditionKind.PRODUCT, ConditionKind.REGION}

    @cached_property
    def is_firm(self) -> bool:
        """Whether a denial holds for every user, region and product. An exception for the law excuses no app."""
        claim = self.claim
        if claim.subject is not Subject.USER or claim.confidence < SURE or self.conditions - {ConditionKind.LEGAL}:
            return False
        return claim.channel is Channel.APP and not claim.partial

    @property
    def is_absolute(self) -> bool:
        """Whether a denial is firm, and for every purpose."""
        return self.is_firm and not self.local_purposes


class PolicyReading:
    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        self.document = policy.document
        self._terms = TermGraph(policy)
        readings = [self._read(claim) for claim in policy.claims]
        self.affirmed = [reading for reading in readings if not reading.claim.negated]
        self.denials = [reading for reading in readings if reading.claim.negated]
        self.set_aside: list[Reading] = []  # affirmed, but with less agreement than the reading standard asks
        self._non_personal = self._terms.defined_under("non_personal_information")

    def without(self, claims: Collection[int]) -> "PolicyReading":
        """The same policy with some affirmed claims set aside. What does not depend on them is shared."""
        stricter = copy.copy(self)
        stricter.affirmed = [one for one in self.affirmed if one.claim.id not in claims]
        stricter.set_aside = [*self.set_aside, *(one for one in self.affirmed if one.claim.id in claims)]
        for name, member in vars(PolicyReading).items():
            if isinstance(member, cached_property) and name not in _UNDER_EVERY_STANDARD:
                vars(stricter).pop(name, None)
        return stricter

    def _read(self, claim: Claim) -> Reading:
        return Reading(
            claim,
            self._terms.senses(Kind.DATA, claim.data.text, claim.data.concept),
            self._terms.senses(Kind.ENTITY, claim.entity.text, claim.entity.concept),
            self.document,
        )

    def naming(self, play: str) -> list[Reading]:
        """The affirmed claims that name a Play type."""
        return self._by_type.get(play, [])

    @cached_property
    def _by_type(self) -> dict[str, list[Reading]]:
        index = defaultdict(list)
        for reading in self.affirmed:
            for play in reading.claim.data.play:
                index[play].append(reading)
        return dict(index)

    @cached_property
    def recipients_in_use(self) -> dict[str, Mention]:
        """The SDKs and companies that the policy presents as part of the app, each where it first does."""
        found: dict[str, Mention] = {}
        for mention in self.policy.mentions:
            if mention.kind is Kind.ENTITY and mention.in_use and not mention.negated:
                found.setdefault(mention.concept, mention)
        return found

    @cached_property
    def has_outside_code(self) -> bool:
        """Whether the policy tells of SDKs or ads, by name or not."""
        return bool(self.recipients_in_use) or bool(self.remarks(Topic.OUTSIDE_CODE))

    @cached_property
    def unread_mentions(self) -> list[Mention]:
        """Data that a sentence names although no claim about it was read there."""
        read = {
            (statement, concept)
            for reading in (*self.affirmed, *self.set_aside, *self.denials)
            for statement in (reading.claim.statement, *reading.claim.context)
            for concept in reading.data
        }
        # The developer's own address is no user's data.
        contact = {remark.statement for remark in self.remarks(Topic.CONTACT)}
        return [
            mention
            for mention in self.policy.mentions
            if mention.kind is Kind.DATA
            and not mention.negated
            and (mention.statement, mention.concept) not in read
            and not (mention.statement in contact and is_under(mention.concept, "contact_information", "emails"))
        ]

    @cached_property
    def collects_much(self) -> bool:
        """A policy that lists what it collects cannot mean its "we collect no data" of the whole app."""
        told = (*self.affirmed, *self.set_aside)  # a stricter reading widens no denial
        own = [one.claim for one in told if one.claim.party is Party.FIRST and not one.stays_on_device]
        return len({claim.data.concept for claim in own if claim.data.play}) >= MUCH

    def may_tell_of_data(self, statement: int) -> bool:
        return self.document.statements[statement].practice in _TELLING

    def remarks(self, topic: Topic, negated: bool = False) -> list[Remark]:
        return [remark for remark in self.policy.remarks if remark.topic is topic and remark.negated == negated]

    def denied_sense(self, denial: Reading, concept: str) -> str | None:
        """The concept by which a denial's term takes in all of this data, if it does."""
        above = lineage(concept)
        data = denial.claim.data
        types = play_ids(concept)
        reaches_type = not types or not {*data.play, *data.implies}.isdisjoint(types)
        for sense in denial.data:
            if sense in above and not is_umbrella(sense) and (reaches_type or sense == concept):
                return sense
        return data.concept if self._general_term_covers(denial, concept) else None

    def _general_term_covers(self, denial: Reading, concept: str) -> bool:
        data = denial.claim.data
        if data.concept == ANY_DATA:
            # With examples it means those.
            return not data.play
        if data.concept == "personal_information":
            return is_under(concept, *PLAINLY_PERSONAL) and self._non_personal.isdisjoint(lineage(concept))
        return data.concept == "sensitive_information" and len(denial.data) == 1 and is_under(concept, data.concept)
