"""Sets a language model's marks against the default engine's.

Where they agree, the default's assertion stands and gains the model's purposes. Where they differ on a negation, it is
marked unsure. What only the model found is added as unsure. Silence changes nothing.
"""

from dataclasses import replace

from smallprint.extractors.policy.marks import Assertion, Marks, Phrase, PhraseKind, Verb

DISPUTED = 0.7
ON_THE_MODELS_WORD = 0.6


def merged(default: Marks, theirs: Marks) -> Marks:
    kept, added = list(default.assertions), []
    for said in (one for assertion in theirs.assertions for one in _one_for_each_head(assertion)):
        about = [index for index, own in enumerate(kept) if _is_about_the_same(own, said)]
        agreeing = [index for index in about if kept[index].denied == said.denied]
        for index in agreeing:
            kept[index] = _with_purposes(kept[index], said)
        for index in () if agreeing else about:
            kept[index] = replace(kept[index], confidence=min(kept[index].confidence, DISPUTED))
        if not about:
            added.append(replace(said, confidence=ON_THE_MODELS_WORD))
    return replace(
        default,
        assertions=(*kept, *added),
        examples=tuple(dict.fromkeys(default.examples + theirs.examples)),
        topics=tuple(dict.fromkeys(default.topics + theirs.topics)),
    )


def _heads(assertion: Assertion) -> list[Phrase]:
    return next(filter(None, map(assertion.of_kind, PhraseKind)), [])


def _one_for_each_head(assertion: Assertion) -> list[Assertion]:
    heads = _heads(assertion)
    rest = tuple(phrase for phrase in assertion.phrases if phrase not in heads)
    return [replace(assertion, phrases=(head, *rest)) for head in heads if assertion.verb is not Verb.DEFINE]


def _is_about_the_same(own: Assertion, said: Assertion) -> bool:
    is_stated = own.verb is not Verb.DEFINE and own.verb.is_third_party == said.verb.is_third_party
    return is_stated and any(map(said.phrases[0].overlaps, own.phrases))


def _with_purposes(own: Assertion, said: Assertion) -> Assertion:
    """A purpose would narrow a denial, which a model must not do alone."""
    new = [one for one in said.of_kind(PhraseKind.PURPOSE) if not any(map(one.overlaps, own.phrases))]
    return own if own.denied else replace(own, phrases=(*own.phrases, *new))
