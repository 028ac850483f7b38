"""Contradictions, and notes on the policy as a document."""

from datetime import date

import pytest

from smallprint.facts.claim import Action, ConditionKind, Subject, Topic
from smallprint.facts.release import Input
from tests.reasoning.builders import TIDY, Defines, Remarks, Says, accesses, collects, found, only, policy, shares

NO = {"negated": True}

CONTRADICTIONS = {
    "the same data": [collects("contacts"), collects("contacts", **NO)],
    "a yes within a no": [collects("gps_location"), collects("location", **NO)],
    "collected but not accessed": [collects("contacts"), accesses("contacts", **NO)],
    "by the policy's definition": [collects("imei"), collects("secrets", **NO), Defines("secrets", "device_id")],
    "a recipient within a no": [shares("email_address", "google_admob"), shares("email_address", "advertiser", **NO)],
    "sold but not shared": [Says("email_address", "third_party", Action.SELL), shares("email_address", **NO)],
    "the denied purpose": [
        shares("name", purposes=["direct_marketing"]),
        shares("name", purposes=["advertising"], **NO),
    ],
}
CONSISTENT = {
    "narrowing": [collects("location"), collects("precise_location", **NO)],
    "narrowing of personal data": [collects("personal_information"), collects("contacts", **NO)],
    "narrowing of recipients": [shares("name"), shares("name", "advertiser", **NO)],
    "shared but not sold": [shares("name"), Says("name", "third_party", Action.SELL, True)],
    "read but not collected": [accesses("contacts"), collects("contacts", **NO)],
    "another party": [collects("location", "advertiser"), collects("location", **NO)],
    "children": [collects("name"), collects("name", subject=Subject.CHILDREN, **NO)],
    "another purpose": [shares("name", purposes=["analytics"]), shares("name", purposes=["advertising"], **NO)],
    "without your consent": [shares("name"), shares("name", condition=ConditionKind.CONSENT, **NO)],
    "except as described": [shares("name"), shares("name", condition=ConditionKind.EXCEPTION, **NO)],
    "one region": [shares("name"), shares("name", condition=ConditionKind.REGION, **NO)],
    "a yes with consent": [shares("name", condition=ConditionKind.CONSENT), shares("name", **NO)],
    "a service provider": [shares("name", "cloud_provider"), shares("name", **NO)],
    "an ID need not be personal": [collects("advertising_id"), collects("personal_information", **NO)],
}


@pytest.mark.parametrize("lines", CONTRADICTIONS.values(), ids=CONTRADICTIONS)
def test_contradiction(lines):
    finding = only("contradiction", policy(*lines))
    assert (finding.severity, finding.status) == ("medium", "open")
    assert [step.statement for step in finding.proof] == [0, 1]


@pytest.mark.parametrize("lines", CONSISTENT.values(), ids=CONSISTENT)
def test_no_contradiction(lines):
    assert not found("contradiction", policy(*lines))


def test_a_general_denial_beside_named_data_is_a_lesser_contradiction():
    finding = only("contradiction", policy(collects("name"), collects("personal_information", **NO)))
    assert (finding.severity, finding.status) == ("low", "needs-review")


@pytest.mark.parametrize(
    ("topic", "kind"),
    [(Topic.COVERS_APP, "app-not-covered"), (Topic.CONTACT, "no-contact"), (Topic.RETENTION, "no-retention")],
)
def test_a_missing_topic_is_noted(topic, kind):
    text = policy(collects("name"), topics=[other for other in TIDY if other is not topic])
    assert only("policy-quality", text).kind == kind


def test_a_policy_that_collects_nothing_needs_no_retention_terms():
    assert not found("policy-quality", policy(collects("information", **NO), topics=[Topic.COVERS_APP, Topic.CONTACT]))


def test_template_blanks_are_one_note():
    finding = only("policy-quality", policy(Remarks(Topic.TEMPLATE_BLANK), Remarks(Topic.TEMPLATE_BLANK)))
    assert (finding.kind, len(finding.proof)) == ("template-blank", 2)


def test_dates_far_apart_are_noted_and_the_newest_file_of_a_kind_counts():
    def dated(kind, year):
        return Input(kind=kind, name=f"{kind}-{year}", sha256="0", date=date(year, 1, 1))

    inputs = (dated("policy", 2019), dated("apk", 2025))
    assert only("policy-quality", policy(), inputs=inputs).kind == "dates-apart"
    assert not found("policy-quality", policy(), inputs=(*inputs, dated("policy", 2024)))
