"""PrivSTRUCT's purpose metrics (Silva et al. 2026, sections 3.5 and 3.6) for one policy and label."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from smallprint.facts.claim import Claim, Party, Scope
from smallprint.facts.label import Label, Practice
from smallprint.facts.report import Dilution, PurposeComparison
from smallprint.kg.vocabulary import play_ref
from smallprint.ontology import load_ontology
from smallprint.ontology.privstruct import ITEMS, PURPOSES
from smallprint.reasoning.policy_index import PolicyIndex

GENERIC = "generic"
LABEL_PURPOSES = PURPOSES[:7]

_Key = tuple[str, Practice]


def practice_of(claim: Claim) -> Practice:
    return Practice.SHARE if claim.party is Party.THIRD else Practice.COLLECT


def compare(policy: PolicyIndex, label: Label) -> tuple[PurposeComparison, ...]:
    """For each item and practice that both give, the purposes at local, +global and +floating scope."""
    stated, declared = _stated(policy), _declared(label)
    both = (key for key in product(ITEMS, Practice) if key in stated and key in declared)
    return tuple(comparison for key in both for comparison in _at_each_scope(key, stated[key], declared[key]))


def dilutions(comparisons: Iterable[PurposeComparison]) -> tuple[Dilution, ...]:
    """A matrix for each item that has both kinds of mismatch with every scope counted."""
    return tuple(
        Dilution(item=comparison.item, practice=comparison.practice, matrix=_matrix(comparison))
        for comparison in comparisons
        if comparison.scope is Scope.FLOATING and comparison.overstated and comparison.understated
    )


def _matrix(comparison: PurposeComparison) -> tuple[tuple[float, ...], ...]:
    over, under = comparison.overstated, comparison.understated
    share = 1 / (len(over) * len(under))
    return tuple(tuple(share if x in over and y in under else 0.0 for y in LABEL_PURPOSES) for x in PURPOSES)


def _at_each_scope(key: _Key, stated: set[tuple[Scope, str]], declared: set[str]) -> Iterator[PurposeComparison]:
    so_far: set[str] = set()
    for scope in Scope:
        so_far |= {purpose for its_scope, purpose in stated if its_scope is scope}
        yield PurposeComparison(
            item=key[0],
            practice=key[1],
            scope=scope,
            well_disclosed=_in_order(so_far & declared),
            overstated=_in_order(so_far - declared),
            understated=_in_order(declared - so_far),
        )


def _in_order(purposes: set[str]) -> tuple[str, ...]:
    return tuple(purpose for purpose in PURPOSES if purpose in purposes)


def _stated(policy: PolicyIndex) -> dict[_Key, set[tuple[Scope, str]]]:
    stated: dict[_Key, set[tuple[Scope, str]]] = defaultdict(set)
    for claim in (reading.claim for reading in policy.affirmed if not reading.stays_on_device):
        purposes = {(purpose.scope, _class_of(purpose.concept) or "other") for purpose in claim.purposes}
        concepts = {claim.data.concept, *(play_ref(play).concept for play in claim.data.play)}
        for item in filter(None, map(_class_of, concepts)):
            stated[item, practice_of(claim)] |= purposes
    return stated


def _declared(label: Label) -> dict[_Key, set[str]]:
    declared: dict[_Key, set[str]] = defaultdict(set)
    for row in label.declarations:
        purposes = set(filter(None, (_class_of(play_ref(purpose).concept) for purpose in row.purposes)))
        # A label has no generic row, so what a policy says of "information" is held against all its rows.
        for item in filter(None, (_class_of(play_ref(row.play).concept), GENERIC)):
            declared[item, row.practice] |= purposes
    return declared


def _class_of(concept: str | None) -> str | None:
    return load_ontology()[concept].privstruct if concept is not None and concept in load_ontology() else None
