"""Reading standards: the claims that each sets aside, and the findings that hold under one and not another."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from smallprint.facts.finding import Contest, Finding, Step, StepKind
from smallprint.facts.standard import Standard
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.recipients import purposes_of_entity
from smallprint.kg.vocabulary import listed
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import ranked
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import MOST_SENTENCES, every_step, statement_step


class Outcome(NamedTuple):
    """What one standard makes of a release."""

    case: Case
    findings: Mapping[str, Finding]  # by id, most serious first


def set_aside(readings: Sequence[ClaimReading]) -> dict[Standard, frozenset[int]]:
    """For each standard, the ids of the claims that have too little agreement.

    Denials keep their force, so none is set aside, and nor is what a denying sentence affirms: that is its exception.
    Agreement is about collecting and sharing, and says nothing of data that stays on the device.
    A person's reading counts under every standard.
    """
    denying = {denial.claim.statement for denial in readings if denial.claim.negated}
    agreements = {
        one.claim.id: agreement
        for one in readings
        if (agreement := one.document.statements[one.claim.statement].agreement) is not None
        and agreement < Standard.STRICT.least_agreement
        and not (one.claim.corrected_by or one.stays_on_device or denying & {one.claim.statement, *one.claim.context})
    }
    return {
        standard: frozenset(claim for claim, agreement in agreements.items() if agreement < standard.least_agreement)
        for standard in Standard
    }


def mark_contested(
    outcomes: Mapping[Standard, Outcome], standard: Standard
) -> tuple[tuple[Finding, ...], tuple[Contest, ...]]:
    """The findings under one standard, marked, and those that are contested under any."""
    own = outcomes[standard].findings
    every = {name: one for outcome in reversed(list(outcomes.values())) for name, one in outcome.findings.items()}
    marked, contests = dict(own), []
    for found in ranked({**every, **own}.values()):
        versions = {each: outcome.findings.get(found.id) for each, outcome in outcomes.items()}
        if len(set(map(_gist, versions.values()))) == 1:
            continue
        readings = tuple(each for each, version in versions.items() if version)
        statements = _turning_points(found, versions, outcomes)
        contested = len(readings) < len(outcomes)
        if found.id in own:
            steps = (_agreement_step(outcomes[standard].case.policy, statement) for statement in statements)
            update = {"contested": contested, "readings": readings, "proof": (*found.proof, *steps)}
            marked[found.id] = found.model_copy(update=update)
        if contested:
            told = {"rule": found.rule, "severity": found.severity, "message": found.message}
            contests.append(Contest(finding=found.id, readings=readings, statements=statements, **told))
    return tuple(marked.values()), tuple(contests)


def _gist(found: Finding | None) -> tuple[str, str] | None:
    """A finding that only weighs more under another standard is not contested, but its proof says why it would."""
    return (found.severity, found.status) if found else None


def _turning_points(
    found: Finding, versions: Mapping[Standard, Finding | None], outcomes: Mapping[Standard, Outcome]
) -> tuple[int, ...]:
    """Where the finding changes from one standard to the next, the sentences between them that bear on it most."""
    statements: list[int] = []
    for laxer, stricter in pairwise(outcomes):
        if _gist(versions[laxer]) == _gist(versions[stricter]):
            continue
        counted = outcomes[laxer]
        between = [one for one in outcomes[stricter].case.policy.set_aside if one not in counted.case.policy.set_aside]
        distances = _distances(between, found, versions[laxer], counted.case)
        least = min(distances.values())
        statements += (one.claim.statement for one in between if distances[one] == least)
    return tuple(dict.fromkeys(statements))[:MOST_SENTENCES]


def _distances(
    readings: Sequence[ClaimReading], found: Finding, laxer: Finding | None, case: Case
) -> dict[ClaimReading, tuple[bool, ...]]:
    """How closely claims bear on a finding. Trying each sentence in turn would take one more reasoning for each."""
    flows = {step.flow for step in found.proof}
    quoted = {step.claim for step in every_step(laxer.proof)} if laxer else set()
    disclosing = {claim for flow, claim in case.inferred["disclosed-by"] if flow in flows}
    types, purposes = (set(part.play if part else ()) for part in (found.data, found.purpose))

    def distance(reading: ClaimReading) -> tuple[bool, ...]:
        claim = reading.claim
        serves = {play for one in claim.purposes for play in one.play} | purposes_of_entity(claim.entity.concept)
        misses = purposes.isdisjoint(serves), types.isdisjoint(claim.data.play), types.isdisjoint(claim.data.implies)
        return claim.id not in disclosing, claim.id not in quoted, *misses, not reading.is_general

    return {one: distance(one) for one in readings}


def _agreement_step(policy: PolicyIndex, statement: int) -> Step:
    agreement = policy.document.statements[statement].agreement or 0.0
    counting = [each for each in Standard if agreement >= each.least_agreement]
    text = (
        f"An estimated {agreement:.0%} of readers would take this sentence as a disclosure, "
        f"so it counts under the {listed(counting)} reading{'s' * (len(counting) > 1)} only"
    )
    return statement_step(policy.document, statement, text).model_copy(update={"kind": StepKind.AGREEMENT})
