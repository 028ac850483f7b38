"""What must hold on any release."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from smallprint.facts.finding import Rule
from smallprint.facts.report import Report
from smallprint.reasoning import reason
from tests.reasoning.builders import (
    Defines,
    build,
    collects,
    flow,
    policy,
    random_build,
    random_claim,
    random_label,
    random_lines,
    random_release,
    release,
    steps,
)

SEEDS = range(150)


@pytest.fixture(scope="module")
def reports():
    return [reason(random_release(seed)) for seed in SEEDS]


def run_python(code, **environment):
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=root, env=os.environ | environment, capture_output=True, text=True, check=True
    )
    return done.stdout


def test_the_random_releases_reach_every_rule_and_verdict(reports):
    assert {finding.rule for report in reports for finding in report.findings} == set(Rule)
    assert len({one.verdict for report in reports for one in report.flows if one.verdict}) == 5


def test_adding_a_positive_statement_never_makes_a_flow_omitted():
    for seed in SEEDS:
        rng = random.Random(seed)
        lines, app = random_lines(rng), random_build(rng)
        before = reason(release(policy(*lines), app)).flows
        after = reason(release(policy(*lines, random_claim(rng, negated=False)), app)).flows
        for old, new in zip(before, after, strict=True):
            assert new.verdict != "omitted" or old.verdict == "omitted", seed


def test_one_releases_terms_never_change_anothers_answers(reports):
    app = build(flow("contacts", sent=True))
    defined = release(policy(collects("usage_data"), Defines("usage_data", "contacts")), app)
    undefined = release(policy(collects("usage_data")), app)
    assert [reason(one).flows[0].verdict for one in (undefined, defined, undefined)] == ["omitted", "clear", "omitted"]
    assert [reason(random_release(seed)) for seed in reversed(SEEDS)] == reports[::-1]


def test_the_order_of_sentences_changes_no_verdict_id_or_severity():
    for seed in SEEDS:
        rng = random.Random(seed)
        lines, rest = random_lines(rng), (random_build(rng), random_label(rng))
        one, other = (reason(release(policy(*order), *rest)) for order in (lines, lines[::-1]))
        assert one.flows == other.flows, seed
        weighed = [{(found.id, found.severity, found.status) for found in report.findings} for report in (one, other)]
        assert weighed[0] == weighed[1], seed


def test_ids_are_unique_and_the_most_serious_finding_comes_first(reports):
    for report in reports:
        assert len({finding.id for finding in report.findings}) == len(report.findings)
        ranks = [finding.severity.rank for finding in report.findings]
        assert ranks == sorted(ranks, reverse=True)


def test_every_proof_and_edge_points_into_its_report(reports):
    for report in reports:
        pointers = [step for finding in report.findings for step in steps(finding.proof)]
        assert all(finding.proof for finding in report.findings)
        assert all(step.quote == report.document.sentence(step.statement) for step in pointers if step.quote)
        for pointer in (*pointers, *report.inferences):
            targets = (
                (pointer.flow, report.flows),
                (pointer.claim, report.claims),
                (pointer.declaration, report.declarations),
            )
            assert all(number is None or facts[number].id == number for number, facts in targets)


def test_a_rule_that_was_not_run_has_no_finding(reports):
    for report in reports:
        assert {skipped.rule for skipped in report.checks_not_run}.isdisjoint(one.rule for one in report.findings)


def test_each_dilution_matrix_is_eight_by_seven_and_sums_to_one(reports):
    matrices = [dilution.matrix for report in reports for dilution in report.dilutions]
    assert matrices
    for matrix in matrices:
        assert [len(line) for line in matrix] == [7] * 8
        assert sum(map(sum, matrix)) == pytest.approx(1)


def test_a_report_survives_json(reports):
    assert all(Report.model_validate_json(report.model_dump_json()) == report for report in reports[:20])


def test_the_hash_seed_changes_nothing():
    code = (
        "from tests.reasoning.builders import *\nfor n in range(40): print(reason(random_release(n)).model_dump_json())"
    )
    assert run_python(code, PYTHONHASHSEED="1") == run_python(code, PYTHONHASHSEED="2")
