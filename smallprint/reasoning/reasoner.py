"""From one release's facts to its report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from smallprint.facts.base import Notice
from smallprint.facts.finding import Contest, Finding, Rule
from smallprint.facts.flow import Flow, Verdict
from smallprint.facts.label import Label, LabelState
from smallprint.facts.release import Release
from smallprint.facts.report import Inference, Report
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.recipients import flow_recipient
from smallprint.ontology.play import play_types
from smallprint.reasoning import inferences, purposes
from smallprint.reasoning.checks import checks_not_run, not_seen, unread_inputs
from smallprint.reasoning.contests import Outcome, mark_contested
from smallprint.reasoning.cross_check import cleared_warnings, confirmed
from smallprint.reasoning.findings import ranked
from smallprint.reasoning.grades import Disclosure, disclosure_of
from smallprint.reasoning.grading import (
    contradictions,
    flow_label,
    flow_policy,
    label_denials,
    label_policy,
    missing_policy,
    named_sdks,
    policy_label,
    promises,
    purpose_gaps,
    quality,
)
from smallprint.reasoning.reading import PolicyReading
from smallprint.reasoning.standards import agreement_warnings, set_aside
from smallprint.reasoning.verdicts import Judgement, judge


@dataclass(frozen=True, slots=True)
class _Case:
    """A release, with what several rules need worked out once."""

    release: Release
    policy: PolicyReading | None
    label: Label | None  # None also where it is unavailable
    judgements: list[Judgement]
    disclosures: Mapping[str, Disclosure]


def reason(release: Release, reading: Standard = DEFAULT_STANDARD) -> Report:
    """Judge a release. The same facts and reading standard always give the same report."""
    case, findings, contests = _under(reading, release)
    policy, build, label = release.policy, release.build, release.label
    cleared: tuple[Notice, ...] = ()
    if policy and policy.default_reading:
        _, by_default, _ = _under(reading, release.model_copy(update={"policy": policy.default_reading}))
        findings = confirmed(findings, by_default)
        cleared = tuple(cleared_warnings(findings, by_default))
    flows = _judged_flows(case)
    comparisons = purposes.compare(case.policy, case.label) if case.policy and case.label else ()
    skipped = checks_not_run(release)
    return Report(
        app=release.app,
        checks_run=tuple(rule for rule in Rule if all(rule is not check.rule for check in skipped)),
        unread=unread_inputs(release),
        not_seen=not_seen(release),
        package=build.package if build else label.app if label else None,
        inputs=release.inputs,
        versions=release.versions,
        reading=reading,
        findings=findings,
        contests=contests,
        checks_not_run=skipped,
        warnings=(*_warnings(release), *agreement_warnings(policy, reading), *cleared),
        sections=policy.document.sections if policy else (),
        terms=policy.terms if policy else (),
        subsumptions=policy.subsumptions if policy else (),
        claims=policy.claims if policy else (),
        set_aside=tuple(one.claim.id for one in case.policy.set_aside) if case.policy else (),
        mentions=policy.mentions if policy else (),
        permissions=build.permissions if build else (),
        sdks=build.sdks if build else (),
        unknown_packages=build.unknown_packages if build else (),
        flows=flows,
        label=label.summary if label else None,
        declarations=label.declarations if label else (),
        inferences=tuple(_inferences(case, flows)),
        coverage=tuple(inferences.coverage(flows, case.label, case.disclosures)),
        purpose_comparisons=comparisons,
        dilutions=purposes.dilutions(comparisons),
        document=policy.document if policy else None,
    )


def _under(reading: Standard, release: Release) -> tuple[_Case, tuple[Finding, ...], tuple[Contest, ...]]:
    """The rules run once for each distinct set of claims that the standards count."""
    whole = PolicyReading(release.policy) if release.policy else None
    doubted = set_aside(whole) if whole else {}
    if whole is None or not any(doubted.values()):
        case = _prepare(release, whole)
        return case, ranked(_findings(case)), ()
    cases, outcomes = {}, {}
    for claims in dict.fromkeys(doubted.values()):
        policy = whole.without(claims) if claims else whole
        case = cases[claims] = _prepare(release, policy)
        outcomes[claims] = Outcome(policy, case.judgements, {one.id: one for one in ranked(_findings(case))})
    return cases[doubted[reading]], *mark_contested({each: outcomes[doubted[each]] for each in Standard}, reading)


def _prepare(release: Release, policy: PolicyReading | None) -> _Case:
    build = release.build
    label = release.label if release.label and release.label.summary.state is not LabelState.UNAVAILABLE else None
    if policy is None:
        return _Case(release, None, label, [], {})
    judgements = [judge(flow, flow_recipient(flow, build), policy) for flow in build.flows] if build else []
    return _Case(release, policy, label, judgements, {play: disclosure_of(play, policy) for play in play_types()})


def _judged_flows(case: _Case) -> tuple[Flow, ...]:
    if case.policy:
        return tuple(one.flow.model_copy(update={"verdict": one.verdict}) for one in case.judgements)
    verdict = Verdict.OMITTED if case.release.has_no_policy else None
    build = case.release.build
    return tuple(flow.model_copy(update={"verdict": verdict}) for flow in build.flows) if build else ()


def _findings(case: _Case) -> Iterator[Finding]:
    policy, label, build = case.policy, case.label, case.release.build
    if build and label:
        yield from flow_label.check(build, label, policy)
    if policy is None:
        if case.release.has_no_policy:
            yield from missing_policy.check(case.release)
        return
    yield from contradictions.check(policy)
    yield from quality.check(policy, case.release.inputs)
    if build:
        yield from flow_policy.check(case.judgements, policy, build)
        yield from purpose_gaps.check_code(case.judgements, policy, build)
    if label:
        yield from label_denials.check(label, policy, case.disclosures)
        yield from label_policy.check(label, policy, case.disclosures)
        yield from policy_label.check(policy, label, case.disclosures)
        yield from named_sdks.check(policy, label, build)
        yield from purpose_gaps.check_label(policy, label)
        yield from promises.check(policy, label)


def _inferences(case: _Case, flows: tuple[Flow, ...]) -> Iterator[Inference]:
    yield from inferences.flow_claim_edges(case.judgements)
    if case.label:
        yield from inferences.flow_row_edges(flows, case.label)
    if case.label and case.policy:
        yield from inferences.row_claim_edges(case.label, case.policy, case.disclosures)


def _warnings(release: Release) -> tuple[Notice, ...]:
    parts = (release, release.policy and release.policy.document, release.policy, release.build, release.label)
    return tuple(dict.fromkeys(notice for part in parts if part for notice in part.warnings))
