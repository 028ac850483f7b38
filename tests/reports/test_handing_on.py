"""What a report tells the person who is handed it: citations, pages, reviewers' words, the checklist, and the PDF."""

import csv
import io
import json
import sys

import pypdfium2
import pytest

from smallprint.facts.checklist import ChecklistItem
from smallprint.facts.finding import Citation, Rule, Step, Waiver
from smallprint.facts.flow import Evidence
from smallprint.facts.review import AppliedCorrection, Correction, Decision
from smallprint.queries.rulebook import built_in, parse_rule
from smallprint.reasoning import reason
from smallprint.reports import html, json_output, markdown, pdf, sarif, spreadsheet, terminal
from smallprint.reports.screen import Screen
from tests.cli.running import run
from tests.reasoning.builders import collects, label, policy, release, row
from tests.reports.samples import with_markup

APP = "com.example.marshlight"


def pages_of(content):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def on_screen(report, full=True):
    screen = Screen()
    terminal.draw_report(screen, report, full=full)
    return " ".join(screen.text().split())


def on_paper(report):
    return " ".join(pages_of(pdf.render_report(report, pytest.fail)))


@pytest.fixture(scope="module")
def reviewed(demo_reports):
    report = demo_reports[1]
    first, second, third = report.findings[:3]
    step = Step(kind="policy", text="It says", quote="So", page=41)
    decision = Decision(app=APP, finding=first.id, confirmed=True, note="Seen in a proxy", by="Ana")
    waiver = Waiver(finding=second.id, reason="Debug only", by="Ben")
    correction = Correction(app=APP, sentence="Gone", says="website")
    item = {"id": "x", "regime": "play", "regime_name": "Play", "source": "Privacy Policy", "url": "https://a.example"}
    stated = {"evidence": Evidence.STATED, "basis": "Stated by Cy", "sdk": None, "sdk_name": "Postbox", "sites": ()}
    update = {
        "findings": (
            first.model_copy(update={"decisions": (decision,), "proof": (step,)}),
            second.model_copy(update={"status": "waived", "waiver": waiver}),
        ),
        "corrections": (AppliedCorrection(correction=correction, text="Di reads it as the site", statements=(1,)),),
        "cleared_by_corrections": (third,),
        "flows": (*report.flows, report.flows[-1].model_copy(update=stated)),
        "checklist": (ChecklistItem(**item, title="A postal address", presence="not-found"),),
    }
    return type(report).model_validate_json(report.model_copy(update=update).model_dump_json(warnings=False))


@pytest.mark.parametrize("render", [on_screen, on_paper, *(form.render_report for form in (html, markdown, sarif))])
def test_every_format_tells_what_people_decided_and_what_a_finding_bears_on(reviewed, render):
    text = render(reviewed)
    for words in (
        "Confirmed by Ana: Seen in a proxy",
        "Waived by Ben: Debug only",
        "Di reads it as the site",
        "Stated by Cy",
        "1 closed or lowered",
        "A postal address",
        "no judgement of legal compliance",
        "Play User Data policy, Privacy Policy",
        "page 41",
        f"smallprint review {APP}",
    ):
        assert words in text


def test_the_short_report_keeps_a_stated_flow_out_of_the_code(reviewed):
    before, code = on_screen(reviewed, full=False).split("In the code")
    assert (
        "Postbox" in before and "Seen in a proxy" in before and "not found A postal address" in " ".join(before.split())
    )
    assert "Postbox" not in code


def test_programs_get_the_citations_and_decisions(reviewed):
    assert json.loads(json_output.render(reviewed))["findings"][0]["bears_on"][0]["url"].endswith("/10144311")
    rules = json.loads(sarif.render_report(reviewed))["runs"][0]["tool"]["driver"]["rules"]
    assert all(rule["helpUri"].startswith("https://support.google.com/") for rule in rules)
    first = next(csv.DictReader(io.StringIO(spreadsheet.render_report(reviewed))))
    assert "Seen in a proxy" in first["decisions"] and "GDPR Art. 13(1)" in first["bears_on"]


@pytest.mark.parametrize("rule", Rule)
def test_each_citation_of_a_built_in_rule_has_an_address(rule):
    forms = [field.partition(" ")[2] for field in built_in(rule).header if field.startswith("bears-on")]
    assert "" in forms
    assert all(one.url for form in forms for one in built_in(rule).bears_on(form))


def test_a_users_rule_may_cite_anything_but_links_only_to_the_web():
    field = "Ours, 4.2 <https://a.example/x_(y)>; https://b.example ;\n#    javascript:alert(1);"
    assert parse_rule("a.rq", f"# severity: low\n# message: x\n# Bears-on: {field}\nASK {{}}").bears_on() == (
        Citation(title="Ours, 4.2", url="https://a.example/x_(y)"),
        Citation(title="https://b.example", url="https://b.example"),
        Citation(title="javascript:alert(1)"),
    )


def test_a_pdf_says_first_what_to_do_and_replaces_only_an_earlier_report(demo_store, tmp_path):
    target, written = tmp_path / "report.pdf", []
    for _ in range(2):
        assert run("report", APP, "-o", target, "--db", demo_store).code == 0
        written.append(target.read_bytes())
    assert written[0] == written[1]
    pages = pages_of(written[0])
    assert "What to do first" in pages[0] and f"Page 1 of {len(pages)}" in pages[0]
    assert any("Reviewed by Signature Date" in page for page in pages)
    another = pypdfium2.PdfDocument.new()
    another.new_page(100, 100)
    another.save(target)
    assert "is an input" in run("report", APP, "-o", target, "--db", demo_store).stderr


def test_in_a_pdf_text_stays_text_and_a_letter_without_a_font_is_told():
    report, told = with_markup(reason(release(policy(collects("contacts")), label(row("NAME")))), "text"), []
    report = report.model_copy(update={"not_seen": ("Πολιτική Конфиденциальность \U00030000",)})
    text = " ".join(pages_of(pdf.render_report(report, told.append)))
    assert "<img src=x onerror=alert(1)>" in text and "Πολιτική Конфиденциальность" in text
    assert "\U00030000" in told[0]


def test_a_pdf_would_fetch_nothing_even_if_its_page_asked(reviewed, monkeypatch, tmp_path):
    (sheet := tmp_path / "sheet.css").write_text("p::after { content: 'fetched' }")
    monkeypatch.setattr(html, "render_report", lambda *_, **__: f"<link rel=stylesheet href={sheet.as_uri()}><p>Text")
    assert on_paper(reviewed) == "Text"


def test_without_pango_the_command_says_what_to_install(demo_store, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('a notice'); raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    result = run("report", APP, "-o", tmp_path / "report.pdf", "--db", demo_store)
    assert (result.code, result.stdout) == (2, "") and "install pango" in result.stderr
