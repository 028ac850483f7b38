"""Finds the privacy policy and the Play Console's export that a repository holds."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.files import Files
from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError

_POLICY_FORMS = (".md", ".markdown", ".html", ".htm", ".txt", ".pdf", ".docx")
_CONSOLE_ROW = re.compile(r"^\W*PSL_DATA_(?:TYPES_|COLLECTION_COLLECTS_PERSONAL_DATA\W+(?i:false))", re.MULTILINE)
_ANSWER = re.compile(r"[,;\t]\"?(?:true|false)\b", re.IGNORECASE)


def find_policy(files: Files) -> str | None:
    patterns = code_tables().patterns
    found = [
        path
        for path in files.paths
        if path.lower().endswith(_POLICY_FORMS)
        and patterns["policy"].search(_title(path))
        and not patterns["about_a_policy"].search(_title(path))
        and not patterns["others_documents"].search(path)
    ]
    found = _preferring(found, lambda path: not patterns["translation"].search(path))
    return _only(files, found, "privacy policies", "--policy")


def find_label(files: Files) -> str | None:
    texts = {}
    for path in files.paths:
        if path.lower().endswith((".csv", ".tsv")) and _CONSOLE_ROW.search(text := _text(files, path)):
            texts[path] = text
    workbooks = [path for path in files.below("", ".xlsx") if re.search(r"data\W?_?safety", path, re.IGNORECASE)]
    found = _preferring(list(texts), lambda path: bool(_ANSWER.search(texts[path]))) or workbooks
    found = _preferring(found, lambda path: not re.search("sample|template", _title(path), re.IGNORECASE))
    return _only(files, found, "Data safety exports", "--label")


def _title(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem.lower() == "index" else file.stem


def _preferring(paths: list[str], is_better: Callable[[str], bool]) -> list[str]:
    return list(filter(is_better, paths)) or paths


def _text(files: Files, path: str) -> str:
    try:
        return decode_text(files.content(path), path)
    except InputError:  # a PDF, or a table of something else
        return ""


def _only(files: Files, paths: list[str], what: str, flag: str) -> str | None:
    """Copies of one file are one, and the copy nearest the root stands for them."""
    distinct: dict[str, str] = {}
    for path in sorted(paths, key=lambda path: path.count("/")):
        distinct.setdefault(" ".join(_text(files, path).split()) or path, path)
    if len(distinct) > 1:
        choices = ", ".join(map(files.shown, distinct.values()))
        raise InputError(files.name, f"holds several {what}; name one with {flag}: {choices}")
    return next(iter(distinct.values()), None)
