"""The same policy, however it was saved, reads the same."""

import datetime
import quopri

import pytest

from smallprint.extractors.document import pool, read_document
from tests.document import builders as build
from tests.document.builders import POLICY, items, outline, read, sentences, text_of

ARCHIVE = b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
SAVED = {
    "html": ("html", lambda: build.as_html().encode()),
    "html, cp1252 under a stale charset": ("html", lambda: build.as_html().encode("cp1252")),
    "html, mojibake": ("html", lambda: build.as_html().encode().decode("latin-1").encode()),
    "html, after response headers": (
        "html",
        lambda: b"Status: 200\n\n" + build.as_html().replace("</p>", "</p>" + "\n" * 50).encode(),
    ),
    "html, entities": ("html", lambda: build.as_html().encode("ascii", "xmlcharrefreplace")),
    "html, single file": (
        "html",
        lambda: (
            ARCHIVE
            + b"Content-Transfer-Encoding: quoted-printable\n\n"
            + quopri.encodestring(build.as_html().encode())
            + b"\n--b--"
        ),
    ),
    "markdown": ("markdown", lambda: build.as_markdown().encode()),
    "markdown, wrapped": ("markdown", lambda: build.as_markdown(width=60).encode()),
    "markdown, no-break spaces": ("markdown", lambda: build.as_markdown().replace(" ", "\xa0").encode()),
    "markdown, front matter": ("markdown", lambda: b"---\nlayout: page\n---\n" + build.as_markdown().encode()),
    "text": ("text", lambda: build.as_text().encode()),
    "text, no blank lines": ("text", lambda: build.as_text(gap="\n").encode()),
    "text, no bullets": ("text", lambda: build.as_text(gap="\n", bullet="").encode()),
    "text, wrapped": ("text", lambda: build.as_text(width=72).encode()),
    "text, wrapped narrowly": ("text", lambda: build.as_text(width=45).encode()),
    "text, wrapped without blank lines": ("text", lambda: build.as_text(width=72, gap="\n").encode()),
    "text, Windows": ("text", lambda: build.as_text().replace("\n", "\r\n").encode("utf-16")),
    "text, old Mac": ("text", lambda: build.as_text().replace("\n", "\r").encode()),
    "docx": ("docx", build.as_docx),
    "docx, bold for headings": ("docx", lambda: build.as_docx(styled=False)),
    "pdf": ("pdf", build.as_pdf),
    "pdf, several pages": ("pdf", lambda: build.as_pdf(lines_per_page=4)),
}


@pytest.mark.parametrize("how", SAVED)
def test_every_format_gives_the_same_reading(how):
    file_format, save = SAVED[how]
    document = read_document(save(), "policy.misleading")
    assert document.parts[0].format == file_format
    assert document.parts[0].date == datetime.date(2024, 3, 3)
    assert outline(document) == [(kind, text) for kind, text in POLICY if isinstance(kind, int)]
    assert items(document) == [(text, POLICY[4][1]) for kind, text in POLICY if kind == "li"]
    assert sentences(document) == sentences(read(build.as_html()))
    assert sentences(document)[1] == "Tidewater Ltd. (“we”) makes the Tidewater app."


@pytest.mark.parametrize("source", [build.as_html(), build.as_markdown(width=60), build.as_text(width=45)])
def test_statements_know_their_line_in_the_file(source):
    document, lines = read(source), source.split("\n")
    for statement in document.statements:
        first_word = document.sentence(statement.id).split()[0]
        assert first_word in lines[statement.line - 1]
    assert [s.line for s in document.statements] == sorted(s.line for s in document.statements)


def test_a_binary_format_has_no_lines():
    assert {statement.line for statement in read(build.as_docx()).statements} == {None}


def test_pooled_policies_share_one_text_and_one_id_space():
    table = "| Data | Purpose |\n|---|---|\n| [Email](https://example.com) | Receipts |\n"
    first, second = read(build.as_markdown() + "\n\n" + table, "a"), read(table + "\n" + build.as_markdown(), "b")
    pooled = pool([first, second])
    assert sentences(pooled) == sentences(first) + sentences(second)
    assert items(pooled) == items(first) + items(second)
    assert [(part.name, text_of(pooled, part)) for part in pooled.parts] == [("a", first.text), ("b", second.text)]
    assert [section.id for section in pooled.sections if section.parent is None] == [0, len(first.sections)]
    assert pooled.heading_path(pooled.statements[-1].section) == ("Privacy Policy", "3. Contact us")
    assert {block.cell.table for block in pooled.blocks if block.cell} == {0, 1}
    assert [text_of(pooled, link) for block in pooled.blocks for link in block.links] == ["Email", "Email"]
    assert pool([first]) == first
