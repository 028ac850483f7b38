"""Code against label."""

from collections.abc import Iterator, Sequence

from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.flow import Flow
from smallprint.facts.label import Practice
from smallprint.facts.report import Exemption
from smallprint.kg.recipients import is_shared
from smallprint.kg.vocabulary import DEVICE_ID, is_sensitive, play_names, plays_of, sentence_case
from smallprint.queries.rule_runner import Row
from smallprint.reasoning import proofs
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.grading.caveats import ACCESS_ONLY, ephemeral, exempted

_EXCUSES = {
    "offline": "The code only reads this, and the app lacks the INTERNET permission",
    "on-device": "The code only reads this, and the policy says that it stays on the device",
}


def undeclared(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    for row in rows:
        flow = case.facts.flows[row["flow"]]
        if row["excuse"]:
            case.excuse(flow.data.play, _EXCUSES[row["excuse"]])
        else:
            yield _finding(case, flow, row["gap"])


def _finding(case: Case, flow: Flow, gap: str) -> Finding:
    recipient, types = case.recipient(flow), play_names(flow.data.play, "or")
    purposes, done = plays_of(flow.purposes), "collected and shared" if is_shared(flow, recipient) else "collected"
    lack = [proofs.missing_row_step(case.label, flow.data.play)]
    # Undeclared device IDs and installed apps are what Play most often rejects a release for.
    serious = is_sensitive(flow.data.concept) or (DEVICE_ID in flow.data.play and gap == "undeclared")
    severity, practice = Severity.HIGH if serious else Severity.MEDIUM, None
    if gap == "access-only":
        severity, caveats = Severity.LOW, [Caveat(ACCESS_ONLY, needs_review=True)]
    elif gap == "unshared":
        practice, caveats = Practice.SHARE, list(_claimed_exemptions(case, flow))[:1]
        lack = [*map(proofs.declaration_step, case.declaring(flow)), proofs.unshared_step(types)]
    else:
        practice, caveats = Practice.COLLECT, list(ephemeral(case.label, flow.data.play))
        if recipient.is_service_provider and not is_shared(flow, recipient):
            caveats.append(Caveat(f"{recipient.name} is a service provider: that exempts sharing, but not collecting"))
    words = {
        "Flow": sentence_case(proofs.flow_phrase(flow, recipient)),
        "who": recipient.who,
        "types": types,
        "done": "shared" if gap == "unshared" else done,
        "purposes": f", for {play_names(purposes)}" if purposes else "",
    }
    return finding(
        Rule.UNDECLARED_FLOW,
        words,
        [*case.flow_steps(flow), *lack],
        caveats,
        severity=severity,
        form=gap,
        kind=gap if gap == "access-only" else None,
        data=flow.data,
        entity=recipient.ref,
        practice=practice,
    )


def _claimed_exemptions(case: Case, flow: Flow) -> Iterator[Caveat]:
    """Consent and anonymity cannot be seen in code, so the policy's word for them lowers the finding."""
    for reading in case.claims("disclosed-by", flow):
        if (exemption := case.exemptions.get(reading.claim.id)) in (Exemption.USER_ACTION, Exemption.ANONYMISED):
            yield exempted(exemption, reading, Severity.LOW)
