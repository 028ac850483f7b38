"""Whether a document answers for the app's data at all."""

from collections.abc import Iterator

from smallprint.facts.claim import SURE, Action
from smallprint.facts.finding import Severity
from smallprint.kg.reading import Reading
from smallprint.reasoning.findings import Caveat
from smallprint.reasoning.policy_index import PolicyIndex

_LONGEST_SILENT_POLICY = 1000  # characters


def doubts(policy: PolicyIndex) -> Iterator[Caveat]:
    """A long text that states no practice is mostly terms of use, or a page that only links to the policy."""
    speaks = policy.recipients_in_use or any(map(_states_a_practice, (*policy.affirmed, *policy.set_aside)))
    if len(policy.document.text) > _LONGEST_SILENT_POLICY and not (
        speaks or any(no.is_binding for no in policy.denials)
    ):
        text = "No statement on collecting or sharing was read, so this document may not be the app's policy"
        yield Caveat(text, Severity.MEDIUM, needs_review=True)


def _states_a_practice(reading: Reading) -> bool:
    claim = reading.claim
    in_passing = reading.is_general and claim.action in (Action.USE, Action.STORE)
    return claim.confidence >= SURE and claim.data.concept != "cookies" and not in_passing
