import io
import os
import zipfile

import pytest
from openpyxl import Workbook

from smallprint.corpus.manifest import Manifest
from smallprint.plumbing.errors import InputError

ROWS = [["App", " Policy", "Category", ""], ["a", "café.txt", "Tools, cheap", ""], ["", "", "", ""]]


def read(tmp_path, content):
    path = tmp_path / "apps.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(Manifest(path))


def essentials(entries):
    return [(entry.app, entry.inputs, entry.tags, entry.fault) for entry in entries]


EXPECTED = [("a", {"policy": "café.txt"}, {"category": "Tools, cheap"}, None)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("hint", "delimiter"), [("", ","), ("", ";"), ("", "\t"), ("sep=|\n", "|")])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_that_excel_saves_text_reads_alike(tmp_path, encoding, hint, delimiter, line_end):
    lines = (delimiter.join(f'"{cell}"' if delimiter in cell else cell for cell in row) for row in ROWS)
    text = (hint + "\n".join(lines)).replace("\n", line_end)
    assert essentials(read(tmp_path, text.encode(encoding))) == EXPECTED


@pytest.mark.parametrize("above", ["Apps, autumn;;\n;;\n", '# Exported "as is\n# Source: our crawl\n'])
def test_titles_above_the_header_are_passed_over(tmp_path, above):
    entries = read(tmp_path, above + "app;policy;category\na;café.txt;Tools, cheap\n")
    assert (essentials(entries), entries[0].line) == (EXPECTED, 4)


def test_a_workbook_reads_like_its_csv(tmp_path):
    book = Workbook()
    for row in [["Our apps"], *ROWS]:
        book.active.append(row)
    book.save(tmp_path / "apps.xlsx")
    assert essentials(Manifest(tmp_path / "apps.xlsx")) == EXPECTED


def test_lines_are_numbered_as_an_editor_shows_them(tmp_path):
    entries = read(tmp_path, '\napp,label,note\na,x,"two\nlines"\n\nb,y\n')
    assert [entry.line for entry in entries] == [3, 6]


def test_none_says_that_an_app_has_no_policy(tmp_path):
    entries = read(tmp_path, "policy,apk\nNone,a.apk\n,b.apk")
    assert [(entry.no_policy, list(entry.inputs)) for entry in entries] == [(True, ["apk"]), (False, ["apk"])]


@pytest.mark.parametrize(
    ("row", "fault"), [("a,x,y", "more cells"), ("a,", "names no"), ("a@1,x", "'@'"), ("a,x\0y", "null")]
)
def test_a_bad_row_spares_the_others(tmp_path, row, fault):
    bad, good = read(tmp_path, f"app,label\n{row}\nb,{'x' * 200}")
    assert fault in bad.fault
    assert good.fault is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "header row"),
        ("a,privacy.txt", "header row"),
        ("label,Label\nx,y", "two columns"),
        ('app,label\na,x\nb,"y\nc,z', "line 3 is not valid CSV"),
        (b"PK\x03\x04 and no more", "no readable .xlsx"),
        (bytes(range(256)) * 9, "apps.csv"),
    ],
)
def test_a_bad_manifest_is_refused_before_any_work(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


def test_a_workbook_damaged_within_a_sheet_is_refused(tmp_path):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["app", "label"])
    book.save(saved)
    sheet = zipfile.ZipFile(saved).getinfo("xl/worksheets/sheet1.xml")
    damaged = bytearray(saved.getvalue())
    damaged[sheet.header_offset + len(sheet.FileHeader())] = 0xFF  # no deflate block starts so
    with pytest.raises(InputError, match=r"no readable \.xlsx"):
        read(tmp_path, bytes(damaged))


def test_what_is_no_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in (("pipe", "regular file"), ("absent", "no such file"), (".", "folder")):
        with pytest.raises(InputError, match=cause):
            Manifest(tmp_path / name)
