"""Finding the sentences that are not in English, and naming their language."""

import re
from collections.abc import Iterable
from pathlib import Path

from smallprint.extractors.document.cues import words
from smallprint.ontology.files import read_yaml

_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f\u1e00-\u1eff]")
_SAMPLE = 20_000
_CLEAR_LEAD = 15  # in log probability. A few English words often score a little better as some other language.


def is_plainly_english(sentence: str) -> bool:
    """One of English's own words settles it, which spares most audits the second that the model takes to load."""
    return not words("only_english").isdisjoint(_WORD.findall(sentence.lower()))


def may_be_foreign(sentence: str) -> bool:
    tokens = _WORD.findall(sentence)
    is_prose = len(tokens) > 2 and (sum(map(str.islower, tokens)) > 1 or sentence.endswith("."))
    is_telling = is_prose or len(_NOT_LATIN.findall(sentence)) > 6  # unlike a name, or an entry of a menu
    return is_telling and not is_plainly_english(sentence)


def foreign_language(sentences: Iterable[str]) -> str | None:
    """The name of the sentences' language, unless it may be English."""
    import py3langid

    names: dict[str, str] = read_yaml(Path(__file__).with_name("languages.yaml"))
    scores = dict(py3langid.rank("\n".join(sentences)[:_SAMPLE]))
    best = max(names, key=scores.__getitem__)
    return names[best] if scores[best] - scores["en"] > _CLEAR_LEAD else None
