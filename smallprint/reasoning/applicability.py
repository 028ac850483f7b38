"""Whether a document answers for the app's data at all."""

from collections.abc import Iterator

from smallprint.facts.claim import SURE, Action, Channel, Topic
from smallprint.facts.finding import Severity
from smallprint.reasoning.findings import Caveat
from smallprint.reasoning.reading import PolicyReading, Reading

_LONGEST_SILENT_POLICY = 1000  # characters


def is_of_a_website(policy: PolicyReading) -> bool:
    """It speaks of a site and never of an app, so what it collects is no gap in the app's label."""
    return not policy.remarks(Topic.COVERS_APP) and (
        bool(policy.remarks(Topic.COVERS_SITE)) or any(one.claim.channel is Channel.WEBSITE for one in policy.affirmed)
    )


def doubts(policy: PolicyReading) -> Iterator[Caveat]:
    """A long text that states no practice is mostly terms of use, or a page that only links to the policy."""
    speaks = policy.recipients_in_use or any(map(_states_a_practice, (*policy.affirmed, *policy.set_aside)))
    if len(policy.document.text) > _LONGEST_SILENT_POLICY and not (speaks or any(no.is_firm for no in policy.denials)):
        text = "No statement on collecting or sharing was read, so this document may not be the app's policy"
        yield Caveat(text, Severity.MEDIUM, needs_review=True)


def _states_a_practice(reading: Reading) -> bool:
    claim = reading.claim
    in_passing = reading.is_general and claim.action in (Action.USE, Action.STORE)
    return claim.confidence >= SURE and claim.data.concept != "cookies" and not in_passing
