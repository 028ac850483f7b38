"""How every command behaves in a shell: help, width, colour, pipes and completion."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from smallprint.api.example import FOLDER
from tests.cli.commands import COMMANDS
from tests.cli.running import run

APP = "com.example.marshlight"
PROGRAM = [sys.executable, "-m", "smallprint"]
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix terminal")


def calls(text):
    """The arguments of each indented `smallprint ...` in a text."""
    lines = re.findall(r"(?m)^ +smallprint (.*)", text.replace("\\\n", " "))
    return [shlex.split(line, comments=True) for line in lines]


def too_wide(text):
    return [line for line in text.splitlines() if len(line) > 80]


@pytest.fixture
def store(tmp_path, monkeypatch, demo_store):
    """In a folder with a long name, which every message and offered command must then fit."""
    monkeypatch.chdir(tmp_path)
    path = Path("the audits of the second half of the year", "kept.db")
    path.parent.mkdir()
    shutil.copy(demo_store, path)
    return path


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_fits_and_has_examples_that_parse(name):
    result = run(*name.split(), "--help")
    assert (result.code, too_wide(result.stdout)) == (0, [])
    assert not re.search(r"(?m)\w\.\.\.$", result.stdout.partition("Commands:")[2]), "a summary is cut short"
    examples = calls(result.stdout)
    assert any(" ".join(example).startswith(name) for example in examples)
    for example in examples:
        depth = 2 if " ".join(example[:2]) in COMMANDS else 1
        COMMANDS[" ".join(example[:depth])].make_context("smallprint", example[depth:])


@pytest.mark.parametrize(
    "command",
    [
        "apps",
        f"report {APP}",
        f"report {APP} --full",
        f"report {APP} --fail-on low -o report.html",
        f"suggest {APP} -o new.csv",
        f"diff {APP}",
        f"history {APP}",
        "query",
        "query --schema",
        f"query flow-verdicts --app {APP}",
        "stats --full",
    ],
)
def test_output_fits_80_columns_and_is_plain_off_a_terminal(store, command):
    result = run(*command.split(), "--db", store)
    text = result.stdout + result.stderr
    assert (result.code < 2, bool(text), too_wide(text), "\x1b" in text) == (True, True, [], False)


def test_a_long_app_id_is_listed_whole(store):
    name = "com.example." + "long" * 14
    run("audit", "--label", FOLDER / "2.0" / "data_safety.csv", "--app", name, "--db", store)
    text = run("apps", "--db", store).stdout
    assert ({name, APP} <= set(text.split()), too_wide(text)) == (True, [])


def test_the_commands_that_a_report_offers_run_as_printed(store):
    offered = calls(run("report", APP, "--db", store).stdout)
    assert [(arguments[0], run(*arguments).code) for arguments in offered] == [("explain", 0), ("suggest", 0)]


def test_a_rejection_leads_to_the_sdk_and_the_corrected_export(store):
    audit = run("audit", "--apk", FOLDER / "2.0" / "app.apk", "--label", FOLDER / "2.0" / "data_safety.csv")
    assert re.search(r"- Device or other IDs\n  sent by (.*\n {11})*.*Google AdMob \(advertising ID", audit.stdout)
    text = run(*calls(audit.stdout)[-1], "-o", "new.csv").stdout
    assert re.search(r"\+ Device or other IDs: collected and shared[^+]*Google AdMob collects", text)
    assert "no policy was given" in text
    again = run("audit", "--apk", FOLDER / "2.0" / "app.apk", "--label", "new.csv", "--format", "json").json()
    assert [finding["kind"] for finding in again["findings"]] == ["answer-missing"], "no question was answered"


def test_a_report_to_send_names_no_folder_of_its_author(store):
    Path("empty.csv").touch()
    run("audit", "--apk", FOLDER / "2.0" / "app.apk", "--label", Path("empty.csv").absolute(), "-o", "report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "empty.csv: holds no answers" in page
    assert str(FOLDER) not in page
    assert str(Path.cwd()) not in page


@unix_only
@pytest.mark.parametrize(("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_colour_on_a_terminal(demo_store, settings, coloured):
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **settings}
    subprocess.run([*PROGRAM, "apps", "--db", demo_store], stdout=theirs, env=environment, check=True)
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert (b"latest" in shown, b"\x1b[" in shown) == (True, coloured)


@pytest.mark.parametrize(
    ("command", "code"),
    [("--help", 0), (f"report {APP} -o report.json", 0), (f"report {APP} --fail-on low", 1), ("report nothing", 2)],
)
def test_closed_pipes_leave_the_exit_code_alone(store, command, code):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {**os.environ, "SMALLPRINT_DB": str(store)}
    done = subprocess.run([*PROGRAM, *command.split()], stdout=writer, stderr=writer, env=environment, check=False)
    os.close(writer)
    assert done.returncode == code


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PROGRAM, "--version"], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("error: standard output: cannot be written")


@unix_only
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_flags_choices_queries_and_stored_apps(tmp_path, store):
    program = tmp_path / "smallprint"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(PROGRAM)} "$@"\n')
    program.chmod(0o755)
    shutil.copy(store, "own.db")
    wanted = {
        "sugg": "suggest",
        "audit --fail": "--fail-on",
        "audit --format sa": "sarif",
        "query undisclosed-f": "undisclosed-flows",
        "report --db own.db com": APP,
        "report --db smallprint com": "",
    }
    script = ['eval "$(smallprint --show-completion)"']
    for typed in wanted:
        script += [f"COMP_WORDS=(smallprint {typed})", f"COMP_CWORD={len(typed.split())}"]
        script += ["_smallprint_completion smallprint", 'echo "${COMPREPLY[*]}"']
    environment = {**os.environ, "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["bash", "--norc", "-c", "\n".join(script)], env=environment, capture_output=True, text=True)
    assert (done.stdout.splitlines(), done.stderr) == (list(wanted.values()), "")
