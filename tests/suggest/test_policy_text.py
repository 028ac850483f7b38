from pathlib import Path

import pytest

import smallprint
from smallprint.extractors.document import read_document
from smallprint.extractors.document.editing import mend
from smallprint.facts.suggestion import DraftSentence
from smallprint.ontology.play import play_purposes, play_types
from smallprint.reasoning.remedies.sentences import PolicyDraft
from tests.reasoning.builders import build, collects, flow, label, policy, row
from tests.suggest.drafting import agreeing, asked, suggested

MARKDOWN = """# Wren privacy policy

This policy covers the Wren app for Android.

## Information we collect

We collect your email address to manage your account. We do not collect your photos. Tell us if it changes.

## Contact us

We keep your data for 30 days. Write to privacy@wren.example with any question.
"""
HTML = """<html><head><title>Wren</title></head><body><main><h1>Wren privacy policy</h1>
<p>This policy covers the Wren app for Android.</p>
<ul><li><a href="#c">Information we collect</a></li><li><a href="#u">Contact us</a></li></ul>
<h2 id="c">Information we collect</h2>
<p>We collect your email address to manage your account. We <b>do not</b> collect
your&nbsp;<a href="/photos">photos</a>. Tell us if it changes.</p>
<h2 id="u">Contact us</h2><p>We keep your data for 30 days. Write to privacy@wren.example with any question.</p>
</main></body></html>
"""
FILES = {"privacy.md": MARKDOWN, "privacy.html": HTML, "privacy.txt": MARKDOWN.replace("## ", "").replace("# ", "")}


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def public(*parts):
    return label(*parts, format="yaml")


def texts(suggestion):
    return [one.text for one in suggestion.sentences]


def still_open(policy_file, suggestion):
    Path("form.csv").write_text(suggestion.export.csv)
    Path(policy_file).write_text(suggestion.mended)
    report = smallprint.audit(policy_file, label="form.csv", save=False)
    return [one.message for one in report.findings if one.status == "open" and one.severity != "low"]


def test_a_label_alone_is_enough_to_draft_from():
    suggestion = suggested(policy(), public(row("PHOTOS", "APP_FUNCTIONALITY"), row("NAME", "ANALYTICS", shared=True)))
    assert [(one.heading, one.text) for one in suggestion.sentences] == [
        ("Information we collect", "We collect your photos to provide the service."),
        ("Information we share", "We share your name with third parties for analytics."),
    ]


def test_a_sentence_about_an_sdk_also_answers_for_its_rows():
    suggestion = suggested(policy(), build(flow("advertising_id", "google_admob", purposes=["advertising"])))
    assert texts(suggestion) == ["Our app includes Google AdMob, which collects your advertising ID for advertising."]
    assert suggestion.left_open == ()


def test_a_denial_has_to_go_and_the_sentence_that_it_contradicts_stays():
    denial = collects("contacts", negated=True, sentence="We never collect your contacts.")
    suggestion = suggested(policy(denial), build(flow("contacts", sent=True)))
    assert [one.text for one in suggestion.removals] == [denial.sentence] == list(suggestion.sentences[0].replaces)
    assert [one.text for one in suggested(policy(denial, collects("contacts"))).removals] == [denial.sentence]


def test_a_general_denial_is_kept_for_a_person_to_narrow():
    promise = "We do not collect any personal information."
    Path("privacy.md").write_text(f"# Privacy policy\n\n{promise}\n\nWe do not collect your photos.\n")
    Path("label.yaml").write_text("collect: {Email address: Account management, Photos: Analytics}")
    report = smallprint.audit("privacy.md", label="label.yaml", app="wren")
    assert [one.text for one in PolicyDraft(report, {}).to_narrow] == [promise]
    suggestion = smallprint.suggest("wren", ask=agreeing, mend=True)
    assert promise in suggestion.mended and promise in [one.text for one in suggestion.removals]
    assert "not collect your photos" not in suggestion.mended


def test_what_only_a_person_knows_is_a_blank_until_it_is_answered():
    bare = policy(collects("name"), topics=())
    suggestion = suggested(bare)
    assert {"policy.contact", "policy.retention"} <= asked(suggestion).keys()
    assert "We keep your data for [insert period]." in texts(suggestion)
    assert "We keep your data for 12 months." in texts(suggested(bare, ask=agreeing))


@pytest.mark.parametrize("name", FILES)
def test_the_policys_own_file_is_edited_in_place(name):
    document = read_document(FILES[name].encode(), name)
    denial = next(one.id for one in document.statements if "photos" in document.sentence(one.id))
    section = document.statements[denial].section
    added = [
        DraftSentence(text="We collect A & B.", findings=(), heading="Information we collect", section=section),
        DraftSentence(text="We share C.", findings=(), heading="Information we share"),
    ]
    text = mend(FILES[name], document, [denial], added)
    after = read_document(text.encode(), name)
    placed = {after.sentence(one.id): after.sections[one.section].heading for one in after.statements}
    before = {document.sentence(one.id) for one in document.statements if one.id != denial}
    assert placed.keys() == {*before, "We collect A & B.", "We share C."}
    assert [placed[one.text] for one in added] == [one.heading for one in added]
    assert [text.count(f"<{tag}") - text.count(f"</{tag}") for tag in ("a", "b", "p")] == [0, 0, 0]


@pytest.mark.parametrize("name", FILES)
def test_with_the_draft_applied_the_findings_close(name):
    Path(name).write_text(FILES[name])
    Path("label.yaml").write_text(
        "collect: {Email address: Account management, Photos: Analytics, Contacts: Analytics}"
    )
    report = smallprint.audit(name, label="label.yaml", app="wren")
    assert {"label-denied-by-policy", "label-not-in-policy"} <= {one.rule for one in report.findings}
    suggestion = smallprint.suggest("wren", ask=agreeing, mend=True)
    assert [one.text for one in suggestion.removals] == ["We do not collect your photos."]
    assert still_open(name, suggestion) == []


def test_every_type_and_purpose_has_a_wording_that_is_read_back():
    purposes = list(play_purposes())
    declared = ", ".join(f"{play}: {purposes[number % 7]}" for number, play in enumerate(play_types()))
    Path("label.yaml").write_text(f"collect: {{{declared}}}\nshare: {{{declared}}}")
    smallprint.audit(label="label.yaml", no_policy=True, app="wren")
    assert still_open("privacy.md", smallprint.suggest("wren", ask=agreeing, mend=True)) == []


def test_a_pdf_cannot_be_mended():
    smallprint.audit(Path(__file__).parent.parent / "fixtures" / "printed-table" / "policy.pdf", app="wren")
    with pytest.raises(smallprint.SmallprintError, match="use --sentences"):
        smallprint.suggest("wren", mend=True)
