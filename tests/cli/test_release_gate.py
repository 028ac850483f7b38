import shutil

import pytest

import smallprint
from smallprint.api.example import FOLDER
from smallprint.facts.finding import Severity
from smallprint.reasoning.gate import failing_findings
from tests.cli.running import run

APP = "com.example.marshlight"


@pytest.fixture(autouse=True)
def _example_in_the_default_store(monkeypatch, tmp_path, demo_store):
    monkeypatch.chdir(tmp_path)
    shutil.copy(demo_store, tmp_path / "smallprint.db")


def waive(tmp_path, findings, extra=""):
    entries = [f'[[waivers]]\nfinding = "{finding.id}"\nreason = "Agreed"\n{extra}\n' for finding in findings]
    (tmp_path / "smallprint.toml").write_text("".join(entries), encoding="utf-8-sig")


def high(report):
    return [finding for finding in report.findings if finding.severity == "high"]


def test_fail_on():
    assert run("report", f"{APP}@2.0").code == 0
    assert run("report", f"{APP}@2.0", "--fail-on", "high").code == 1
    assert run("report", f"{APP}@1.0", "--fail-on", "high").code == 0


def test_a_baseline_leaves_only_new_findings():
    assert run("report", APP, "--baseline", f"{APP}@1.0", "--fail-on", "high").code == 1
    assert run("report", APP, "--baseline", f"{APP}@2.0").code == 0
    assert run("report", APP, "--baseline", APP).code == 2
    run("report", APP, "-o", "baseline.json")
    assert run("report", APP, "--baseline", "baseline.json", "-o", "baseline.json").code == 2
    assert run("report", APP, "--baseline", "baseline.json").code == 0


def test_the_baseline_is_not_the_release_being_audited():
    inputs = ["--apk", FOLDER / "2.0" / "app.apk", "--label", FOLDER / "2.0" / "data_safety.csv", "--app", "wren"]
    run("audit", "--label", FOLDER / "1.0" / "data_safety.csv", "--app", "wren")
    assert run("audit", *inputs, "--baseline", "wren").code == 1
    assert run("audit", *inputs, "--baseline", "wren").code == 1


def test_a_finding_that_got_worse_is_new(demo_reports):
    report = demo_reports[1]
    milder = tuple(finding.model_copy(update={"severity": Severity.LOW}) for finding in report.findings)
    assert failing_findings(report, Severity.HIGH, report.model_copy(update={"findings": milder})) == high(report)


def test_waived_findings_pass_and_are_still_counted(tmp_path, demo_reports):
    waived = high(demo_reports[1])
    waive(tmp_path, waived, "expires = 2999-01-01")
    result = run("report", APP, "--fail-on", "high")
    assert result.code == 0
    assert f"{len(waived)} waived" in " ".join(result.stdout.split())
    assert len(smallprint.report(APP).findings) == len(demo_reports[1].findings)
    (tmp_path / "smallprint.toml").unlink()
    assert run("report", APP, "--fail-on", "high").code == 1


@pytest.mark.parametrize(("extra", "warned"), [("expires = 2001-01-01", True), ('app = "another.app"', False)])
def test_a_waiver_that_does_not_apply(tmp_path, demo_reports, extra, warned):
    waive(tmp_path, high(demo_reports[1]), extra)
    result = run("report", APP, "--fail-on", "high")
    assert (result.code, "expired on 2001-01-01" in result.stderr) == (1, warned)


def test_auditing_again_with_the_suggestions_clears_the_omissions(tmp_path, demo_reports):
    rules = {"undisclosed-flow", "undeclared-flow", "vague-flow", "policy-not-in-label", "named-sdk-not-in-label"}
    assert rules & {finding.rule for finding in demo_reports[1].findings} >= {"undisclosed-flow", "undeclared-flow"}
    result = run("suggest", APP, "-o", "label.csv", "--sentences", "sentences.txt")
    assert "For a person to answer" in result.stdout
    policy = tmp_path / "privacy.md"
    policy.write_text((FOLDER / "2.0" / "privacy.md").read_text() + "\n" + (tmp_path / "sentences.txt").read_text())
    again = smallprint.audit(policy, FOLDER / "2.0" / "app.apk", "label.csv", save=False)
    known = {finding.id for finding in demo_reports[1].findings}
    new = [finding for finding in again.findings if finding.id not in known and finding.severity != "low"]
    assert [finding.kind for finding in new] == ["answer-missing"]  # nobody has answered the questions
    assert [finding.message for finding in again.findings if finding.rule in rules and finding.status == "open"] == []


def test_sharing_that_the_policy_describes_is_ticked_as_shared(tmp_path):
    (tmp_path / "wren.md").write_text("We share your list of installed apps with advertisers.")
    run("audit", "--policy", "wren.md", "--label", FOLDER / "2.0" / "data_safety.csv")
    rows = [(row.play, row.practice) for row in smallprint.suggest("wren").rows]
    assert rows == [("PSL_APPS_ON_DEVICE", "collect"), ("PSL_APPS_ON_DEVICE", "share")]
