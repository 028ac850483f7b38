"""What code makes of passages whose labels are given: lists, references, definitions and the scope of purposes."""

import pytest

from tests.policy.reading import faults, joined

LIST = "{}:\n\n- {}\n- {}\n"


@pytest.mark.parametrize(
    ("text", "lines", "must", "never"),
    [
        (
            LIST.format("We give Acme the following data for ads", "Your age", "Your name"),
            [
                "third | 1 share: data=information; @Acme=partner; ~ads=advertising",
                "third | 1 share: age",
                "third | 1 share: name",
            ],
            "NAME to=Acme for=ADVERTISING local",
            "NAME is=third_party; NAME is=partner",
        ),
        (
            LIST.format("We share your name with", "AdMob", "Acme"),
            ["third | 1 share: name", "third | 1 share: @AdMob=advertiser", "third | 1 share: @Acme=partner"],
            "NAME is=google_admob; NAME to=Acme",
            "is=third_party",
        ),
        (
            LIST.format("We never collect this information", "Your age", "Your name"),
            ["first | 1 -collect: information", "first | 1 -collect: age", "first | 1 -collect: name"],
            "not NAME absolute",
            "not data=information",
        ),
        (
            LIST.format("We never use your name to", "Show ads", "Sell"),
            ["first | 1 -use: name", "first | 1 -use: ~Show ads=advertising", "first"],
            "not NAME for=ADVERTISING",
            "not NAME absolute",
        ),
        (
            LIST.format("We collect", "Your age", "Your name") + "\nWe share it with Acme.",
            ["first", "first | 1 collect: age", "first | 1 collect: name", "third | 1 share: it=ref; @Acme=partner"],
            "NAME third; OTHER_PERSONAL third",
            "data=information",
        ),
        (
            LIST.format("We collect", "Your age", "Your name: we share it with Acme"),
            ["first", "first | 1 collect: age", "first | 1 collect: name | 1 share: it=ref; @Acme=partner"],
            "NAME third",
            "OTHER_PERSONAL third",
        ),
        (
            "Quillo Oy makes this app. Your photos go to Quillo. Your name goes to Acme.",
            ["third | 2 share: photos; @Quillo=partner | 3 share: name; @Acme=partner"],
            "PHOTOS first; NAME to=Acme",
            "PHOTOS third",
        ),
        (
            "Quillo Oy makes this app. Your photos are never sold by Quillo.",
            ["third | 2 -sell: photos; @Quillo=partner"],
            "not PHOTOS third",
            "not PHOTOS first",
        ),
        (
            'We keep your age ("Play Data").\n\nWe share Play Data.',
            ["first | 1 store: age; Play Data=unknown", "third | 1 share: Play Data=unknown"],
            "OTHER_PERSONAL third",
            "NAME",
        ),
        (
            "We never collect your name. We use it for ads.",
            ["first | 1 -collect: name | 2 use: it=ref; ~ads=advertising"],
            "data=information for=ADVERTISING",
            "NAME",
        ),
        (
            '"Play Data" means your age.\n\n## Later\n\nWe collect Play Data.',
            ["intro | 1 define: Play Data=unknown{age}", "first | 1 collect: Play Data=unknown"],
            "OTHER_PERSONAL first",
            "data=age",
        ),
        (
            "We keep no personal data, such as your age. We may use personal data.",
            ["first | 1 -store: personal data=personal_information{age} | 2 use: personal data=personal_information"],
            "not OTHER_PERSONAL",
            "OTHER_PERSONAL",
        ),
        (
            "## AdMob\n\nIt gets your age.",
            ["third | 1 take: age"],
            "OTHER_PERSONAL is=google_admob collect",
            "is=third_party",
        ),
        ("Your photos stay on the phone.", ["first | 1 store local: photos"], "PHOTOS access", "store"),
        (
            "We collect your name.\n\nOn our website we use data for ads.\n\nWe work to stop fraud.",
            [
                "first | 1 collect: name",
                "first | 1 use web: data=information; ~ads=advertising",
                "first | 1 use: ~stop fraud=fraud_prevention",
            ],
            "NAME for=FRAUD_PREVENTION_SECURITY",
            "NAME for=ADVERTISING",
        ),
    ],
)
def test_passages_are_joined(text, lines, must, never):
    assert faults({"must": must, "never": never}, joined(text, *lines).claims) == []


def test_a_claim_points_to_its_words_and_to_the_statements_that_it_rests_on():
    policy = joined(
        "We collect your name. We share it with Stripe.",
        "first | 1 collect: name | 2 share: it=ref; @Stripe=payment_processor",
    )
    own, shared = policy.claims
    assert [(one.statement, one.context, one.confidence < 1) for one in policy.claims] == [
        (0, (), False),
        (1, (0,), True),
    ]
    assert [policy.document.text[slice(*span)] for span in (shared.data.span, shared.entity.span)] == ["name", "Stripe"]
    assert (own.entity.role, shared.entity.role) == ("developer", "service_provider")
    assert "payment_service" in [remark.topic for remark in policy.remarks]


def test_a_denial_of_what_was_just_told_of_is_partial():
    policy = joined("We log information. We never share it.", "first | 1 collect: information | 2 -share: it=ref")
    assert [claim.partial for claim in policy.claims] == [False, True]


def test_terms_that_include_each_other_make_no_cycle():
    policy = joined(
        "Usage data includes device information. Device information includes usage data.",
        "intro | 1 define: Usage data{device information} | 2 define: Device information{usage data}",
    )
    assert [(edge.broader, edge.narrower) for edge in policy.subsumptions] == [("Usage data", "device information")]


@pytest.mark.parametrize(
    ("label", "in_use", "negated"),
    [("take:", True, False), ("-take:", False, True), ("take web:", False, False), ("-take: name;", True, False)],
)
def test_whether_an_sdk_is_in_use(label, in_use, negated):
    policy = joined("AdMob and your name.", f"third | 1 {label} @AdMob=advertiser")
    assert [(one.in_use, one.negated) for one in policy.mentions if one.concept == "google_admob"] == [
        (in_use, negated)
    ]


@pytest.mark.parametrize(
    ("sentence", "in_use"),
    [
        ("The controller is Google LLC.", False),
        ("The controller is Google Ireland Limited.", False),
        ("Google runs this app.", False),
        ("Acme Ltd runs this app, which is available on Google Play.", True),
    ],
)
def test_a_company_beside_the_controller_is_not_the_developer(sentence, in_use):
    policy = joined(f"{sentence}\n\nWe use AdMob.", "intro | 1 #controller", "third | 1 take: @AdMob=advertiser")
    assert [one.in_use for one in policy.mentions if one.concept == "google_admob"] == [in_use]
