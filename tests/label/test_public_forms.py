"""One label written in each form but the Console's, and damaged copies of them all."""

import json
import pprint
import random

import pytest

import smallprint
from smallprint.api.example import FOLDER
from smallprint.extractors.label import read_label
from smallprint.facts.label import LabelState
from smallprint.ontology.play import play_purposes, play_types
from smallprint.plumbing.errors import InputError
from tests.label.test_console import RESAVED

SECURITY = "Fraud prevention, security and compliance"
SHARED = [{"data": "Device or other IDs", "optional": 0, "purpose": f"Analytics, {SECURITY}, Personalisation"}]
COLLECTED = [{"data": "Other info", "optional": True, "purpose": "Account management", "type": "Personal info"}]
PRACTICES = [{"practice": "Data isn’t encrypted"}, {"practice": "You can request that data be deleted"}]
PURPOSES = SHARED[0]["purpose"]
BY_CATEGORY = {
    "dataShared": {"Device or other IDs": [{"name": "Device or other IDs", "optional": False, "usage": PURPOSES}]},
    "dataCollected": {"Personal info": [{"name": "Other info", "optional": True, "usage": "Account management"}]},
    "securityPractices": [{"name": row["practice"], "description": None} for row in PRACTICES],
}
FORMS = {
    "scraper": json.dumps({"sharedData": SHARED, "collectedData": COLLECTED, "securityPractices": PRACTICES}),
    "scraper's manual": json.dumps({"dataShared": SHARED, "dataCollected": COLLECTED, "securityPractices": PRACTICES}),
    "wrapped": json.dumps(
        [{"app": {"shared_data": SHARED, "collected_data": COLLECTED, "securityPractices": PRACTICES}}]
    ),
    "by category": json.dumps(BY_CATEGORY),
    "printed by Python": pprint.pformat(BY_CATEGORY, width=200),
    "printed by Node": f"""{{ sharedData: [{{ data: 'Device or other IDs', optional: false, purpose: '{PURPOSES}' }}],
        collectedData: [ {{ data: 'Other info', optional: true, purpose: 'Account management' }} ],
        securityPractices: {PRACTICES}, privacyPolicyUrl: undefined }}""",
    "parse-play": json.dumps(
        {
            "data_shared": [{"type": "Device or other IDs", "purposes": [PURPOSES], "optional": False}],
            "data_collected": [
                {"category": "Personal info", "type": "Other info", "purposes": ["Account management"], "optional": 1}
            ],
            "security_practices": {"data_encrypted_in_transit": False, "can_request_data_deletion": True},
        }
    ),
    "pasted": f"""Data safety\nData shared\nData that may be shared with other companies or organizations
        Device or other IDs\nDevice or other IDs\nexpand_more\nData shared and for what purpose\ninfo
        Device or other IDs\n{PURPOSES}\n\nData collected\nData this app may collect\nPersonal info\nOther info
        expand_less\nData collected and for what purpose\nOther info\n · Optional\nAccount management
        Security practices\nData isn’t encrypted\nYour data isn’t transferred over a secure connection
        You can request that data be deleted\nGift cards""",
    "tagged": f"""<d_prac>  Data shared\n<d_cata> Device or other IDs\n<d_attr> Device or other IDs
        <d_valu> Analytics, {SECURITY}, Personalisation\n<d_prac> Data collected\n<d_attr> Other info     · Optional
        <d_valu> Account management\n<d_prac> Security practices\n<s_cata> Data isn’t encrypted
        <s_cata> You can request that data be deleted""",
    "page": f"""<!doctype html><script>"<h2>No data collected</h2>"</script><h2>Data shared</h2>
        <h4><span>Device or other IDs</span></h4> <div>Analytics, {SECURITY}, Personalisation</div>
        <h2>Data collected</h2><h3>Personal info</h3><h4><span>Other info</span> &middot; Optional</h4>
        <div>Account management</div><h2>Security practices</h2><h3>Data isn&#39;t encrypted</h3>
        <h3>You can request that data be deleted</h3><h4>Similar apps</h4>""",
    "yaml": """
encrypted: no
deletable: true
collect:
  Other info: {purposes: Account management, optional: yes}
share:
  device_id:
    purposes: [PSL_ANALYTICS, "Fraud prevention, security, and compliance", personalization]
    optional: false
""",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_label(form, encoding):
    label = read_label(FORMS[form].replace("\n", "\r\n").encode(encoding), "label")
    assert [(row.play, row.practice, row.purposes, row.optional) for row in label.declarations] == [
        ("PSL_OTHER_PERSONAL", "collect", ("PSL_ACCOUNT_MANAGEMENT",), True),
        ("PSL_DEVICE_ID", "share", ("PSL_ANALYTICS", "PSL_FRAUD_PREVENTION_SECURITY", "PSL_PERSONALIZATION"), False),
    ]
    assert (label.summary.encrypted, label.summary.deletable, label.warnings) == (False, True, ())
    assert label.summary.shows_ephemeral is (form == "yaml")


@pytest.mark.parametrize(("app", "warnings"), [("com.example.marshlight", 0), ("org.example.other", 1)])
def test_a_page_of_another_app_than_the_build_is_pointed_out(tmp_path, app, warnings):
    address = f'<link rel="canonical" href="https://play.google.com/store/apps/datasafety?hl=en&amp;id={app}">'
    (tmp_path / "page.html").write_text(address + FORMS["page"] + '<a href="details?id=com.example.similar">')
    report = smallprint.audit(apk=FOLDER / "2.0" / "app.apk", label=tmp_path / "page.html", save=False)
    assert [app in one.message for one in report.warnings if one.code == "label-of-another-app"] == [True] * warnings


def test_reading_the_policy_again_keeps_that_warning(tmp_path):
    address = '<link rel="canonical" href="https://play.google.com/store/apps/datasafety?id=org.example.other">'
    (tmp_path / "page.html").write_text(address + FORMS["page"])
    inputs = (FOLDER / "2.0" / "privacy.md", FOLDER / "2.0" / "app.apk", tmp_path / "page.html")
    smallprint.audit(*inputs, engine="rules", db=tmp_path / "store.db")
    (ref,) = smallprint.reanalyze(engine="rules", db=tmp_path / "store.db")
    report = smallprint.report(str(ref), db=tmp_path / "store.db")
    assert "label-of-another-app" in [one.code for one in report.warnings]


def test_every_type_and_purpose_is_known_by_name():
    purposes = ", ".join(purpose.label for purpose in play_purposes().values())
    rows = [{"data": term.label, "purpose": purposes} for term in play_types().values()]
    label = read_label(json.dumps({"collectedData": rows}).encode(), "label")
    assert [row.play for row in label.declarations] == list(play_types())
    assert (len(label.declarations), {len(row.purposes) for row in label.declarations}) == (38, {7})


def test_a_page_copied_with_its_rows_closed_gives_the_types():
    text = """No data shared with third parties\nData collected\nPersonal info\nName, Race and ethnicity, and Address
        expand_more\nPhotos and videos\nVideos\nexpand_more\nAudio\nMusic files
        Contacts\nContacts\nSecurity practices"""
    label = read_label(text.encode(), "label")
    assert [play_types()[row.play].label for row in label.declarations] == [
        *("Name", "Address", "Race and ethnicity", "Videos", "Music files", "Contacts")
    ]
    assert {(row.purposes, row.optional) for row in label.declarations} == {((), None)}
    assert [warning.code for warning in label.warnings] == ["label-rows-closed"]


def test_a_scrape_names_its_app():
    text = json.dumps({"similar": [{"appId": "c.d"}], "appId": "a.b", "safety": BY_CATEGORY})
    assert read_label(text.encode(), "label").app == "a.b"


def test_a_type_listed_twice_keeps_both_purposes():
    label = read_label(b"collect:\n- Name: [Analytics]\n- Name: [Personalization]", "label")
    assert label.declarations[0].purposes == ("PSL_ANALYTICS", "PSL_PERSONALIZATION")


def test_an_unquoted_purpose_with_commas_in_a_yaml_list():
    label = read_label(b"collect:\n  Name: [Fraud prevention, security, and compliance, Analytics]", "label")
    assert label.declarations[0].purposes == ("PSL_ANALYTICS", "PSL_FRAUD_PREVENTION_SECURITY")
    assert not label.warnings


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("", LabelState.UNAVAILABLE),
        (" \n", LabelState.UNAVAILABLE),
        ("collect:\nshare:", LabelState.UNAVAILABLE),
        ("{}", LabelState.UNAVAILABLE),
        ('{"sharedData": [], "collectedData": [], "securityPractices": []}', LabelState.UNAVAILABLE),
        ("<html><body><h2>No information available</h2>", LabelState.UNAVAILABLE),
        (json.dumps({"sharedData": [], "securityPractices": PRACTICES}), LabelState.DECLARES_NONE),
        ("<d_prac> No data shared with third parties\n<d_prac> No data collected", LabelState.DECLARES_NONE),
        ("Data safety\nNo information available", LabelState.UNAVAILABLE),
        ('{"dataShared": null, "dataCollected": {}, "securityPractices": null}', LabelState.UNAVAILABLE),
        ("No data shared with third parties\nLearn more\nNo data collected", LabelState.DECLARES_NONE),
        ('{"dataSafety": ["No data shared with third parties", "No data collected"]}', LabelState.DECLARES_NONE),
        ("collect: []\nshare: none", LabelState.DECLARES_NONE),
    ],
)
def test_a_missing_label_is_not_one_that_declares_nothing(text, state):
    assert read_label(text.encode(), "label").summary.state is state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"collectedData": [{"data": "E-Mail-Adresse"}]}', "must be in English"),
        ("<html><h2>Erhobene Daten</h2><h4>Name</h4>", "hl=en"),
        ("<d_prac> No data shared with third parties", "cut short"),
        ("<d_prac> Erhobene Daten\n<d_attr> Name", "must be in English"),
        ("Data collected\nName\nAnalytics", "cut short"),
        ("No data collected\nThis app may share these data types\nLocation and 2 others", "listing's summary"),
        ('{"dataSafety": [{"section": "This app may collect these data types"}]}', "listing's summary"),
        ('{"collectedData": [', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ('{"title": "An app"}', "no Data safety label"),
        ('[{"collectedData": []}, {"collectedData": []}]', "holds 2 labels"),
        ('{"collectedData": "Name"}', "lists of objects"),
        ("collect: [Name]\nshared: [Name]", "unknown key 'shared'"),
        ("collect: [Name]\ncollect: [Photos]", "line 2: a key is repeated"),
        ("collect:\n  Name:\n    purposes: [Analytics]\n\toptional: true", "tabs and others with spaces"),
        ("collect: [Name]\nencrypted: mostly", "'encrypted' must be true or false"),
        ("<div>" * 60_000, "limit of 50,000 tags"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals_name_the_file_and_the_cause(text, cause):
    with pytest.raises(InputError, match=f"^label: .*{cause}"):
        read_label(text.encode(), "label")


@pytest.mark.parametrize("seed", range(8))
def test_damage_gives_a_label_or_a_refusal(seed):
    chance = random.Random(seed)
    originals = [*(text.encode() for text in FORMS.values()), RESAVED["semicolons"][:3000], RESAVED["workbook"]]
    refusals = 0
    for original in originals * 8:
        start = chance.randrange(len(original))
        filler = bytes(chance.choices(b'{}[]<>:,"-\n *&!a1', k=chance.randrange(4)))
        try:
            label = read_label(original[:start] + filler + original[start + chance.randrange(40) :], "label")
        except InputError:
            refusals += 1
        else:
            assert all(row.play in play_types() for row in label.declarations)
    assert 0 < refusals < len(originals) * 8
