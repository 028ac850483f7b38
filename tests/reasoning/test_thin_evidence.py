"""Small policies in real words, whose findings a careful reader would doubt or reject."""

import pytest

from smallprint.reasoning import reason
from tests.policy.reading import read
from tests.reasoning.builders import collects, found, label, policy, release, row

APP = "This policy covers our app. "


def statuses(rule, text, *rows, suffix="md", **answers):
    return [one.status for one in found(rule, read(text, suffix), label(*rows, **answers))]


@pytest.mark.parametrize(
    ("sentence", "play", "status"),
    [
        ("We collect usage data.", "USER_INTERACTION", "open"),
        ("We collect your name. It may be transferred outside your country.", "APPROX_LOCATION", "open"),
        ("If the app has an error we collect log data.", "PERFORMANCE_DIAGNOSTICS", "open"),
    ],
)
def test_loose_words_leave_an_omission_open(sentence, play, status):
    assert statuses("label-not-in-policy", APP + sentence, row(play)) == [status]


def test_a_long_text_that_states_no_practice_may_be_no_policy():
    terms = "The app is licensed to you and not sold. You must not copy it. " * 20
    assert statuses("label-not-in-policy", terms, row("PHOTOS")) == ["needs-review"]
    assert statuses("label-not-in-policy", terms + "\n\nWe collect your name.", row("PHOTOS")) == ["open"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (APP + "We collect your name.", ["open"]),
        ("This policy covers our website. We collect your name.", []),
        (APP + "We use your name. Your data is stored on your device.", ["needs-review"]),
        (APP + "You will be providing us with your name.", ["open"]),
        (f"{APP}\n\n## Tracking SDKs\n\nWe collect your name.", ["open"]),
    ],
)
def test_what_accuses_the_label(text, expected):
    assert statuses("policy-not-in-label", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We do not collect personal information.", ["open"]),
        ("We do not collect personal information just because you drop by.", []),
        ("We do not collect personal information. We collect your phone number.", ["needs-review"]),
    ],
)
def test_a_general_denial_against_a_row(text, expected):
    assert statuses("label-denied-by-policy", APP + text, row("EMAIL")) == expected


@pytest.mark.parametrize(
    ("yes", "expected"),
    [("We collect your contacts.", ["open"]), ("Access to your contacts is required.", [])],
)
def test_a_yes_in_passing_contradicts_nothing(yes, expected):
    assert statuses("contradiction", f"We do not collect your contacts.\n\n## Features\n\n{yes}") == expected


def test_a_named_ad_network_gives_advertising_as_a_purpose():
    text, declared = APP + "We collect your email address. ", row("EMAIL", "ADVERTISING")
    assert statuses("understated-purpose", text, declared) == ["open"]
    assert statuses("understated-purpose", text + "We use AppLovin.", declared) == []


def test_a_verb_that_is_also_a_name_is_no_sdk():
    listing = APP + "\n\n## Third-party SDKs\n\n- "
    assert statuses("named-sdk-not-in-label", listing + "Adjust")
    assert statuses("named-sdk-not-in-label", listing + "You can adjust advertising on your device") == []


@pytest.mark.parametrize(
    ("html", "kind", "expected"),
    [
        ("Enjoy it.", "no-contact", ["open"]),
        ('Please <a href="https://example.com/help">contact us</a>.', "no-contact", []),
        ("Please contact our support team.", "no-contact", ["needs-review"]),
        ("Enjoy it.", "no-retention", ["open"]),
        ("We retain it as necessary to settle disputes.", "no-retention", []),
        ("[App permissions] None is needed.", "template-blank", []),
    ],
)
def test_notes_on_the_document(html, kind, expected):
    notes = found("policy-quality", read(f"<html><body><p>{APP}We collect your name. {html}</p></body></html>", "html"))
    assert [one.status for one in notes if one.kind == kind] == expected


def test_the_table_and_the_finding_agree_that_kindred_data_is_implied():
    report = reason(release(policy(collects("email_address")), label(row("EMAILS"))))
    assert [one.policy for one in report.coverage if one.play == "PSL_EMAILS"] == ["implied"]
    assert any("only implies it" in one.message for one in report.findings)
