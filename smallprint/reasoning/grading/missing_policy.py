"""An app that has no policy at all."""

from collections.abc import Iterator

from smallprint.facts.finding import Finding, Rule, Severity
from smallprint.facts.release import Release
from smallprint.kg.recipients import flow_recipient
from smallprint.kg.vocabulary import concept_name, sentence_case
from smallprint.reasoning.findings import finding
from smallprint.reasoning.proofs import declaration_step, flow_phrase, flow_steps, silence_step
from smallprint.reasoning.weighing import evidence_caveats, omission_severity

GROUP = "The app has no privacy policy"


def check(release: Release) -> Iterator[Finding]:
    build, rows = release.build, release.label.declarations if release.label else ()
    absent = silence_step("The audit was told that no policy exists")
    yield finding(
        Rule.MISSING_POLICY,
        Severity.HIGH,
        message="The app has no privacy policy, which Play requires of every app.",
        fix="Publish a policy, and link it from the Play Console and from within the app.",
        group=GROUP,
        proof=[absent, *map(declaration_step, rows)],
    )
    if build is None:
        return
    for flow in build.flows:
        recipient = flow_recipient(flow, build)
        yield finding(
            Rule.UNDISCLOSED_FLOW,
            omission_severity(flow, recipient),
            data=flow.data,
            entity=recipient.ref,
            message=f"{sentence_case(flow_phrase(flow, recipient))}, and there is no policy to say so.",
            fix=f"Publish a policy that says that {recipient.name} gets {concept_name(flow.data.concept)}.",
            group=GROUP,
            proof=[*flow_steps(flow, recipient, build), absent],
            caveats=evidence_caveats(flow, recipient),
        )
