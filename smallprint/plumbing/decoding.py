"""Bytes to text, for every reader of text formats."""

import re

from smallprint.plumbing.errors import InputError

# With a second single-byte code page to choose from, "Café" in a short Windows-1252 file comes out as "Cafй".
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "gb18030", "big5", "cp932", "cp949"),
)
_PADDING = re.compile("[\0\x1a\ufeff]")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\u2028\u2029]")


def text_encoding(data: bytes, name: str) -> str:
    """Binary data is an `InputError`."""
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(name, "is a binary file, not text")
    return encoding


def decode_text(data: bytes, name: str) -> str:
    """Text with LF line ends, and without the padding that exports and joined files leave."""
    text = data.decode(text_encoding(data, name), errors="replace")
    return _LINE_END.sub("\n", _PADDING.sub("", text))
