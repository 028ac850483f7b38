"""Telling a file's format by its content. Each reader is imported only when its format turns up."""

import email
import re
from enum import StrEnum
from typing import NamedTuple

from smallprint.extractors.document.limits import UnreadableError
from smallprint.extractors.document.lines import Line
from smallprint.plumbing.decoding import decode_text


class Format(StrEnum):
    HTML = "html"
    PDF = "pdf"
    DOCX = "docx"
    MARKDOWN = "markdown"
    TEXT = "text"


class FileLines(NamedTuple):
    format: Format
    lines: list[Line]
    text: str = ""  # the file's own characters, if it is a text file


_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as DOCX or PDF",
    b"{\\rtf": "an RTF file; save it as DOCX, PDF or text",
    b"bplist00": "a Safari web archive; save the page as HTML or PDF",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"\x89PNG": "an image, not text",
    b"\xff\xd8\xff": "an image, not text",
}
_SAMPLE = 200_000
_PDF_HEADER = re.compile(rb"%PDF-\d\.\d")
_PAGE_START = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
_BLOCK_TAG = re.compile(
    r"</?(?:p|div|h[1-6]|li|ul|ol|br|table|tr|td|section|script|pre)(?:\s[^<>]*)?/?>", re.IGNORECASE
)
_INLINE_TAG = re.compile(r"</(?:a|b|i|u|em|strong|span|font)>", re.IGNORECASE)
_MARKDOWN = re.compile(
    r"""^\ {0,3}\#{1,6}\ +\S | \S\ *\n(?:={3,}|-{3,})\ *$ | ^[ |:]*-[-: ]*\|[-|: ]*$
      | \*\*[^\s*][^*\n]{0,300}\*\* | \b__[^\s_][^_\n]{0,300}__ | \]\([^\s()]{1,2000}[ )]
      | ^\[[^\]\n]{1,80}\]:\ +http""",
    re.MULTILINE | re.VERBOSE,
)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} +\S", re.MULTILINE)
_AFTER_MARKUP = re.compile(r"([#*+.-])\xa0")  # Markdown wants a plain space there
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_WEB_ARCHIVE = re.compile(rb"^Content-Type: *multipart/related", re.IGNORECASE | re.MULTILINE)


def read_source(data: bytes, name: str) -> FileLines:
    for signature, kind in _UNSUPPORTED.items():
        if data.startswith(signature):
            raise UnreadableError(f"is {kind}")
    if _PDF_HEADER.search(data[:1024]):
        from smallprint.extractors.document.formats.pdf import read_pdf

        return FileLines(Format.PDF, read_pdf(data, name))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from smallprint.extractors.document.formats.docx import read_docx

        return FileLines(Format.DOCX, read_docx(data))
    if _WEB_ARCHIVE.search(data[:2048]):
        return _read_characters(_archived_page(data), name)._replace(text="")
    return _read_characters(data, name)


def _archived_page(data: bytes) -> bytes:
    """Of what a browser saved as a single file, the first HTML part."""
    for part in email.message_from_bytes(data).walk():
        page = part.get_payload(decode=True)
        if part.get_content_type() == "text/html" and isinstance(page, bytes):
            return page
    raise UnreadableError("is a web archive that holds no page")


def text_format(text: str) -> Format:
    page = _PAGE_START.search(text)
    sample = text[:_SAMPLE].lstrip()
    tags = len(_BLOCK_TAG.findall(sample)) + len(_INLINE_TAG.findall(sample))
    has_hash_heading = _MARKDOWN_HEADING.search(sample) is not None
    if sample.startswith("<") and (page or (tags and not has_hash_heading)):
        return Format.HTML
    if page and tags > 1 and not has_hash_heading:
        return Format.HTML  # a page saved with its response's headers, or after a server's warning
    marks = len(_MARKDOWN.findall(sample))
    # A stray tag or asterisk in a long text does not make it markup.
    lines = sample.count("\n")
    if (marks > lines / 60 and marks * 4 > tags) or (has_hash_heading and marks > lines / 200):
        return Format.MARKDOWN
    return Format.HTML if tags > max(1, lines / 4) else Format.TEXT


def _read_characters(data: bytes, name: str) -> FileLines:
    text = decode_text(data, name)
    if not text.strip():
        raise UnreadableError("is empty")
    text = _AFTER_MARKUP.sub(r"\1 ", _COLOUR_CODE.sub("", text))
    file_format = text_format(text)
    if file_format is Format.HTML:
        from smallprint.extractors.document.formats.html_page import read_page

        return FileLines(file_format, read_page(text, name), text)
    if file_format is Format.MARKDOWN:
        from smallprint.extractors.document.formats.markdown import read_markdown

        return FileLines(file_format, read_markdown(text), text)
    from smallprint.extractors.document.formats.text import read_text

    return FileLines(file_format, read_text(text), text)
