"""What was not read or checked leads every result, and never passes a gate."""

import csv
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

import smallprint
from smallprint.facts.base import Notice
from smallprint.store import Store
from tests.cli.running import run

pytestmark = pytest.mark.usefixtures("project")

APP = "com.example.marshlight"
FORMATS = ("text", "markdown", "html", "sarif", "json", "csv")
UNREADABLE = Path(__file__).parents[1] / "fixtures" / "unreadable"
GERMAN = UNREADABLE / "german.md"
CLEAN = ("--apk", "old/app.apk", "--label", "old/data_safety.csv")


def words(result, form="text"):
    text = LexborHTMLParser(result.stdout).css_first("main").text() if form == "html" else result.stdout
    return " ".join(text.replace("\\", "").split())


def build_with(name):
    shutil.copy("old/app.apk", "other.apk")
    with zipfile.ZipFile("other.apk", "a") as archive:
        archive.writestr(name, b"\x7fELF")
    return "other.apk"


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        (("--policy", GERMAN, *CLEAN), "german.md"),
        (("--policy", UNREADABLE / "script-only.html", "--apk", "app.apk"), "script-only.html"),
        (("--policy", "wall.html", "--label", "data_safety.csv"), "wall.html"),
        (("--policy", "old/privacy.md", "--policy", GERMAN, *CLEAN), "german.md"),
        (("--policy", "old/privacy.md", "--label", "empty.json"), "empty.json"),
        (("--apk", "app.apk"), "no rule could run"),
    ],
)
def test_a_gate_that_could_not_check_exits_2_and_says_why(inputs, cause):
    Path("empty.json").write_text("{}")
    Path("wall.html").write_text("<title>Just a moment...</title><p>Checking your browser before accessing the site.")
    assert run("audit", *inputs, "--app", "x").code == 0
    for gate in (("audit", *inputs, "--app", "x", "--baseline", "x"), ("report", "x", "--fail-on", "high")):
        result = run(*gate)
        assert result.code == 2
        assert cause in result.stderr.partition("the gate could not check")[2]
        assert "No open findings" not in words(result)
    assert cause in smallprint.report("x").could_not_check[0]


def test_a_gate_passes_what_it_did_check():
    result = run("audit", *CLEAN, "--fail-on", "low")
    assert result.code == 0
    assert "2 of 18 checks ran. No open findings. - Not checked, as no policy was given" in words(result)


def test_a_packed_build_passes_no_gate():
    result = run("audit", "--apk", build_with("assets/libjiagu.so"), *CLEAN[2:], "--fail-on", "high")
    assert (result.code, "hides code" in result.stderr.splitlines()[-1]) == (2, True)


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_leads_with_the_unread_input(form):
    text = words(
        run("audit", "--policy", GERMAN, "--apk", "app.apk", "--label", "old/data_safety.csv", "--format", form), form
    )
    cause = smallprint.report(APP).unread[0].partition(": ")[2]
    assert text.index(cause[:25]) < text.index("AdMob")


def test_sarif_and_csv_say_that_nothing_was_checked():
    (failed,), (sound,) = (
        run("audit", *inputs, "--format", "sarif").json()["runs"][0]["invocations"] for inputs in (CLEAN[:2], CLEAN)
    )
    assert (failed["executionSuccessful"], sound["executionSuccessful"]) == (False, True)
    assert failed["toolExecutionNotifications"][0]["level"] == "error"
    (row,) = csv.DictReader(io.StringIO(run("audit", *CLEAN[:2], "--format", "csv").stdout))
    assert (row["id"], row["status"]) == ("", "not-checked")


@pytest.mark.parametrize("form", FORMATS)
def test_unread_code_is_in_the_report_itself(form):
    run("audit", "--apk", build_with("lib/arm64-v8a/libflutter.so"), *CLEAN[2:], "--format", form, "-o", "report")
    text = " ".join(Path("report").read_text().split())
    assert "built with Flutter" in text
    assert form == "csv" or "its servers" in text


