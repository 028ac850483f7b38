import json

import pytest
import yaml

from smallprint.facts.finding import Rule
from smallprint.lab.findings.answer_keys import AnswerKey, answer_keys
from smallprint.lab.findings.judge import Judge
from smallprint.lab.findings.scores import share
from tests.cli.running import run
from tests.lab.corpora import write_text
from tests.reasoning.builders import flow, label
from tests.reasoning.builders import row as built_row

EMAIL, ID, PHOTOS = "PSL_EMAIL", "PSL_DEVICE_ID", "PSL_PHOTOS"
APPROXIMATE, PRECISE, ADS = "PSL_APPROX_LOCATION", "PSL_PRECISE_LOCATION", "PSL_ADVERTISING"


def row(play, practice="collect", purposes=()):
    return built_row(*(name.removeprefix("PSL_") for name in (play, *purposes)), shared=practice == "share")


def told(play, grade="named", party="first", action=None, **more):
    action = action or ("collect" if party == "first" else "share")
    return {"type": play, "grade": grade, "party": party, "action": action, **more}


def denied(play, party="first"):
    return {"type": play, "party": party, "action": "collect" if party == "first" else "share"}


def expected(rows=(), flows=(), **reading):
    rulings = Judge(AnswerKey(app="a", **reading)).rulings(None if flows else label(*rows), flows)
    return {str(ruling.point) for ruling in rulings if ruling.expected}


@pytest.mark.parametrize(
    ("rows", "reading", "points"),
    [
        ([row(EMAIL)], {"discloses": [told(EMAIL)]}, []),
        ([row(EMAIL)], {"discloses": [told(EMAIL, aside=True)]}, []),
        ([row(EMAIL)], {"is_policy": False}, []),
        ([row(EMAIL)], {"discloses": [told(EMAIL, "implied")]}, [f"label-not-in-policy {EMAIL}"]),
        ([row(PHOTOS)], {"discloses": [told(PHOTOS, action="access")]}, [f"label-not-in-policy {PHOTOS}"]),
        ([row(EMAIL, "share")], {"discloses": [told(EMAIL)]}, [f"label-not-in-policy {EMAIL} sharing"]),
        ([row(EMAIL, "share")], {"discloses": [told(EMAIL)], "shares_in_general": True}, []),
        ([row(EMAIL)], {"denies": [denied("personal")]}, [f"label-denied-by-policy {EMAIL} collect"]),
        ([row(ID)], {"denies": [denied("any")], "sdks": ["Some Vendor"]}, [f"label-not-in-policy {ID}"]),
        ([], {"discloses": [told(EMAIL)]}, [f"policy-not-in-label {EMAIL} collect"]),
        ([], {"discloses": [told(EMAIL, aside=True), told(ID, "implied"), told(PHOTOS, action="access")]}, []),
        ([row(APPROXIMATE)], {"discloses": [told(APPROXIMATE), told(PRECISE)]}, []),
        ([row(EMAIL)], {"discloses": [told(EMAIL, party="third")]}, [f"policy-not-in-label {EMAIL} share"]),
        ([row(EMAIL)], {"discloses": [told(EMAIL, party="third", exempt="service-provider")]}, []),
        ([row(ID)], {"discloses": [told(ID)], "sdks": ["Google's AdMob"]}, ["named-sdk-not-in-label google_admob"]),
        ([row(ID, purposes=[ADS])], {"discloses": [told(ID)]}, [f"understated-purpose {ID} {ADS}"]),
        ([row(ID, purposes=[ADS])], {"discloses": [told(ID)], "general_purposes": {"share": [ADS]}}, []),
        ([row(ID)], {"discloses": [told(ID, purposes=[ADS])]}, [f"overstated-purpose {ID} {ADS}"]),
        ([], {"contradictions": ["personal"]}, ["contradiction any"]),
        ([], {"quality": {"contact": False, "retention": False}}, ["policy-quality no-contact"]),
    ],
)
def test_the_judge_holds_a_reading_against_a_label(rows, reading, points):
    assert expected(rows, **reading) == set(points)


