import pytest

from smallprint.facts.claim import Action, ConditionKind
from smallprint.facts.finding import StepKind
from smallprint.facts.review import Review, StatedFlow
from smallprint.reasoning import reason
from tests.reasoning.builders import (
    Defines,
    Mentions,
    Says,
    accesses,
    build,
    collects,
    flow,
    found,
    label,
    only,
    policy,
    proof_text,
    release,
    row,
    shares,
    steps,
)

AD_ID = flow("advertising_id", "google_admob", purposes=["advertising"])
CRASHES = flow("crash_logs", "firebase_crashlytics")


@pytest.mark.parametrize(
    ("observed", "severity"),
    [
        (AD_ID, "high"),
        (flow("contacts", sent=True), "high"),
        (flow("contacts"), "medium"),
        (CRASHES, "medium"),
        (flow("android_id"), "low"),
        (flow("mobile_carrier", sent=True), "low"),
    ],
)
def test_an_omission_weighs_by_evidence_sensitivity_and_recipient(observed, severity):
    assert only("undisclosed-flow", policy(), build(observed)).severity == severity


def test_an_omission_shows_the_nearest_sentence_and_why_it_falls_short():
    finding = only("undisclosed-flow", policy(collects("name"), collects("advertising_id")), build(AD_ID))
    assert (finding.entity.concept, finding.data.play) == ("google_admob", ("PSL_DEVICE_ID",))
    assert "speaks for the developer alone" in finding.proof[-1].text
    assert finding.proof[-1].steps[0].quote == "we may collect advertising ID."
    assert finding.proof[-1].steps[0].headings == ("What we collect",)


def test_the_apps_own_flow_names_its_caller():
    finding = only("undisclosed-flow", policy(), build(flow("contacts", sent=True)))
    assert "com.example.app.Main.onCreate" in finding.message
    assert "java.net.URL.openConnection" in proof_text(finding)


def test_an_sdk_named_without_its_data_is_one_low_finding():
    app = build(AD_ID, flow("app_interactions", "google_admob"))
    finding = only("undisclosed-flow", policy(Mentions("google_admob")), app)
    assert (finding.kind, finding.severity) == ("sdk-named", "low")
    assert set(finding.data.play) == {"PSL_DEVICE_ID", "PSL_USER_INTERACTION"}
    assert {step.flow for step in steps(finding.proof)} >= {0, 1}


def test_naming_an_sdk_does_not_excuse_sensitive_data():
    app = build(flow("gps_location", "google_admob"))
    assert only("undisclosed-flow", policy(Mentions("google_admob")), app).severity == "high"


def test_implied_data_lowers_an_omission_to_a_note():
    finding = only("undisclosed-flow", policy(shares("ip_address", "advertiser")), build(AD_ID))
    assert finding.severity == "low"
    assert "only implies" in proof_text(finding)


def test_a_mention_without_a_claim_needs_review():
    finding = only("undisclosed-flow", policy(Mentions("location")), build(flow("gps_location", sent=True)))
    assert (finding.status, finding.severity) == ("needs-review", "medium")
    assert "See also: location." in proof_text(finding)


def test_unknown_packages_that_read_the_same_data_are_one_finding():
    finding = only("undisclosed-flow", policy(), build(flow("imei", package="a.b"), flow("imei", package="c.d")))
    assert {step.flow for step in steps(finding.proof)} >= {0, 1}


def test_a_proof_leads_from_the_policys_term_to_the_flow():
    lines = (shares("telemetry", "advertiser"), Defines("telemetry", "device_id"))
    finding = only("vague-flow", policy(*lines), build(AD_ID))
    kinds = [step.kind for step in steps(finding.proof)]
    assert kinds == [StepKind.SDK] * 2 + [StepKind.POLICY] * 2 + [StepKind.ONTOLOGY] * 2
    assert 'In this policy "telemetry" includes' in proof_text(finding)


@pytest.mark.parametrize(
    ("observed", "denial", "severity", "status"),
    [
        (flow("contacts", sent=True), collects("contacts", negated=True), "high", "open"),
        (flow("contacts"), accesses("contacts", negated=True), "high", "open"),
        (flow("contacts"), collects("contacts", negated=True), "medium", "open"),
        (flow("contacts"), collects("information", negated=True), "low", "needs-review"),
        (AD_ID, shares("information", negated=True), "high", "open"),
        (CRASHES, shares("information", negated=True), "medium", "open"),
    ],
)
def test_a_denied_flow_weighs_by_what_the_code_shows(observed, denial, severity, status):
    finding = only("denied-flow", policy(denial), build(observed))
    assert (finding.severity, finding.status) == (severity, status)


def test_a_read_in_an_app_without_internet_accuses_nobody():
    parts = (policy(collects("videos", negated=True)), build(flow("videos"), permissions=()), label())
    assert only("denied-flow", *parts).status == "needs-review"
    assert not found("undeclared-flow", *parts)


