"""One small policy in every format, and short ways to look at a document."""

import io
import textwrap
from itertools import zip_longest

import docx

from smallprint.extractors.document.reader import read_structure

TITLE = "Privacy Policy"
# Each entry is a kind and its text: a heading's level, "p" for a paragraph or "li" for an item.
POLICY = [
    (1, TITLE),
    ("p", "Last updated: 3 March 2024"),
    (
        "p",
        (
            "Tidewater Ltd. (“we”) makes the Tidewater app. This policy explains what the app does with your "
            "data, e.g. your naïve guesses at high water, and it applies wherever you live."
        ),
    ),
    (2, "1. Information we collect"),
    ("p", "We collect the following information when you create an account or use the tide tables:"),
    ("li", "your email address;"),
    (
        "li",
        "your approximate location, which we work out from the harbour that you choose and from your IP address; and",
    ),
    ("li", "crash reports."),
    (3, "1.1 Information from third parties"),
    (
        "p",
        (
            "We receive your name from Google if you sign in with it. We don’t receive your contacts – or your "
            "photos – from anyone at all."
        ),
    ),
    (2, "2. How we share information"),
    (
        "p",
        (
            "We share your advertising ID with AdMob to show ads. See https://example.com/ads.html for the "
            "choices that you have about them."
        ),
    ),
    (2, "3. Contact us"),
    ("p", "Write to privacy@example.com if you have any question about this policy."),
]


def read(source, name="policy"):
    return read_structure(source.encode() if isinstance(source, str) else source, name)


def sentences(document):
    return [document.sentence(statement.id) for statement in document.statements]


def outline(document):
    return [(section.level, section.heading) for section in document.sections[1:]]


def headings(document):
    return [heading for _, heading in outline(document)]


def text_of(document, span):
    return document.text[span.start : span.end]


def items(document):
    """Each list item, with its lead-in."""
    return [
        (text_of(document, block), None if block.lead_in is None else text_of(document, document.blocks[block.lead_in]))
        for block in document.blocks
        if block.kind == "list_item"
    ]


def cells(document):
    return [
        (block.cell.row_header, block.cell.column_header, text_of(document, block))
        for block in document.blocks
        if block.cell
    ]


def as_html(policy=POLICY):
    tags = [(f"h{kind}" if isinstance(kind, int) else kind, text) for kind, text in policy]
    body = "\n".join(f"<{tag}>{text}</{tag}>" for tag, text in tags)
    body = body.replace("</p>\n<li>", "</p>\n<ul><li>").replace("</li>\n<h", "</li></ul>\n<h")
    return f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"></head><body>\n{body}\n</body></html>'


def as_markdown(policy=POLICY, width=10_000):
    prefixes = {"p": "", "li": "- ", 1: "# ", 2: "## ", 3: "### "}
    return "\n\n".join(_wrapped(prefixes[kind] + text, width, kind) for kind, text in policy)


def as_text(policy=POLICY, width=10_000, gap="\n\n", bullet="* "):
    return gap.join(_wrapped(bullet + text if kind == "li" else text, width, bullet and kind) for kind, text in policy)


def _wrapped(text, width, kind):
    return textwrap.fill(text, width, subsequent_indent="  " if kind == "li" else "", break_long_words=False)


def as_docx(policy=POLICY, styled=True):
    document = docx.Document()
    for kind, text in policy:
        if isinstance(kind, str):
            document.add_paragraph(text, "List Bullet" if kind == "li" else None)
        elif styled:
            document.add_heading(text, kind - 1)
        else:
            document.add_paragraph().add_run(text).bold = True
    return saved(document)


def saved(word_document):
    file = io.BytesIO()
    word_document.save(file)
    return file.getvalue()


def as_pdf(policy=POLICY, lines_per_page=40):
    """Set in Courier, so that a wrapped line's width follows from its length, under a running header."""
    rows = []
    for kind, text in policy:
        size = {1: 18, 2: 14, 3: 12}.get(kind, 10)
        wrapped = _wrapped("• " + text if kind == "li" else text, 70, kind).split("\n")
        rows += [(row, size, 24 if index == 0 else 12) for index, row in enumerate(wrapped)]
    pages = []
    for start in range(0, len(rows), lines_per_page):
        y, page = 90, []
        for text, size, step in rows[start : start + lines_per_page]:
            y += step
            page.append((72, y, text, size, size > 10))
        header = [(72, 40, "Tidewater Ltd, confidential", 8, False)] if lines_per_page < len(rows) else []
        pages.append([*header, *page, (290, 760, f"Page {len(pages) + 1}", 8, False)])
    return pdf(pages)


def pdf(pages, drawings=()):
    """A PDF from each page's (x, y from the top, text, size, bold), and each page's drawing operators."""
    fonts = [
        b"<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>" % name
        for name in (b"Courier", b"Courier-Bold")
    ]
    kids = b" ".join(b"%d 0 R" % (5 + 2 * number) for number in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[%s]/Count %d>>" % (kids, len(pages)), *fonts]
    for page, drawing in zip_longest(pages, drawings, fillvalue=b""):
        stream = drawing + b"\n".join(
            b"BT /F%d %d Tf %d %d Td <%s> Tj ET" % (bold, size, x, 792 - y, text.encode("cp1252").hex().encode())
            for x, y, text, size, bold in page
        )
        objects.append(
            (
                b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F0 3 0 R/F1 4 0 R>>>>/Contents "
                b"%d 0 R>>"
            )
            % (len(objects) + 2)
        )
        objects.append(b"<</Length %d>>\nstream\n%s\nendstream" % (len(stream), stream))
    file, offsets = bytearray(b"%PDF-1.4\n"), []
    for number, body in enumerate(objects, 1):
        offsets.append(len(file))
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    table = b"".join(b"%010d 00000 n \n" % offset for offset in offsets)
    count = len(objects) + 1
    trailer = b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (count, len(file))
    return bytes(file) + b"xref\n0 %d\n0000000000 65535 f \n" % count + table + trailer