@pytest.mark.parametrize(
    ("reading", "rule"),
    [
        ({"discloses": [told(ID)]}, Rule.UNDISCLOSED_FLOW),
        ({"discloses": [told(ID, party="third", purposes=[ADS])]}, Rule.VAGUE_FLOW),
        ({"denies": [denied(ID, "third")]}, Rule.DENIED_FLOW),
        ({"denies": [denied("any", "third")], "discloses": [told(ID, party="third")]}, Rule.AMBIGUOUS_FLOW),
    ],
)
def test_the_judge_holds_a_reading_against_a_flow(reading, rule):
    assert expected(flows=[flow("advertising_id", "google_admob")], **reading) == {f"{rule} {ID} google_admob"}


def test_the_interval_is_wilsons():
    assert share([True] * 8 + [False] * 2).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert share([]).value is None


@pytest.mark.parametrize(("name", "size"), [("first", 40), ("second", 30), ("fresh", 30), ("builds", 3)])
def test_the_shipped_readings_load(name, size):
    assert len({reading.app for reading in answer_keys(name)}) == size


POLICY = """Privacy policy

This policy explains how our mobile app treats your data. We collect your phone number when you sign up.
We collect your email address. We keep data for one year. Write to privacy@example.com with any question about it.
"""


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    """The reading differs from the policy: it has photos and a name where the policy has a phone number."""
    rows = [{"data": name, "type": "", "purpose": ""} for name in ("Email address", "Photos", "Videos")]
    write_text(tmp_path / "privcorpus/PP_Generic_TXT/com.example_policy.txt", POLICY)
    write_text(tmp_path / "privcorpus/DS_Generic/com.example_data_safety.txt", json.dumps({"collectedData": rows}))
    reading = {"app": "com.example", "discloses": [told(EMAIL), told(PHOTOS), told("PSL_NAME")]}
    write_text(tmp_path / "labels/findings/first/com.example.yaml", yaml.safe_dump(reading))
    monkeypatch.setenv("SMALLPRINT_LABELS", str(tmp_path / "labels"))
    return tmp_path


def test_findings_are_scored_and_mistakes_listed(corpus):
    command = ("eval", "findings", "--corpus", corpus, "--draw", "first", "--mistakes")
    (scores,) = run(*command, "--format", "json").json()
    omissions = scores["rules"]["label-not-in-policy"]
    assert (omissions["precision"]["value"], omissions["recall"]["value"]) == (0.5, 1.0)
    assert (scores["overall"]["precision"]["total"], scores["overall"]["recall"]["value"]) == (3, 0.5)
    assert sorted((one["kind"], one["rule"]) for one in scores["mistakes"]) == [
        ("false", "label-not-in-policy"),
        ("false", "policy-not-in-label"),
        ("missed", "policy-not-in-label"),
    ]
    shown = run(*command).stdout
    assert "> We collect your phone number" in shown
    assert max(map(len, shown.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eval"], "--corpus"),
        (["eval", "findings"], "--corpus, --builds or both"),
        (["eval", "findings", "--draw", "first", "--corpus", "."], "unpack the whole privcorpus"),
        (["eval", "findings", "--builds", "."], "not found"),
    ],
)
def test_missing_inputs_are_exit_2(arguments, message):
    result = run(*arguments)
    assert result.code == 2
    assert message in " ".join(result.stderr.split())


def test_labels_that_are_not_there_are_named(corpus, monkeypatch):
    monkeypatch.setenv("SMALLPRINT_LABELS", str(corpus / "gone"))
    result = run("eval", "findings", "--corpus", corpus)
    assert result.code == 2
    assert "set SMALLPRINT_LABELS" in " ".join(result.stderr.split())
