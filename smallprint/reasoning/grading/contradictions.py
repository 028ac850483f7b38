"""A policy against itself."""

from collections.abc import Iterator, Sequence

from smallprint.facts.base import ConceptRef
from smallprint.facts.finding import Finding, Rule
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.subsumption import ANY_DATA
from smallprint.kg.vocabulary import concept_name, in_form_order, listed, play_ids
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, doubt, finding, grouped
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import claim_steps, paraphrase, reading_step
from smallprint.reasoning.purpose_metrics import practice_of

_BOTH_SURE = 0.9  # of all pairs of claims, misread ones are the likeliest to clash


def contradicted(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    """One finding for each denial, however many statements it clashes with."""
    policy = case.policy
    for (number,), matches in grouped(rows, "denial"):
        denial, clashes = policy.readings[number], [policy.readings[row["claim"]] for row in matches]
        first, concepts = clashes[0].claim, [yes.claim.data.concept for yes in clashes]
        concept = first.data.concept or ANY_DATA
        plays = in_form_order(play for one in concepts for play in play_ids(one))
        names = listed(map(concept_name, concepts))
        yield finding(
            Rule.CONTRADICTION,
            {"claim": paraphrase(first), "denial": paraphrase(denial.claim), "data": names},
            [*claim_steps(clashes), reading_step(denial, concept)],
            _caveats(denial, clashes, policy),
            data=ConceptRef(concept=denial.claim.data.concept or concept, play=plays),
            practice=practice_of(first),
        )


def _caveats(denial: ClaimReading, clashes: list[ClaimReading], policy: PolicyIndex) -> Iterator[Caveat]:
    if max(yes.claim.confidence for yes in clashes) * denial.claim.confidence < _BOTH_SURE:
        yield doubt("The clash rests on two readings, and one may be mistaken")
    if all(yes.claim.conditions for yes in clashes):
        yield doubt("The data is taken only on a condition, which may be meant as an exception")
    if denial.is_general and not any(yes.is_general for yes in clashes):
        yield doubt("The denial is a general one, and may be meant to allow this exception")
    if policy.collects_much:
        yield doubt("The policy lists much that it collects, so the two sentences may speak of different features")
