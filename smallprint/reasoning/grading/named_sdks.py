"""SDKs that the policy names, held against the label. This needs no build."""

from collections.abc import Iterator

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import Mention
from smallprint.facts.finding import Finding, Rule, Severity, Step, StepKind
from smallprint.facts.flow import Build, SdkState
from smallprint.facts.label import Label, Practice
from smallprint.kg.recipients import sdk_recipient
from smallprint.kg.vocabulary import DEVICE_ID, concept_name, in_form_order, listed, play_ids, play_names
from smallprint.ontology.sdks import Sdk, load_catalogue
from smallprint.reasoning.findings import Caveat, finding
from smallprint.reasoning.proofs import label_step, missing_row_step, statement_step
from smallprint.reasoning.reading import PolicyReading
from smallprint.reasoning.rows import rows_for


def check(policy: PolicyReading, label: Label, build: Build | None) -> Iterator[Finding]:
    for concept, mention in policy.recipients_in_use.items():
        sdk = load_catalogue().sdks.get(concept)
        if sdk is None or not (types := in_form_order(play for row in sdk.collects for play in play_ids(row.data))):
            continue
        missing = tuple(play for play in types if not rows_for(label, [play]))
        independent = sdk_recipient(sdk).independent
        # An SDK can be set to collect less than its default, but hardly nothing, and an ad network needs an ID.
        if missing == types or (independent and DEVICE_ID in missing):
            yield _finding(sdk, mention, Practice.COLLECT, missing, policy, label, build)
        elif independent and not rows_for(label, types, Practice.SHARE):
            yield _finding(sdk, mention, Practice.SHARE, types, policy, label, build)


def _finding(
    sdk: Sdk,
    mention: Mention,
    practice: Practice,
    plays: tuple[str, ...],
    policy: PolicyReading,
    label: Label,
    build: Build | None,
) -> Finding:
    recipient, types = sdk_recipient(sdk), play_names(plays)
    if practice is Practice.SHARE:
        lack, gap = "declares none of that as shared", label_step("The label shares none of this data")
    else:
        lack, gap = "does not declare that", missing_row_step(label, plays)
    done = "shared" if practice is Practice.SHARE else "collected and shared" if recipient.independent else "collected"
    account = f"{sdk.name} collects {listed(concept_name(row.data) for row in sdk.collects)} by default"
    serious = recipient.is_advertiser and practice is Practice.COLLECT
    return finding(
        Rule.NAMED_SDK_NOT_IN_LABEL,
        Severity.HIGH if serious else Severity.MEDIUM,
        data=ConceptRef(concept=None, play=plays),
        entity=recipient.ref,
        practice=practice,
        message=f"The policy names {sdk.name}, which collects {types}, and the label {lack}.",
        fix=f"The label is probably the wrong one: declare that data as {done}, unless the app lacks {sdk.name}.",
        group="The label omits what SDKs named in the policy collect",
        proof=[
            statement_step(policy.document, mention.statement, f'The policy names "{mention.text}"'),
            Step(kind=StepKind.SDK, text=f"{account} ({sdk.basis})"),
            gap,
        ],
        caveats=_caveats(sdk, build),
    )


def _caveats(sdk: Sdk, build: Build | None) -> Iterator[Caveat]:
    if build and sdk.has_signatures and not any(one.id == sdk.id and one.state is SdkState.LIVE for one in build.sdks):
        text = f"{sdk.name} is not live in this build, so the policy may be out of date or cover other apps"
        yield Caveat(text, Severity.LOW, needs_review=True)
    if sdk_recipient(sdk).is_service_provider:
        yield Caveat(f"{sdk.name} is a service provider: that exempts sharing, but not collecting")
