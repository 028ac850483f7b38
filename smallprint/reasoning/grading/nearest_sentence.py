"""A second look before an omission is reported: the sentence that comes closest, and why it falls short."""

from collections.abc import Collection, Iterable

from smallprint.facts.claim import Action, Subsumption
from smallprint.facts.finding import Severity
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.subsumption import ANY_DATA, lineage
from smallprint.kg.vocabulary import concept_name, implied_ids, is_umbrella, is_under, play_ids
from smallprint.ontology import Kind
from smallprint.reasoning.findings import Caveat, doubt
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import claim_step, definition_steps, reading_step, statement_step


def near_miss(reading: ClaimReading, why: str, at_most: Severity = Severity.HIGH) -> Caveat:
    return Caveat(f"The nearest sentence {why}", at_most, evidence=(reading_step(reading),))


def implied(readings: Iterable[ClaimReading], concept: str | None) -> Caveat:
    """The claim that suggests the data most directly, and the words by which it does."""
    wanted = set(play_ids(concept))

    def path(reading: ClaimReading) -> tuple[Subsumption, ...]:
        return next((edges for sense, edges in reading.data.items() if wanted & set(implied_ids(sense))), ())

    reading = min(readings, key=lambda one: (one.is_general and not path(one), len(path(one)), -one.claim.confidence))
    edges = path(reading)
    words = edges[-1].narrower if edges else reading.claim.data.text
    text = f'The nearest sentence only implies {concept_name(concept)}, by "{words}"'
    sentence = claim_step(reading.document, reading.claim, *definition_steps(reading.document, edges))
    return Caveat(text, Severity.LOW, evidence=(sentence,))


def unread(policy: PolicyIndex, concept: str | None, plays: Collection[str], asides: bool = True) -> Caveat | None:
    """Most omissions that prove false are the reader's misses, so a bare mention is for a person to judge."""
    for mention in policy.unread_mentions:
        is_about_it = mention.concept == concept or any(play in plays for play in play_ids(mention.concept))
        if is_about_it and (asides or mention.likely or policy.may_tell_of_data(mention.statement)):
            sentence = statement_step(policy.document, mention.statement, f'The policy mentions "{mention.text}"')
            text = "No claim was read from the nearest sentence, so a person should judge whether it discloses this"
            return doubt(text, sentence, at_most=Severity.MEDIUM)
    return None


def fallback(policy: PolicyIndex, concept: str | None, plays: Collection[str]) -> Caveat | None:
    """Where no claim comes near: a mention not read, a claim set aside, a telling word, else the closest term."""
    return (
        unread(policy, concept, plays)
        or _set_aside(policy, plays)
        or _touching(policy, concept, plays)
        or closest_term(policy.affirmed, concept)
    )


def _set_aside(policy: PolicyIndex, plays: Collection[str]) -> Caveat | None:
    """It quotes nothing, since the proof's agreement step does."""
    if any(play in one.claim.data.play for one in policy.set_aside for play in plays):
        return Caveat("The nearest sentence names this data, but has too little agreement to count", Severity.MEDIUM)
    return None


def _touching(policy: PolicyIndex, concept: str | None, plays: Collection[str]) -> Caveat | None:
    """High is kept for data on which the policy has not a word."""
    for one in (one for one in policy.policy.mentions if one.kind is Kind.DATA and not one.negated):
        if policy.may_tell_of_data(one.statement) and any(play in plays for play in implied_ids(one.concept)):
            text = f"The nearest sentence has a word that touches on {concept_name(concept)}, but does not disclose it"
            return Caveat(text, Severity.MEDIUM, evidence=(statement_step(policy.document, one.statement),))
    return None


def closest_term(readings: Iterable[ClaimReading], concept: str | None) -> Caveat | None:
    """A sentence on other data, of no kin to this, is not near."""
    above = lineage(concept or ANY_DATA)

    def kinship(reading: ClaimReading) -> list[int]:
        own = lineage(reading.claim.data.concept or ANY_DATA)
        return [len(chain) for name, chain in above.items() if name in own and not is_umbrella(name)]

    def distance(one: ClaimReading) -> tuple[int, bool, bool, float]:
        states_it = one.claim.action in (Action.COLLECT, Action.SHARE)
        return min(kinship(one), default=len(above) + 1), not states_it, not one.is_general, -one.claim.confidence

    reading = min((one for one in readings if one.is_general or kinship(one)), key=distance, default=None)
    if reading is None:
        return None
    data = reading.claim.data
    if reading.is_general or is_under(concept, data.concept or ANY_DATA):
        return near_miss(reading, f'speaks only of "{data.text}", which does not name {concept_name(concept)}')
    return near_miss(reading, f'names "{data.text}", which is not {concept_name(concept)}')
