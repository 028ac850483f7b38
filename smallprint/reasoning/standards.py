"""Which claims a reading standard sets aside."""

from collections.abc import Iterator, Sequence

from smallprint.facts.base import Notice
from smallprint.facts.claim import Policy
from smallprint.facts.standard import AGREEMENT_UNKNOWN, Standard, not_applied
from smallprint.kg.reading import Reading


def set_aside(readings: Sequence[Reading]) -> dict[Standard, frozenset[int]]:
    """For each standard, the ids of the claims that have too little agreement.

    Denials keep their force, so none is set aside, and nor is what a denying sentence affirms: that is its exception.
    Agreement is about collecting and sharing, and says nothing of data that stays on the device.
    """
    denying = {denial.claim.statement for denial in readings if denial.claim.negated}
    agreements = {
        one.claim.id: agreement
        for one in readings
        if (agreement := one.document.statements[one.claim.statement].agreement) is not None
        and agreement < Standard.STRICT.least_agreement
        and not (one.stays_on_device or denying & {one.claim.statement, *one.claim.context})
    }
    return {
        standard: frozenset(claim for claim, agreement in agreements.items() if agreement < standard.least_agreement)
        for standard in Standard
    }


def agreement_warnings(policy: Policy | None, standard: Standard) -> Iterator[Notice]:
    if policy and standard.least_agreement and all(one.agreement is None for one in policy.document.statements):
        yield Notice(code=AGREEMENT_UNKNOWN, message=not_applied(standard))
