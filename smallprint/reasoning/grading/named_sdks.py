"""SDKs that the policy names, held against the label. This needs no build."""

from collections.abc import Iterator, Sequence

from smallprint.facts.base import ConceptRef
from smallprint.facts.finding import Finding, Rule, Severity, Step, StepKind
from smallprint.facts.flow import Build, SdkState, data_ref
from smallprint.facts.label import Practice
from smallprint.kg.recipients import sdk_recipient, shared_rows
from smallprint.kg.vocabulary import answered_types, concept_name, in_form_order, listed, play_names
from smallprint.ontology.sdks import Sdk, load_catalogue
from smallprint.queries.rule_runner import Row
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, doubt, finding
from smallprint.reasoning.grading.caveats import unchecked
from smallprint.reasoning.proofs import label_step, missing_row_step, naming_step


def undeclared(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    answered = {play for row in case.label.declarations for play in answered_types(row.play)}
    for row in rows:
        sdk, mention = load_catalogue().sdks[row["sdk"]], case.policy.recipients_in_use[row["sdk"]]
        recipient, unshared = sdk_recipient(sdk), row["gap"] == "unshared"
        types = [data_ref(one.data, one.filed_as).play for one in (shared_rows(sdk) if unshared else sdk.collects)]
        plays = in_form_order(either[0] for either in types if either and (unshared or answered.isdisjoint(either)))
        done = "shared" if unshared else "collected and shared" if shared_rows(sdk) else "collected"
        account = f"{sdk.name} collects {listed(concept_name(one.data) for one in sdk.collects)} by default"
        yield finding(
            Rule.NAMED_SDK_NOT_IN_LABEL,
            {"name": sdk.name, "types": play_names(plays), "done": done},
            [
                naming_step(case.policy.document, mention),
                Step(kind=StepKind.SDK, text=f"{account} ({sdk.basis})"),
                label_step("The label shares none of this data") if unshared else missing_row_step(case.label, plays),
            ],
            _caveats(sdk, case.release.build),
            severity=None if recipient.is_advertiser and not unshared else Severity.MEDIUM,
            form=row["gap"],
            data=ConceptRef(concept=None, play=plays),
            entity=recipient.ref,
            practice=Practice.SHARE if unshared else Practice.COLLECT,
        )


def _caveats(sdk: Sdk, build: Build | None) -> Iterator[Caveat]:
    if build and sdk.has_signatures and not any(one.id == sdk.id and one.state is SdkState.LIVE for one in build.sdks):
        yield doubt(f"{sdk.name} is not live in this build, so the policy may be out of date or cover other apps")
    if not sdk.is_checked:
        yield unchecked(sdk.name)
    if sdk_recipient(sdk).is_service_provider:
        yield Caveat(f"{sdk.name} is a service provider: that exempts sharing, but not collecting")
