"""Which releases share a history, which is the latest, and which is the baseline."""

import shutil
from pathlib import Path

import pytest

import smallprint
from smallprint.store import Store
from tests.cli.running import run

pytestmark = pytest.mark.usefixtures("project")

APP = "com.example.marshlight"
OLD = ("--policy", "old/privacy.md", "--apk", "old/app.apk", "--label", "old/data_safety.csv")
NEW = ("--policy", "privacy.md", "--apk", "app.apk", "--label", "data_safety.csv")


def waive_all(extra=""):
    entries = (
        f'[[waivers]]\nfinding = "{one.id}"\nreason = "Agreed"\n{extra}\n' for one in smallprint.report(APP).findings
    )
    Path("smallprint.toml").write_text("".join(entries))


def reword():
    Path("privacy.md").write_text(Path("privacy.md").read_text() + "\nThank you for reading.\n")


@pytest.mark.parametrize(
    ("naming", "baseline"),
    [((), APP), (("--release", "ci", "--replace"), APP), (("--release", "ci", "--replace"), f"{APP}@ci")],
)
def test_a_red_gate_stays_red_until_it_is_waived(naming, baseline):
    run("audit", *OLD, *naming)
    gate = ("audit", *NEW, *naming, "--baseline", baseline)
    assert [run(*gate).code, run(*gate).code] == [1, 1]
    reword()
    assert run("audit", *NEW, *naming).code == 0
    reword()
    assert run(*gate).code == 1
    waive_all()
    assert run(*gate).code == 0


def test_a_gate_turns_green_when_it_is_fixed_or_the_failed_release_is_named():
    run("audit", *OLD)
    assert run("audit", *NEW, "--baseline", APP).code == 1
    assert run("audit", *NEW, "--release", "2.1", "--baseline", f"{APP}@2.0+20").code == 0
    assert run("audit", *OLD, "--release", "2.2", "--baseline", APP).code == 0


def test_a_release_stored_without_a_gate_is_not_its_own_baseline():
    run("audit", *OLD)
    assert run("audit", *OLD, "--baseline", APP).code == 0
    run("audit", *NEW)
    assert run("audit", *NEW, "--baseline", APP, "--no-save").code == 1


def test_an_expired_waiver_fails_against_a_stored_baseline():
    run("audit", *NEW)
    waive_all("expires = 2001-01-01")
    reword()
    assert run("audit", *NEW, "--baseline", APP).code == 1


@pytest.mark.parametrize("baseline", ["wren", "wren.json"])
def test_another_apps_baseline_is_refused_and_nothing_is_stored(baseline):
    run("audit", "--policy", "privacy.md", "--label", "data_safety.csv", "--app", "wren", "-o", "wren.json")
    result = run("audit", *NEW, "--baseline", baseline)
    assert (result.code, result.stdout, [app.id for app in smallprint.apps()]) == (2, "", ["wren"])
    assert f"is a baseline of wren, not of {APP}" in result.stderr
    run("audit", *NEW)
    assert run("report", APP, "--baseline", baseline).code == 2


@pytest.mark.parametrize(
    "partial",
    [NEW[2:4], NEW[2:], (*NEW[2:4], "--replace"), (*NEW[2:4], "--release", "quick"), (*NEW[:2], "--app", APP)],
)
def test_a_partial_audit_hides_no_fuller_one(partial):
    run("audit", *OLD)
    run("audit", *NEW)
    assert "latest release is still 2.0+20" in " ".join(run("audit", *partial).stderr.split())
    assert run("report", APP, "--fail-on", "high").code == 1
    assert (smallprint.apps()[0].latest, smallprint.diff(APP).old.release) == ("2.0+20", "1.0+10")
    assert smallprint.stats().groups[0].pairs == 1


def test_a_partial_audit_hides_no_missing_policy():
    run("audit", *OLD[2:], "--no-policy")
    run("audit", *OLD[2:])
    assert "missing-policy" in {finding.rule for finding in smallprint.report(APP).findings}


def test_another_build_is_the_latest_however_little_came_with_it():
    run("audit", *OLD)
    run("audit", *NEW[2:4])
    assert smallprint.report(APP).app.release == "2.0+20"


def test_undoing_a_fix_makes_the_failing_inputs_the_latest_again():
    Path("label.yaml").write_text("collect: []")
    codes = []
    for label in ("label.yaml", "old/data_safety.csv", "label.yaml"):
        run("audit", *OLD[2:4], "--label", label)
        codes.append(run("report", APP, "--fail-on", "low").code)
    assert codes == [1, 0, 1]
    run("audit", *NEW)
    run("audit", *OLD[2:])
    assert smallprint.report(APP).app.release == "2.0+20"


def test_a_fuller_audit_passes_no_label_given_since():
    run("audit", *OLD)
    Path("label.yaml").write_text("collect: []")
    run("audit", *OLD[2:4], "--label", "label.yaml")
    result = run("report", APP, "--fail-on", "high")
    assert (result.code, "label.yaml was audited later" in result.stderr.splitlines()[-1]) == (2, True)


def policy(path, text="We collect your email address."):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(text)
    return path


def test_files_of_one_name_share_no_history_but_one_files_versions_do(project, monkeypatch):
    first = smallprint.audit(policy("A/privacy.txt")).app.id
    second = smallprint.audit(policy("B/privacy.md", "We do not collect your email address.")).app.id
    assert first == "privacy" != second
    for folder, name, app in (("A", "privacy.txt", first), ("B", "privacy.md", second)):
        monkeypatch.chdir(project / folder)
        assert smallprint.audit(policy(name, "We collect your name.")).app.id == app
    assert [len(app.releases) for app in smallprint.apps()] == [2, 2]


def test_a_project_that_moves_with_its_store_keeps_its_history(project):
    smallprint.audit(label="old/data_safety.csv", db="old/my.db")
    shutil.move("old", "moved")
    assert smallprint.audit(label="moved/data_safety.csv", db="moved/my.db").app.id == "data_safety"


def test_two_piped_policies_are_two_apps():
    for text in (b"We collect your name.", b"We collect your contacts.", b"We collect your name."):
        run("audit", "--policy", "-", stdin=text)
    assert [len(app.releases) for app in smallprint.apps()] == [1, 1]


def test_rows_that_name_no_app_are_apps_of_their_own_on_every_run():
    rows = [f"{policy('A/privacy.txt')},", f"{policy('B/privacy.md')},"]
    rows += ["privacy.md,data_safety.csv", "privacy.md,old/data_safety.csv"]
    for order, stored in ((rows, 4), (rows[::-1], 0)):
        Path("apps.csv").write_text("\n".join(["policy,label", *order]))
        assert smallprint.batch("apps.csv", workers=1, engine="rules").stored == stored
    assert len({ref.id for ref in Store().refs()}) == 4
