"""The second stage, on the exported int8 network: the confidence's calibration, and the n-gram classifiers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from smallprint.extractors.policy.marks import PhraseKind
from smallprint.extractors.policy.model.encoder import Floats
from smallprint.extractors.policy.model.evidence import Surroundings
from smallprint.extractors.policy.model.layout import SIDES
from smallprint.extractors.policy.model.linear import Blend, Linear
from smallprint.extractors.policy.model.trained import HEADING_HEADS, PHRASE_HEADS, PROMISES, SIGN_HEAD, SIGNS, Model
from smallprint.extractors.policy.model.weights import Weights
from smallprint.lab.corpora import Split, phrases
from smallprint.lab.corpora.held_out import HeldOut
from smallprint.lab.corpora.passages import LabelledPassage
from smallprint.lab.evaluation.mark_comparison import is_labelled
from smallprint.lab.training import blend_cases
from smallprint.lab.training.blending import BlendCase, Recipe, fit_blend, fit_linear


def refit(
    model: Model,
    root: Path,
    training: Sequence[LabelledPassage],
    validation: Sequence[LabelledPassage],
    held_out: HeldOut,
    announce: Callable[[str], None],
) -> Weights:
    announce("Calibrating the confidence")
    heads = {**model.weights.heads, "confidence": fit_confidence(model, validation)}
    blends = {SIGN_HEAD: fit_signs(model, training)}
    for kind, head in PHRASE_HEADS.items():
        announce(f"Fitting the {head} classifier")
        unseen = [phrase for phrase in phrases.read(kind, Split.VALIDATION) if not held_out.has_passage(phrase.text)]
        taught, checked = (
            blend_cases.phrase_cases(model, kind, part)
            for part in (blend_cases.teaching_phrases(kind, held_out), unseen)
        )
        blends[head] = fit_blend(heads[head].labels, taught, checked, blend_cases.PHRASE_RECIPE)
    for head in HEADING_HEADS:
        announce(f"Fitting the {head.replace('_', ' ')} classifier")
        blends[head] = fit_heading_blend(model, head, root, held_out, Surroundings.NEIGHBOURS_AND_TEXT)
    return replace(model.weights, heads=heads, blends=blends)


def fit_signs(model: Model, passages: Sequence[LabelledPassage]) -> Blend:
    """Whether a sentence on deletion or encryption promises it or denies it."""
    cases = [
        BlendCase(model.sign_evidence(passage.sentences[sentence].text), [SIGNS[topic not in PROMISES]])
        for _, passage, marks in passages
        for sentence, topic in marks.topics
        if topic in (*PROMISES, *PROMISES.values())
    ]
    return fit_linear(SIGNS, cases, Recipe(penalty=1.0, least_count=1))


def fit_heading_blend(model: Model, head: str, root: Path, held_out: HeldOut, surroundings: Surroundings) -> Blend:
    training, validation = (
        list(blend_cases.heading_cases(model, head, root, split, held_out, surroundings))
        for split in (Split.TRAIN, Split.VALIDATION)
    )
    return fit_blend(model.weights.heads[head].labels, training, validation, blend_cases.HEADING_RECIPE)


def fit_confidence(model: Model, validation: Sequence[LabelledPassage]) -> Linear:
    """The chance that a labeller has the same data, with the same Play types, for the same party and sign."""
    evidence, outcomes = zip(*_judged(model, validation), strict=True)
    regression = LogisticRegression(C=1.0, max_iter=1000).fit(np.stack(evidence), outcomes)
    return Linear(("right",), regression.coef_.astype(np.float32), regression.intercept_.astype(np.float32))


def _judged(model: Model, validation: Sequence[LabelledPassage]) -> Iterator[tuple[Floats, bool]]:
    for _, passage, gold in validation:
        marking = model.marking(passage)
        for index, phrase in enumerate(marking.phrases):
            if phrase.kind is PhraseKind.DATA:
                evidence = marking.evidence(index)
                yield from ((evidence[side], is_labelled(phrase, side, gold)) for side in range(len(SIDES)))
