"""The corpora as cases for the blended classifiers, read through the exported encoder."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from smallprint.extractors.policy.model.evidence import Surroundings, Titled, heading_evidence
from smallprint.extractors.policy.model.heading_text import heading_text
from smallprint.extractors.policy.model.trained import Model
from smallprint.facts.document import Section
from smallprint.lab.corpora import Split, phrases, privcorpus
from smallprint.lab.corpora.held_out import HeldOut, letters
from smallprint.lab.corpora.phrases import LabelledPhrase
from smallprint.lab.corpora.privcorpus import TeacherHeading
from smallprint.lab.training.blending import BlendCase, Recipe
from smallprint.ontology import Kind, load_ontology

HEADING_RECIPE = Recipe(penalty=0.2, least_count=5)
PHRASE_RECIPE = Recipe(penalty=1.0, least_count=2)

_BODY_READ = 600  # characters: more than the opening words that the classifier reads
_PHRASES_PER_CONCEPT = 25


def titled(headings: Sequence[TeacherHeading]) -> list[Titled]:
    sections = []
    main = None
    for index, heading in enumerate(headings):
        main = index if heading.level == 1 else main
        sections.append(Titled(heading_text(heading.text), None if heading.level == 1 else main, heading.body))
    return sections


def heading_label(head: str, heading: TeacherHeading | Section) -> str | None:
    return heading.practice if head == "heading_practice" else heading.intent


def heading_cases(
    model: Model, head: str, root: Path, split: Split, held_out: HeldOut, surroundings: Surroundings
) -> Iterator[BlendCase]:
    """Leaves out a heading that a test policy has between the same neighbours, and body text from any test split."""
    tested = {run for app in privcorpus.annotated_apps(root, Split.TEST) for run in _runs(titled(app.headings()))}
    for app in privcorpus.annotated_apps(root, split):
        if not (headings := app.headings()):
            continue
        sections = [section._replace(body=held_out.without(section.body[:_BODY_READ])) for section in titled(headings)]
        vectors = model.vectors([section.heading for section in sections])
        evidence = heading_evidence(sections, vectors, model.weights.heads[head], surroundings)
        for heading, run, case in zip(headings, _runs(sections), evidence, strict=True):
            if (label := heading_label(head, heading)) and run not in tested and not held_out.has_passage(heading.text):
                yield BlendCase(case, [label])


def teaching_phrases(kind: Kind, held_out: HeldOut) -> list[LabelledPhrase]:
    """The labelled training phrases, and a sample of the ontology's own that are in neither of the other parts."""
    taken = {letters(phrase.text) for split in Split for phrase in phrases.read(kind, split)}
    found = phrases.read(kind, Split.TRAIN)
    for concept in load_ontology().of_kind(kind):
        fresh = [text for text in (*concept.phrases, *concept.context_phrases) if letters(text) not in taken]
        sample = random.Random(concept.id).sample(fresh, min(len(fresh), _PHRASES_PER_CONCEPT))
        found += [LabelledPhrase(text, str(concept.privstruct), concept.id) for text in sample]
    return [phrase for phrase in found if not held_out.has_passage(phrase.text)]


def phrase_cases(model: Model, kind: Kind, labelled: Sequence[LabelledPhrase]) -> list[BlendCase]:
    return [BlendCase(model.phrase_evidence(kind, phrase.text), [phrase.privstruct]) for phrase in labelled]


def _runs(sections: Sequence[Titled]) -> list[tuple[str, ...]]:
    """Each heading with the one before and the one after."""
    texts = ["", *(letters(section.heading) for section in sections), ""]
    return [tuple(texts[index : index + 3]) for index in range(len(sections))]
