import json
import random
import re
from collections import Counter
from contextlib import suppress

import pytest

from smallprint.ontology.files import read_yaml
from smallprint.ontology.sdks import Check, Collected, load_catalogue
from smallprint.ontology.sdks.catalogue import FILES, faults
from smallprint.plumbing.errors import InputError

CATALOGUE = load_catalogue()
SDKS = list(CATALOGUE.sdks.values())
OWN = """
companies:
  acme: {name: Acme}
sdks:
  acme_ads:
    name: Acme Ads
    company: acme
    roles: advertiser
    packages: [com.acme.ads.*]
    collects: [{data: [advertising_id, imei], purposes: [advertising]}]
    switches: [{name: acme_off, value: true}]
"""


def tracker(number, signature):
    return {"id": number, "name": f"T{number}", "code_signature": signature, "categories": ["Advertisement", "Other"]}


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        (path := tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return load_catalogue([path])

    return load_text


def test_every_id_leads_somewhere_and_is_defined_once():
    assert [(entry.id, fault) for entry in CATALOGUE.entries.values() for fault in faults(entry, CATALOGUE)] == []
    assert sum(len(section) for path in FILES for section in read_yaml(path).values()) == len(CATALOGUE.entries)


def test_no_signature_or_name_has_two_owners():
    coded = [*SDKS, *CATALOGUE.libraries.values()]
    claims = Counter(name for entry in coded for name in (*entry.packages, *entry.strings))
    claims.update(name for sdk in SDKS for name in sdk.stubs)
    claims.update(f"name {name.casefold()}" for sdk in SDKS for name in {sdk.name, *sdk.names, *sdk.common_names})
    assert [name for name, count in claims.items() if count > 1] == []


def test_entries_say_what_they_rest_on():
    for sdk in SDKS:
        assert sdk.company and sdk.roles and sdk.example, sdk.id
        assert (Check.ARTIFACT in sdk.checked) == bool(sdk.artifact), sdk.id
        assert (sdk.basis == sdk.source) == (Check.DOCS in sdk.checked), sdk.id
        assert bool(sdk.checked_on) == (Check.DOCS in sdk.checked), sdk.id
        assert all(row.purposes for row in (*sdk.collects, *sdk.collects_if)), sdk.id


def test_each_example_leads_to_its_entry():
    for entry in (*CATALOGUE.libraries.values(), *(sdk for sdk in SDKS if sdk.has_signatures)):
        assert CATALOGUE.by_class(entry.example)[1] is entry
    names = CATALOGUE.policy_names()
    for sdk in (sdk for sdk in SDKS if not sdk.has_signatures):
        assert max((name for name in names if name.text in sdk.example), key=lambda name: len(name.text)).id == sdk.id


def test_names_domains_and_parents():
    names = {name.text: (name.id, name.common) for name in CATALOGUE.policy_names()}
    assert names["Adjust"] == ("adjust", True)
    assert names["AppsFlyer"] == ("appsflyer", False)
    assert names["Firebase"] == ("firebase", False)
    hosts = ["firebase.google.com", "Policies.Google.com", "x.app-measurement.com"]
    assert [CATALOGUE.by_domain(host).id for host in hosts] == ["firebase", "google", "firebase_analytics"]
    assert CATALOGUE.by_domain("notgoogle.com") is None
    assert CATALOGUE.parents("firebase_crashlytics") == ("crash_reporter", "firebase", "google")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_own_file_adds_entries_and_changes_the_version(load, encoding):
    catalogue = load(OWN, encoding)
    sdk = catalogue.by_class("com.acme.ads.Banner$1")[1]
    assert sdk.collects == (Collected("advertising_id", ("advertising",)), Collected("imei", ("advertising",)))
    assert sdk.is_checked  # on the user's own word
    assert "google_admob" in catalogue.sdks
    assert catalogue.version != CATALOGUE.version


def test_a_users_entry_replaces_a_built_in_one(load):
    assert load("sdks: {adjust: {name: Adjust, packages: [com.adjust.sdk]}}").sdks["adjust"].collects == ()
    assert load_catalogue().sdks["adjust"].collects


def test_exodus_adds_trackers_but_takes_nothing_over(load):
    trackers = [
        tracker(9001, r"com.newtracker.|io\.other\.sdk|(a+)+$|com."),
        tracker(9002, "com.google.android.gms.ads.identifier|com.appsflyer.internal"),
        tracker(9003, ""),
        tracker(49, "com.google.firebase.firebase_analytics"),
    ]
    catalogue = load(json.dumps({"trackers": {one["id"]: one for one in trackers}}))
    assert catalogue.sdks.keys() - CATALOGUE.sdks.keys() == {"exodus_9001"}
    added = catalogue.sdks["exodus_9001"]
    assert (added.packages, added.roles, added.collects) == (("com.newtracker", "io.other.sdk"), ("advertiser",), ())


REFUSED = {
    "not a catalogue": "",
    "not valid YAML or JSON on line 2": "sdks:\n\t- x",
    "nested more than": "a: " + "[" * 50,
    "at most 4 MB": "#" * (4 * 2**20 + 1),
    "sdks: expected entries by id": "sdks: [a]",
    "'Bad-Id' is no id": "sdks: {Bad-Id: {name: X}}",
    "x: name: field required": "sdks: {x: {packages: [a.b]}}",
    "package: not a known setting": OWN.replace("packages", "package"),
    "'com/acme' is no package": OWN.replace("com.acme.ads.*", "com/acme"),
    "switches #1 value: input should be a valid boolean": OWN.replace("true", "maybe"),
    "unknown data concept 'imeii'": OWN.replace("imei", "imeii"),
    "unknown entity concept 'analytics'": OWN.replace("advertiser", "analytics"),
    "unknown company 'acne'": OWN.replace("company: acme", "company: acne"),
    "already a concept's": "sdks: {advertiser: {name: X}}",
    "already a built-in company's": "sdks: {google: {name: X}}",
    "has a condition, so it belongs under collects_if": OWN.replace("purposes:", "billing: true, purposes:"),
    "has no condition, so it belongs under collects": OWN.replace("collects:", "collects_if:"),
    "'https://a.example' is no host": OWN.replace("roles: advertiser", "hosts: 'https://a.example'"),
    "checked_on: input should be a valid date": OWN.replace("roles: advertiser", "checked_on: May"),
    "tracker 1: expected": '{"trackers": [{"id": 1}]}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_errors_name_the_file_and_the_fault(load, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        load(REFUSED[cause])
    assert refusal.value.name.endswith("mine.yaml")


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: No such file"):
        load_catalogue([tmp_path / "gone.yaml"])


def test_mutated_files_are_read_or_refused(load):
    rng, read = random.Random(5), 0
    for _ in range(200):
        start = rng.randrange(len(OWN))
        with suppress(InputError):
            load(OWN[:start] + rng.choice([*"[]{}:,&*!1 \n", "null", "2020-13-45"]) + OWN[start + rng.randrange(6) :])
            read += 1
    assert 0 < read < 200
