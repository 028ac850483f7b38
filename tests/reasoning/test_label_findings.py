"""Label against policy, both ways."""

import pytest

from smallprint.facts.claim import Action, ConditionKind, Subject, Topic
from tests.reasoning.builders import (
    Defines,
    Mentions,
    Remarks,
    Says,
    accesses,
    build,
    collects,
    found,
    label,
    only,
    policy,
    proof_text,
    row,
    shares,
)

NO = {"negated": True}


@pytest.mark.parametrize(
    ("line", "declared", "severity", "status"),
    [
        (collects("name"), "HEALTH", "high", "open"),
        (collects("personal_information"), "EMAIL", "medium", "open"),
        (collects("usage_data"), "USER_INTERACTION", "low", "open"),
        (collects("ip_address"), "DEVICE_ID", "low", "open"),
        (collects("cookies"), "DEVICE_ID", "medium", "open"),
        (collects("usage_data"), "WEB_BROWSING_HISTORY", "high", "open"),
        (Mentions("health"), "HEALTH", "medium", "needs-review"),
    ],
)
def test_a_row_that_the_policy_lacks(line, declared, severity, status):
    finding = only("label-not-in-policy", policy(line), label(row(declared), row(declared, shared=True)))
    assert (finding.severity, finding.status, finding.data.play) == (severity, status, (f"PSL_{declared}",))
    quoted = [step.statement for step in finding.proof[-1].steps[:1]]
    assert quoted == ([] if severity == "high" else [0])  # in the high ones no sentence is near
    assert "policy is probably" in finding.fix


@pytest.mark.parametrize(
    ("lines", "declared"),
    [
        ([collects("location")], "PRECISE_LOCATION"),
        ([collects("gps_location")], "APPROX_LOCATION"),
        ([collects("usage_data"), Defines("usage_data", "crash_logs")], "CRASH_LOGS"),
        ([collects("advertising_id", "advertiser")], "DEVICE_ID"),
        ([collects("diagnostics")], "OTHER_PERFORMANCE"),
    ],
)
def test_a_row_that_the_policy_gives(lines, declared):
    assert not found("label-not-in-policy", policy(*lines), label(row(declared)))


def test_a_bare_list_of_sdks_leaves_one_low_finding():
    rows = label(row("DEVICE_ID", shared=True), row("USER_INTERACTION"), row("CRASH_LOGS"))
    finding = only("label-not-in-policy", policy(Mentions("google_admob"), collects("information", **NO)), rows)
    assert (finding.kind, finding.severity, len(finding.data.play)) == ("sdk-named", "low", 3)


def test_a_list_of_sdks_does_not_hide_a_mention_of_the_data():
    text = policy(Mentions("google_admob"), Mentions("crash_logs"))
    assert only("label-not-in-policy", text, label(row("CRASH_LOGS"))).status == "needs-review"


def test_sharing_that_the_policy_does_not_tell_of():
    rows = label(row("EMAIL", shared=True))
    text = policy(collects("email_address"), shares("personal_information", "authority"))
    assert only("label-not-in-policy", text, rows).kind == "sharing"
    assert not found("label-not-in-policy", policy(collects("email_address"), shares("information", "partner")), rows)


@pytest.mark.parametrize(
    ("lines", "declared", "severity"),
    [
        ([collects("location", **NO)], row("PRECISE_LOCATION"), "high"),
        ([collects("email_address"), shares("email_address", **NO)], row("EMAIL", shared=True), "high"),
        ([collects("personal_information", **NO)], row("EMAIL"), "high"),
        ([collects("personal_information", **NO), collects("crash_logs")], row("EMAIL"), "medium"),
        ([collects("information", **NO)], row("DEVICE_ID"), "medium"),
        ([collects("location", **NO)], row("PRECISE_LOCATION", ephemeral=True), "low"),
    ],
)
def test_a_row_that_the_policy_denies(lines, declared, severity):
    parts = (policy(*lines), label(declared))
    assert only("label-denied-by-policy", *parts).severity == severity
    assert not found("label-not-in-policy", *parts)


@pytest.mark.parametrize(
    ("lines", "declared"),
    [
        ([collects("precise_location", **NO)], row("APPROX_LOCATION")),
        ([collects("personal_information", **NO)], row("DEVICE_ID")),
        ([collects("information", **NO), Mentions("google_admob")], row("DEVICE_ID")),
        ([collects("name", subject=Subject.CHILDREN, **NO)], row("NAME")),
        ([collects("name", condition=ConditionKind.REGION, **NO)], row("NAME")),
        ([Says("name", "third_party", Action.SELL, True)], row("NAME", shared=True)),
        ([shares("name", "advertiser", **NO)], row("NAME", shared=True)),
        ([shares("name", purposes=["advertising"], **NO)], row("NAME", "ANALYTICS", shared=True)),
        ([shares("name", **NO)], row("NAME")),
    ],
)
def test_a_denial_binds_only_what_it_says(lines, declared):
    assert not found("label-denied-by-policy", policy(*lines), label(declared))


