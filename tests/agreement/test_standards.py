"""What each reading standard makes of hand-built policies."""

import random
from dataclasses import replace

import pytest

from smallprint.facts.finding import Rule, Severity, Status, StepKind
from smallprint.facts.standard import Standard
from smallprint.reasoning import reason, reasoner
from tests.reasoning.builders import (
    Says,
    accesses,
    build,
    collects,
    flow,
    label,
    policy,
    proof_text,
    random_build,
    random_label,
    random_lines,
    release,
    row,
    shares,
)

LENIENT, MAJORITY, STRICT = Standard
ADS = build(flow("advertising_id", "google_admob"))


def rules(facts, reading):
    return [finding.rule for finding in reason(facts, reading).findings]


def agreement_steps(finding):
    return [step for step in finding.proof if step.kind is StepKind.AGREEMENT]


@pytest.mark.parametrize(
    ("agreement", "accusing"),
    [(0.0, [MAJORITY, STRICT]), (0.49, [MAJORITY, STRICT]), (0.5, [STRICT]), (0.74, [STRICT]), (0.75, [])],
)
def test_a_disclosure_counts_from_its_standards_threshold(agreement, accusing):
    facts = release(policy(collects("advertising_id", "google_admob", agreement=agreement)), ADS)
    assert [each for each in Standard if rules(facts, each) == [Rule.UNDISCLOSED_FLOW]] == accusing
    assert [contest.readings for contest in reason(facts).contests] == ([tuple(accusing)] if accusing else [])


def test_an_omission_under_strict_quotes_the_sentence_that_it_turns_on():
    text = policy(collects("name", agreement=0.6), collects("email_address", agreement=0.62, sentence="Emails help."))
    report = reason(release(text, label(row("EMAIL"))), STRICT)
    (found,) = (one for one in report.findings if one.rule is Rule.LABEL_NOT_IN_POLICY)
    assert (found.contested, found.readings, found.status) == (True, (STRICT,), Status.OPEN)
    assert "has too little agreement to count" in proof_text(found)
    (step,) = agreement_steps(found)
    assert step.quote == "Emails help."
    assert "62%" in step.text
    assert "lenient and majority" in step.text
    assert (len(report.claims), report.set_aside) == (2, (0, 1))


def test_an_accusation_from_a_doubted_sentence_is_contested_too():
    facts = release(policy(collects("email_address", agreement=0.3)), label())
    (found,) = reason(facts).findings
    assert (found.rule, found.contested, found.readings) == (Rule.POLICY_NOT_IN_LABEL, True, (LENIENT,))
    assert rules(facts, MAJORITY) == []


def test_a_second_plain_sentence_ends_the_contest():
    lines = (collects("advertising_id", "google_admob", agreement=share) for share in (0.2, 0.9))
    report = reason(release(policy(*lines), ADS), STRICT)
    assert (report.findings, report.contests) == ((), ())


def test_a_finding_that_only_weighs_more_is_explained_but_not_contested():
    facts = release(policy(collects("usage_data", agreement=0.6)), label(row("USER_INTERACTION")))
    (lax,), (strict,) = (reason(facts, each).findings for each in (LENIENT, STRICT))
    assert (lax.id, lax.severity, strict.severity) == (strict.id, Severity.LOW, Severity.MEDIUM)
    assert not strict.contested
    assert agreement_steps(strict)


@pytest.mark.parametrize("reading", Standard)
def test_denials_keep_their_force(reading):
    text = policy(shares("advertising_id", negated=True, agreement=0.05), collects("name", agreement=0.3))
    (found,) = reason(release(text, ADS), reading).findings
    assert (found.rule, found.severity, found.contested) == (Rule.DENIED_FLOW, Severity.HIGH, False)


def test_a_denial_keeps_the_exception_that_its_own_sentence_makes():
    text = policy(collects("personal_information", negated=True, agreement=0.2), collects("email_address"))
    denial, exception = text.claims
    text = text.model_copy(update={"claims": (denial, exception.model_copy(update={"statement": denial.statement}))})
    assert rules(release(text, build(flow("email_address", sent=True))), STRICT) == []


def test_access_on_the_device_needs_no_agreement():
    assert rules(release(policy(accesses("contacts", agreement=0.1)), build(flow("contacts"))), STRICT) == []


@pytest.mark.parametrize(("shares", "runs"), [((0.9, None), 1), ((0.6, 0.9), 2), ((0.2, 0.9), 2), ((0.2, 0.6), 3)])
def test_the_rules_run_once_for_each_distinct_set_of_claims(monkeypatch, shares, runs):
    calls, findings = [], reasoner.graded
    monkeypatch.setattr(reasoner, "graded", lambda case: calls.append(case) or findings(case))
    reason(release(policy(*(collects("name", agreement=share) for share in shares)), ADS))
    assert len(calls) == runs


@pytest.mark.parametrize("seed", range(25))
def test_the_three_reports_agree_on_what_is_contested(seed):
    rng = random.Random(seed)
    lines, others = random_lines(rng), (random_build(rng), random_label(rng))
    rated = [replace(one, agreement=rng.choice((0.2, 0.6, 0.9))) if isinstance(one, Says) else one for one in lines]
    reports = {each: reason(release(policy(*rated), *others), each) for each in Standard}
    ids = {each: [finding.id for finding in report.findings] for each, report in reports.items()}
    assert ids[LENIENT] == [finding.id for finding in reason(release(policy(*lines), *others)).findings]
    holding = {name: tuple(each for each in Standard if name in ids[each]) for found in ids.values() for name in found}
    for report in reports.values():
        contested = {name: readings for name, readings in holding.items() if len(readings) < 3}
        assert {contest.finding: contest.readings for contest in report.contests} == contested
        assert all(contest.statements for contest in report.contests)
        for finding in report.findings:
            assert (finding.readings, finding.contested) == (holding[finding.id], finding.id in contested)
            assert agreement_steps(finding) or not finding.contested
