"""The guide's line format, and the passages that it labels."""

import random
import re

import pytest

from smallprint.extractors.document.reader import read_structure
from smallprint.extractors.policy.llm.prompts import guide
from smallprint.extractors.policy.marks import TOPICS, PhraseKind, Trait, Verb
from smallprint.extractors.policy.notation import PRACTICES, NotationError, concepts_of, parse, show, without_text
from smallprint.extractors.policy.passages import LONGEST_SENTENCE, Passage, Sentence, cut_passages

FIRST = "When you register we may collect your name and device data (IMEI, model) to set up your account."
PASSAGE = Passage(
    (Sentence(FIRST, 0, 0), Sentence("We never pass this data to third parties.", 1, 0), Sentence("Ask.", 2, 0))
)
EXAMPLE = re.search(r"(?m)^    7 (.*)", guide())[1]


def cut(text):
    return cut_passages(read_structure(text.encode(), "policy.md"))


def test_the_guides_example_is_read():
    marks = parse(EXAMPLE, PASSAGE)
    said = [(one.verb, one.denied, [PASSAGE.words(phrase) for phrase in one.phrases]) for one in marks.assertions]
    assert said == [
        ("collect", False, ["name", "device data", "IMEI", "model", "set up your account", "When you register"]),
        ("share", True, ["this data", "third parties"]),
        ("sell", True, ["this data", "third parties"]),
    ]
    assert [tuple(map(PASSAGE.words, pair)) for pair in marks.examples] == [
        ("device data", "IMEI"),
        ("device data", "model"),
    ]
    assert marks.topics == ((2, "retention"), (2, "deletion"))


def test_a_line_without_its_text_reads_the_same():
    kept = without_text(EXAMPLE, PASSAGE)
    assert parse(kept, PASSAGE) == parse(EXAMPLE, PASSAGE)
    assert "register" not in kept


def test_the_guide_names_all_that_a_line_may_hold():
    names = [
        *PRACTICES,
        *Verb,
        *Trait,
        *(f"#{topic}" for topic in TOPICS),
        *(c for k in PhraseKind for c in concepts_of(k)),
    ]
    assert [name for name in names if f"`{name}`" not in guide()] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fourth", "no such practice"),
        ("first | 4 collect: name", "no such sentence"),
        ("first | 1 collect soon: name", "no such trait"),
        ("first | 1 collect: nam=name", "not in the text"),
        ("first | 1 collect: name#2", "not in the text"),
        ("first | 1 collect: name=advertising", "no such data concept"),
        ("first | 1 collect: device data=device_id; device=device_id", "overlaps"),
        ("first | 1 collect: @third parties=partner", "a recipient needs"),
        ("first | 1 collect: name}", "brace"),
        ("first | 1 #weather", "no such topic"),
    ],
)
def test_a_faulty_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(NotationError, match=cause):
        parse(line, PASSAGE)


@pytest.mark.parametrize("seed", range(5))
def test_a_mangled_line_is_refused_or_marks_only_real_words(seed):
    chance = random.Random(seed)
    for _ in range(200):
        start = chance.randrange(len(EXAMPLE))
        line = (
            EXAMPLE[:start] + chance.choice(["", " .. ", "{", "#0", "=", ":"]) + EXAMPLE[start + chance.randint(0, 9) :]
        )
        try:
            marks = parse(line, PASSAGE)
        except NotationError:
            continue
        assert all(PASSAGE.words(phrase).strip() for one in marks.assertions for phrase in one.phrases)


def test_an_item_and_a_row_come_with_their_context():
    _, item, row = cut(
        "# Policy\n\n## Data\n\nWe keep:\n\n- Your name\n\n## Uses\n\n| What | Why |\n|---|---|\n| Age | Ads |\n"
    )
    assert show(1, item) == "## 1\nH: Policy > Data\nLEAD: We keep:\n[1] Your name\n"
    assert show(2, row) == "## 2\nH: Policy > Uses\n<What> [1] Age <Why> [2] Ads\n"


@pytest.mark.parametrize("text", ["We keep it. " * 300, "We keep " + "this, " * 900, "x" * 5000])
def test_passages_are_bounded_and_lose_no_character(text):
    passages = cut(text)
    assert max(len(passage.text) for passage in passages) <= LONGEST_SENTENCE
    assert "".join(passage.text for passage in passages).replace(" ", "") == text.replace(" ", "")
