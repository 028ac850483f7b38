import datetime
import re

import pytest

from smallprint.extractors.document.cues import all_cues, cue, words
from smallprint.extractors.document.dates import stated_date
from smallprint.extractors.document.sentences import sentence_spans
from tests.document.builders import cells, headings, items, outline, read, sentences

PROSE = "We collect your email address when you sign up, and we keep it for as long as you have an account with us."


@pytest.mark.parametrize("name", all_cues())
def test_each_cue_is_found_in_its_example(name):
    entry = all_cues()[name]
    if "any" in entry:
        assert cue(name).search(entry["example"])
    else:
        assert words(name) & set(re.split("[ -]", entry["example"]))


@pytest.mark.parametrize(
    "marked",
    [
        "We collect identifiers (e.g. Android ID, i.e. SSAID).|We keep them.",
        "We use Google Inc. Analytics and Acme Ltd. to help.|They act for us.",
        "We share it with Google Inc.|We do not sell it.",
        "Data goes to the U.S. Department of Commerce in the U.S.|You may object.",
        "See example.com/a.html?x=1.|Version 2.1.3 changed it.",
        "We collect names, emails, etc. when you register.|Is that all?|Yes!",
        "We call it “Data.”|It is yours.",
        "Under Art. 6(1) lit. f and Cal. Civ. Code § 1798.83, No. 4 applies.",
        "We collect: 1. Name; 2. Email.",
        "We collect logs.|we never sell them.",
        "We collect logs.|We keep them.",
        "We use Yahoo! Mail, run by J. Smith.",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", " ")
    assert [text[start:end] for start, end in sentence_spans(text)] == marked.split("|")


def test_a_lost_space_between_sentences():
    assert sentences(read("We collect logs.We use ASP.NET.")) == ["We collect logs.", "We use ASP.NET."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Effective date: March 3rd, 2024", "2024-03-03"),
        ("Last updated on the 3rd of Sept. 2024", "2024-09-03"),
        ("This policy is effective as of 2024-02-29.", "2024-02-29"),
        ("Updated: 22/07/2024", "2024-07-22"),
        ("Updated: 07/22/2024", "2024-07-22"),
        ("Updated: 03.04.2024", "2024-04-03"),
        ("Last revised\nJuly 2024", "2024-07-01"),
        ("Effective 1 May 2020\nUpdated 2 June 2023", "2023-06-02"),
        ("Updated: December, 23 2020", "2020-12-23"),
        ("Version 2.0, December 21, 2022", None),
        ("Updated in 2024", None),
        ("Updated: 03/04/2024", None),
        ("Updated: 31 February 2024", None),
        ("The GDPR, effective 25 May 2018, applies.", None),
        ("We were founded on 1 May 2020.", None),
    ],
)
def test_stated_dates(text, expected):
    assert stated_date(text) == (expected and datetime.date.fromisoformat(expected))


def test_lines_broken_at_inline_tags_are_joined():
    source = (
        "Acme (“\nwe\n”, “\nus\n”) makes this app.\nPersonal Data\nmeans your name.\nWe share it "
        "with\nGoogle\n, and you can write to\nhi@example.com\n."
    )
    assert sentences(read(source)) == [
        "Acme (“we”, “us”) makes this app.",
        "Personal Data means your name.",
        "We share it with Google, and you can write to hi@example.com.",
    ]


@pytest.mark.parametrize(
    ("lead_in", "listed"),
    [
        ("We collect the following:", ["Email address", "Phone number", "Precise location"]),
        ("The app does not access:", ["your contacts", "your calendar"]),
        ("We employ other companies for these reasons:", ["To host it;", "To test it; or", "To study how it is used."]),
        (
            "Link to privacy policy of third party service providers used by the app",
            ["Google Play Services", "AdMob", "Facebook"],
        ),
        ("The app uses services that may collect information used to identify you.", ["AdMob", "Unity", "AppLovin"]),
    ],
)
def test_lists_without_bullets(lead_in, listed):
    document = read("\n".join(["Information Collection and Use", PROSE, lead_in, *listed, "Log Data", PROSE]))
    assert items(document) == [(item, lead_in) for item in listed]
    assert headings(document) == ["Information Collection and Use", "Log Data"]


def test_a_list_without_bullets_ends_where_prose_resumes():
    document = read(f"We do not collect:\nLocation\nContacts\n\n{PROSE}")
    assert [item for item, _ in items(document)] == ["Location", "Contacts"]
    assert document.blocks[-1].lead_in is None


def test_typed_markers_nest_by_kind_and_indent():
    source = "We collect:\n(a) device data:\n• model\n    • its maker\n• IMEI\n(b) your name\n"
    assert items(read(source)) == [
        ("device data:", "We collect:"),
        ("model", "device data:"),
        ("its maker", "model"),
        ("IMEI", "device data:"),
        ("your name", "We collect:"),
    ]


def test_levels_follow_numbering_and_capitals():
    expected = [
        (1, "I. INFORMATION WE COLLECT"),
        (2, "A. Account information"),
        (2, "B. Device information"),
        (1, "II. HOW WE USE IT"),
        (2, "What about advertising?"),
        (1, "III. CONTACT US"),
    ]
    assert outline(read("\n".join(f"{heading}\n{PROSE}" for _, heading in expected))) == expected


def test_menus_contents_and_footers_are_dropped():
    names = ["1. What we collect", "2. How we use it", "3. Your rights"]
    policy = ["Privacy Policy", PROSE, *(f"{name}\n{PROSE}" for name in names)]
    cluttered = ["Home", "Pricing", "Log in", *policy[:2], "Contents", *names, *policy[2:], "Follow us", "Facebook"]
    assert read("\n".join(cluttered)).text == read("\n".join(policy)).text


def test_a_list_is_not_contents_just_because_its_items_return():
    names = ["Location", "Contacts", "Photos"]
    document = read("\n".join(["We collect your:", *names, PROSE, *(f"{name}\n{PROSE}" for name in names)]))
    assert [item for item, _ in items(document)][:2] == names[:2]


@pytest.mark.parametrize(
    "table",
    [
        "Data\tPurpose\nEmail\tReceipts\nName\tSupport",
        "Data    Purpose\nEmail   Receipts\nName    Support",
        "Data | Purpose\n--- | ---\nEmail | Receipts\nName | Support",
    ],
)
def test_tables_in_text(table):
    assert cells(read(table))[:2] == [("", "Data", "Email"), ("Email", "Purpose", "Receipts")]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_an_item_that_sounds_like_a_menu_entry_stays(bullet):
    listed = ["Name", "Comments", "Location"]
    document = read("We collect the following:\n" + "\n".join(bullet + item for item in listed))
    assert [item for item, _ in items(document)] == listed
