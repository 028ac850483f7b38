import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from smallprint.extractors.document import pool
from tests.document.builders import cells, headings, items, pdf, read, saved, sentences


def column(x, y, *rows, bold=False):
    return [(x, y + 12 * index, text, 10, bold) for index, text in enumerate(rows)]


def test_a_typesetters_hyphen_goes_and_a_real_one_stays():
    rows = [
        "We collect your precise location and other personal infor-",
        "mation about you, and we pass all of that on to our third-",
        "party partners.",
    ]
    assert sentences(read(pdf([column(72, 200, *rows)]))) == [
        "We collect your precise location and other personal information about you, and we pass all of that on to our "
        "third-party partners."
    ]


def test_a_pdf_table_with_wrapped_cells_runs_over_a_page_break():
    header = column(72, 200, "Data", bold=True) + column(250, 200, "Purpose", bold=True)
    first = column(72, 230, "Precise", "location") + column(250, 230, "To find the nearest", "harbour and to")
    second = column(250, 230, "warn you of floods") + column(72, 260, "Email") + column(250, 260, "Receipts")
    after = column(72, 300, "We keep all of this for one year after you close your account.")
    document = read(pdf([header + first, header + second + after]))
    assert cells(document) == [
        ("", "Data", "Precise location"),
        ("Precise location", "Purpose", "To find the nearest harbour and to warn you of floods"),
        ("", "Data", "Email"),
        ("Email", "Purpose", "Receipts"),
    ]
    assert document.blocks[-1].cell is None
    assert [statement.page for statement in document.statements] == [1, 1, 2, 2, 2]


def test_a_statement_knows_the_page_of_its_own_file_on_which_it_starts():
    first = column(72, 200, "1. We collect your email address when you sign up. We share it with")
    second = column(72, 200, "our partners. We keep it for a year.") + column(72, 260, "We sell nothing.")
    paged = read(pdf([first, second, [], column(72, 200, "We never read your contacts.")]))
    document = pool([paged, read("We use cookies."), paged])
    assert sentences(document)[1] == "We share it with our partners."
    assert [statement.page for statement in document.statements] == [1, 1, 2, 2, 4, None, 1, 1, 2, 2, 4]


def test_two_columns_are_read_one_after_the_other():
    rows = ["We collect your name when", "you sign up, and keep it", "until you ask us to stop."] * 14
    document = read(pdf([column(72, 200, *rows[:20]) + column(330, 200, *rows[20:])]))
    assert sentences(document) == [" ".join(rows[:3])] * 14


def test_a_word_table_with_merged_cells():
    document = docx.Document()
    table = document.add_table(3, 2)
    for place, text in {
        (0, 0): "Data",
        (0, 1): "Purpose",
        (1, 0): "Email",
        (1, 1): "Receipts",
        (2, 1): "Support",
    }.items():
        table.cell(*place).text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    assert cells(read(saved(document)))[-2:] == [("", "Data", "Email"), ("Email", "Purpose", "Support")]


def test_word_lists_nest_and_numbered_titles_are_headings():
    document = docx.Document()
    for title in ("Information we collect", "Information we share"):
        document.add_paragraph(style="List Number").add_run(title).bold = True
        document.add_paragraph(f"The {title.lower()} includes the following:")
        document.add_paragraph("Device data", "List Bullet")
        document.add_paragraph("IMEI", "List Bullet 2")
    found = read(saved(document))
    assert headings(found) == ["1. Information we collect", "2. Information we share"]
    assert items(found)[:2] == [
        ("Device data", "The information we collect includes the following:"),
        ("IMEI", "Device data"),
    ]


def test_word_is_read_with_its_tracked_changes_accepted():
    document = docx.Document()
    runs = (
        '<w:r><w:t xml:space="preserve">We collect your </w:t></w:r><w:del><w:r>'
        "<w:delText>contacts</w:delText></w:r></w:del>"
        "<w:ins><w:r><w:t>name</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>draft</w:t></w:r><w:r>"
        "<w:t>.</w:t></w:r>"
    )
    document.element.body.insert(
        0, parse_xml(f"<w:sdt {nsdecls('w')}><w:sdtContent><w:p>{runs}</w:p></w:sdtContent></w:sdt>")
    )
    assert sentences(read(saved(document))) == ["We collect your name."]
