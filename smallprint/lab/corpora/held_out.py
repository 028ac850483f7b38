"""Recognising test text in training data. The corpora overlap, and each cuts its sentences differently."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from smallprint.lab.corpora import app350, opp115_majority, privcorpus, tagged
from smallprint.lab.corpora.folder import Corpus, Split
from smallprint.lab.corpora.sentences import sentences

# About eight words. A shorter text, such as "email address", occurs inside some test text by chance.
_TELLING_LENGTH = 40


class HeldOut:
    """`text in held_out` if it is a test sentence, lies within a test text, or contains a test sentence."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._sentences: set[str] = set()
        self._sentences_by_opening: dict[str, list[str]] = defaultdict(list)
        self._places_by_opening: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for text in texts:
            whole = letters(text)
            for start in _word_starts(text):
                self._places_by_opening[whole[start : start + _TELLING_LENGTH]].append((whole, start))
            for sentence in map(letters, sentences(text)):
                self._sentences.add(sentence)
                if len(sentence) >= _TELLING_LENGTH:
                    self._sentences_by_opening[sentence[:_TELLING_LENGTH]].append(sentence)

    def __contains__(self, text: str) -> bool:
        return letters(text) in self._sentences or self.has_passage(text)

    def without(self, text: str) -> str:
        """The text less its held-out sentences."""
        return " ".join(sentence for sentence in sentences(text) if sentence not in self)

    def has_passage(self, text: str) -> bool:
        """The same, for a text long enough that no two writers would hit on it apart, as they do on "Contact us"."""
        key = letters(text)
        if len(key) < _TELLING_LENGTH:
            return False
        places = self._places_by_opening.get(key[:_TELLING_LENGTH], ())
        return any(whole.startswith(key, start) for whole, start in places) or any(
            key.startswith(sentence, start)
            for start in _word_starts(text)
            for sentence in self._sentences_by_opening.get(key[start : start + _TELLING_LENGTH], ())
        )


def held_out_texts(root: Path) -> Iterator[str]:
    """The test split of every corpus in the folder, whether or not it is trained on."""
    if Corpus.APP350.is_in(root):
        yield from (segment.text for policy in app350.read(root, Split.TEST) for segment in policy.segments)
    if Corpus.OPP115.is_in(root):
        yield from opp115_majority.read(root, Split.TEST)
    if Corpus.PIEXTRACT.is_in(root):
        yield from (sentence.text for sentence in tagged.piextract(root))
    if Corpus.POLICYIE.is_in(root):
        yield from (sentence.text for sentence in tagged.policyie(root))
    if Corpus.PRIVCORPUS.is_in(root):
        yield from (app.policy.read_text(encoding="utf-8") for app in privcorpus.annotated_apps(root, Split.TEST))


def letters(text: str) -> str:
    """A text without its case, spacing and punctuation, in which the corpora's copies of it differ."""
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


def _word_starts(text: str) -> Iterator[int]:
    """Where each word begins in `letters(text)`."""
    start = 0
    for word in _words(text):
        yield start
        start += len(word)
