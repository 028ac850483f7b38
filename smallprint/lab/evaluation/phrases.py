"""The model-labelled phrases: PrivSTRUCT's item and purpose classes."""

from smallprint.extractors.policy.lexicon import names_in
from smallprint.extractors.policy.model.trained import PHRASE_HEADS
from smallprint.lab.corpora import Split, phrases
from smallprint.lab.evaluation import svm_baseline
from smallprint.lab.evaluation.bench import BASELINE, BASELINE_SPLITS, Bench, Outcomes
from smallprint.lab.scores import tally_choices
from smallprint.ontology import Kind, load_ontology

_CLASS_WITHOUT_CONCEPT = {Kind.DATA: "negative", Kind.PURPOSE: "other"}


def evaluate(bench: Bench) -> Outcomes:
    for kind, head in PHRASE_HEADS.items():
        test = f"{head.capitalize()} class"
        labelled = phrases.read(kind, Split.TEST)
        texts = [phrase.text for phrase in labelled]
        training = [
            (phrase.text, phrase.privstruct) for split in BASELINE_SPLITS for phrase in phrases.read(kind, split)
        ]
        answers = {
            "model": [bench.model.phrase_class(kind, text)[0] for text in texts],
            "lexicon": [_lexicon_class(kind, text) for text in texts],
            BASELINE: svm_baseline.classify_short_texts(training, texts),
        }
        for system, labels in answers.items():
            yield tally_choices((phrase.privstruct for phrase in labelled), labels).result(test, system)


def _lexicon_class(kind: Kind, text: str) -> str:
    classes = (load_ontology()[name.concept].privstruct for name in names_in(text) if name.kind is kind)
    return next(classes, None) or _CLASS_WITHOUT_CONCEPT[kind]
