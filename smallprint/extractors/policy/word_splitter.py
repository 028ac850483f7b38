"""spaCy's blank English tokenizer, set for policies. The lexicon matches on its tokens."""

import re
from functools import cache

from spacy.attrs import ORTH
from spacy.lang.en import English
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex
from spacy.vocab import Vocab

# Policies often lack the space beside a bracket or a comma.
_MORE_INFIXES = [r"[()\[\];“”\"，、：；（）]", r"(?<=[A-Za-z]),", r"(?<=[A-Za-z]):(?!//)"]
_PLAIN_CHARACTERS = str.maketrans("\n\xa0`´", "  ''")
_UNMARKED_CONTRACTIONS = {"cannot", "dont", "doesnt", "wont"}
_KEPT_RULES = re.compile(r"[^\W\d_].*(\.|n['’]t)|['’]s")
# The tokenizer is quadratic in a run without spaces, and no word is this long.
_OVERLONG = re.compile(r"\S{120,}")


def tokenize(text: str) -> Doc:
    plain = _OVERLONG.sub(lambda run: " " * len(run[0]), text.translate(_PLAIN_CHARACTERS))
    doc: Doc = _tokenizer()(plain)
    return doc


@cache
def _tokenizer() -> Tokenizer:
    """With the rules for abbreviations and negations alone. Others split "id" into "I'd", and each is slow to add."""
    english = English.Defaults
    rules = {
        text: tokens
        for text, tokens in english.tokenizer_exceptions.items()
        if text.lower() in _UNMARKED_CONTRACTIONS or _KEPT_RULES.fullmatch(text)
    }
    del rules["Id."]  # Idaho, which would keep the full stop on "device ID."
    for text, tokens in list(rules.items()):  # spaCy knows "Don't", and not "DON'T"
        rules.setdefault(text.upper(), [{**token, ORTH: token[ORTH].upper()} for token in tokens])
    return Tokenizer(
        Vocab(),  # English's own works out attributes of each new word, and none is used
        rules=rules,
        prefix_search=compile_prefix_regex(english.prefixes or ()).search,
        suffix_search=compile_suffix_regex(english.suffixes or ()).search,
        infix_finditer=compile_infix_regex([*(english.infixes or ()), *_MORE_INFIXES]).finditer,
        url_match=re.compile(r"(?:https?://|www\.)\S+$").match,
    )
