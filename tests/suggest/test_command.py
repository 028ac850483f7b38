import shutil
import tomllib
from pathlib import Path

import pytest

import smallprint
from smallprint.api.config_edits import with_answers
from smallprint.api.example import FOLDER
from tests.cli.running import run

APP = "com.example.marshlight"
FORMS = Path(__file__).parent.parent / "fixtures" / "forms"


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    shutil.copytree(FOLDER / "2.0", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("smallprint.cli.suggest._is_at_a_terminal", lambda: True)


def words(text):
    return " ".join(text.split())


def kept():
    return tomllib.loads(Path("smallprint.toml").read_text())["form"][APP]


def test_from_no_label_to_a_complete_form_a_mended_policy_and_a_green_gate(terminal):
    assert run("audit", "--apk", "app.apk", "--policy", "privacy.md", "--fail-on", "high").code == 1
    Path("smallprint.toml").write_text(f'[form."{APP}"]\naccount_deletion_url = "https://example.com/bye"  # ours\n')
    outputs = ("-o", "form.csv", "--mended", "privacy.new.md", "--page", "form.html")
    result = run("suggest", APP, *outputs, stdin=b"\n" * 40)
    assert "form.csv is ready to import" in words(result.stderr)
    assert "# ours" in Path("smallprint.toml").read_text()
    assert "Google AdMob collects" in Path("form.html").read_text()
    gate = run("audit", "--apk", "app.apk", "--policy", "privacy.new.md", "--label", "form.csv", "--fail-on", "medium")
    assert gate.code == 0, gate.stdout
    again = run("suggest", APP, "-o", "form.csv")
    assert ("is ready to import" in words(again.stderr), "Enter takes" in again.stderr) == (True, False)


def test_the_next_release_asks_only_what_is_new(terminal):
    run("audit", "--apk", FOLDER / "1.0" / "app.apk")
    assert "is complete" in run("suggest", APP, stdin=b"\n" * 40).stderr
    run("audit", "--apk", "app.apk")
    assert {one.key.partition(".")[0] for one in smallprint.suggest(APP).questions} == {
        *("approximate_location", "app_interactions", "diagnostics")
    } - kept().keys()


def test_a_wrong_answer_is_asked_again_and_those_given_outlast_the_end_of_input(terminal):
    run("audit", "--apk", "app.apk")
    result = run("suggest", APP, "-o", "form.csv", stdin=b"99\nphotos, 4\n?\n")
    assert kept() == {"other_data": ["photos", "email_address"]}
    assert ("Try again" in result.stderr, "incomplete" in result.stderr, result.code) == (True, True, 0)


def test_with_no_terminal_the_open_questions_are_listed_as_toml():
    app = smallprint.audit(apk=FORMS / "needs-answers.apk", label=FORMS / "needs-answers.csv").app.id
    for _ in range(3):  # an answer may bring up another question
        result = run("suggest", app, "-o", "form.csv")
        if "ready" in result.stderr:
            break
        listed = tomllib.loads(result.stdout[result.stdout.index("[form.") :])["form"][app]
        assert "accounts" in listed
        assert "import" not in result.stderr + result.stdout
        Path("smallprint.toml").write_text(result.stdout[result.stdout.index("[form.") :])
    assert Path("smallprint.toml").exists()
    assert run("audit", "--apk", FORMS / "needs-answers.apk", "--label", "form.csv", "--fail-on", "low").code == 0


def test_answers_that_play_refuses_are_cleared():
    run("audit", "--label", FORMS / "play-refuses.csv", "--app", "x")
    assert "PSL_ACM_NONE" in run("suggest", "x", "-o", "form.csv").stdout
    assert smallprint.audit(label="form.csv", save=False).findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "",
        '# note\nreading = "strict"\n[[waivers]]\nfinding = "0123456789"\nreason = "a"\n',
        '[form."a.b"]\nphotos.shared = true\nencrypted = true\nphotos.ephemeral = true\n[llm]\nmodel = "m"',
        '[form."a.b".photos]\nshared = true\n[form.other]\nencrypted = false\n',
        "[form.other]\nencrypted = false\n",
        'form = {"a.b" = {photos = {shared = true}}}\nreading = "strict"',
        '[form]\n"a.b" = {encrypted = true}\nother = {encrypted = false}',
    ],
)
def test_answers_join_a_file_however_it_is_laid_out(text):
    path = Path("smallprint.toml")
    path.write_text(text)
    expected = tomllib.loads(text)
    own = expected.setdefault("form", {}).setdefault("a.b", {})
    own.setdefault("photos", {}).update(optional=True, collected_for=["analytics"])
    own.update(name={"optional": False}, deletion="no")
    answers = {
        "photos.optional": True,
        "name.optional": False,
        "photos.collected_for": ("analytics",),
        "deletion": "no",
    }
    assert tomllib.loads(with_answers(path, "a.b", answers).decode()) == expected
