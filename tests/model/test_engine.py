"""The shipped weights, on plain sentences that any later ones must read too."""

import pytest

from smallprint.extractors.policy import Engine
from smallprint.extractors.policy.model import model_version
from smallprint.facts.claim import SURE
from tests.policy.reading import read


@pytest.mark.parametrize(
    "sentence", ["OneSignal does not collect your device ID.", "We never disclose your email address to anyone."]
)
def test_a_denial_that_words_its_third_party_holds_in_full(sentence):
    (claim,) = read(sentence).claims
    assert (claim.negated, claim.party, claim.conditions) == (True, "third", ())
    assert claim.confidence >= SURE


@pytest.mark.parametrize(
    ("sentence", "field", "value"),
    [
        ("We collect your phone number.", "channel", "app"),
        ("When you visit our website, we collect your IP address.", "channel", "website"),
        ("If you contact our support team, we collect your email address.", "channel", "support"),
        ("We collect your phone number.", "hedged", False),
        ("We may collect your phone number.", "hedged", True),
        ("Your photos are stored only on your device.", "place", "on_device"),
        ("Your photos are uploaded to our servers.", "place", "off_device"),
        ("We do not knowingly collect email addresses from children.", "subject", "children"),
    ],
)
def test_a_claim_holds_what_the_rules_need_of_its_sentence(sentence, field, value):
    assert getattr(read(sentence).claims[0], field) == value


@pytest.mark.parametrize("engine", Engine)
def test_a_policy_records_the_weights_that_read_it(engine):
    policy = read("We collect your name.", engine=engine)
    assert (policy.engine, policy.model) == (engine, model_version(engine))
    assert [claim.data.play for claim in policy.claims] == [("PSL_NAME",)]


def test_text_without_a_heading_gives_its_own_practice():
    text = "We may amend this notice from time to time, and will post any changes on this page."
    assert read(text, "txt").document.sections[0].practice == "policy_change"


def test_the_end_of_a_sentence_longer_than_the_window_is_read():
    text = "In order to " + "run, mend and " * 170 + "improve the app, we collect your email address."
    assert "email_address" in [claim.data.concept for claim in read(text).claims]