def test_an_ambiguous_flow_is_open_only_where_the_two_sentences_must_clash():
    def status(denied, sent, *others):
        text = policy(collects("contacts"), collects(denied, negated=True), *map(collects, others))
        return only("ambiguous-flow", text, build(flow("contacts", sent=sent))).status

    much = ("name", "email_address", "photos", "health")
    assert status("contacts", False) == status("contacts", True, *much) == "open"
    assert status("personal_information", True) == status("contacts", False, *much) == "needs-review"


def test_an_ambiguous_flow_quotes_both_sentences():
    finding = only("ambiguous-flow", policy(collects("imei"), collects("imei", negated=True)), build(flow("imei")))
    assert {step.statement for step in finding.proof} >= {0, 1}


def test_sent_data_that_the_label_lacks():
    finding = only("undeclared-flow", build(AD_ID), label())
    assert (finding.severity, finding.status, finding.practice) == ("high", "open", "collect")
    assert "collected and shared" in finding.fix


def test_an_ad_network_needs_a_shared_row_and_a_service_provider_does_not():
    rows = label(row("DEVICE_ID"), row("CRASH_LOGS"))
    finding = only("undeclared-flow", build(AD_ID, CRASHES), rows)
    assert (finding.entity.concept, finding.practice) == ("google_admob", "share")


def test_a_shared_row_alone_declares_the_data():
    assert not found(
        "undeclared-flow", build(AD_ID, CRASHES), label(row("DEVICE_ID", shared=True), row("CRASH_LOGS", shared=True))
    )


@pytest.mark.parametrize(
    ("details", "words"), [({"condition": ConditionKind.CONSENT}, "consents to"), ({"anonymised": True}, "anonymised")]
)
def test_an_exemption_that_code_cannot_show_lowers_the_finding(details, words):
    text = policy(shares("advertising_id", "advertiser", **details))
    finding = only("undeclared-flow", text, build(AD_ID), label(row("DEVICE_ID")))
    assert finding.severity == "low"
    assert words in proof_text(finding)


def test_a_call_alone_never_accuses_the_label():
    app = build(flow("contacts"))
    finding = only("undeclared-flow", app, label())
    assert (finding.kind, finding.severity, finding.status) == ("access-only", "low", "needs-review")
    assert not found("undeclared-flow", app, label(), policy(accesses("contacts")))


def test_a_public_label_may_hide_ephemeral_data():
    app = build(flow("gps_location", sent=True))
    assert only("undeclared-flow", app, label(row("NAME"))).severity == "high"
    public = only("undeclared-flow", app, label(row("NAME"), shows_ephemeral=False))
    assert public.severity == "medium"
    assert "ephemeral" in proof_text(public)
    assert not found("undeclared-flow", app, label(row("PRECISE_LOCATION", ephemeral=True)))


def test_declared_but_not_seen_is_no_finding():
    assert reason(release(build(), label(row("HEALTH")))).findings == ()


def test_an_advertising_sdk_explained_by_other_purposes_is_dilution():
    finding = only("diluted-purpose", policy(shares("device_id", purposes=["fraud_prevention"])), build(AD_ID))
    assert (finding.kind, finding.entity.concept, finding.purpose.concept) == ("code", "google_admob", "advertising")


@pytest.mark.parametrize(
    "line",
    [
        collects("device_id", purposes=["targeted_advertising"]),
        shares("device_id", "advertiser"),
        Says("information", action=Action.USE, purposes=("advertising",)),
    ],
)
def test_no_dilution_where_the_policy_conveys_advertising(line):
    assert not found("diluted-purpose", policy(shares("device_id", purposes=["analytics"]), line), build(AD_ID))


def test_another_sdks_purpose_dilutes_nothing():
    text = policy(shares("device_id"), shares("device_id", "appsflyer", purposes=["analytics"]))
    assert not found("diluted-purpose", text, build(AD_ID))


def test_an_app_without_a_policy():
    report = reason(release(build(AD_ID), label(row("DEVICE_ID", shared=True)), has_no_policy=True))
    assert {(one.rule, one.severity) for one in report.findings} == {
        ("missing-policy", "high"),
        ("undisclosed-flow", "high"),
    }
    assert len({one.group for one in report.findings}) == 1


def test_a_sentence_on_unrelated_data_is_not_offered_as_the_nearest():
    photos = build(flow("photos", sent=True))
    assert "nearest" not in proof_text(only("undisclosed-flow", policy(collects("email_address")), photos))
    assert "nearest" in proof_text(only("undisclosed-flow", policy(collects("videos")), photos))


@pytest.mark.parametrize("shared", [True, False])
def test_a_recipient_that_a_person_says_data_is_shared_with_is_no_service_provider(shared):
    stated = StatedFlow(app="com.example.app", data=("photos",), recipient="Acme Ltd", shared=shared)
    findings = reason(release(label(row("EMAIL"))), review=Review(flows=(stated,))).findings
    (finding,) = (one for one in findings if one.rule == "undeclared-flow")
    assert ("service provider" in proof_text(finding)) is not shared
