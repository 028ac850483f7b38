"""The study, from annotations to results."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

from smallprint.facts.base import Notice
from smallprint.lab.study import agreement, scoring
from smallprint.lab.study.annotations import Annotations, natural_order
from smallprint.lab.study.predicting import Progress, predict
from smallprint.lab.study.resampling import FEWEST_DOCUMENTS, Bootstrap
from smallprint.lab.study.results import Design, Extent, Study
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.lab.study.splitting import Folds, split
from smallprint.lab.study.standards import COMPLETE, gold_standards
from smallprint.reports.summary import count

_FEW_TEXTS = 200
_FEW_EXAMPLES = 10


def study(annotations: Annotations, settings: Settings, progress: Progress = lambda _: None) -> Study:
    settings = settings.suited_to(len(annotations.items))
    golds = gold_standards(annotations)
    dealt = split(annotations, settings.seed, settings.cross_validate)
    predictions = predict(annotations, golds, dealt, settings, progress)

    tested = dealt.tested
    test_golds = {standard: gold[tested] for standard, gold in golds.items()}
    bootstrap = Bootstrap(dealt.groups[tested], settings.seed)
    scorers = [
        scoring.FamilyScorer(
            model, annotations.categories, test_golds, {name: one[tested] for name, one in said.items()}, bootstrap
        )
        for model, said in predictions.items()
    ]
    design = _design(annotations, dealt, settings.seed, bootstrap.resamples)
    examples = dict(zip(annotations.categories, test_golds[COMPLETE].sum(axis=0).tolist(), strict=True))
    return Study(
        corpus=_extent(annotations),
        split=design,
        models={model: _description(model, settings) for model in settings.models},
        standards=tuple(golds),
        categories=annotations.categories,
        averaged=tuple(category for category, support in examples.items() if support),
        scores=tuple(score for scorer in scorers for score in scorer.scores()),
        means=tuple(mean for scorer in scorers for mean in scorer.means()),
        complete_minus_union=tuple(gap for scorer in scorers for gap in scorer.differences()),
        agreement=tuple(agreement.by_category(annotations, golds, Bootstrap(dealt.groups, settings.seed))),
        annotator_pairs=tuple(agreement.by_annotators(annotations)),
        contested=tuple(agreement.most_contested(annotations, settings.contested)),
        warnings=(*annotations.warnings, *_cautions(annotations, design, examples)),
    )


def _extent(annotations: Annotations) -> Extent:
    return Extent(
        name=annotations.name,
        unit=annotations.unit,
        documents=len({item.document for item in annotations.items}),
        texts=len(annotations.items),
        annotators=len({name for team in annotations.readers for name in team}),
        seats=annotations.seats,
    )


def _design(annotations: Annotations, dealt: Folds, seed: int, resamples: int) -> Design:
    repeated = 0
    for held_out in dealt.tests:
        learned = {item.text for item in compress(annotations.items, ~held_out)}
        repeated += sum(item.text in learned for item in compress(annotations.items, held_out))
    tested = list(compress(annotations.items, dealt.tested))
    return Design(
        seed=seed,
        rounds=len(dealt.tests),
        by_document=dealt.by_document,
        test_documents=tuple(sorted({item.document for item in tested}, key=natural_order)),
        test_texts=len(tested),
        repeated_texts=repeated,
        resamples=resamples,
    )


def _description(model: ModelFamily, settings: Settings) -> str:
    epochs = count(settings.epochs_for(model), "epoch")
    return {
        ModelFamily.SVM: "linear SVM on TF-IDF of words and word pairs",
        ModelFamily.NB: "multinomial Naive Bayes on words and word pairs",
        ModelFamily.BILSTM: f"small BiLSTM (64 units each way), trained from scratch for {epochs}",
        ModelFamily.BERT: f"{settings.encoder}, fine-tuned for {epochs}",
    }[model]


def _cautions(annotations: Annotations, design: Design, examples: Mapping[str, int]) -> Iterator[Notice]:
    if not design.by_document:
        message = "There is one document, so its texts are split singly. Scores on other documents may be lower."
        yield Notice(code="one-document", message=message)
    if len(annotations.items) < _FEW_TEXTS:
        message = f"With only {count(len(annotations.items), annotations.unit)}, the models have little to learn from."
        yield Notice(code="few-texts", message=message)
    if not design.resamples:
        message = f"There are no intervals on the scores: they need {FEWEST_DOCUMENTS} test documents."
        yield Notice(code="no-intervals", message=message)
    if absent := [category for category, support in examples.items() if not support]:
        message = f"Left out of the means, with no test example that all annotators agree on: {_some(absent)}."
        yield Notice(code="no-examples", message=message)
    if rare := [category for category, support in examples.items() if 0 < support < _FEW_EXAMPLES]:
        message = f"Rough scores, from under {_FEW_EXAMPLES} test examples that all annotators agree on: {_some(rare)}."
        yield Notice(code="few-examples", message=message)


def _some(categories: Sequence[str], most: int = 6) -> str:
    return "; ".join(categories[:most]) + (f" and {len(categories) - most} more" if len(categories) > most else "")
