"""Which claims a reading standard sets aside."""

from collections.abc import Sequence

from smallprint.facts.standard import Standard
from smallprint.kg.reading import Reading


def set_aside(readings: Sequence[Reading]) -> dict[Standard, frozenset[int]]:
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
