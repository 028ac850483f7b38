"""A text's words once layout, numbering, dates and punctuation are set aside, and the cues among them."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from smallprint.ontology.files import read_yaml

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY, _YEAR = r"\d\d?(?:st|nd|rd|th)?", r"(?:19|20)\d\d"
_DATE = (
    rf"\b(?:(?:{_DAY}\.?[ /-](?:of )?)?{_MONTH}(?:[ /-]{_DAY})?,?[ /-]?{_YEAR}|{_YEAR}[-/.]\d\d?[-/.]\d\d?"
    rf"|\d\d?[-/.]\d\d?[-/.]{_YEAR}|\d\d?/\d\d?/\d\d)\b|(?:©|\bcopyright\b)\W{{0,4}}{_YEAR}(?:\W{{1,3}}{_YEAR})?"
)
_COUNTER = r"(?:\d\d?(?:\.\d\d?)*|[a-z]|[ivx]{1,5})"
_NO_QUANTITY = r"(?!\W{0,2}(?:\w+ )?(?:hour|day|week|month|year)s?\b)"
_NUMBERING = (
    rf"^\W{{0,3}}(?:{_COUNTER}[.)](?!\w)|\d\d?(?:\.\d\d?)*\.? ?{_NO_QUANTITY}(?=(?-i:[A-Z][A-Za-z])))"
    rf"|(?<![\w)])(?<![\d)] )\({_COUNTER}\)(?= \w){_NO_QUANTITY}"  # but not those of "Article 6 (1) (a)"
    r"|^\W{0,3}version\W{1,3}\d[\d.]*"
    rf"|\b(?:section|paragraph|clause|chapter|part|item)s? {_COUNTER}\b(?:(?:,| and| or| to) \d[\d.]*)*"
)
# "And" comes and goes when prose becomes a list.
_WORD = re.compile(rf"{_DATE}|{_NUMBERING}|\band\b|(\d+(?:\.\d+)?|[^\W\d_]+|[%$€£✓✔☑✅✗✘☒❌])", re.IGNORECASE)
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")
_STEM = 6  # letters


class Word(NamedTuple):
    key: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    found = (match for match in _WORD.finditer(text) if match[1])
    return [Word(unicodedata.normalize("NFKC", match[1]).casefold(), *match.span()) for match in found]


@lru_cache(50_000)
def stem(key: str) -> str:
    """Empty for a word that says nothing by itself."""
    return "" if key in vocabulary("fillers") else _ENDING.sub("", key)[:_STEM]


@lru_cache(50_000)
def stems_of(text: str) -> frozenset[str]:
    return frozenset(stem(word.key) for word in words_of(text)) - {""}


@lru_cache(50_000)
def turns(text: str) -> dict[str, list[str]]:
    """The words of each kind that can turn a sentence's meaning."""
    found = {name: cue("turns", name).finditer(text) for name in cues()["turns"]}
    return {name: sorted(stem(match[0].lower()) for match in matches) for name, matches in found.items()}


@cache
def cues() -> dict[str, Any]:
    found: dict[str, Any] = read_yaml(Path(__file__).with_name("cues.yaml"))
    return found


@cache
def cue(*path: str) -> re.Pattern[str]:
    entry = cues()
    for name in path:
        entry = entry[name]
    return re.compile(rf"\b(?:{'|'.join(entry['any'])})\b", re.IGNORECASE)


@cache
def vocabulary(name: str) -> frozenset[str]:
    return frozenset(cues()[name].split())
