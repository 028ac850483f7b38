"""The caveats that several rules share: weak evidence, Play's exemptions, and a text that may be no policy."""

from collections.abc import Iterable, Iterator

from smallprint.facts.claim import SURE, Action
from smallprint.facts.finding import Severity
from smallprint.facts.flow import Flow
from smallprint.facts.label import Label
from smallprint.facts.report import Exemption
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.vocabulary import is_under, play_ref
from smallprint.reasoning.findings import Caveat, doubt
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.proofs import reading_step

ACCESS_ONLY = "The code shows access only: nothing shows that the data leaves the device"
_LONGEST_SILENT_POLICY = 1000  # characters

# Data that an app often sends only to answer one request: a forecast, a photo filter, a search.
OFTEN_EPHEMERAL = ("location", "media", "files", "contacts", "search_history", "messages")

_TRANSFERS = {
    Exemption.SERVICE_PROVIDER: "a transfer to a service provider",
    Exemption.LEGAL: "a transfer for legal reasons",
    Exemption.USER_ACTION: "a transfer that the user starts or consents to",
    Exemption.ANONYMISED: "a transfer of anonymised data",
}


def exempted(exemption: Exemption, reading: ClaimReading, at_most: Severity = Severity.HIGH) -> Caveat:
    """queries/inferences/exemption.rq says when."""
    text = f"The policy describes {_TRANSFERS[exemption]}, which Play does not count as sharing"
    return Caveat(text, at_most, evidence=(reading_step(reading),))


def ephemeral(label: Label, plays: Iterable[str]) -> Iterator[Caveat]:
    """Where the label is the public one, the Console form behind it may yet declare the data."""
    if not label.summary.shows_ephemeral and all(is_under(play_ref(play).concept, *OFTEN_EPHEMERAL) for play in plays):
        yield Caveat("The public label hides ephemeral data, so the Console form may declare this", Severity.MEDIUM)


def unchecked(sdk_name: str) -> Caveat:
    text = f"What {sdk_name} collects was not checked against its maker's own account"
    return doubt(text, at_most=Severity.MEDIUM)


def weak_evidence(flow: Flow) -> Caveat | None:
    """Why a flow can carry no open finding, under any rule."""
    if flow.lead:
        return doubt(f"This is only a lead: {flow.lead}")
    return unchecked(flow.sdk_name or "the SDK") if flow.unchecked else None


def not_a_policy(policy: PolicyIndex) -> Iterator[Caveat]:
    """A long text that states no practice is mostly terms of use, or a page that only links to the policy."""
    speaks = any(map(_states_a_practice, (*policy.affirmed, *policy.set_aside))) or policy.recipients_in_use
    if len(policy.document.text) > _LONGEST_SILENT_POLICY and not (
        speaks or any(no.is_binding for no in policy.denials)
    ):
        text = "No statement on collecting or sharing was read, so this document may not be the app's policy"
        yield doubt(text, at_most=Severity.MEDIUM)


def _states_a_practice(reading: ClaimReading) -> bool:
    claim = reading.claim
    in_passing = reading.is_general and claim.action in (Action.USE, Action.STORE)
    return claim.confidence >= SURE and claim.data.concept != "cookies" and not in_passing
