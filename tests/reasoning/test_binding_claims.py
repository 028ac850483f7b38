"""The same claim accuses or not, by what the reader found in its sentence. One that does not gives a reason."""

import pytest

from smallprint.facts.claim import Action, Channel, ConditionKind, Place, Subject, Topic
from smallprint.reasoning import reason
from tests.policy.reading import read
from tests.reasoning.builders import (
    Defines,
    Mentions,
    Remarks,
    Says,
    build,
    collects,
    flow,
    found,
    label,
    only,
    policy,
    proof_text,
    random_release,
    release,
    row,
    shares,
)


@pytest.mark.parametrize(
    ("fields", "verdict"), [({}, "incorrect"), ({"partial": True}, "omitted"), ({"channel": "website"}, "omitted")]
)
def test_a_denial_of_one_feature_or_place_binds_no_flow(fields, verdict):
    text = policy(collects("information", negated=True, fields=fields))
    assert reason(release(text, build(flow("contacts", sent=True)))).flows[0].verdict == verdict


@pytest.mark.parametrize(
    ("details", "why_not"),
    [
        ({"fields": {"channel": Channel.WEBSITE}}, "of a website"),
        ({"fields": {"channel": Channel.SUPPORT}}, "of writing to the developer"),
        ({"subject": Subject.OTHERS}, "people who are not users"),
        ({"condition": ConditionKind.REGION}, "one region"),
        ({"confidence": 0.5}, "not read surely"),
    ],
)
def test_only_what_is_surely_said_of_the_app_accuses_the_label(details, why_not):
    assert found("policy-not-in-label", policy(collects("phone_number")), label())
    text = policy(collects("phone_number", **details))
    report = reason(release(text, label()))
    assert not report.findings
    assert [why_not in one.reasons[0] for one in report.coverage] == [True]
    assert not found("label-not-in-policy", text, label(row("PHONE")))


@pytest.mark.parametrize(
    "tail", ["to give you feedback on your workouts", "even when you are offline", "and our employees can view it"]
)
def test_a_stray_word_hides_no_finding(tail):
    text = read(f"This policy covers our app. We collect your health information {tail}.")
    assert "health" in [one.data.concept for one in found("policy-not-in-label", text, label()) if one.status == "open"]


@pytest.mark.parametrize("seed", range(60))
def test_every_mismatch_in_the_table_has_a_finding_or_a_reason(seed):
    report = reason(random_release(seed))
    with_finding = {play for finding in report.findings if finding.data for play in finding.data.play}
    for one in report.coverage if report.label else ():
        unlabelled = not one.declarations and (one.policy == "named" or one.flows)
        undisclosed = one.declarations and one.policy not in ("named", None)
        assert one.play in with_finding or one.reasons or not (unlabelled or undisclosed), one


@pytest.mark.parametrize(("place", "status"), [(Place.UNSTATED, "needs-review"), (Place.OFF_DEVICE, "open")])
def test_stored_content_may_never_leave_the_device(place, status):
    text = policy(Says("photos", action=Action.STORE, fields={"place": place}))
    assert only("policy-not-in-label", text, label()).status == status


def test_what_users_publish_themselves_is_not_sharing():
    assert not found("policy-not-in-label", policy(shares("photos", fields={"by_user": True})), label(row("PHOTOS")))
    assert found("policy-not-in-label", policy(shares("photos")), label(row("PHOTOS")))


def test_a_card_that_a_payment_service_takes_needs_no_row():
    card = collects("payment_information")
    assert found("policy-not-in-label", policy(card), label())
    assert not found("policy-not-in-label", policy(card, Remarks(Topic.PAYMENT_SERVICE)), label())


def test_a_websites_policy_is_not_held_against_the_label():
    lines = (collects("name"), collects("email_address", negated=True), Mentions("google_admob"))
    rules = {
        topic: {one.rule for one in reason(release(policy(*lines, topics=[topic]), label(row("EMAIL")))).findings}
        for topic in (Topic.COVERS_APP, Topic.COVERS_SITE)
    }
    against_the_label = {"policy-not-in-label", "named-sdk-not-in-label", "label-denied-by-policy"}
    assert rules[Topic.COVERS_APP] - rules[Topic.COVERS_SITE] == against_the_label


def test_a_defined_term_accuses_the_label_less_surely_the_wider_it_is():
    def status(term):
        return only("policy-not-in-label", policy(collects(term), Defines(term, "advertising_id")), label()).status

    assert (status("usage_data"), status("personal_information")) == ("open", "needs-review")


def test_high_is_kept_for_data_on_which_the_policy_has_not_a_word():
    assert only("label-not-in-policy", policy(), label(row("PHOTOS"))).severity == "high"
    finding = only("label-not-in-policy", policy(Mentions("camera")), label(row("PHOTOS")))
    assert (finding.severity, finding.status, "camera" in proof_text(finding)) == ("medium", "open", True)


def test_a_purpose_that_is_worded_but_was_not_read_is_quoted():
    finding = only(
        "understated-purpose",
        policy(collects("device_id"), Mentions("advertising")),
        label(row("DEVICE_ID", "ADVERTISING")),
    )
    assert (finding.status, "See also: advertising" in proof_text(finding)) == ("needs-review", True)


def test_a_purpose_that_the_policy_never_gives_is_one_finding():
    text = policy(*(collects(data, purposes=["security"]) for data in ("name", "email_address", "device_id")))
    rows = (row(play, "ADVERTISING") for play in ("NAME", "EMAIL", "DEVICE_ID"))
    missing = [one for one in reason(release(text, label(*rows))).findings if one.purpose]
    missing = [one for one in missing if one.purpose.concept == "advertising"]
    assert [(one.rule, one.kind, len(one.data.play)) for one in missing] == [("diluted-purpose", "several", 3)]


def test_a_policy_that_lists_much_does_not_deny_everything():
    listed = [collects(data) for data in ("name", "email_address", "photos", "age", "crash_logs")]
    parts = (policy(*listed, collects("information", negated=True)), label(row("HEALTH")))
    assert not found("label-denied-by-policy", *parts)
    assert only("label-not-in-policy", *parts).data.concept == "health"
    assert len(only("contradiction", *parts).data.play) == 5
