"""Code against label."""

from collections.abc import Iterator

from smallprint.facts.claim import Party
from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.flow import Build, Flow
from smallprint.facts.label import Label, Practice
from smallprint.kg.recipients import Recipient, flow_recipient
from smallprint.kg.vocabulary import DEVICE_ID, is_sensitive, play_ids, play_names, sentence_case
from smallprint.reasoning import exemptions
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import declaration_step, flow_phrase, flow_steps, label_step, missing_row_step
from smallprint.reasoning.reading import PolicyReading
from smallprint.reasoning.rows import rows_for
from smallprint.reasoning.verdicts import data_link, entity_link
from smallprint.reasoning.weighing import ACCESS_ONLY, is_offline


def check(build: Build, label: Label, policy: PolicyReading | None) -> Iterator[Finding]:
    sent = {(flow.sdk, flow.package, flow.data.play) for flow in build.flows if flow.leaves_device}
    for flow in build.flows:
        if not flow.data.play:
            continue
        recipient = flow_recipient(flow, build)
        declared = rows_for(label, flow.data.play)
        if not flow.leaves_device:
            settled = declared or is_offline(build) or (flow.sdk, flow.package, flow.data.play) in sent
            if not settled and not _said_to_stay_on_device(flow, policy):
                yield _read_only(flow, recipient, build, label)
        elif not declared:
            yield _undeclared(flow, recipient, build, label)
        elif recipient.independent and not rows_for(label, flow.data.play, Practice.SHARE):
            yield _unshared(flow, recipient, build, label, policy)


def group_of(recipient: Recipient) -> str:
    return f"The label omits what {'unknown code' if recipient.party is Party.UNKNOWN else recipient.name} collects"


def _said_to_stay_on_device(flow: Flow, policy: PolicyReading | None) -> bool:
    return policy is not None and any(one.stays_on_device and data_link(one, flow) for one in policy.affirmed)


def _read_only(flow: Flow, recipient: Recipient, build: Build, label: Label) -> Finding:
    types = play_names(flow.data.play, "or")
    return finding(
        Rule.UNDECLARED_FLOW,
        Severity.LOW,
        kind="access-only",
        data=flow.data,
        entity=recipient.ref,
        message=(
            f"{sentence_case(flow_phrase(flow, recipient))}, "
            f"and the label does not declare {types}, which is right only if it stays on the device."
        ),
        fix=f"Check whether this data is ever sent, and only then declare {types} in the label.",
        group="The code reads data that needs a label row only if it is sent",
        proof=[*flow_steps(flow, recipient, build), missing_row_step(label, flow.data.play)],
        caveats=[Caveat(ACCESS_ONLY, needs_review=True)],
    )


def _undeclared(flow: Flow, recipient: Recipient, build: Build, label: Label) -> Finding:
    types = play_names(flow.data.play, "or")
    # Undeclared device IDs and installed apps are what Play most often rejects a release for.
    serious = is_sensitive(flow.data.concept) or DEVICE_ID in flow.data.play
    caveats = [*exemptions.ephemeral(label, flow.data.play)]
    if recipient.is_service_provider:
        caveats.append(Caveat(f"{recipient.name} is a service provider: that exempts sharing, but not collecting"))
    return finding(
        Rule.UNDECLARED_FLOW,
        Severity.HIGH if serious else Severity.MEDIUM,
        data=flow.data,
        entity=recipient.ref,
        practice=Practice.COLLECT,
        message=f"{sentence_case(flow_phrase(flow, recipient))}, and the label does not declare {types}.",
        fix=f"Declare {types} as collected{' and shared' if recipient.independent else ''}{_purposes(flow)}.",
        group=group_of(recipient),
        proof=[*flow_steps(flow, recipient, build), missing_row_step(label, flow.data.play)],
        caveats=caveats,
    )


def _unshared(flow: Flow, recipient: Recipient, build: Build, label: Label, policy: PolicyReading | None) -> Finding:
    types = play_names(flow.data.play, "or")
    return finding(
        Rule.UNDECLARED_FLOW,
        Severity.HIGH if is_sensitive(flow.data.concept) else Severity.MEDIUM,
        data=flow.data,
        entity=recipient.ref,
        practice=Practice.SHARE,
        message=(
            f"{sentence_case(flow_phrase(flow, recipient))} for its own ends, "
            f"and the label declares {types} as collected but not as shared."
        ),
        fix=f"Declare {types} as shared{_purposes(flow)}.",
        group=group_of(recipient),
        proof=[
            *flow_steps(flow, recipient, build),
            *map(declaration_step, rows_for(label, flow.data.play)),
            label_step(f"The label does not declare {types} as shared"),
        ],
        caveats=_claimed_exemptions(flow, recipient, policy),
    )


def _claimed_exemptions(flow: Flow, recipient: Recipient, policy: PolicyReading | None) -> Iterator[Caveat]:
    """Consent and anonymity cannot be seen in code, so the policy's word for them lowers the finding."""
    if policy is None:
        return
    for reading in policy.affirmed:
        exemption = exemptions.exemption_of(reading)
        unseen = exemption in (exemptions.Exemption.USER_ACTION, exemptions.Exemption.ANONYMISED)
        if exemption and unseen and data_link(reading, flow) and entity_link(reading, recipient):
            yield exemptions.caveat(exemption, reading, Severity.LOW)
            return


def _purposes(flow: Flow) -> str:
    purposes = [play for purpose in flow.purposes for play in play_ids(purpose)]
    return f" in the label, for {play_names(purposes)}" if purposes else " in the label"
