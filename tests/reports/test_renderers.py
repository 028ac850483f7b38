import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from smallprint.reasoning import reason
from smallprint.reasoning.diff import compare
from smallprint.reports import html, json_output, markdown, sarif, spreadsheet, terminal, terminal_changes
from smallprint.reports.screen import Screen
from tests.reasoning.builders import random_release
from tests.reports.samples import with_a_waiver_and_a_warning, with_markup

SCHEMA = Path(__file__).parents[2] / "docs" / "report.schema.json"


@pytest.fixture(scope="module")
def report(demo_reports):
    return with_a_waiver_and_a_warning(demo_reports[1])


@pytest.fixture(scope="module")
def diff(demo_reports):
    return compare(*demo_reports)


def on_screen(draw, value, **options):
    screen = Screen()
    draw(screen, value, **options)
    return screen.text()


def test_the_published_schema_is_current():
    assert SCHEMA.read_text() == json_output.report_schema(), "run `make generated`"


@pytest.mark.parametrize("seed", range(12))
def test_every_format_holds_every_finding(seed):
    report = reason(random_release(seed))
    jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text())).validate(json.loads(json_output.render(report)))
    text = on_screen(terminal.draw_report, report, full=True)
    assert max(map(len, text.splitlines())) <= 80
    for page in (text, *(form.render_report(report) for form in (html, markdown, sarif, spreadsheet))):
        assert all(finding.id in page for finding in report.findings)


@pytest.mark.parametrize("seed", range(6))
def test_every_link_of_the_page_leads_to_one_place_in_it(seed, report):
    page = LexborHTMLParser(html.render_report(reason(random_release(seed)) if seed else report))
    ids = [node.id for node in page.css("[id]")]
    assert len(ids) == len(set(ids))
    assert {link.attrs["href"].removeprefix("#") for link in page.css("a:not([rel=noreferrer])")} <= set(ids)


def test_text_stays_text_in_the_terminal(report, diff):
    marked = with_markup(report)
    for text in (
        on_screen(terminal.draw_report, marked),
        on_screen(terminal.draw_report, marked, full=True),
        on_screen(terminal_changes.draw_diff, with_markup(diff)),
        json_output.render(marked),
    ):
        assert "[red]x[/bold]" in text
        assert not re.search("[\x1b\u202e]", text)


def test_text_stays_text_in_markdown(report, diff):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for text in (markdown.render_report(with_markup(report)), markdown.render_diff(with_markup(diff))):
        page = LexborHTMLParser(parser.render(text))
        assert not page.css("script, img, h1, table")
        assert not any("trap" in link.attrs["href"] for link in page.css("a"))
        assert '<script>document.title="run"</script>' in page.text()
        assert not re.search("@someone|https://trap", re.sub("`smallprint review .*`", "", text))


def test_markdown_fits_a_pull_request_comment(report):
    text = markdown.render_report(report.model_copy(update={"findings": report.findings * 200}))
    assert len(text) < 65_536
    assert "left out" in text


def test_no_cell_is_a_formula(report):
    header, *rows = csv.reader(io.StringIO(spreadsheet.render_report(with_markup(report))))
    assert len(rows) == len(report.findings)
    assert rows[0][header.index("message")].startswith("'=1+1")
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_sarif_has_what_github_requires(report):
    (run,) = json.loads(sarif.render_report(report))["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert all(rule[part]["text"] for rule in rules for part in ("shortDescription", "fullDescription", "help"))
    alerts = [finding for finding in report.findings if finding.status != "waived"]
    assert len(alerts) == len(report.findings) - 1
    for result, finding in zip(run["results"], alerts, strict=True):
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"] == finding.rule
        assert result["locations"][0]["physicalLocation"]["region"]["startLine"] >= 1
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]}) == len(alerts)


def test_sarif_points_at_the_line_of_the_sentence(report):
    (run,) = json.loads(sarif.render_report(report))["runs"]
    result = next(
        result for result in run["results"] if result["ruleId"] == "diluted-purpose" and "mail" in str(result)
    )
    place = result["locations"][0]["physicalLocation"]
    lines = Path(report.inputs[0].name).read_text().splitlines()
    assert place["artifactLocation"]["uri"].endswith("/privacy.md")
    assert lines[place["region"]["startLine"] - 1].startswith("We collect your email address")


EVERY_FORMAT = """
import sys, smallprint
from smallprint.reports import html, json_output, markdown, sarif, spreadsheet
report = smallprint.report("com.example.marshlight", db=sys.argv[1])
diff = smallprint.diff("com.example.marshlight", db=sys.argv[1])
print([form.render_report(report) for form in (html, markdown, sarif, spreadsheet)])
print(json_output.render(report), json_output.render(diff), html.render_diff(diff))
"""


def test_the_same_input_gives_the_same_bytes(demo_store):
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", EVERY_FORMAT, demo_store], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
