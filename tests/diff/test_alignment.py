import random
import re

import numpy as np
import pytest

from smallprint.extractors.versions import comparable_words
from tests.diff.texts import OPENING, aligned, marked, unlike

TABLE = "| Data | Kept for |\n|--|--|\n| Logs | {} |\n| Messages | {} |\n| Orders | {} |\n"
LISTS = "We collect:\n\n- your name\n{}\nWe never collect:\n\n- your photos\n{}"


def edits(old, new, **options):
    return [marked(edit) for edit in aligned(old, new, **options).edits]


def cue_paths(entry, path=()):
    if isinstance(entry, dict):
        yield from [(path, entry["example"])] if "any" in entry else []
        for name, inner in entry.items():
            yield from cue_paths(inner, (*path, name))


def test_each_cue_is_found_in_its_example():
    paths = dict(cue_paths(comparable_words.cues()))
    assert len(paths) > 40
    assert [path for path, example in paths.items() if not comparable_words.cue(*path).search(example)] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("We keep logs. We sell maps.", "We sell maps.\n\nWe keep logs."),
        ("We keep logs; we sell maps.", "We keep logs. We sell maps."),
        ("We keep logs, and we sell maps.", "We keep logs.\n\nWe sell maps."),
        ("We collect your name, email and phone number.", "We collect your:\n\n1. name\n2. email\n3. phone number"),
        ("## 1. Logs\n\nSee section 4 on e-mail.", "## 2.3 LOGS\n\nSee Section 5 on “email”!"),
        ("We keep (a) logs and (b) maps.", "We keep (i) logs, and (ii) maps."),
        ("Effective: 2024-01-05\n\nVersion 2.1", "Effective June 3rd, 2025\n\nVersion 3"),
        (
            TABLE.format("1 day", "2 days", "3 days"),
            "Data Kept for\n\nLogs: 1 day\n\nMessages: 2 days\n\nOrders: 3 days",
        ),
    ],
)
def test_order_layout_numbering_dates_and_punctuation_are_no_edit(old, new):
    assert edits(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("We do not sell maps.", "We sell maps.", ("We [do not] sell maps.", "We sell maps.")),
        (
            "We keep logs 1.5 years.",
            "We keep logs 15 years.",
            ("We keep logs [1.5] years.", "We keep logs [15] years."),
        ),
        ("30 Days is the limit.", "90 Days is the limit.", ("[30] Days is the limit.", "[90] Days is the limit.")),
        (
            "See Art. 6 (1) (a) GDPR.",
            "See Art. 6 (1) (f) GDPR.",
            ("See Art. 6 (1) ([a]) GDPR.", "See Art. 6 (1) ([f]) GDPR."),
        ),
        ("We keep logs.", "We keep logs.\n\nOwls hoot. Wrens sing.", ("", "[Owls hoot.\nWrens sing.]")),
        ("## Logs we keep\n\nNone.", "## Logs we sell\n\nNone.", ("Logs we [keep]", "Logs we [sell]")),
        (TABLE.format("✓", "✓", "✗"), TABLE.format("✓", "✗", "✗"), ("[✓]", "[✗]")),
        (TABLE.format("Yes", "No", "No"), TABLE.format("Yes", "Yes", "No"), ("[No]", "[Yes]")),
        (LISTS.format("", "- your contacts\n"), LISTS.format("- your contacts\n", ""), ("your contacts",) * 2),
    ],
)
def test_any_other_difference_is_an_edit(old, new, expected):
    assert edits(old, new) == [expected]


def test_cells_that_changed_rows_are_edits_of_their_rows():
    found = aligned(TABLE.format("1 day", "2 years", "never"), TABLE.format("2 years", "1 day", "never")).edits
    assert [marked(edit) for edit in found] == [("[1 day]", "[2 years]"), ("[2 years]", "[1 day]")]
    assert found[0].new_place.endswith("Kept for › Logs")


def test_prose_that_became_a_list_with_one_more_item_is_aligned():
    old = "We collect your name, your email address and your phone number."
    new = "We collect:\n\n- your name\n- your email address\n- your phone number\n- your fingerprints"
    assert re.findall(r"\[(.*?)]", str(edits(old, new))[1:]) == ["your fingerprints"]


def test_the_encoder_decides_where_few_words_are_shared():
    old, new = "Logs are erased after a while.", "In time we get rid of logs."
    assert len(edits(old, new)) == 2
    assert len(edits(old, new, embed=lambda text: np.ones(3, np.float32))) == 1


def test_the_encoder_reads_only_a_share_of_a_long_rewrite():
    chance, embedded = random.Random(0), []
    words = ["".join(chance.choices("bcdfgklmnprt", k=5)) for _ in range(60)]
    old, new = (" ".join(f"We use {' and the '.join(chance.sample(words, 8))}." for _ in range(900)) for _ in "12")
    aligned(old, new, embed=lambda text: embedded.append(text) or unlike(text))
    assert 0 < len("".join(embedded)) < len(old + new) / 9


@pytest.mark.parametrize("name", ["Fenwick", "Bright Fern", "X", "Marshlight Birding"])
def test_a_new_name_is_found_once_and_is_no_edit(name):
    text = OPENING + "Marshlight never sells maps. Write to Marshlight."
    renamed = (
        text.replace("Marshlight", name).replace("marshlight", name.lower().replace(" ", "")).replace("Ltd", "Inc")
    )
    found = aligned(text, renamed)
    assert ([(one.old, one.new) for one in found.renames], found.edits) == ([("Marshlight", name)], [])


def test_an_edit_beside_a_new_name_is_still_shown():
    text = OPENING + "Marshlight never sells maps."
    assert edits(text, text.replace("Marshlight", "Fenwick").replace("never ", ""))[-1] == (
        "Marshlight [never] sells maps.",
        "Fenwick sells maps.",
    )


@pytest.mark.parametrize(("old", "new"), [("Wren Ltd", "Lark Ltd"), ("the Website", "the Platform")])
def test_another_recipient_or_defined_term_is_no_new_name(old, new):
    text = "Logs go to {0}. Maps go to {0} too. Orders are sent on to {0} daily."
    found = aligned(text.format(old), text.format(new), recipients=["Wren Ltd"] * 3)
    assert (found.renames, len(found.edits)) == ([], 3)


@pytest.mark.parametrize("seed", range(15))
def test_whatever_the_order_exactly_the_words_put_in_and_taken_out_are_marked(seed):
    chance = random.Random(seed)
    words = ["".join(chance.choices("bcdfgklmnprt", k=6)) for _ in range(200)]
    sentences = [["We", "use", "the", *words[at : at + 6]] for at in range(0, 120, 6)]
    old = "\n\n".join(" ".join(sentence) + "." for sentence in sentences)
    chance.shuffle(sentences)
    gone = {sentence.pop(chance.randrange(3, 9)) for sentence in chance.sample(sentences, 3)}
    for word, sentence in zip(words[-3:], chance.sample(sentences, 3), strict=True):
        sentence.insert(chance.randrange(3, 8), word)
    new = "".join(" ".join(sentence) + chance.choice([". ", ".\n\n"]) for sentence in sentences)
    found = [set(re.findall(r"\[(\w+)]", " ".join(side))) for side in zip(*edits(old, new), strict=True)]
    assert found == [gone, set(words[-3:])]
