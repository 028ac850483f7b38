import pytest

from smallprint.reports.change_summary import headline
from tests.diff.texts import compared

KEPT = "Your messages are retained {}."
RIGHTS = "You have the right to access{} your data."
TABLE = "| Data | Retention period |\n|--|--|\n| Logs | {} |\n| Orders | 6 years |\n"
TRAIN = "We {} your posts to train our AI models."


def topics(old, new):
    return [
        (one.topic, one.change, one.importance, one.old_values, one.new_values)
        for one in compared(old, new).changes
        if one.kind == "topic"
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            KEPT.format("for 2 years"),
            KEPT.format("indefinitely"),
            ("retention", "changed", "high", ("2 years",), ("indefinitely",)),
        ),
        (
            KEPT.format("for ninety (90) days"),
            KEPT.format("for a week"),
            ("retention", "changed", "low", ("90 days",), ("1 week",)),
        ),
        (
            TABLE.format("30 days"),
            TABLE.format("6 years"),
            ("retention", "changed", "high", ("30 days",), ("6 years",)),
        ),
        (
            "Logs are purged after 30 days.",
            "Owls hoot. We hold on to everything forever.",
            ("retention", "changed", "high", ("30 days",), ("indefinitely",)),
        ),
        (RIGHTS.format(" and erase"), RIGHTS.format(""), ("rights", "removed", "high", ("deletion",), ())),
        (RIGHTS.format(""), RIGHTS.format(" and correct"), ("rights", "added", "low", (), ("correction",))),
        (
            "You can ask us to delete your data.",
            "You cannot ask us to delete your data.",
            ("rights", "removed", "high", ("deletion",), ()),
        ),
        (
            "You have the right to:\n\n- access\n- erasure\n- object",
            "You have the right to:\n\n- access\n- object",
            ("rights", "removed", "high", ("deletion",), ()),
        ),
        ("", TRAIN.format("may use"), ("ai_training", "added", "high", (), ("allowed",))),
        (
            TRAIN.format("do not use"),
            TRAIN.format("use"),
            ("ai_training", "changed", "high", ("ruled out",), ("allowed",)),
        ),
        (
            "You must be 16 years old.",
            "You must be thirteen years old.",
            ("children", "changed", "high", ("16",), ("13",)),
        ),
        (
            "We transfer data abroad, to Canada.",
            "We transfer data abroad, to Canada and China.",
            ("abroad", "added", "medium", (), ("China",)),
        ),
        (
            "Our legal basis for ads is consent.",
            "Our legal basis for ads is legitimate interest.",
            ("legal_basis", "changed", "high", ("consent",), ("legitimate interests",)),
        ),
    ],
)
def test_a_topics_values_are_compared(old, new, expected):
    assert topics(old, new) == [expected]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (KEPT.format("for 2 years"), KEPT.format("for twenty-four months")),
        (RIGHTS.format(" and erase"), RIGHTS.format(" and delete")),
        (RIGHTS.format(" and erase"), RIGHTS.format("") + "\n\nYou may also request deletion."),
        (TRAIN.format("use"), TRAIN.format("may also use")),
        ("We answer letters within 30 days.", "We answer letters within 45 days."),
        (KEPT.format("for sıx days"), KEPT.format("for fıve days")),
    ],
)
def test_an_edit_that_leaves_the_values_is_a_passage_and_never_no_change(old, new):
    diff = compared(old, new)
    assert {change.kind for change in diff.changes} == {"passage"}
    assert "No change" not in headline(diff)
    assert "edited passage" in headline(diff)


def test_changes_come_worse_first_and_every_edit_belongs_to_one():
    old = f"Owls hoot.\n\n{RIGHTS.format('')}\n\n{KEPT.format('for 2 years')}"
    diff = compared(old, f"Owls screech.\n\n{RIGHTS.format(' and correct')}\n\n{KEPT.format('for 9 years')}")
    assert [(one.topic, one.edits) for one in diff.changes] == [("retention", (2,)), ("rights", (1,)), (None, (0,))]
    assert diff.changes[0].message == "Retention: was 2 years, now 9 years."
