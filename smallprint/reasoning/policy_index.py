"""A policy's claims, indexed for grading what the rules match and for quoting the nearest sentence."""

from collections.abc import Collection, Sequence
from functools import cached_property

from smallprint.facts.claim import Mention, Party, Policy, Remark, Topic
from smallprint.facts.document import SectionPractice
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.vocabulary import is_under
from smallprint.ontology import Kind

MUCH = 5  # kinds of data

# Passages that may tell what data is held. The others name it while speaking of rights, safeguards or other audiences.
_TELLING = (SectionPractice.FIRST_PARTY, SectionPractice.THIRD_PARTY, SectionPractice.RETENTION)


class PolicyIndex:
    def __init__(self, policy: Policy, readings: Sequence[ClaimReading], set_aside: Collection[int] = ()) -> None:
        self.policy = policy
        self.document = policy.document
        self.readings = readings  # by claim id
        counted = [reading for reading in readings if reading.claim.id not in set_aside]
        self.affirmed = [reading for reading in counted if not reading.claim.negated]
        self.denials = [reading for reading in counted if reading.claim.negated]
        # Affirmed, but with less agreement than the reading standard asks.
        self.set_aside = [reading for reading in readings if reading.claim.id in set_aside]

    def naming(self, play: str) -> list[ClaimReading]:
        """The affirmed claims that name a Play type."""
        return [reading for reading in self.affirmed if play in reading.claim.data.play]

    @cached_property
    def recipients_in_use(self) -> dict[str, Mention]:
        """The SDKs and companies that the policy presents as part of the app, each where it first does."""
        found: dict[str, Mention] = {}
        for mention in self.policy.mentions:
            if mention.in_use and not mention.negated:
                found.setdefault(mention.concept, mention)
        return found

    @cached_property
    def unread_mentions(self) -> list[Mention]:
        """Data that a sentence names although no claim about it was read there."""
        read = {
            (statement, concept)
            for reading in self.readings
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
        told = (*self.affirmed, *self.set_aside)
        own = [one.claim for one in told if one.claim.party is Party.FIRST and not one.stays_on_device]
        return len({claim.data.concept for claim in own if claim.data.play}) >= MUCH

    def may_tell_of_data(self, statement: int) -> bool:
        return self.document.statements[statement].practice in _TELLING

    def remarks(self, topic: Topic) -> list[Remark]:
        return [remark for remark in self.policy.remarks if remark.topic is topic and not remark.negated]
