"""The HTML pages in real Chromium."""

import os
import shutil

import pypdfium2
import pytest
from playwright.sync_api import expect, sync_playwright

from smallprint.reasoning.diff import compare
from smallprint.reports import html
from tests.reports.samples import with_a_waiver_and_a_warning, with_markup

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="no Chromium on the PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page offline. At the end, it must have asked for nothing and logged no error."""
    context = browser.new_context(offline=True)
    page, requests, errors = context.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    file = tmp_path / "page.html"

    def show(text):
        file.write_text(text, encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield show
    context.close()
    assert (set(requests), errors) == ({file.as_uri()}, [])


@pytest.fixture(scope="module")
def report(demo_reports):
    return with_a_waiver_and_a_warning(demo_reports[1])


def test_the_keyboard_goes_from_a_finding_to_its_sentence_and_back(show, report):
    page = show(html.render_report(report))
    finding = next(
        one for one in report.findings if one.rule == "diluted-purpose" and one.data.concept == "email_address"
    )
    details = page.locator(f"#f-{finding.id}")
    details.locator("summary").focus()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("mark:target")).to_contain_text("We collect your email address")
    expect(page.locator("mark:target")).to_be_in_viewport()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("details[open]:target")).to_be_in_viewport()


def test_the_graph_filters_and_shows_its_sentences(show, report):
    page = show(html.render_report(report))
    node = page.locator("#graph-picture").get_by_role
    expect(node("button", name="Email address")).to_be_visible()
    assert page.locator("#graph-picture path.subsume").count() > 0
    page.get_by_label("Who").select_option("third")
    expect(node("button", name="Email address")).to_have_count(0)
    node("button", name="Crash logs").press("Enter")
    expect(page.locator("#graph-sentences")).to_contain_text("Firebase Crashlytics collects")
    page.get_by_label("Find").fill("nothing of the kind")
    expect(node("button")).to_have_count(0)


def test_an_edge_leads_to_its_change_and_that_to_the_redline(show, demo_reports):
    page = show(html.render_diff(compare(*demo_reports)))
    page.locator(".edges a.lost").first.press("Enter")
    expect(page.locator(".change:target")).to_contain_text("It now says the opposite")
    page.locator(".change:target a").first.click()
    expect(page.locator("tbody:target")).to_be_in_viewport()
    expect(page.locator("tbody:target del").first).to_contain_text("do not")
    expect(page.locator(".redline")).to_contain_text("your profile photo and your date of birth.")
    old, new = (cell.bounding_box() for cell in page.locator("tbody:target td").all())
    assert (old["y"] == new["y"], old["x"] < new["x"]) == (True, True)


@pytest.mark.parametrize("kind", ["report", "diff"])
def test_text_stays_text_and_the_page_fits_a_phone(show, report, demo_reports, kind):
    diff = compare(*demo_reports)
    page = show(html.render_report(with_markup(report)) if kind == "report" else html.render_diff(with_markup(diff)))
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert page.title() != "run"
    assert page.locator("img").count() == 0
    expect(page.locator("header")).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_print_holds_the_proofs_that_the_screen_folds(show, report):
    page = show(html.render_report(report))
    assert "is in the build" not in page.inner_text("body")
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert "Google AdMob is in the build" in printed
