"""What a `Policy` holds beside its claims."""

import subprocess
import sys

import pytest

from smallprint.extractors.document import pool
from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy import Engine, read_policy
from smallprint.facts.claim import Scope
from tests.policy.reading import read


def test_importing_the_package_does_not_load_spacy():
    code = "import sys, smallprint.extractors.policy; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "broader", "narrower"),
    [
        ("We keep contact details such as your phone number.", "contact details", "phone number"),
        ("We keep usage data, including crash logs.", "usage data", "crash logs"),
        ("We keep device identifiers (IMEI, Android ID).", "device identifiers", "Android ID"),
        ('"Play Data" means your purchase history.', "Play Data", "purchase history"),
        ('We keep your name and age (collectively, "Member Data").', "Member Data", "name"),
        ("Account information: username, email address", "Account information", "email address"),
        ("We keep technical data:\n\n- crash logs\n- IP address", "technical data", "IP address"),
        ("We work with ad networks such as AdMob.", "ad networks", "AdMob"),
    ],
)
def test_subsumptions(text, broader, narrower):
    assert (broader, narrower) in {(edge.broader, edge.narrower) for edge in read(text).subsumptions}


@pytest.mark.parametrize(
    "text",
    [
        "We keep information such as your name.",
        "We keep no personal data, such as your location.",
        "We keep your email address and your name.",
    ],
)
def test_no_subsumption(text):
    assert read(text).subsumptions == ()


@pytest.mark.parametrize(
    ("heading", "practice", "intent"),
    [
        ("What information do we collect?", "first_party_collection", "what"),
        ("How we use your data", "first_party_collection", "how_used"),
        ("Why we share data", "third_party_sharing", "why"),
        ("AdMob", "third_party_sharing", "other"),
        ("Children's privacy", "specific_audiences", "other"),
        ("Changes to this policy", "policy_change", "other"),
    ],
)
def test_a_section_is_labelled_by_its_heading(heading, practice, intent):
    section = read(f"## {heading}\n\nPlease read this.").document.sections[-1]
    assert (section.practice, section.intent) == (practice, intent)


def test_a_section_without_a_useful_heading_is_labelled_by_its_text():
    section = read("## Part two\n\nWe pass your name to our couriers.").document.sections[-1]
    assert (section.practice, section.intent) == ("third_party_sharing", "what")


def test_a_purpose_concept_is_linked_once():
    policy = read("## What we collect\n\nWe collect your name.\n\n## Why\n\n- To prevent fraud\n- To detect fraud")
    assert [(purpose.concept, purpose.scope) for purpose in policy.claims[0].purposes] == [
        ("fraud_prevention", Scope.GLOBAL)
    ]


def test_purposes_are_not_linked_across_pooled_files():
    texts = [b"## What we collect\n\nWe collect your name.", b"## Why we collect data\n\n- To prevent fraud"]
    apart = read_policy(pool([read_structure(text, f"{n}.md") for n, text in enumerate(texts)]), Engine.MODEL)
    together = read_policy(read_structure(b"\n\n".join(texts), "both.md"), Engine.MODEL)
    assert not apart.claims[0].purposes
    assert together.claims[0].purposes


@pytest.mark.parametrize(
    ("text", "in_use", "negated"),
    [
        ("We use AdMob.", True, False),
        ("## Third-party services\n\n- Facebook\n- Unity Ads", True, False),
        ("The app is supported by ads from Google.", True, False),
        ("AdMob does not receive your name.", False, False),
        ("We do not use Google Analytics.", False, True),
        ("Follow us on Facebook.", False, False),
        ("We use AdMob on our website.", False, False),
    ],
)
def test_mentions_of_companies(text, in_use, negated):
    mention = next(mention for mention in read(text).mentions if mention.kind == "entity")
    assert (mention.in_use, mention.negated) == (in_use, negated)


@pytest.mark.parametrize(
    ("opening", "in_use"),
    [
        ("# Google Privacy Policy", False),
        ("# Privacy Policy for our Google Play apps", True),
        ("# Google Play Privacy Policy", True),
    ],
)
def test_only_a_companys_own_policy_names_its_sdk_idly(opening, in_use):
    mentions = read(f"{opening}\n\n## Advertising\n\nWe use AdMob.").mentions
    assert [one.in_use for one in mentions if one.concept == "google_admob"] == [in_use]


def test_data_is_mentioned_even_where_no_claim_is_made():
    policy = read("You can reset your advertising ID. We will address complaints.")
    assert not policy.claims
    assert [mention.concept for mention in policy.mentions] == ["advertising_id"]


@pytest.mark.parametrize(
    ("text", "topic", "negated"),
    [
        ("You can ask us to delete your data.", "deletion", False),
        ("Your data cannot be deleted.", "deletion", True),
        ("You can delete cookies and browser data.", "deletion", None),
        ("If a child gave us data, you may ask us to delete it.", "deletion", None),
        ("All traffic is protected by TLS.", "encryption", False),
        ("Data is not encrypted in transit.", "encryption", True),
        ("Encryption: data is encrypted in transit (TLS/SSL) and at rest.", "encryption", False),
        ("You cannot request deletion of your data.", "deletion", True),
        ("We never send passwords in plain text.", "encryption", None),
        ("See https://example.com for more.", "encryption", None),
        ("We keep logs for 90 days.", "retention", False),
        ("Write to privacy@example.com.", "contact", False),
        ("This policy covers our Android app.", "covers_app", False),
        ("# Privacy Policy\n\nThis policy covers our app.", "covers_app", False),
        ("This policy covers our website.", "covers_app", None),
        ("Open Settings > [applicable product].", "template_blank", None),
    ],
)
def test_remarks(text, topic, negated):
    found = [remark.negated for remark in read(text).remarks if remark.topic == topic]
    assert found == ([] if negated is None else [negated])
