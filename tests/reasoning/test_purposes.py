"""PrivSTRUCT's formulas on examples worked by hand, and the findings that follow from them."""

import pytest

from smallprint.facts.claim import Scope
from smallprint.reasoning import reason
from tests.reasoning.builders import accesses, collects, found, label, only, policy, release, row, shares

# Email: the policy gives account (local), analytics (global), and security and other (floating).
# The label gives account, analytics, communication and advertising.
WORKED = release(
    policy(
        collects("email_address", purposes=["account_management"]),
        collects(
            "email_address",
            purposes=[("analytics", Scope.GLOBAL), ("fraud_prevention", Scope.FLOATING), ("research", Scope.FLOATING)],
        ),
        shares("email_address", purposes=["advertising"]),
        collects("name", purposes=["advertising"]),
    ),
    label(
        row("EMAIL", "ACCOUNT_MANAGEMENT", "ANALYTICS", "DEVELOPER_COMMUNICATIONS", "ADVERTISING"),
        row("EMAIL", "ADVERTISING", shared=True),
        row("PHONE", "ANALYTICS"),
    ),
)


def comparisons(report):
    return {
        (one.item, one.practice, one.scope): (one.well_disclosed, one.overstated, one.understated)
        for one in report.purpose_comparisons
    }


def test_each_scope_adds_to_the_one_before_and_practices_stay_apart():
    shared = (("advertising",), (), ())
    assert comparisons(reason(WORKED)) == {
        ("email", "collect", "local"): (("account",), (), ("analytics", "communication", "advertising")),
        ("email", "collect", "global"): (("analytics", "account"), (), ("communication", "advertising")),
        ("email", "collect", "floating"): (
            ("analytics", "account"),
            ("security", "other"),
            ("communication", "advertising"),
        ),
        **{("email", "share", scope): shared for scope in Scope},
    }


def test_the_matrix_spreads_one_over_the_pairs_of_mismatches():
    (dilution,) = reason(WORKED).dilutions
    none, two = (0,) * 7, (0, 0.25, 0, 0.25, 0, 0, 0)
    assert (dilution.item, dilution.practice) == ("email", "collect")
    assert dilution.matrix == (none, none, two, none, none, none, none, two)


def test_an_item_pools_its_play_types():
    text = policy(collects("crash_logs", purposes=["debugging"]))
    report = reason(release(text, label(row("USER_INTERACTION", "ANALYTICS"), row("CRASH_LOGS", "PERSONALIZATION"))))
    assert comparisons(report)["app_activity", "collect", "local"] == (("analytics",), (), ("personalization",))
    assert report.dilutions == ()


def test_generic_information_is_held_against_every_row():
    text = policy(collects("information", purposes=["analytics"]))
    report = reason(release(text, label(row("NAME", "ANALYTICS"), row("EMAIL", "ADVERTISING"))))
    assert comparisons(report)["generic", "collect", "local"] == (("analytics",), (), ("advertising",))


def test_denials_and_access_give_no_purposes():
    text = policy(collects("name", negated=True, purposes=["advertising"]), accesses("name", purposes=["analytics"]))
    assert reason(release(text, label(row("NAME", "ADVERTISING")))).purpose_comparisons == ()


def test_a_purpose_swapped_for_another_is_diluted():
    parts = (policy(collects("device_id", purposes=["fraud_prevention"])), label(row("DEVICE_ID", "ADVERTISING")))
    finding = only("diluted-purpose", *parts)
    assert (finding.severity, finding.purpose.play, finding.practice) == ("medium", ("PSL_ADVERTISING",), "collect")
    assert "Fraud prevention" in finding.message
    assert not found("understated-purpose", *parts)
    assert only("overstated-purpose", *parts).purpose.play == ("PSL_FRAUD_PREVENTION_SECURITY",)


def test_a_purpose_left_out_is_understated_and_not_diluted():
    parts = (policy(collects("device_id", purposes=["analytics"])), label(row("DEVICE_ID", "ANALYTICS", "ADVERTISING")))
    assert only("understated-purpose", *parts).severity == "medium"
    assert not found("diluted-purpose", *parts)


@pytest.mark.parametrize(
    "line",
    [
        collects("device_id", purposes=[("advertising", Scope.GLOBAL)]),
        collects("personal_information", purposes=["advertising"]),
        shares("device_id", "google_admob"),
    ],
)
def test_a_purpose_given_at_any_scope_is_not_understated(line):
    assert not found("understated-purpose", policy(collects("device_id"), line), label(row("DEVICE_ID", "ADVERTISING")))


def test_another_items_purpose_does_not_count():
    text = policy(collects("email_address"), collects("device_id", purposes=["advertising"]))
    assert only("understated-purpose", text, label(row("EMAIL", "ADVERTISING"))).data.concept == "email_address"


def test_a_global_purpose_is_not_held_against_each_row():
    text = policy(*(collects(data, purposes=[("advertising", Scope.GLOBAL)]) for data in ("name", "device_id")))
    assert not found("overstated-purpose", text, label(row("NAME", "ANALYTICS"), row("DEVICE_ID", "ADVERTISING")))


def test_a_global_purpose_that_no_row_has_is_one_finding():
    text = policy(*(collects(data, purposes=[("advertising", Scope.GLOBAL)]) for data in ("name", "device_id")))
    finding = only("overstated-purpose", text, label(row("NAME", "ANALYTICS"), row("DEVICE_ID", "ANALYTICS")))
    assert (finding.kind, finding.data.play) == ("global", ("PSL_NAME", "PSL_DEVICE_ID"))
