"""Reads a Play Data safety label in any of the forms that people have it in, told apart by content."""

import re

from smallprint.extractors.label import console, page, pasted, scraper, table, tagged, written
from smallprint.extractors.label.draft import LabelDraft
from smallprint.facts.label import Label
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.workbook import is_workbook

MAX_BYTES = 20_000_000  # the largest real ones, saved Play pages, are under 2 MB


def read_label(data: bytes, name: str) -> Label:
    if len(data) > MAX_BYTES:
        raise InputError(name, f"is over the limit of {MAX_BYTES // 1_000_000} MB for a label")
    if is_workbook(data):
        return console.read(table.read_workbook(data, name), name)
    text = decode_text(data, name)
    start = text.lstrip()
    if not start:
        return LabelDraft(name, "empty").finish()
    if start.startswith(("{", "[")):
        return scraper.read(start, name)
    if tagged.TAG.search(text):
        return tagged.read(text, name)
    if start.startswith("<"):
        return page.read(text, name)
    if re.search(r"PSL_DATA_(COLLECTION|TYPE|USAGE)", text, re.IGNORECASE):
        return console.read(table.read_delimited(text, name), name)
    if start.lstrip('"').startswith("Question ID"):
        raise InputError(name, "has a Play Console export's header but none of its rows; export it again")
    if written.KEY.search(text):
        return written.read(text, name)
    if pasted.is_pasted(text):
        return pasted.read(text, name)
    cause = "is no Data safety label: expected a Play Console export, the Play page in English, JSON or YAML"
    raise InputError(name, cause)
