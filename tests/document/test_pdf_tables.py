"""Tables with drawn lines, whose cells stand too close together to be told apart by their gaps."""

from pathlib import Path

import pytest

from tests.document.builders import cells, pdf, read, sentences

PRINTED = Path(__file__).parent.parent / "fixtures" / "printed-table"
WALLS = (70, 136, 250)
HEADER = [(72, 212, "Recipient", 10, True), (138, 212, "Data", 10, True)]


def row(y, *texts):
    return [(x + 2, y, text, 10, False) for x, text in zip(WALLS, texts, strict=False) if text]


def rules(floors, walls=WALLS, bottom=None):
    top, bottom = 792 - floors[0], 792 - (bottom or floors[-1])
    ends = [(WALLS[0], 792 - y, WALLS[-1], 792 - y) for y in floors] + [(x, top, x, bottom) for x in walls]
    return b"".join(b"%d %d m %d %d l S\n" % end for end in ends)


def rows_of(document):
    return [(first, text) for first, header, text in cells(document) if header == "Data"]


def test_a_table_printed_by_a_browser_reads_as_its_source():
    printed, source = (read((PRINTED / name).read_bytes()) for name in ("policy.pdf", "policy.md"))
    assert len(cells(source)) == 6
    assert cells(printed) == cells(source)
    assert sentences(printed) == sentences(source)


@pytest.mark.parametrize(
    "drawing",
    [
        rules([200, 216, 232, 248]),
        rules([200, 216, 232, 248], walls=[136]),
        rules([200, 216, 248]),
        b"q 1 g 0 0 612 792 re f 70 560 180 16 re f Q " + rules([200, 216, 232, 248]),
    ],
    ids=["grid", "open sides", "no lines between rows", "backgrounds"],
)
def test_lines_part_the_cells(drawing):
    page = HEADER + row(228, "Unity Ads.", "Device ID") + row(244, "AppsFlyer.", "IP address")
    assert rows_of(read(pdf([page], [drawing]))) == [("Unity Ads.", "Device ID"), ("AppsFlyer.", "IP address")]


def test_a_row_cut_by_the_end_of_the_page_is_joined():
    first = HEADER + row(228, "Sentry", "Crash logs") + row(244, "AdMob", "Advertising ID and")
    second = row(228, "", "app interactions") + row(244, "Unity", "Device ID") + HEADER
    document = read(pdf([first, second], [rules([200, 216, 232], bottom=248), rules([200, 216, 232, 248])]))
    assert rows_of(document) == [
        ("Sentry", "Crash logs"),
        ("AdMob", "Advertising ID and app interactions"),
        ("Unity", "Device ID"),
    ]


def test_a_cell_that_spans_rows_heads_each():
    page = HEADER + row(228, "AdMob", "Device ID") + row(244, "", "Location")
    drawing = rules([200, 216, 248]) + b"136 560 m 250 560 l S\n"
    assert rows_of(read(pdf([page], [drawing]))) == [("AdMob", "Device ID"), ("AdMob", "Location")]


def test_a_box_around_text_is_no_table():
    page = row(212, "We collect your name.") + row(244, "We never sell it.")
    document = read(pdf([page], [rules([200, 230, 250], walls=[70, 250])]))
    assert (sentences(document), cells(document)) == (["We collect your name.", "We never sell it."], [])
