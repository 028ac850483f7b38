import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError

ENGLISH = "We don’t sell “your data” – ever.\nCafé São Paulo © 2024 • Müller GmbH\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode_text(ENGLISH.replace("\n", line_end).encode(encoding), "f") == ENGLISH


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Children’s privacy", "cp1252"),
        ('reason = "Café"', "cp1252"),
        ("app,policy\na,naïve.txt", "cp1252"),
        ("Données partagées à des fins de sécurité", "cp1252"),
        ("<p>We don’t sell “your data”", "gbk"),
        ("PSL_NAME,アプリは、必須のユーザーデータの種類のいずれかを収集または共有しますか", "cp932"),
    ],
)
def test_short_texts_in_legacy_encodings(text, encoding):
    assert decode_text(text.encode(encoding), "f") == text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.sampled_from(["", '<meta charset="iso-8859-1">', '<meta charset="gb2312">', "# coding: cp1252\n"]),
    st.text(st.characters(categories=("L", "N", "P", "S", "Zs"))),
)
def test_valid_utf8_is_never_misread_whatever_it_declares(declaration, text):
    assert decode_text((declaration + text).encode(), "f") == declaration + text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "plain words\n" * 50_000 + "café\n"
    assert decode_text(text.encode(encoding), "f") == text


def test_padding_is_dropped():
    assert decode_text(f"{ENGLISH}\0\ufeff{ENGLISH}\x1a".encode("utf-8-sig"), "f") == 2 * ENGLISH


@pytest.mark.parametrize("seed", range(20))
def test_binary_data_is_refused(seed):
    with pytest.raises(InputError, match="binary"):
        decode_text(random.Random(seed).randbytes(600), "f")
