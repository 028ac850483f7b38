"""A project on the command line, beside a build, in a batch and in Python."""

import json

import pytest

import smallprint
from smallprint.api.example import FOLDER
from tests.cli.running import run
from tests.project import projects as make
from tests.project.projects import write

POLICY, LABEL = ((FOLDER / "1.0" / name).read_bytes() for name in ("privacy.md", "data_safety.csv"))
CODE = "fun f() {\n  val all = query(ContactsContract.Contacts.CONTENT_URI)\n  client.newCall(post(all))\n}"
SOURCE = "app/src/main/java/Sync.kt"


@pytest.fixture
def walk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = make.gradle(f'implementation("{make.SENTRY}")') | {SOURCE: CODE}
    others = {"PRIVACY.md": POLICY, "docs/privacy-de.md": "Nein", "PRIVACY_SETUP.md": "How", "play/form.csv": LABEL}
    return write(tmp_path / "walk", files | others | {"prices.csv": "a,b"})


def audit(*arguments):
    return run("audit", *arguments, "--engine", "rules")


def test_a_folder_is_enough(walk):
    result = audit("walk", "--format", "json")
    report = result.json()
    names = [one["name"].replace("\\", "/") for one in report["inputs"]]
    assert names == ["walk/PRIVACY.md", "walk", "walk/play/form.csv"]
    assert "PRIVACY.md as the policy" in result.stderr
    assert report["app"] == {"id": "org.example.walk", "release": "1.2+7"}
    assert any(one["rule"] == "undeclared-flow" and f"{SOURCE}:2" in one["message"] for one in report["findings"])
    assert "source" in audit("walk").stdout.split("walk (1 SDK")[0].splitlines()[-1]


def test_what_an_audit_writes_into_the_folder_makes_no_new_release(walk, monkeypatch):
    monkeypatch.chdir(walk)
    for name in ("report.html", "report.json", "report.sarif"):
        assert audit(".", "-o", name).code == 0
    assert smallprint.apps()[0].releases == ("1.2+7",)
    assert "is an input" in audit(".", "-o", "PRIVACY.md").stderr
    assert "is an input" in audit(".", "-o", SOURCE).stderr


def test_several_policies_ask_for_the_flag(walk):
    write(walk, {"site/privacy/index.html": "<p>Another</p>", "docs/privacy.md": POLICY})
    refusal = audit("walk")
    assert refusal.code == 2
    assert "--policy: walk/PRIVACY.md, walk/site/privacy/index.html" in " ".join(refusal.stderr.split())
    assert audit("walk", "--policy", "walk/PRIVACY.md").code == 0


def test_source_names_the_project_alone(walk):
    assert [one.kind for one in smallprint.audit(source=walk, save=False).inputs] == ["apk"]
    assert len(smallprint.audit(project=walk, engine="rules", save=False).inputs) == 3


def test_sarif_points_at_the_call_or_the_dependency(walk):
    write(walk, make.gradle('implementation("com.applovin:applovin-sdk:13")'))
    results = json.loads(audit("walk", "--format", "sarif").stdout)["runs"][0]["results"]
    places = (one["locations"][0]["physicalLocation"] for one in results if one["ruleId"] == "undeclared-flow")
    found = {(place["artifactLocation"]["uri"], place["region"]["startLine"]) for place in places}
    assert found == {(f"walk/{SOURCE}", 2), ("walk/app/build.gradle.kts", 7)}


def test_beside_a_build_it_adds_its_lines(walk):
    apk = FOLDER / "2.0/app.apk"
    alone, both = smallprint.audit(apk=apk, save=False), smallprint.audit(apk=apk, source=walk, save=False)
    assert {sdk.id for sdk in both.sdks} == {sdk.id for sdk in alone.sdks} | {"sentry"}
    assert [flow.id for flow in both.flows] == list(range(len(both.flows)))
    assert any(site.file == SOURCE for flow in both.flows for site in flow.sites)
    assert "source-of-another-app" in {one.code for one in both.warnings}


def test_a_batch_reads_a_project_again_only_when_it_changes(walk, tmp_path):
    apk = FOLDER / "2.0/app.apk"
    rows = f"app,source,apk,label\n,walk,,walk/play/form.csv\nbuilt,,{apk},\nboth,walk,{apk},\ngone,nowhere,,\n"
    write(tmp_path, {"apps.csv": rows})
    first = smallprint.batch("apps.csv", workers=1, engine="rules")
    assert (first.stored, first.failed) == (3, 1)
    has_lines = {
        app: any(sdk.file for sdk in smallprint.report(app).sdks) for app in ("org.example.walk", "built", "both")
    }
    assert has_lines == {"org.example.walk": True, "built": False, "both": True}
    assert smallprint.batch("apps.csv", workers=1, engine="rules").stored == 0
    write(walk, {SOURCE: "fun f() {}"})
    assert smallprint.batch("apps.csv", workers=1, engine="rules").stored == 2
