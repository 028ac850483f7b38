"""A team's table, however it was saved and whoever labelled what."""

import io
import random

import openpyxl
import pytest

from smallprint.lab.study import team_table
from smallprint.lab.study.settings import Missing
from smallprint.lab.study.standards import gold_standards
from smallprint.plumbing.errors import InputError
from tests.lab.study_data import HEADER, as_csv, team_rows

ROWS = team_rows(3)


def read(rows, missing=None):
    return team_table.read(as_csv(rows).encode(), "t.csv", missing)


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in (["Our labels"], [], HEADER, *rows):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


SAVED = {
    "bom": as_csv(ROWS).encode("utf-8-sig"),
    "utf-16 tabs": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "semicolons": as_csv(ROWS, delimiter=";").encode("cp1252"),
    "hint": f"sep=;\r\n{as_csv(ROWS, delimiter=';')};;;\r\n".encode(),
    "old mac": as_csv(ROWS, lineterminator="\r").encode(),
    "columns": as_csv([(9, *row[::-1]) for row in ROWS], ("", "Label", " Annotator ID", "TEXT", "doc_id")).encode(),
    "shuffled": as_csv(random.Random(0).sample(ROWS * 2, 2 * len(ROWS))).encode(),
    "joined": (as_csv(ROWS[:9]) + as_csv(ROWS[9:])).encode(),
    "careless": as_csv([*ROWS, (ROWS[0][0], f" {ROWS[0][1]}\n", ROWS[0][2].upper(), ROWS[0][3].title())]).encode(),
    "in one cell": as_csv([[line] for line in as_csv(ROWS).splitlines()[1:]], [",".join(HEADER)]).encode(),
    "workbook": workbook(ROWS),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(how):
    found, clean = team_table.read(SAVED[how], "t.csv"), read(ROWS)
    assert (found.items, found.categories, found.warnings) == (clean.items, ("collection", "security", "sharing"), ())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (bytes(range(256)) * 9, "binary"),
        (b"PK\x03\x04 junk", "no readable .xlsx workbook"),
        (b"\xd0\xcf\x11\xe0 junk", "save it as .xlsx"),
        (b"document,text,label\na,b,c", "no annotator column"),
        (b"document,text,annotator,label,label\na,b,c,d,e", "two columns named 'label'"),
        (as_csv([]).encode(), "no rows"),
        (as_csv([("d", "t", "a", "x"), ("d", " ", "b", "x")]).encode(), "row 3 has no text"),
        (as_csv([("d", "one", "two", "a", "x")]).encode(), "row 2 has more cells"),
        (as_csv([]).encode() + b'd,"open,a,x\nd,t,b,x\n', "line 2 is not valid CSV"),
        (as_csv(team_rows(annotators=["ann"])).encode(), "no text that two annotators read"),
        (as_csv([("d", "t", "a", ""), ("d", "t", "b", "")]).encode(), "no label"),
        (as_csv([("d", "t", "a", n) for n in range(101)]).encode(), "101 different labels"),
        (as_csv([("d", "t", n, "x") for n in range(101)]).encode(), "101 annotators"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=f"t.csv: .*{cause}"):
        team_table.read(content, "t.csv")


def test_tab_separated_text_need_not_escape_its_quotes():
    lines = ["\t".join(row) for row in (HEADER, *(("d", '"We" means us.', who, "x") for who in "ab"))]
    assert team_table.read("\n".join(lines).encode(), "t.tsv").items[0].text == '"We" means us.'


def test_labels_are_taken_as_written():
    labels = ["0", "None", "Access, Edit/Delete", "a", "b", "a; B", "a; c", "共有"]
    found = read([("d", f"text {n}", who, label) for n, label in enumerate(labels) for who in "xy"])
    assert set(found.categories) == set(labels) - {"a; B"}
    assert found.items[5].labels["x"] == {"a", "b"}


def test_each_standard_asks_its_own_agreement():
    given = {"t0": "", "t1": "2", "t2": "9", "t3": "10", "t4": "2 9", "t5": "2 10", "t6": "9 10", "t7": "2 9 10"}
    rows = [("d", text, n, "x" * (n in who.split())) for text, who in given.items() for n in ("10", "2", "9")]
    assert {name: gold[:, 0].nonzero()[0].tolist() for name, gold in gold_standards(read(rows)).items()} == {
        "union": [1, 2, 3, 4, 5, 6, 7],
        "individual-1": [1, 4, 5, 7],
        "individual-2": [2, 4, 6, 7],
        "individual-3": [3, 5, 6, 7],
        "majority": [4, 5, 6, 7],
        "pair-1-2": [4, 7],
        "pair-1-3": [5, 7],
        "pair-2-3": [6, 7],
        "complete": [7],
    }


@pytest.mark.parametrize(("annotators", "standards"), [(2, 6), (3, 9), (4, 13), (5, 18), (12, 18)])
def test_any_number_of_annotators_make_nested_standards(annotators, standards):
    golds = gold_standards(read(team_rows(annotators=range(annotators), noise=0.3)))
    assert len(golds) == standards
    assert all((golds["complete"] <= gold).all() and (gold <= golds["union"]).all() for gold in golds.values())


def test_a_tie_is_no_majority():
    assert not gold_standards(read([("d", "t", n, "x" * (n < 2)) for n in range(4)]))["majority"].any()


def test_a_missing_row_is_no_label_unless_the_user_says_otherwise():
    sparse = [row for row in ROWS if row[3]]
    assert (read(sparse).votes == read(ROWS).votes).all()
    assert [warning.code for warning in read(sparse).warnings] == ["missing-rows"]
    assert read(sparse, Missing.NO_LABEL).warnings == ()
    unread = read(ROWS[1:], Missing.UNREAD)
    assert (unread.seats, len(unread.items)) == (3, len(read(ROWS).items) - 1)
    assert [warning.code for warning in unread.warnings] == ["too-few-annotators"]


def test_a_crowd_that_shares_out_the_texts_is_recognised():
    rows = [("d", f"text {n}", (n + place) % 7, "x") for n in range(20) for place in range(3)]
    assert (read(rows).seats, gold_standards(read(rows))["complete"].all()) == (3, True)
    assert not gold_standards(read(rows, Missing.NO_LABEL))["complete"].any()
