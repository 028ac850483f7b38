"""Findings that turn on a sentence's neighbours or exact words, from the policy's text onwards."""

import pytest

from smallprint.facts.base import Notice
from smallprint.facts.flow import FoundSdk
from smallprint.reasoning import reason
from tests.policy.reading import read
from tests.reasoning.builders import build, flow, found, label, release, row


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("We do not share any information with third parties.", True),
        ("The game embeds third-party SDKs. We do not share any information with third parties.", False),
        ("The game shows ads. We do not share any information with third parties.", False),
        ("The game never shows ads. We do not share any information with third parties.", True),
    ],
)
def test_a_general_denial_binds_unless_outside_code_limits_it(text, denied):
    parts = read(text), label(row("CRASH_LOGS", shared=True))
    assert bool(found("label-denied-by-policy", *parts)) is denied
    assert bool(found("label-not-in-policy", *parts)) is not denied


def test_unnamed_sdks_may_be_who_gets_a_shared_row():
    shared = label(row("DEVICE_ID", shared=True))
    assert found("label-not-in-policy", read("We collect your device ID."), shared)
    assert not found("label-not-in-policy", read("We collect your device ID. We use third-party SDKs."), shared)


@pytest.mark.parametrize(
    ("text", "mismatch"),
    [
        ("Data is not encrypted in transit.", True),
        ("We do not use an SSL certificate.", False),
        ("Our website does not use HTTPS.", False),
    ],
)
def test_a_websites_certificate_says_nothing_of_the_apps_encryption(text, mismatch):
    assert bool(found("encryption-mismatch", read(text), label(row("EMAIL"), encrypted=True))) is mismatch


@pytest.mark.parametrize(("heading", "named"), [("AppsFlyer", True), ("3. Adjust your volume", False)])
def test_a_verb_in_a_heading_is_no_sdk(heading, named):
    text = read(f"# Policy\n\n## {heading}\n\nThe app uses this service.")
    assert bool(found("named-sdk-not-in-label", text, label())) is named


@pytest.mark.parametrize(
    ("text", "accuses"),
    [
        ("We collect your age.", True),
        ("We collect your ZIP code.", False),
        ("We record obscene remarks, including those on religion.", False),
        ("We collect:\n\n- Cookies\n- Calendar", True),
        ("We collect:\n\n- Cookies\n- Home\n- Shop\n- Watch\n- Jobs\n- Press\n- Calendar", False),
    ],
)
def test_only_a_users_data_that_reaches_the_developer_is_a_gap_in_the_label(text, accuses):
    findings = found("policy-not-in-label", read(text), label())
    assert any(one.status == "open" for one in findings) is accuses


@pytest.mark.parametrize(
    ("recipient", "accuses"),
    [
        ("third parties", True),
        ("third parties that help us run our advertising", True),
        ("our service providers", False),
        ("our affiliates", False),
    ],
)
def test_a_helper_or_an_affiliate_calls_for_no_shared_row(recipient, accuses):
    text = read(f"We share your email address with {recipient}.")
    assert bool(found("policy-not-in-label", text, label(row("EMAIL")))) is accuses


@pytest.mark.parametrize(("heading", "severity"), [("Data retention", "medium"), ("Contact us", "high")])
def test_an_omission_is_not_high_if_the_data_is_touched_on_under_retention(heading, severity):
    text = read(f"# Policy\n\nWe collect your name.\n\n## {heading}\n\nClips (video or voice clips) stay a year.")
    assert [one.severity for one in found("label-not-in-policy", text, label(row("AUDIO")))] == [severity]


@pytest.mark.parametrize(("between", "status"), [(1, "open"), (8, "needs-review")])
def test_a_headings_purpose_is_doubted_far_below_it(between, status):
    filler = " ".join(f"This is remark number {number} of ours." for number in range(between))
    text = read(f"# Policy\n\n## What we collect\n\n### Personalised advertising\n\n{filler} We collect crash logs.")
    declared = label(row("CRASH_LOGS", "ANALYTICS"))
    assert [one.status for one in found("overstated-purpose", text, declared)] == [status]


@pytest.mark.parametrize(("term", "status"), [("browsing history", "open"), ("visits to news sites", "needs-review")])
def test_to_deny_a_part_of_a_wide_type_leaves_its_row_for_review(term, status):
    parts = read(f"We do not collect your {term}."), label(row("WEB_BROWSING_HISTORY"))
    assert [finding.status for finding in found("label-denied-by-policy", *parts)] == [status]


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("We collect your health information to give you feedback on your workouts.", ["PSL_HEALTH"]),
        ("We collect your health information even when you are offline.", ["PSL_HEALTH"]),
        ("We collect your health information and our employees can view it.", ["PSL_HEALTH"]),
        ("When a courier makes a delivery we record the distance traveled.", []),
        ("We collect your preferred contact method (phone or text message).", []),
    ],
)
def test_no_stray_word_hides_a_gap_in_the_label_or_makes_one(text, types):
    findings = found("policy-not-in-label", read(f"This policy covers our app. {text}"), label())
    assert [one.data.play[0] for one in findings if one.status == "open"] == types


@pytest.mark.parametrize(
    ("text", "omitted"),
    [
        ("Zorblat Ads collects your advertising ID.", False),
        ("We share your advertising ID with Zorblat.", False),
        ("We share your advertising ID with partners such as Zorblat Ads.", False),
        ("We share your advertising ID with Quuxly.", True),
        ("We share your name with Zorblat.", True),
    ],
)
def test_a_policy_can_name_an_sdk_of_the_users_own_catalogue(text, omitted):
    sdk = FoundSdk(id="zorblat", name="Zorblat Ads", roles=("advertiser",), state="live")
    sent = flow("advertising_id", "google_admob").model_copy(update={"sdk": sdk.id, "sdk_name": sdk.name})
    assert bool(found("undisclosed-flow", read(text), build(sent, sdks=[sdk]))) is omitted


def test_a_policy_cut_short_gives_no_all_clear():
    whole = read("We collect your email address.")
    document = whole.document.model_copy(update={"warnings": (Notice(code="cut-short", message="p.pdf: stops"),)})
    assert not reason(release(whole)).could_not_check
    assert reason(release(whole.model_copy(update={"document": document}))).could_not_check == ("p.pdf: stops",)
