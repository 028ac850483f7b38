"""No output destroys an input, and no secret of a URL is shown or stored."""

import logging
import shutil
import sqlite3
import subprocess
import sys
import threading
import zlib
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import smallprint
from smallprint.api.sources import MAX_BYTES
from smallprint.extractors import label
from smallprint.extractors.document import limits
from smallprint.plumbing.urls import without_secrets
from smallprint.store import Store
from tests.cli.running import run

pytestmark = pytest.mark.usefixtures("project")

APP = "com.example.marshlight"
WRITERS = [
    ("report", APP, "--format", "text", "-o"),
    ("export", APP, "-o"),
    ("query", "findings", "--format", "csv", "-o"),
    ("stats", "--format", "text", "-o"),
    ("diff", APP, APP, "--format", "text", "-o"),
    ("history", APP, "--format", "text", "-o"),
    ("suggest", APP, "-o"),
    ("suggest", APP, "--sentences"),
    ("suggest", APP, "--page"),
    ("export", "--all", "-o"),
    ("audit", "--label", "../old/data_safety.csv", "--no-save", "--format", "text", "-o"),
]


def forget_origins():
    """As the store of version 0.1.0 is."""
    with closing(sqlite3.connect(Store().path)) as database:
        database.executescript("DROP TABLE origins; DROP TABLE gate_failures; PRAGMA user_version = 1")


@pytest.mark.parametrize("since", ["nothing", "an edit", "a move", "an edit, with an older store"])
def test_no_command_writes_over_an_input_from_any_folder(project, monkeypatch, since):
    smallprint.audit("privacy.md", "app.apk", "data_safety.csv")
    files = [project / name for name in ("privacy.md", "app.apk", "data_safety.csv")]
    if "edit" in since:
        for file in files:
            file.write_bytes(b"\n" + file.read_bytes())
    if "move" in since:
        files = [file.rename(file.with_stem("moved")) for file in files]
    if "older" in since:
        forget_origins()
    (project / "elsewhere").mkdir()
    monkeypatch.chdir(project / "elsewhere")
    for file in (*files, Path(shutil.copy(Store().path, project / "other.db"))):
        before = file.read_bytes()
        for command in WRITERS:
            result = run(*command, f"../{file.name}")
            assert (result.code, "is an input" in result.stderr, file.read_bytes()) == (2, True, before), command


def test_an_earlier_output_is_replaced(project, monkeypatch):
    smallprint.audit("old/privacy.md", "old/app.apk", "old/data_safety.csv")
    (project / "elsewhere").mkdir()
    monkeypatch.chdir(project / "elsewhere")
    for number, command in enumerate(WRITERS):
        assert [run(*command, f"out{number}").code for _ in range(2)] == [0, 0], command


def test_a_manifest_its_files_and_the_settings_are_inputs_too():
    Path("apps.csv").write_text("app,label\nwren,data_safety.csv\nlark,privacy.md\n")
    Path("smallprint.toml").write_text("")
    assert run("batch", "apps.csv", "--failures", "data_safety.csv").code == 2
    assert smallprint.batch("apps.csv", workers=1, engine="rules").failed == 1
    for name in ("apps.csv", "data_safety.csv", "privacy.md", "smallprint.toml"):
        assert "is an input" in run("stats", "-o", name).stderr, name


