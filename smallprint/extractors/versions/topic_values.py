"""What a sentence gives for a topic: periods, ages, rights, countries, safeguards and legal bases."""

import math
import re
from functools import cache

from smallprint.extractors.versions.comparable_words import cue, cues

# Each value as it is shown, under a key that is the same for equal values. A number's key is its size.
Values = dict[str | float, str]

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} eighteen nineteen".split(), 1)}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)} | {"a": 1, "an": 1}
_NUMBER = rf"\d{{1,4}}(?:\.\d)?|(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_NUMBERS)})"
_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 360}
_PERIOD = re.compile(
    rf"\b({_NUMBER})\)?[- ](?:(?:calendar|business|working|additional|more|full) )?({'|'.join(_DAYS)})s?\b"
    r"(?![- ](?:of age|old))",
    re.IGNORECASE | re.ASCII,
)
_AGE = re.compile(
    rf"\b(?:under|below|over|than|least|aged?|ages|between|and)(?: of| is)?[- ]({_NUMBER})\b"
    rf"(?![- ](?:hour|day|week|month|U\.?S))|\b({_NUMBER})\)?(?:[- ]years?[- ](?:of age|old)|\+| or older)",
    re.IGNORECASE | re.ASCII,
)
_AGES = range(4, 26)
FOREVER = "indefinitely"


def is_about(topic: str, text: str) -> bool:
    return cue("topics", topic).search(text) is not None


def denies(topic: str, text: str) -> bool:
    """Whether a negation comes before the topic's words in their clause, or among them."""
    found = cue("topics", topic).search(text)
    start = max(text.rfind(mark, 0, found.start()) for mark in (";", " but ")) + 1 if found else 0
    return cue("turns", "negation").search(text[start : found.end() if found else None]) is not None


def granted(text: str) -> Values:
    """The rights that a sentence names before it refuses any."""
    refusal = cue("topics", "rights", "refusal").search(text)
    return values_of("rights", text[: refusal.start()] if refusal else text)


def values_of(topic: str, text: str) -> Values:
    names = cues()["topics"][topic].get("values", ())
    found = [name for name in names if cue("topics", topic, "values", name).search(text)]
    values: Values = {math.inf if name == FOREVER else name: name for name in found}
    if topic == "retention":
        for number, unit in _PERIOD.findall(text):
            size, unit = _size(number), unit.lower()
            values[360 if (size, unit) == (365, "day") else size * _DAYS[unit]] = f"{size:g} {unit}{'s' * (size != 1)}"
    elif topic == "children":
        ages = (_size(before or after) for before, after in _AGE.findall(text))
        values |= {age: f"{age:g}" for age in ages if age in _AGES}
    elif topic == "abroad":
        values |= {name: name for name in _countries().findall(text)}
    return values


def _size(number: str) -> float:
    return float(number) if number[0].isdigit() else sum(_NUMBERS[word] for word in re.split("[- ]", number.casefold()))


@cache
def _countries() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{cues()['topics']['abroad']['names'].replace(', ', '|')})\b")
