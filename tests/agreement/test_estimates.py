"""The estimate of agreement, which comes from the reader's confidence."""

import pytest

import smallprint
from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.standard import Standard


def read(text, engine=Engine.MODEL):
    return read_policy(read_structure(text.encode(), "policy.md"), engine)


def agreements(text):
    """Of the statements that a claim was read from."""
    policy = read(text)
    assert policy.claims
    return [policy.document.statements[claim.statement].agreement for claim in policy.claims]


@pytest.mark.parametrize(
    "text",
    [
        "AdMob collects your advertising ID.",
        "Crash logs are sent to Firebase Crashlytics.",
        "We store your photos on our servers.",
        "We share information with advertisers.",
        "When you start a workout, the app records your heart rate.",
        "We collect account data. This information may include your name and street address.",
        "## Data retention\n\nDepending on how you write to us, we may collect your email address.",
        "## Security\n\nThe app uploads your contacts.",
        "## Data we collect\n\n- Email address\n- Advertising ID",
        "We collect:\n\n- Email address\n- Step count",
        "## What we collect\n\n| Data | Purpose |\n|---|---|\n| Email address | Sign-in |\n| Advertising ID | Ads |",
    ],
)
def test_a_plain_disclosure_counts_under_every_reading(text):
    assert min(agreements(text)) >= Standard.STRICT.least_agreement


def test_a_sentence_that_states_no_practice_has_little_agreement():
    statements = read("We collect your name. We may change this policy.").document.statements
    assert statements[1].agreement < 0.2


@pytest.mark.parametrize("engine", Engine)
def test_the_estimate_is_at_least_the_confidence_in_the_sentences_own_claims(engine):
    policy = read("We collect your name and your email address.", engine)
    assert policy.document.statements[0].agreement >= max(claim.confidence for claim in policy.claims)


def test_the_reading_is_not_stored(tmp_path, monkeypatch):
    def doubting(document, engine):
        policy = read_policy(document, engine)
        statements = tuple(one.model_copy(update={"agreement": 0.6}) for one in policy.document.statements)
        return policy.model_copy(update={"document": policy.document.model_copy(update={"statements": statements})})

    monkeypatch.setattr("smallprint.api.extraction.read_policy", doubting)
    policy = tmp_path / "policy.md"
    policy.write_text("# Privacy Policy\n\nWe collect your phone number.\n")
    audited = smallprint.audit(policy, reading="strict")
    assert [audited.claims[claim].data.concept for claim in audited.set_aside] == ["phone_number"]
    assert smallprint.report(audited.app.id).set_aside == ()


def test_the_example_app_has_no_contested_finding(demo_reports):
    assert [report.contests for report in demo_reports] == [(), ()]
