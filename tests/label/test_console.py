import csv
import io
import random

import openpyxl
import pytest

from smallprint.api.example import FOLDER
from smallprint.extractors.label import read_label
from smallprint.extractors.label.console_edit import Export
from smallprint.facts.label import LabelState, Practice
from smallprint.plumbing.errors import InputError

EXPORT = (FOLDER / "1.0" / "data_safety.csv").read_text()
ROWS = list(csv.reader(io.StringIO(EXPORT)))
EMAIL = "PSL_DATA_USAGE_RESPONSES:PSL_EMAIL:"
HANDLING = EMAIL + "PSL_DATA_USAGE_COLLECTION_AND_SHARING"
GATE = "PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA"
ACCOUNTS, OUTSIDE = "PSL_SUPPORTED_ACCOUNT_CREATION_METHODS", "PSL_HAS_OUTSIDE_APP_ACCOUNTS"
DELETION, SHARING = "PSL_SUPPORT_DATA_DELETION_BY_USER", EMAIL + "DATA_USAGE_SHARING_PURPOSE"


def as_csv(rows, encoding="utf-8", **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue().encode(encoding)


def as_workbook(rows):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes on a sheet of their own"])
    sheet = workbook.create_sheet()
    for row in rows:
        sheet.append([{"true": True, "false": False, "": None}.get(cell, cell) for cell in row])
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def respelled(true, false):
    return [[{"true": true, "false": false}.get(cell, cell) for cell in row] for row in ROWS]


def answered(*answers):
    """The example's export with some answers set; a row that it lacks is added."""
    values = {(question, response): value for question, response, value in answers}
    rows = [[row[0], row[1], values.pop((row[0], row[1]), row[2]), *row[3:]] for row in ROWS]
    return read_label(as_csv([*rows, *([*key, value] for key, value in values.items())]), "label.csv")


def rows_of(label, play):
    return [row for row in label.declarations if row.play == play]


CLEAN = read_label(EXPORT.encode(), "label.csv")
RESAVED = {
    "semicolons": as_csv(ROWS, delimiter=";"),
    "sep line": b"sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "byte order mark": as_csv(ROWS, "utf-8-sig"),
    "Excel's Unicode text": as_csv(respelled("TRUE", "FALSE"), "utf-16", delimiter="\t"),
    "German Excel": as_csv(respelled("WAHR", "FALSCH"), "cp1252", delimiter=";"),
    "old Mac line ends": as_csv(ROWS, lineterminator="\r"),
    "all quoted": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "title and blank rows": as_csv([["Data safety, March"], [], *ROWS[:5], ["", "", ""], *ROWS[5:]]),
    "no header": as_csv(ROWS[1:]),
    "localised": as_csv([["Frage", "Antwort", "Wert", "Pflicht", "Text"], *([*row[:4], "คำถาม"] for row in ROWS[1:])]),
    "columns moved": as_csv([["note", *reversed(row)] for row in ROWS]),
    "padded cells": as_csv([[f" {cell} " for cell in row] for row in ROWS]),
    "whole lines in one cell": as_csv([[line] for line in EXPORT.splitlines()], delimiter=";", quoting=csv.QUOTE_ALL),
    "workbook": as_workbook(ROWS),
}


def test_a_header_alone_is_refused_as_that():
    header = (FOLDER / "2.0" / "data_safety.csv").read_bytes().splitlines()[0]
    with pytest.raises(InputError, match="header but none of its rows"):
        read_label(header, "label.csv")


def test_reads_rows_and_answers():
    assert (CLEAN.summary.state, CLEAN.summary.encrypted, CLEAN.summary.deletable) == (LabelState.DECLARES, True, True)
    assert len(CLEAN.declarations) == 7
    (name,) = rows_of(CLEAN, "PSL_NAME")
    assert (name.practice, name.purposes) == (Practice.COLLECT, ("PSL_ACCOUNT_MANAGEMENT",))
    assert (name.optional, name.ephemeral) == (True, False)
    assert not CLEAN.warnings


@pytest.mark.parametrize("how", RESAVED)
def test_however_saved_it_reads_the_same(how):
    assert read_label(RESAVED[how], "label.csv") == CLEAN


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_rows_does_not_matter(seed):
    assert read_label(as_csv(random.Random(seed).sample(ROWS, len(ROWS))), "label.csv") == CLEAN


@pytest.mark.parametrize("response", ["PSL_DATA_USAGE_ONLY_SHARED", "PSL_DATA_USAGE_COLLECTED_AND_SHARED"])
def test_collected_and_shared_keep_their_own_purposes(response):
    label = answered((HANDLING, response, "true"), (EMAIL + "DATA_USAGE_SHARING_PURPOSE", "PSL_ANALYTICS", "true"))
    assert [(row.practice, row.purposes) for row in rows_of(label, "PSL_EMAIL")] == [
        (Practice.COLLECT, ("PSL_ACCOUNT_MANAGEMENT",)),
        (Practice.SHARE, ("PSL_ANALYTICS",)),
    ]


def test_unknown_types_and_purposes_are_named():
    label = answered(
        ("PSL_DATA_TYPES_PERSONAL", "PSL_SHOE_SIZE", "true"),
        (EMAIL + "DATA_USAGE_COLLECTION_PURPOSE", "PSL_ASTROLOGY", "true"),
    )
    messages = {warning.code: warning.message for warning in label.warnings}
    assert "PSL_SHOE_SIZE" in messages["unknown-label-type"]
    assert "PSL_ASTROLOGY" in messages["unknown-label-purpose"]
    assert label.declarations == CLEAN.declarations


def test_answers_left_behind_an_unticked_type_declare_nothing():
    label = answered(("PSL_DATA_TYPES_PERSONAL", "PSL_EMAIL", ""))
    assert not rows_of(label, "PSL_EMAIL")
    assert "PSL_EMAIL" in label.warnings[0].message


def test_deleting_with_the_account_is_no_refusal_to_delete():
    question = "PSL_SUPPORT_DATA_DELETION_BY_USER"
    refusal = (question, "DATA_DELETION_YES", ""), (question, "DATA_DELETION_NO", "true")
    assert answered(*refusal).summary.deletable is False
    assert answered(*refusal, ("PSL_ACCOUNT_DELETION_URL", "", "https://a.example/bye")).summary.deletable is None


@pytest.mark.parametrize(("gate", "state"), [("false", LabelState.DECLARES_NONE), ("", LabelState.UNAVAILABLE)])
def test_a_form_with_nothing_ticked(gate, state):
    assert answered(*((row[0], row[1], "") for row in ROWS[1:]), (GATE, "", gate)).summary.state is state


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"name,age\nAda,36\n", "no Data safety label"),
        (bytes(range(256)), "binary"),
        (as_workbook([["name", "age", "town"]]), "no column of PSL_ question ids"),
        (b"PK\x03\x04 torn", "no readable .xlsx"),
        (as_csv(ROWS[:10]), "cut short"),
        (as_csv(ROWS[:3]), "no PSL_DATA_TYPES_ rows"),
        (as_csv(respelled("perhaps", "no")), "row 2: the answer 'perhaps'"),
        (as_csv([*ROWS, [GATE, "", "false"]]), "differently"),
        (EXPORT.encode() + b"\n" * 60_000, "limit of 50,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(content, cause):
    with pytest.raises(InputError, match=f"^label.csv: .*{cause}"):
        read_label(content, "label.csv")


def refusal(label):
    return label.summary.missing_answers, label.summary.unasked_answers


@pytest.mark.parametrize(
    ("answers", "missing", "unasked"),
    [
        ([], [], []),
        ([(EMAIL + "PSL_DATA_USAGE_EPHEMERAL", "", "")], [EMAIL + "PSL_DATA_USAGE_EPHEMERAL"], []),
        ([(ACCOUNTS, "PSL_ACM_NONE", "")], [ACCOUNTS], []),
        ([(ACCOUNTS, "PSL_ACM_NONE", "true"), (ACCOUNTS, "PSL_ACM_OAUTH", "true")], [ACCOUNTS], []),
        ([(ACCOUNTS, "PSL_ACM_PASSKEY", "true")], [], []),
        ([("PSL_DATA_DELETION_URL", "", "")], ["PSL_DATA_DELETION_URL"], []),
        ([("PSL_DATA_DELETION_URL", "", "write to us")], ["PSL_DATA_DELETION_URL"], []),
        ([(DELETION, "DATA_DELETION_NO", "true")], [DELETION], []),
        ([(ACCOUNTS, "PSL_ACM_OAUTH", "true"), (OUTSIDE, "", "false")], [], [OUTSIDE]),
        ([(SHARING, "PSL_ANALYTICS", "true")], [], [SHARING]),
        ([(SHARING, "PSL_ANALYTICS", "false")], [], []),
    ],
)
def test_the_answers_over_which_play_refuses_a_file(answers, missing, unasked):
    assert refusal(answered(*answers)) == (tuple(missing), tuple(unasked))


def test_the_blank_form_has_the_consoles_782_rows():
    rows = list(csv.reader(io.StringIO(Export().filled({})[0])))[1:]
    assert len({(row[0], row[1]) for row in rows}) == len(rows) == 782
    assert {row[2] for row in rows} == {""}


@pytest.mark.parametrize(
    "export", [EXPORT.encode(), as_csv(ROWS, "utf-8-sig", quoting=csv.QUOTE_ALL)], ids=["LF", "CRLF"]
)
def test_filling_in_changes_only_the_rows_it_lists_and_adds_those_lacking(export):
    own = Export(export, "label.csv")
    text, edits = own.filled({**own.sheet, "name.collected_for": ("analytics",)})
    lines = text.encode().splitlines(keepends=True)
    changed = [new for old, new in zip(export.splitlines(keepends=True), lines, strict=False) if old != new]
    assert [line.decode().split(",")[:3] for line in changed] == [[e.question, e.response, e.new] for e in edits]
    assert [(edit.response, edit.new) for edit in edits] == [("PSL_ANALYTICS", "true"), ("PSL_ACCOUNT_MANAGEMENT", "")]
    assert len(lines) == 783
    whole = Export(text.encode(), "label.csv")
    assert whole.filled(whole.sheet) == (text, ())


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_export_is_filled_in_in_the_consoles_own_form(how):
    resaved = Export(RESAVED[how], "label.csv")
    text, edits = resaved.filled(resaved.sheet)
    assert (read_label(text.encode(), "label.csv").declarations, edits) == (CLEAN.declarations, ())
    rows = list(csv.reader(io.StringIO(text)))
    assert (rows[1][:3], len(rows)) == ([GATE, "", "true"], 783)


def test_rows_that_the_console_has_retired_are_dropped_and_unknown_ones_kept():
    extra = [["PSL_DATA_COLLECTION_USER_REQUEST_DELETE", "", "true"], ["PSL_NEW_QUESTION", "", "true"]]
    export = Export(as_csv([*ROWS, *extra]), "label.csv")
    text, _ = export.filled(export.sheet)
    assert [row[0] in text for row in extra] == [False, True]
