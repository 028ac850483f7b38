import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import smallprint
from smallprint.api.example import FOLDER
from tests.cli.running import run

APP = "com.example.marshlight"
POLICY, APK, LABEL = (FOLDER / "2.0" / name for name in ("privacy.md", "app.apk", "data_safety.csv"))
GERMAN = "Wir erheben Ihre Daten, wenn Sie unsere App nutzen, und geben sie nicht an Dritte weiter. " * 8


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def written(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def test_the_demo_proves_an_undisclosed_flow_and_a_diluted_purpose(tmp_path):
    result = run("demo")
    text = " ".join(result.stdout.split())
    assert result.code == 0
    for words in (
        "undisclosed-flow",
        "diluted-purpose",
        "Google AdMob is in the build",
        "We collect your email address",
    ):
        assert words in text
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert not list(tmp_path.iterdir())


def test_the_first_release_of_the_example_is_accused_of_nothing_serious(demo_reports):
    assert [finding.message for finding in demo_reports[0].findings if finding.severity != "low"] == []


def test_an_audit_is_stored_and_reported_again_alike():
    report = run("audit", "--policy", POLICY, "--apk", APK, "--label", LABEL, "--format", "json").json()
    assert (report["schema"], report["app"]) == ("smallprint.report/1", {"id": APP, "release": "2.0+20"})
    assert report == run("report", APP, "--format", "json").json()
    assert report == smallprint.report(f"{APP}@2.0+20").model_dump(mode="json")
    assert [(app["id"], app["releases"]) for app in run("apps", "--format", "json").json()] == [(APP, ["2.0+20"])]
    assert APP in run("apps").stdout


def test_the_library_gives_the_graph(demo_reports):
    graph = smallprint.graph(demo_reports[1])
    assert {"COLLECT", "PURPOSE", "SUBSUME"} <= {kind for _, _, kind in graph.edges(data="type")}


def test_explain_takes_the_start_of_an_id(demo_store, demo_reports):
    finding = demo_reports[1].findings[0]
    text = " ".join(run("explain", APP, finding.id[:6], "--db", demo_store).stdout.split())
    assert finding.message in text
    assert finding.proof[0].text[:25] in text
    assert run("explain", APP, "zzz", "--db", demo_store).code == 2


def test_checks_that_lack_an_input_are_listed():
    report = run("audit", "--apk", APK, "--format", "json", "--no-save").json()
    assert report["findings"] == []
    assert {"undisclosed-flow", "undeclared-flow"} <= {check["rule"] for check in report["checks_not_run"]}
    assert run("apps", "--format", "json").json() == []


def test_no_policy_is_a_finding_only_when_said():
    report = run("audit", "--apk", APK, "--no-policy", "--format", "json").json()
    assert "missing-policy" in {finding["rule"] for finding in report["findings"]}


def test_policies_are_pooled_and_one_may_be_piped():
    extra = written("extra.txt", "We collect your phone number.")
    piped = b"We collect your contacts."
    report = run("audit", "--policy", "-", "--policy", extra, "--format", "json", stdin=piped).json()
    assert {claim["data"]["concept"] for claim in report["claims"]} == {"contacts", "phone_number"}
    assert report["app"]["id"] == "stdin"


def test_an_unreadable_policy_is_an_error_alone_and_a_warning_beside_a_build():
    german = written("datenschutz.txt", GERMAN)
    assert run("audit", "--policy", german).code == 2
    result = run("audit", "--policy", german, "--apk", APK, "--format", "json")
    report = result.json()
    assert (report["findings"], report["warnings"][0]["code"]) == ([], "not-english")
    assert "undisclosed-flow" in {check["rule"] for check in report["checks_not_run"]}
    assert "warning: datenschutz.txt" in result.stderr


def test_no_audit_overwrites_another_in_silence():
    older = FOLDER / "1.0" / "data_safety.csv"
    for label in (LABEL, older, older):
        run("audit", "--apk", APK, "--label", label)
    first, second = smallprint.apps()[0].releases
    assert second.startswith(f"{first}-")
    refused = run("audit", "--apk", APK, "--label", older, "--release", first)
    assert (refused.code, refused.stdout) == (2, "")
    assert run("audit", "--apk", APK, "--label", older, "--release", first, "--replace").code == 0


@pytest.mark.parametrize(
    ("flag", "content", "cause"),
    [
        ("--policy", None, "no such file"),
        ("--policy", b"", "empty"),
        ("--policy", bytes(range(256)) * 9, "binary"),
        ("--apk", None, "no such file"),
        ("--apk", b"PK\x05\x06" + bytes(18), "manifest"),
        ("--label", b"name,age\nAda,36\n", "no Data safety label"),
        ("--catalogue", b"sdks: [", "yaml"),
        ("--config", b"[[waivers]]\nfinding = '0123456789'", "waivers #1 reason"),
        ("--config", b"[[waivers]]\nfinding = 'abc'\nreason = 'Agreed'", "no finding's id"),
        ("--config", b"waiver = 1", "not a known setting"),
        ("--db", b"not a database" * 50, "not a Smallprint store"),
        ("--baseline", b"{}", "not a report"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_and_spares_the_store(tmp_path, demo_store, flag, content, cause):
    store = shutil.copy(demo_store, tmp_path / "smallprint.db")
    name = "bad.file" if content is None else written("bad.file", content)
    result = run("audit", flag, name, *(("--label", LABEL) if flag != "--label" else ()))
    assert (result.code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "bad.file" in result.stderr
    assert cause.lower() in result.stderr.lower()
    assert store.read_bytes() == demo_store.read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("--policy", POLICY, "--no-policy"),
        ("--label", LABEL, "--app", "a@b"),
        ("--label", LABEL, "--release", " "),
        ("--label", LABEL, "--label", LABEL),
        ("--label", LABEL, "-o", LABEL),
        ("--label", LABEL, "-o", "smallprint.db"),
        ("--label", LABEL, "--format", "poem"),
        ("--label", LABEL, "-o", "report.docx"),
        ("--label", LABEL, "--format", "pdf"),
        ("--label", LABEL, "-o", LABEL / "report.html"),
        ("--label", LABEL, "-o", "long" * 99),
        ("--label", LABEL, "--db", "long" * 99),
        ("--label", LABEL, "--baseline", "caf\udce9" * 99),
        ("--apk", ""),
    ],
)
def test_bad_usage_stores_nothing(tmp_path, arguments):
    assert run("audit", *arguments).code == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", [("report", "-o"), ("suggest", "--sentences"), ("suggest", "-o")])
def test_no_output_replaces_the_audited_policy(command):
    policy = written("privacy.md", POLICY.read_bytes())
    run("audit", "--policy", policy, "--label", LABEL)
    assert run(command[0], "privacy", command[1], policy).code == 2
    assert Path(policy).read_bytes() == POLICY.read_bytes()


def test_our_own_fault_is_exit_3(monkeypatch):
    monkeypatch.delenv("SMALLPRINT_DEBUG", raising=False)
    monkeypatch.setattr("smallprint.api.reporting.reason", lambda release: 1 / 0)
    result = run("audit", "--label", LABEL)
    assert result.code == 3
    assert "Traceback" not in result.stderr


def test_the_ending_of_the_output_file_chooses_the_format(tmp_path, demo_store):
    assert run("report", APP, "--db", demo_store, "-o", "out/report.sarif").stdout == ""
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["report.sarif"]
    assert json.loads((tmp_path / "out" / "report.sarif").read_text())["version"] == "2.1.0"


def test_a_closed_pipe_is_no_error(demo_store):
    command = [sys.executable, "-m", "smallprint", "report", APP, "--db", demo_store, "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("arguments", "spared"),
    [(["--help"], {"pydantic", "numpy", "rich"}), (["audit", "--apk", str(APK)], {"spacy", "onnxruntime"})],
)
def test_a_command_loads_only_what_it_needs(arguments, spared):
    command = [sys.executable, "-X", "importtime", "-m", "smallprint", *arguments]
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in trace.splitlines()}
    assert "typer" in loaded
    assert not loaded & spared
