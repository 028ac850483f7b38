"""The cases are the methods of tests/fixtures/android/taint, each named for what must happen to its data."""

import re
from collections import defaultdict

import pytest

from smallprint.extractors.android.taint import TaintBudget
from smallprint.facts.flow import Evidence
from tests.android.fixture_apps import FIXTURES, analyse, by_recipient, permissions

SOURCE = "".join(path.read_text(encoding="utf-8") for path in sorted((FIXTURES / "taint").rglob("*.java")))
CASES = re.findall(r"public void ((?:sends|keeps)\w+)", SOURCE)


@pytest.fixture(scope="module")
def leaks():
    analysis, found = analyse("taint"), defaultdict(list)
    for access in analysis.accesses:
        assert access.method in analysis.app.reach
        found[analysis.app.program.name_of(access.method)] += analysis.leaks(access)
    return dict(found)


@pytest.mark.parametrize("case", CASES)
def test_case(leaks, case):
    assert any(leak.kind.leaves_device for leak in leaks[case]) == case.startswith("sends")


def test_a_file_is_a_lesser_sink_and_an_intent_within_the_app_is_none(leaks):
    assert [leak.kind for leak in leaks["keepsAFile"]] == ["file"]
    assert [leak.kind for leak in leaks["sendsThroughAnIntent"]] == ["network"]


def test_a_leak_shows_the_methods_and_fields_on_its_way(leaks):
    (leak,) = leaks["sendsThroughAStaticField"]
    steps = [step.removeprefix("com.acme.cases.") for step in leak.trail]
    assert steps == ["Objects.sendsThroughAStaticField", "Objects.shared", "Objects.later", "Main.send"]
    assert leak.api == "java.net.URL.openStream"


def test_nothing_is_transmitted_without_the_internet_permission():
    flow = by_recipient(analyse("taint", permissions=permissions("READ_PHONE_STATE")).build())["imei", "first"]
    assert (flow.evidence, flow.leaves_device) == (Evidence.REACHABLE, None)


@pytest.mark.parametrize("budget", [TaintBudget(per_access=1), TaintBudget(per_build=0)])
def test_a_spent_budget_warns_and_claims_less(budget):
    build = analyse("taint", budget=budget).build()
    assert [notice.code for notice in build.warnings] == ["taint-budget"]
    assert {flow.evidence for flow in build.flows} == {Evidence.REACHABLE}
    assert analyse("taint").build().warnings == ()
