"""How much a flow weighs: by what the code shows, how sensitive the data is, and who gets it."""

from collections.abc import Iterator

from smallprint.facts.claim import Party
from smallprint.facts.finding import Severity
from smallprint.facts.flow import Flow
from smallprint.kg.recipients import Recipient
from smallprint.kg.vocabulary import is_sensitive, is_under
from smallprint.reasoning.findings import Caveat

ACCESS_ONLY = "The code shows access only: nothing shows that the data leaves the device"


def omission_severity(flow: Flow, recipient: Recipient) -> Severity:
    """High takes data that leaves the device, and is sensitive or goes to someone who uses it for their own ends."""
    sensitive = is_sensitive(flow.data.concept)
    if not flow.leaves_device:
        return Severity.MEDIUM if sensitive or (flow.data.play and recipient.independent) else Severity.LOW
    if sensitive or (recipient.independent and _identifies_or_locates(flow)):
        return Severity.HIGH
    return Severity.MEDIUM if flow.data.play else Severity.LOW


def _identifies_or_locates(flow: Flow) -> bool:
    return is_under(flow.data.concept, "device_id", "location", "contact_information", "user_id")


def unchecked(sdk_name: str) -> Caveat:
    text = f"What {sdk_name} collects was not checked against its maker's own account"
    return Caveat(text, Severity.MEDIUM, needs_review=True)


def weak_evidence(flow: Flow) -> Caveat | None:
    """Why a flow can carry no open finding, under any rule."""
    if flow.lead:
        return Caveat(f"This is only a lead: {flow.lead}", Severity.LOW, needs_review=True)
    return unchecked(flow.sdk_name or "the SDK") if flow.unchecked else None


def evidence_caveats(flow: Flow, recipient: Recipient) -> Iterator[Caveat]:
    if flow.leaves_device:
        return
    yield Caveat(ACCESS_ONLY, Severity.MEDIUM)
    if recipient.party is Party.UNKNOWN:
        yield Caveat("The code may be a library's that the app never runs", needs_review=True)