@pytest.mark.parametrize("form", FORMATS[:-1])
def test_any_warning_of_the_document_is_in_the_report(form):
    ref = smallprint.audit("privacy.md").app
    release = Store().load(ref)
    document = release.policy.document.model_copy(update={"warnings": (Notice(code="x", message="It stops short"),)})
    Store().update(release.model_copy(update={"policy": release.policy.model_copy(update={"document": document})}))
    assert "It stops short" in words(run("report", ref.id, "--format", form), form)


def test_no_other_command_gives_an_all_clear():
    run("audit", "--label", "data_safety.csv", "--app", "x", "--release", "1")
    assert "checked against nothing" in words(run("suggest", "x"))
    assert "no policy or apk" in " ".join(run("query", "findings", "--app", "x").stderr.split())
    run("audit", "--policy", GERMAN, "--apk", "app.apk", "--app", "x", "--release", "2")
    for form in ("text", "markdown", "html"):
        text = words(run("diff", "x", "--format", form), form)
        assert "Nothing was compared" in text
        assert "german.md" in text
    assert words(run("history", "x")).count("Nothing was checked") == 1
    with pytest.warns(UserWarning, match="an input of 1 release could not be read"):
        assert smallprint.query("findings", via="sparql") == []


def test_a_batch_names_what_it_could_not_read():
    Path("apps.csv").write_text(f"app,policy\nwren,{GERMAN}\n")
    for outcome in ("1 stored", "1 skipped"):
        text = words(run("batch", "apps.csv", "--workers", "1", "--engine", "rules"))
        assert all(part in text for part in (outcome, "line 2 wren", "german.md: "))


@pytest.mark.parametrize(
    ("sentence", "is_told"),
    [
        ("[Get it](https://play.google.com/store/apps/details?hl=en&id=org.wren.notes).", True),
        ("This covers the app with the package name org.wren.notes.", True),
        (f"This covers the apps with application ID org.wren.notes and application ID {APP}.", False),
        ("We use https://play.google.com/store/apps/details?id=com.google.android.gms too.", False),
    ],
)
def test_a_policy_that_names_another_app_is_pointed_out(sentence, is_told):
    Path("privacy.md").write_text(f"{Path('privacy.md').read_text()}\n{sentence}\n")
    text = words(run("audit", "--policy", "privacy.md", "--apk", "app.apk"))
    assert (f"names the app org.wren.notes, but the build is {APP}" in text) is is_told
    assert ("names the app" in text) is is_told


def test_a_group_shows_each_of_its_fixes(demo_store, demo_reports):
    pressing = [one for one in demo_reports[1].findings if one.status == "open" and one.severity != "low"]
    text = words(run("report", APP, "--db", demo_store))
    assert len({one.fix for one in pressing}) > len({one.group for one in pressing})
    assert [one.fix for one in pressing if one.fix not in text] == []


def test_the_day_of_an_audit_is_not_called_a_release():
    page = LexborHTMLParser(run("audit", "--label", "data_safety.csv", "--format", "html").stdout)
    assert "Audit of 2" in page.css_first("header").text()
    assert "release" not in (page.css_first("header").text() + page.css_first("title").text()).lower()


def test_a_misspelt_name_in_sparql_gets_a_hint(demo_store):
    ask = ("query", "--app", APP, "--db", demo_store, "--sparql")
    assert "no sp:Findng; did you mean sp:Finding?" in run(*ask, "SELECT ?f { ?f a sp:Findng }").stderr
    assert run(*ask, "SELECT ?f { ?f a sp:Finding ; sp:rule ?r FILTER (?r != 'sp:x') } # sp:y").stderr == ""


def test_one_app_gives_no_interval_of_zero_width(demo_store):
    rows = list(csv.DictReader(io.StringIO(run("stats", "--db", demo_store, "--format", "csv").stdout)))
    assert [row for row in rows if row["low"] and row["low"] == row["high"]] == []
    found = next(row for row in rows if row["table"] == "findings" and row["value"] == "1.0")
    assert (found["low"], found["high"]) == ("0.025", "1.0")
    assert "[100.0,100.0]" not in run("stats", "--db", demo_store).stdout


def test_sarif_places_a_file_of_the_working_folder_by_its_relative_path(project):
    log = json.loads(run("audit", "--policy", project / "privacy.md", "--apk", "app.apk", "--format", "sarif").stdout)
    assert log["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "privacy.md"