def test_data_that_the_label_lacks():
    finding = only("policy-not-in-label", policy(collects("email_address")), label(row("NAME")))
    assert (finding.severity, finding.status, finding.practice) == ("medium", "open", "collect")
    assert "label is probably" in finding.fix


def test_bare_location_is_one_finding_which_either_row_clears():
    text = policy(collects("location"))
    assert only("policy-not-in-label", text, label()).data.concept == "location"
    assert not found("policy-not-in-label", text, label(row("APPROX_LOCATION")))
    assert not found("policy-not-in-label", text, label(row("PRECISE_LOCATION", shared=True)))


@pytest.mark.parametrize(
    "line",
    [
        collects("ip_address"),
        collects("personal_information"),
        accesses("contacts"),
        shares("contacts", "user_chosen_recipient"),
        collects("contacts", condition=ConditionKind.PRODUCT),
        collects("contacts", confidence=0.6),
    ],
)
def test_what_does_not_accuse_the_label(line):
    assert not found("policy-not-in-label", policy(line), label())


def test_sharing_that_the_label_lacks():
    finding = only("policy-not-in-label", policy(shares("email_address", "advertiser")), label(row("EMAIL")))
    assert (finding.severity, finding.practice) == ("medium", "share")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (shares("email_address", "cloud_provider"), "service provider"),
        (shares("email_address", "firebase_crashlytics"), "service provider"),
        (shares("email_address", "authority"), "legal reasons"),
        (shares("email_address", purposes=["legal_compliance"]), "legal reasons"),
        (shares("email_address", condition=ConditionKind.CONSENT), "consents to"),
        (shares("email_address", "advertiser", anonymised=True), "anonymised"),
    ],
)
def test_an_exemption_clears_sharing_but_not_collecting(line, words):
    assert not found("policy-not-in-label", policy(line), label(row("EMAIL")))
    finding = only("policy-not-in-label", policy(collects("email_address"), line), label())
    assert finding.practice == "collect"
    assert words in proof_text(finding)


def test_a_named_ad_network_is_held_against_the_label_without_a_build():
    text = policy(Mentions("google_admob"))
    finding = only("named-sdk-not-in-label", text, label())
    assert (finding.severity, finding.entity.concept) == ("high", "google_admob")
    assert "PSL_DEVICE_ID" in finding.data.play
    assert only("named-sdk-not-in-label", text, label(row("DEVICE_ID"))).practice == "share"
    assert not found("named-sdk-not-in-label", text, label(row("DEVICE_ID", shared=True)))


def test_a_named_service_provider_needs_no_shared_row():
    text = policy(Mentions("firebase_crashlytics"))
    assert only("named-sdk-not-in-label", text, label()).severity == "medium"
    assert not found("named-sdk-not-in-label", text, label(row("CRASH_LOGS")))


def test_an_sdk_that_the_policy_disowns_or_the_build_lacks_is_no_accusation():
    assert not found("named-sdk-not-in-label", policy(Mentions("google_admob", negated=True)), label())
    assert only("named-sdk-not-in-label", policy(Mentions("google_admob")), label(), build()).status == "needs-review"


@pytest.mark.parametrize(
    ("rule", "topic", "answer"),
    [("deletion-mismatch", Topic.DELETION, "deletable"), ("encryption-mismatch", Topic.ENCRYPTION, "encrypted")],
)
def test_promises(rule, topic, answer):
    def count(in_label, *in_policy):
        text = policy(*(Remarks(topic, negated=not promised) for promised in in_policy))
        return len(found(rule, text, label(row("NAME"), **{answer: in_label})))

    assert [count(False, True), count(True, False)] == [1, 1]
    assert [count(True, True), count(False, False), count(True), count(False), count(None, True)] == [0] * 5
    assert count(True, True, False) == 0


def test_a_denial_of_part_of_a_wide_type_needs_review():
    denying = policy(collects("diagnostics", **NO))
    unlisted = tuple(term.model_copy(update={"confidence": 0.8}) for term in denying.terms)
    declared = label(row("PERFORMANCE_DIAGNOSTICS"))
    assert only("label-denied-by-policy", denying, declared).status == "open"
    assert (
        only("label-denied-by-policy", denying.model_copy(update={"terms": unlisted}), declared).status
        == "needs-review"
    )


def test_a_denial_weighs_less_where_the_row_may_be_an_sdks():
    denial, declared = collects("device_id", **NO), label(row("DEVICE_ID"))
    assert only("label-denied-by-policy", policy(denial), declared).severity == "high"
    assert only("label-denied-by-policy", policy(denial, Mentions("google_admob")), declared).severity == "medium"


def test_text_messages_need_review_unless_the_build_may_read_them():
    parts = policy(collects("sms")), label(row("NAME"))
    assert only("policy-not-in-label", *parts).status == "needs-review"
    assert only("policy-not-in-label", *parts, build(permissions=("android.permission.READ_SMS",))).status == "open"