@pytest.fixture
def server(project, monkeypatch):
    """The address of a host that serves the project's files, and the requests that it got."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append((self.path, self.headers["Authorization"]))

    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=project)) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{running.server_port}", requests
        running.shutdown()


def all_that_is_shown():
    commands = [("report", "x", "--format", form) for form in ("text", "json", "html", "markdown", "sarif", "csv")]
    commands += [("export", "x"), ("history", "x", "--format", "json")]
    commands += [("query", "--sparql", "SELECT ?o { ?s sp:name|sp:value ?o }", "--format", "json")]
    results = [run(*command) for command in commands]
    assert {result.code for result in results} == {0}
    return "".join(result.stdout + result.stderr for result in results)


def all_that_is_stored():
    with closing(sqlite3.connect(Store().path)) as database:
        facts = [zlib.decompress(row[0]) for row in database.execute("SELECT facts FROM releases")]
    return b"".join([Store().path.read_bytes(), *facts])


def test_a_urls_secrets_reach_the_server_alone(server, caplog):
    host, requests = server
    with caplog.at_level(logging.INFO):
        result = run("audit", "--policy", f"http://me:hunter1@{host}/privacy.md?token=hunter2#hunter3", "--app", "x")
    assert requests == [("/privacy.md?token=hunter2", "Basic bWU6aHVudGVyMQ==")]
    assert f"http://{host}/privacy.md" in caplog.text
    assert "hunter" not in result.stdout + result.stderr + caplog.text + all_that_is_shown()
    assert b"hunter" not in all_that_is_stored()


@pytest.mark.parametrize("flag", ["--policy", "--label", "--apk", "--config", "--catalogue", "--baseline"])
def test_no_error_quotes_a_secret(server, flag):
    result = run("audit", "--policy", "privacy.md", flag, f"http://me:hunter1@{server[0]}/none?k=hunter2")
    assert (result.code, "hunter" in result.stderr) == (2, False)


def test_a_batch_keeps_no_secret_and_tells_a_hosts_policies_apart(server):
    urls = [f"http://me:hunter1@{server[0]}/{page}token=hunter2" for page in ("privacy.md?id=1&", "privacy.md?id=2&")]
    rows = [f"x,{urls[0]},{urls[0]}", f",{urls[0]},", f",{urls[1]},", f",{urls[0].replace('privacy', 'none')},"]
    Path("apps.csv").write_text("\n".join(["app,policy,origin", *rows]))
    options = ("--allow-private", "--host-delay", "0", "--workers", "1", "--engine", "rules")
    result = run("batch", "apps.csv", *options, "--failures", "failed.csv")
    assert len(smallprint.apps()) == 3
    assert "/none.md" in Path("failed.csv").read_text()
    assert "hunter" not in result.stdout + result.stderr + Path("failed.csv").read_text() + all_that_is_shown()
    assert b"hunter" not in all_that_is_stored()


def test_a_new_token_is_the_same_app_and_another_page_is_not(server):
    pages = ("privacy.md?token=1", "privacy.md?token=2", "old/privacy.md")
    first, again, other = (smallprint.audit(f"http://{server[0]}/{page}").app.id for page in pages)
    assert first == again == "127.0.0.1" != other


def test_secrets_that_are_already_stored_are_not_shown():
    Path("german.md").write_text("Wir erheben Ihre Daten, und geben sie nicht an Dritte weiter. " * 9)
    smallprint.audit(["privacy.md", "german.md"], "app.apk", app="x")
    with closing(sqlite3.connect(Store().path)) as database, database:
        facts = zlib.decompress(database.execute("SELECT facts FROM releases").fetchone()[0])
        for name in (b"privacy.md", b"german.md"):
            facts = facts.replace(name, b"https://me:hunter1@example.com/" + name + b"?token=hunter2")
        database.execute("UPDATE releases SET facts = ?", (zlib.compress(facts),))
    shown = all_that_is_shown()
    assert "https://example.com/german.md: " in shown
    assert "hunter" not in shown


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("https://token@example.com:8443/p;jsessionid=1?a=b#c", "https://example.com:8443/p"),
        ("https://me:a/b?c#d@example.com/p", "https://example.com/p"),
        ("https://me@work:p@ss@example.com/p", "https://example.com/p"),
        ("https://example.com:80/@wren/privacy", "https://example.com:80/@wren/privacy"),
        ("http://me:pw@[::1]:80/p", "http://[::1]:80/p"),
        ("C:/why? #1/me@home.md", "C:/why? #1/me@home.md"),
    ],
)
def test_what_is_kept_of_a_name(name, shown):
    assert without_secrets(name) == shown


@pytest.mark.parametrize(("kind", "limit"), [("policy", limits.MAX_BYTES), ("label", label.MAX_BYTES)])
def test_a_size_refusal_gives_the_readers_limit(kind, limit):
    assert MAX_BYTES[kind] == limit
    with Path("huge").open("wb") as file:
        file.truncate(200_000_000)
    Path("apps.csv").write_text(f"{kind}\nhuge\n")
    cause = f"is over the limit of {limit // 1_000_000} MB"
    assert cause in run("audit", f"--{kind}", "huge").stderr
    assert smallprint.batch("apps.csv", workers=1, engine="rules").failures[0].cause == cause


INTERRUPTED_AT_AN_IMPORT = """
import sys

class Interrupt:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupt())
from smallprint.cli import main
main()
"""


@pytest.mark.parametrize("module", ["smallprint.cli.output", "typer"])
def test_ctrl_c_while_the_program_loads_prints_nothing(module):
    result = subprocess.run([sys.executable, "-c", INTERRUPTED_AT_AN_IMPORT, module], capture_output=True)
    assert (result.returncode, result.stderr) == (130, b"")
