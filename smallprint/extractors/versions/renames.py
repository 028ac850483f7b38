"""Finds that the company or product was renamed, and makes its two names one word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from smallprint.extractors.versions.comparable_words import Word, stem, vocabulary
from smallprint.extractors.versions.lines import TextLine

Name = tuple[str, ...]

_LEGAL_FORM = re.compile("inc|llc|ltd|limited|gmbh|corp|corporation|plc|llp|pte|pty|co|ag|bv|sa|sas|srl|oy|ab")
_BRAND = re.compile(r"\b[a-z]+(?=\.(?:com|org|net|io|app|eu|co)\b|,? (?:Inc|Ltd|LLC|GmbH)\b)")  # a name in lower case
_LONGEST = 4  # words
_OPENING = 3  # lines, in which a policy says whose it is
_OFTEN = 3


class Rename(NamedTuple):
    old: str
    new: str
    keys: tuple[Name, Name]
    example: tuple[TextLine, TextLine]


def find_renames(
    pairs: Iterable[tuple[TextLine, TextLine]],
    old: Sequence[TextLine],
    new: Sequence[TextLine],
    recipients: Sequence[str],
) -> list[Rename]:
    """One name gave way to another all through the policy, and is not that of a recipient who was replaced."""
    swaps: dict[tuple[Name, Name], list[Rename]] = defaultdict(list)
    brands = {found for line in (*old, *new) for found in _BRAND.findall(line.text)}
    for was, now in pairs:
        for swap in _swaps(was, now, brands):
            swaps[swap.keys].append(swap)
    if not swaps:
        return []
    before, after = _Uses(old), _Uses(new)
    renames: list[Rename] = []
    for (was_named, now_named), found in sorted(swaps.items(), key=lambda item: -len(item[1])):
        gone, come = before[was_named] - after[was_named], after[now_named] - before[now_named]
        is_thorough = 2 * gone > before[was_named] or 2 * come > after[now_named]
        is_theirs = 2 * sum(found[0].old.casefold() in text.casefold() for text in recipients) >= gone > 0
        is_introduced = any(swap.example[0] in old[:_OPENING] for swap in found)
        is_company = any(_has_legal_form(swap.example[0], was_named) for swap in found)
        is_ours = is_introduced or (not is_theirs and (is_company or len(found) >= _OFTEN))
        is_known = any(set(one.keys[0]) & set(was_named) and set(one.keys[1]) & set(now_named) for one in renames)
        is_proper = before.is_proper(was_named, now_named) or after.is_proper(now_named, was_named)
        if is_thorough and is_ours and is_proper and not is_known:
            renames.append(found[0])
    return renames


def unify(lines: Iterable[TextLine], renames: Sequence[Rename]) -> list[TextLine]:
    """Either name becomes the same word, with its article and legal form, and also within an address."""
    spellings = {"".join(name): f"#{number}" for number, rename in enumerate(renames) for name in rename.keys}
    unified = []
    for line in lines:
        words: list[Word] = []
        at = 0
        while at < len(line.words):
            ends = range(min(at + _LONGEST, len(line.words)), at, -1)
            end = next((end for end in ends if "".join(line.keys[at:end]) in spellings), None)
            word = line.words[at]
            if end:
                key = spellings["".join(line.keys[at:end])]
                while end < len(line.words) and _LEGAL_FORM.fullmatch(line.keys[end]):
                    end += 1
                words = words[:-1] if words and words[-1].key == "the" else words
                word = Word(key, word.start, line.words[end - 1].end)
            words.append(word)
            at = end or at + 1
        unified.append(replace(line, words=words))
    return unified


def _swaps(was: TextLine, now: TextLine, brands: set[str]) -> Iterator[Rename]:
    for tag, start, end, new_start, new_end in SequenceMatcher(None, was.keys, now.keys).get_opcodes():
        if tag != "equal":
            # "Acme" that became "Acme Labs" shows only as a word added.
            back = int(tag != "replace" and start > 0 and new_start > 0)
            old, new = _name(was, start - back, end, brands), _name(now, new_start - back, new_end, brands)
            if old and new and old[1] != new[1]:
                yield Rename(old[0], new[0], (old[1], new[1]), (was, now))


def _name(line: TextLine, start: int, end: int, brands: set[str]) -> tuple[str, Name] | None:
    words = [word for word in line.words[start:end] if word.key != "the" and not _LEGAL_FORM.fullmatch(word.key)]
    spelt = {line.text[word.start : word.end] for word in words} - brands
    if not 0 < len(words) <= _LONGEST or any(map(str.islower, spelt)):
        return None
    if not any(stem(word.key).isalpha() and word.key not in vocabulary("common_names") for word in words):
        return None
    return line.text[words[0].start : words[-1].end], tuple(word.key for word in words)


def _has_legal_form(line: TextLine, name: Name) -> bool:
    following = (line.keys[at + 1 : at + 3] for at, key in enumerate(line.keys) if key == name[-1])
    return any(_LEGAL_FORM.fullmatch(key) for keys in following for key in keys)


class _Uses:
    def __init__(self, lines: Sequence[TextLine]) -> None:
        self._runs = Counter(
            tuple(line.keys[at : at + length])
            for line in lines
            for length in range(1, _LONGEST + 1)
            for at in range(len(line.keys) - length + 1)
        )
        self._plain = Counter(word for line in lines for word in re.findall(r"(?<= )[a-z]+(?=[ ,;]|\.?$)", line.text))

    def __getitem__(self, name: Name) -> int:
        return self._runs[name]

    def is_proper(self, name: Name, other: Name) -> bool:
        """A capital may only open a sentence or mark a defined term; such a word is also found in lower case."""
        return any(4 * self._plain[key] < self._runs[key,] for key in set(name) - set(other))
