"""`diff` on files, with the real reader."""

from pathlib import Path

import docx
import pytest
from selectolax.lexbor import LexborHTMLParser

import smallprint
from smallprint.api.example import FOLDER
from smallprint.store import Store
from tests.cli.running import run

APP = "com.example.marshlight"
OLD = (FOLDER / "1.0" / "privacy.md").read_text().replace("for as long as you have an account", "for 2 years")
NEW = OLD.replace("for 2 years", "indefinitely").replace(" You can ask us to delete your data at any time.", "")
NEW = NEW.replace("for birdwatchers", "for keen birdwatchers")


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.md").write_text(OLD)
    Path("new.md").write_text(NEW)


def said(*arguments, **options):
    result = run(*arguments, **options)
    return " ".join((result.stdout + result.stderr).split())


def test_two_files_need_no_store_and_make_none():
    changes = run("diff", "old.md", "new.md", "--format", "json").json()["changes"]
    assert [(one["topic"], one["old_values"]) for one in changes[:2]] == [
        ("retention", ["2 years"]),
        ("rights", ["deletion"]),
    ]
    assert changes[-1]["kind"] == "passage"
    assert not Store().path.exists()


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_passages_are_counted_and_listed_on_request(form):
    short, full = (said("diff", "old.md", "new.md", "--format", form, *flag) for flag in ([], ["--full"]))
    assert ("1 other edited passage" in short, "keen" in short, "keen" in full) == (True, False, True)


def test_a_renamed_copy_in_another_format_gives_one_change():
    file = docx.Document()
    for paragraph in OLD.replace("Marshlight", "Fenwick").replace("marshlight", "fenwick").split("\n\n"):
        file.add_paragraph(paragraph.lstrip("# "), "Heading 1" if paragraph.startswith("#") else None)
    file.save("new.docx")
    (change,) = smallprint.diff(Path("old.md"), Path("new.docx")).changes
    assert (change.kind, change.old_values, change.new_values) == ("name", ("Marshlight",), ("Fenwick",))


def test_a_draft_is_compared_with_a_stored_release(demo_store):
    text = said("diff", f"{APP}@1.0", "-", "--db", demo_store, stdin=NEW.encode())
    assert "now indefinitely" in text
    assert "stdin has no build" in text


def test_a_stored_app_goes_before_a_file_of_its_name(demo_store):
    Path(APP).write_text(NEW)
    assert smallprint.diff(APP, db=demo_store).new.release == "2.0"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["old.md", "gone.md"], "gone.md: no such file"),
        (["old.md"], "old.md: give a second policy"),
        (["old.md", "empty.md"], "empty.md: "),
        (["old.md", "./"], "is a folder"),
        (["-", "-"], "not both"),
        (["old.md", "new.md", "-o", "new.md"], "is an input"),
    ],
)
def test_bad_input_is_named(arguments, error):
    Path("empty.md").touch()
    result = run("diff", *arguments)
    assert (result.code, error in " ".join(result.stderr.split()), Path("new.md").read_text()) == (2, True, NEW)


def test_history_is_the_same_as_a_timeline():
    for release, name in enumerate(("old.md", "new.md", "old.md")):
        smallprint.audit(name, app="wren", release=str(release))
    assert smallprint.history("wren")[1].changes == smallprint.diff("old.md", "new.md").changes
    for form in ("text", "markdown", "html"):
        text = said("history", "wren", "--format", form)
        assert text.index("was 2 years, now indefinitely") < text.index("was indefinitely, now 2 years")
    page = LexborHTMLParser(text)
    ids = [node.id for node in page.css("[id]")]
    assert len(ids) == len(set(ids))
    assert {link.attrs["href"].removeprefix("#") for link in page.css("a")} <= set(ids)
