"""`--reading` on every command, over one stored app whose second release hedges a disclosure."""

import csv
import io
import json

import pytest

import smallprint
from tests.cli.running import run
from tests.queries.stores import EMBEDDED, stored
from tests.reasoning.builders import build, collects, flow, policy, release

APP = "com.example.app"
HEDGE = "Advertising IDs <b>matter</b> to AdMob."


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ads = build(flow("advertising_id", "google_admob"))
    plain = policy(collects("advertising_id", "google_admob", agreement=0.9))
    hedged = policy(collects("advertising_id", "google_admob", agreement=0.6, sentence=HEDGE))
    return stored(tmp_path / "smallprint.db", release(plain, ads, name="1"), release(hedged, ads, name="2"))


@pytest.fixture
def finding():
    (found,) = smallprint.report(APP, reading="strict").findings
    return found


def shown(*arguments):
    result = run(*arguments)
    assert result.code == 0, result.stderr
    return " ".join(result.stdout.split())


@pytest.mark.parametrize("form", ["text", "html", "markdown", "sarif"])
def test_each_format_marks_a_contested_finding_and_quotes_its_sentence(form):
    page = shown("report", APP, "--reading", "strict", "--full", "--format", form)
    assert "Contested: it holds under the strict reading only." in page
    assert "estimated 60%" in page
    assert "matter" in page
    assert "ontested:" not in shown("report", f"{APP}@1", "--reading", "strict", "--full", "--format", form)


def test_json_and_csv_have_fields_for_it():
    report = run("report", APP, "--reading", "strict", "--format", "json").json()
    assert (report["reading"], report["document"]["statements"][0]["agreement"]) == ("strict", 0.6)
    assert [(one["contested"], one["readings"]) for one in report["findings"]] == [(True, ["strict"])]
    (cells,) = csv.DictReader(io.StringIO(run("report", APP, "--reading", "strict", "--format", "csv").stdout))
    assert (cells["contested"], cells["readings"]) == ("true", "strict")


def test_the_default_report_tells_what_another_reading_would_add(finding):
    assert "No open findings. Lenient reading: 0 contested findings; other readings give 1 more" in shown("report", APP)
    assert finding.id in shown("report", APP, "--full")
    page = shown("report", APP, "--format", "html")
    assert finding.id in page
    assert "<b>matter" not in page


def test_explain_names_the_reading_that_a_finding_needs(finding):
    refused = run("explain", APP, finding.id)
    assert refused.code == 2
    assert "add --reading strict" in " ".join(refused.stderr.split())
    assert "agreement: An estimated 60%" in shown("explain", APP, finding.id, "--reading", "strict")


def test_exports_hold_the_mark_and_assert_no_claim_that_was_set_aside():
    strict, lenient = (shown("export", APP, "--format", "ntriples", "--reading", one) for one in ("strict", "lenient"))
    assert '#contested> "true"' in strict
    assert '#agreement> "0.6"' in strict
    assert ('#account> "policy"' in strict, '#account> "policy"' in lenient) == (False, True)


@pytest.mark.parametrize("via", EMBEDDED)
@pytest.mark.parametrize("app", [APP, None])
def test_queries_answer_under_the_reading_asked_for(finding, via, app):
    for reading in ("lenient", "strict"):
        (one,) = smallprint.query("contested-disclosures", via=via, app=app, reading=reading)
        assert (one["finding"], one["sentence"], one["agreement"]) == (finding.id, HEDGE, 0.6)
        assert one["reported"] == (reading == "strict")


def test_diff_stats_and_the_gate_follow_it(finding):
    assert smallprint.diff(APP).findings.new == ()
    assert smallprint.diff(APP, reading="strict").findings.new == (finding,)
    assert "New undisclosed-flow (contested)" in shown("diff", APP, "--reading", "strict")
    assert [run("report", APP, "--fail-on", "low", "--reading", one).code for one in ("majority", "strict")] == [0, 1]
    tables = [json.dumps(run("stats", "--format", "json", *flag).json()) for flag in ((), ("--reading", "strict"))]
    assert tables[0].replace("lenient", "strict") != tables[1]


def test_the_settings_file_sets_it_and_the_flag_overrides_that(tmp_path):
    (tmp_path / "smallprint.toml").write_text('reading = "strict"\n')
    assert len(run("query", "findings", "--app", APP, "--format", "json").json()) == 1
    assert smallprint.report(APP).reading == smallprint.stats().reading == "strict"
    assert smallprint.report(APP, reading="lenient").findings == ()


def test_a_waiver_for_another_readings_finding_is_not_called_unused(tmp_path, finding):
    (tmp_path / "smallprint.toml").write_text(f'[[waivers]]\nfinding = "{finding.id}"\nreason = "Known"\napp = "{APP}"')
    assert smallprint.report(APP).warnings == ()
    assert smallprint.report(APP, reading="strict").findings[0].status == "waived"


def test_an_unknown_reading_is_refused(tmp_path):
    assert run("report", APP, "--reading", "harsh").code == 2
    with pytest.raises(smallprint.SmallprintError, match="choose lenient, majority, strict"):
        smallprint.query("findings", reading="harsh")
    (tmp_path / "smallprint.toml").write_text('reading = "harsh"\n')
    with pytest.raises(smallprint.InputError, match="reading"):
        smallprint.report(APP)
