from pathlib import Path

import pytest

from smallprint.extractors.label import read_label
from tests.reasoning.builders import build, flow, found, label, only, proof_text, row

RULE = "label-quality"
FORMS = Path(__file__).parent.parent / "fixtures" / "forms"
AD_ID = ("com.google.android.gms.permission.AD_ID",)
ADMOB = flow("advertising_id", "google_admob")
SHARED_ID = row("DEVICE_ID", "ADVERTISING", shared=True)


def test_follow_ups_may_not_be_answered_where_nothing_is_collected():
    finding = only(RULE, read_label((FORMS / "play-refuses.csv").read_bytes(), "label.csv"))
    assert (finding.kind, finding.status) == ("answer-not-asked", "open")
    assert "PSL_DATA_COLLECTION_ENCRYPTED_IN_TRANSIT" in finding.message


def test_once_anything_is_collected_they_must_be():
    nothing = (FORMS / "needs-answers.csv").read_bytes()
    assert not found(RULE, read_label(nothing, "label.csv"))
    ticked = nothing.replace(b"PERSONAL_DATA,,false", b"PERSONAL_DATA,,true").replace(
        b"DEVICE_ID,,", b"DEVICE_ID,true,"
    )
    finding = only(RULE, read_label(ticked, "label.csv"))
    assert finding.kind == "answer-missing"
    assert "PSL_SUPPORTED_ACCOUNT_CREATION_METHODS" in proof_text(finding)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([label(row("EMAIL", "ACCOUNT_MANAGEMENT", ephemeral=True))], ["ephemeral-account open"]),
        ([label(row("EMAIL", "APP_FUNCTIONALITY", ephemeral=True), has_accounts=True)], ["ephemeral-account open"]),
        ([label(row("EMAIL", "APP_FUNCTIONALITY", ephemeral=True))], []),
        ([label(row("PHOTOS"), has_accounts=True)], ["account-without-data open"]),
        ([label(row("USER_ACCOUNT"), has_accounts=True)], []),
        ([label(row("DEVICE_ID", "ADVERTISING"))], ["ads-not-shared open"]),
        ([label(row("DEVICE_ID", "ADVERTISING"), SHARED_ID)], []),
        ([label(row("EMAIL", "ADVERTISING"))], []),
        ([label(), build(permissions=AD_ID)], ["ad-id-permission needs-review"]),
        ([label(SHARED_ID), build(permissions=AD_ID)], []),
        ([label(), build(ADMOB, permissions=AD_ID)], []),
        ([label(SHARED_ID, families=True), build(ADMOB)], ["families-ad-id needs-review"]),
        ([label(SHARED_ID, families=False), build(ADMOB)], []),
        ([label(SHARED_ID, families=True), build(flow("device_id", "firebase_crashlytics"))], []),
    ],
)
def test_implausible_answers(parts, expected):
    assert [f"{finding.kind} {finding.status}" for finding in found(RULE, *parts)] == expected
