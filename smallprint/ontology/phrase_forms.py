"""How a listed phrase stands for the many ways of writing it. The word lists are in concepts/wording.yaml."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

from smallprint.ontology.files import ROOT, read_yaml

WORDING_FILE = ROOT / "concepts" / "wording.yaml"
DETERMINER = "the"
ANY_WORD = "…"

_ADDRESS = re.compile(r"\w@\w|://|\w\w\.[a-z]{2,}")
_PIECE = re.compile(r"['’]s\b|\(s\b\)?|[^\W_]+|[^\s_]")
_SILENT = re.compile(r"['’]s|\(s\)?|[-‐‑'‘’\"“”()®™*]", re.IGNORECASE)
_BRITISH_VERB = re.compile(r"(?<=\w\w[iy])s(?=(?:e[dsr]?|ers|ing|ations?)$)")
_BRITISH_NOUN = re.compile(r"(?<=\w{3})our(?=(?:s|al|ally|ites?)?$)")


@dataclass(frozen=True, slots=True)
class WordLists:
    synonyms: dict[str, str]  # a word, and the word that stands for it in phrases
    stop_phrases: tuple[str, ...]


@cache
def load_wording() -> WordLists:
    lists = read_yaml(WORDING_FILE)
    return WordLists(
        synonyms={word: usual for usual, words in lists["synonyms"].items() for word in words},
        stop_phrases=expand(lists["stop_phrases"]),
    )


def expand(patterns: list[str]) -> tuple[str, ...]:
    """The phrases that patterns stand for: `a/b` is either word, and `(a/b)` is either or none."""
    phrases = (" ".join(filter(None, words)) for line in patterns for words in product(*map(_choices, line.split())))
    return tuple(dict.fromkeys(phrases))


def _choices(slot: str) -> list[str]:
    return ["", *slot[1:-1].split("/")] if slot.startswith("(") else slot.split("/")


@lru_cache(maxsize=50_000)
def split_words(token: str) -> tuple[str, ...]:
    """Words and punctuation, less hyphens, quotes, brackets and possessives. A web or email address stays whole."""
    if _ADDRESS.search(token):
        return (token,)
    return tuple(piece for piece in _PIECE.findall(token) if not _SILENT.fullmatch(piece))


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """One form for every case, spelling and synonym. It need not be a word, as phrases and texts both pass here."""
    word = word.lower()
    word = load_wording().synonyms.get(word, word)
    if word in ("and", "or"):
        return f" {word} "  # or "legal process or ..." would hold a "processor"
    return _BRITISH_NOUN.sub("or", _BRITISH_VERB.sub("z", word))


@lru_cache(maxsize=50_000)
def stems(word: str) -> tuple[str, ...]:
    """The word folded as written, and then as each singular that it could be the plural of."""
    word = word.lower()
    forms = [word]
    if len(word) > 2 and word.endswith("s") and not word.endswith("ss"):
        forms.append(word[:-1])
        if word.endswith("ies"):
            forms.append(word[:-3] + "y")
        elif word.endswith(("ses", "xes", "ches", "shes")):
            forms.append(word[:-2])
    return tuple(dict.fromkeys(map(fold, forms)))


def keys(phrase: str) -> list[str]:
    """What a phrase is filed under, with and without each determiner. Words are run together: "e-mail" is "email"."""
    found = [""]
    for token in phrase.split():
        part = _token_key(token)
        longer = [key + part for key in found]
        found = longer + found if part == DETERMINER else longer
    return found


@lru_cache(maxsize=10_000)
def _token_key(token: str) -> str:
    return "".join(map(fold, split_words(token)))


def gerund(phrase: str) -> str:
    """The phrase with its first word, taken for a verb, in the -ing form."""
    verb, space, rest = phrase.partition(" ")
    return _ing_form(verb) + space + rest


@cache
def _ing_form(verb: str) -> str:
    doubled = verb[-1] if re.search(r"(?:^[^aeiou]+[aeiou][bgmnpt]|bug|mit)$", verb) else ""
    return f"{verb.removesuffix('e')}{doubled}ing"
