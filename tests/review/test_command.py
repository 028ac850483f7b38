"""`smallprint review`, from answers to smallprint.toml and on into later releases."""

import os
import select
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import smallprint
from smallprint.api.reviewing import Reviewer
from tests.cli.running import run

CONFIG = Path("smallprint.toml")
ODD = "Whatever you frame with the shutter ends up with us."
POLICY = f"""# Privacy policy

This policy covers our app. We collect your email address to manage your account.

{ODD}

We keep your data for 30 days. Write to privacy@example.com.
"""
LABEL = "collect:\n  Photos: [App functionality]\n  Email address: [Account management]\n"


def audit(text=POLICY, name="policy.md", *more):
    Path(name).write_text(text)
    return run("audit", "--policy", name, "--label", "label.yaml", "--app", "a.b", *more)


def review(*answers, arguments=()):
    return run("review", "a.b", *arguments, stdin="".join(f"{line}\n" for line in answers).encode())


def gate(*more):
    return run("report", "a.b", "--fail-on", "low", *more)


@pytest.fixture(autouse=True)
def finding(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("label.yaml").write_text(LABEL)
    assert audit(POLICY, "policy.md", "--release", "1").code == 0
    (found,) = smallprint.report("a.b").findings
    return found.id


def test_a_sentence_found_by_its_words_closes_the_finding_until_it_changes(finding):
    assert gate().code == 1
    result = review("r", "shutter", "1", "1", "", "app functionality", "", "q", arguments=("--by", "Ana"))
    assert result.code == 0 and "closed" in result.stdout
    assert gate().code == 0
    wrapped = ODD.replace("with the", "with\n   the")
    audit(f"<h1>Privacy policy</h1><p>{wrapped}</p><p>{POLICY.replace(ODD, '')[17:]}</p>", "policy.html")
    assert gate().code == 0
    assert [one.code for one in smallprint.diff("a.b").warnings] == ["review-cleared"]
    assert audit(POLICY.replace("ends up", "never ends up"), "policy.md", "--baseline", "a.b@1").code == 1
    assert "review-lapsed" in [one.code for one in smallprint.report("a.b").warnings]


def test_an_items_correction_lapses_when_its_lead_in_changes():
    listed = POLICY.replace(ODD, "We collect:\n\n- Shutter output\n- Your name")
    audit(listed)
    assert review("r", "shutter", "1", "collected", "photos", "", "").code == 0
    assert smallprint.report("a.b").corrections[0].statements
    audit(listed.replace("We collect:", "We never collect:"))
    assert not smallprint.report("a.b").corrections[0].statements


@pytest.mark.parametrize(
    "before",
    [
        b"",
        b'\xef\xbb\xbf# ours\r\nreading = "lenient"  # agreed\r\n',
        b'[[waivers]]\nfinding = "0123456789"\nreason = "old"\n\n# about the model\n[llm]\nmodel = "x"',
    ],
)
def test_the_file_is_only_added_to(before, finding):
    CONFIG.write_bytes(before)
    reason = 'a "quote", \\ and \u00e9'
    assert review("n", "first\x1b\tlook", "d", reason).code == 0
    after = CONFIG.read_bytes()
    assert after.startswith(before) and after.count(b"\r") in (0, after.count(b"\n"))
    (found,) = smallprint.report("a.b").findings
    assert (found.status, found.waiver.reason, found.decisions[0].note) == ("waived", reason, "first look")


def test_an_inline_array_is_added_to(finding):
    CONFIG.write_text("waivers = []  # none yet\n")
    Reviewer("a.b").dismiss(finding[:5], "accepted")
    assert "# none yet" in CONFIG.read_text() and gate().code == 0


def test_a_flow_that_a_person_states_is_new_to_the_gate_and_reaches_the_form(finding):
    review("d", "accepted", "f", "contacts, phone number", "Acme Ltd", "y", "advertising", "seen in a proxy", "q")
    assert gate("--baseline", "a.b@1").code == 1
    suggestion = smallprint.suggest("a.b")
    assert ("PSL_CONTACTS", "share") in [(row.play, row.practice) for row in suggestion.rows]
    assert any("with Acme Ltd" in one.text for one in suggestion.sentences)


def test_with_no_answers_it_shows_entries_that_can_be_typed_by_hand(finding):
    shown = review().stdout
    assert not CONFIG.exists()
    CONFIG.write_text(shown[shown.index("[[waivers]]") :].split('"how you know"')[0] + '"how you know"')
    report = smallprint.report("a.b")
    assert [one.waiver is not None for one in report.findings if one.id == finding] == [True]
    assert [flow.data.concept for flow in report.flows] == ["email_address"]


@pytest.mark.parametrize("answers", [("x",), ("d", ""), ("r", "zebra"), ("f", "emial")])
def test_a_piped_answer_that_does_not_fit_stops_the_review(answers):
    result = review(*answers, "d", "not meant for this")
    assert result.code == 2 and f"line {len(answers)}" in result.stderr and not CONFIG.exists()


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('[[flows]]\napp = "a.b"\ndata = "emial"', "did you mean 'email"),
        ('[[flows]]\napp = "a.b"\ndata = "personal information"', "too wide"),
        ('[[flows]]\napp = "a.b@1"\ndata = "name"', "not a release"),
        ('[[corrections]]\napp = "a.b"\nsentence = "x"\nsays = "collected"', "which `data`"),
        ('[[corrections]]\napp = "a.b"\nsentence = "..."\nsays = "nothing"', "the policy's words"),
        ('[[decisions]]\napp = "a.b"\nfinding = "abc"', "no finding's id"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(entry, cause):
    CONFIG.write_text(entry)
    result = gate()
    assert result.code == 2 and "smallprint.toml" in result.stderr and cause in result.stderr


def test_a_misspelt_app_is_pointed_out():
    CONFIG.write_text('[[flows]]\napp = "com.example.marshligt"\ndata = "contacts"')
    report = smallprint.audit("policy.md", app="com.example.marshlight", save=False)
    assert [one.code for one in report.warnings] == ["review-of-another-app"]


@pytest.mark.parametrize("via", ["cypher", "sparql"])
@pytest.mark.parametrize("app", ["a.b", None])
def test_queries_see_the_decisions(finding, via, app):
    def kinds():
        texts = {
            "cypher": "MATCH (d:Decision) RETURN d.kind AS kind",
            "sparql": "SELECT ?kind { ?d a sp:Decision ; sp:kind ?kind }",
        }
        return sorted(row["kind"] for row in smallprint.query(app=app, **{via: texts[via]}))

    assert kinds() == []
    reviewer = Reviewer("a.b")
    reviewer.confirm(finding)
    reviewer.correct("We keep your data for 30 days.", "collected", ["name"])
    reviewer.state_flow(["contacts"], recipient="Acme Ltd")
    assert kinds() == ["confirmed", "corrected", "stated"]
    (row,) = smallprint.query("who-receives", app=app, via=via, parameters={"data": "contacts"})
    assert (row["source"], row["recipient"]) == ("reviewer", "Acme Ltd")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix terminal")
def test_at_a_terminal_it_asks_again_and_an_interruption_loses_nothing(finding):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "smallprint", "review", "a.b"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        shown = b""
        for prompt, typed in ((b"[s]:", b"x\n"), (b"[s]:", b"c\n"), (b"any:", b"it is so\n"), (b"[q]:", b"")):
            while prompt not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 4096)
            shown = shown.partition(prompt)[2]
            os.write(ours, typed)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    (kept,) = tomllib.loads(CONFIG.read_text())["decisions"]
    assert (kept["finding"], kept["confirmed"], kept["note"]) == (finding, True, "it is so")
    assert not Reviewer("a.b").pending
