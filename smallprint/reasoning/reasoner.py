"""From one release's facts to its report: build the graph, run the rules on it, and grade what they match."""

import datetime
from collections.abc import Iterator, Sequence

from smallprint.facts.finding import Contest, Finding, Rule
from smallprint.facts.release import Release
from smallprint.facts.report import Exempted, Report
from smallprint.facts.review import NO_REVIEW, Review, StatedFlow
from smallprint.facts.standard import DEFAULT_STANDARD, Standard
from smallprint.kg.claim_readings import readings_of
from smallprint.kg.release_graph import premises_graph, release_graph
from smallprint.kg.shared_graph import shared_graph
from smallprint.queries.rule_runner import Premises
from smallprint.queries.rulebook import rulebook
from smallprint.reasoning import corrections, purpose_metrics, second_reading
from smallprint.reasoning.case import Case
from smallprint.reasoning.decisions import decided
from smallprint.reasoning.edges_and_coverage import coverage, inferred_edges
from smallprint.reasoning.findings import ranked
from smallprint.reasoning.grading import graded
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.reading_standards import Outcome, mark_contested, set_aside
from smallprint.reasoning.unchecked import checks_not_run, not_seen, unread_inputs


def reason(release: Release, reading: Standard = DEFAULT_STANDARD, review: Review = NO_REVIEW) -> Report:
    """Judge a release. The same facts, reading standard and review give the same report, until a waiver expires."""
    review = review.of(release.app.id)
    report = _judged(release, reading, review.flows)
    if release.policy and review.corrections:
        document, uncorrected = release.policy.document, report
        applied = tuple(corrections.located(document, review.corrections))
        policy = corrections.corrected(release.policy, applied)
        report = _judged(release.model_copy(update={"policy": policy}), reading, review.flows)
        warnings = (*report.warnings, *corrections.lapses(document, applied))
        report = report.model_copy(update={"corrections": applied, "warnings": warnings})
        report = second_reading.of_a_person(report, uncorrected)
    return decided(report, review, datetime.date.today())


def _judged(release: Release, reading: Standard, stated: Sequence[StatedFlow]) -> Report:
    facts = facts_of(release, reading, stated)
    skipped = {one.rule for one in checks_not_run(release, on_stated_flows=bool(stated))}
    case, findings, contests = _run_rules(reading, release, facts, [rule for rule in Rule if rule not in skipped])
    flows = tuple(flow.model_copy(update={"verdict": case.verdict(flow)}) for flow in facts.flows)
    comparisons = purpose_metrics.compare(case.policy, case.label) if case.has_policy and case.has_label else ()
    report = facts.model_copy(
        update={
            "set_aside": tuple(one.claim.id for one in case.policy.set_aside) if case.has_policy else (),
            "flows": flows,
            "inferences": tuple(inferred_edges(case, flows)),
            "exemptions": tuple(Exempted(claim=claim, exemption=one) for claim, one in case.exemptions.items()),
            "coverage": tuple(coverage(case, flows, findings)),
            "purpose_comparisons": comparisons,
            "dilutions": purpose_metrics.dilutions(comparisons),
        }
    )
    report = report.model_copy(update={"findings": ranked([*findings, *_own_findings(report)]), "contests": contests})
    if release.policy and (by_default := release.policy.default_reading):
        other = _judged(release.model_copy(update={"policy": by_default}), reading, stated)
        return second_reading.of_a_model(report, other)
    return report


def facts_of(release: Release, reading: Standard = DEFAULT_STANDARD, stated: Sequence[StatedFlow] = ()) -> Report:
    """A report in which nothing is judged yet. Its graph is the premises."""
    policy, build, label = release.policy, release.build, release.label
    skipped = checks_not_run(release)
    parts = (release, policy and policy.document, policy, build, label)
    warnings = dict.fromkeys(notice for part in parts if part for notice in part.warnings)
    flows = build.flows if build else ()
    return Report(
        app=release.app,
        checks_run=tuple(name for name in rulebook(release.own_rules) if all(name != one.rule for one in skipped)),
        unread=unread_inputs(release),
        not_seen=not_seen(release),
        package=build.package if build else label.app if label else None,
        inputs=release.inputs,
        versions=release.versions,
        reading=reading,
        checks_not_run=skipped,
        warnings=tuple(warnings),
        sections=policy.document.sections if policy else (),
        terms=policy.terms if policy else (),
        subsumptions=policy.subsumptions if policy else (),
        claims=policy.claims if policy else (),
        mentions=policy.mentions if policy else (),
        remarks=policy.remarks if policy else (),
        general_purposes=policy.general_purposes if policy else (),
        has_no_policy=release.has_no_policy,
        own_rules=release.own_rules,
        permissions=build.permissions if build else (),
        sdks=build.sdks if build else (),
        unknown_packages=build.unknown_packages if build else (),
        flows=(*flows, *corrections.stated_flows(stated, len(flows))),
        label=label.summary if label else None,
        declarations=label.declarations if label else (),
        document=policy.document if policy else None,
    )


def _run_rules(
    reading: Standard, release: Release, facts: Report, rules: Sequence[Rule]
) -> tuple[Case, Sequence[Finding], tuple[Contest, ...]]:
    """The rules run once for each distinct set of claims that the standards count, laxest first."""
    readings = readings_of(facts)
    premises = Premises(premises_graph(facts, readings))
    doubted = set_aside(readings)
    outcomes = {}
    for claims in dict.fromkeys(doubted.values()):
        premises.set_aside(claims)
        policy = PolicyIndex(release.policy, readings, claims) if release.policy else None
        case = Case(release, facts, policy, premises, rules)
        outcomes[claims] = Outcome(case, {finding.id: finding for finding in ranked(graded(case))})
    by_standard = {each: outcomes[doubted[each]] for each in Standard}
    return by_standard[reading].case, *mark_contested(by_standard, reading)


def _own_findings(report: Report) -> Iterator[Finding]:
    """A user's rules see the premises and what was inferred from them, and no finding."""
    rules = [rule for name, rule in rulebook(report.own_rules).items() if name not in list(Rule)]
    if rules := [rule for rule in rules if rule.name in report.checks_run]:
        from smallprint.reasoning import own_rules

        graph = shared_graph() | release_graph(report)
        yield from (finding for rule in rules for finding in own_rules.findings(rule, graph, report))
