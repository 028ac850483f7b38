"""Training a model of each family on each standard, and gathering what it says of the held-out texts."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from smallprint.lab.resuming import make_folder
from smallprint.lab.study.annotations import Annotations, Flags
from smallprint.lab.study.checkpoints import Checkpoint
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.lab.study.splitting import Folds
from smallprint.plumbing.extras import require_extra

if TYPE_CHECKING:
    from smallprint.lab.study.linear import LinearModels

Progress = Callable[[str], None]
Predictions = dict[ModelFamily, dict[str, Flags]]  # by the standard learned from; false for an untested text

_NEEDS = {
    ModelFamily.SVM: ("lab", ("sklearn",)),
    ModelFamily.NB: ("lab", ("sklearn",)),
    ModelFamily.BILSTM: ("train", ("torch",)),
    ModelFamily.BERT: ("train", ("torch", "transformers")),
}


@dataclass
class _Fold:
    name: str
    held_out: Flags
    texts: list[str]
    test_texts: list[str]
    settings: Settings

    @cached_property
    def linear(self) -> "LinearModels":
        from smallprint.lab.study.linear import LinearModels

        return LinearModels(self.texts, self.test_texts, self.settings.seed)

    def checkpoint(self, family: ModelFamily, gold: Flags) -> Checkpoint:
        return Checkpoint(family, self.texts, gold[~self.held_out], self.test_texts, self.settings)


def predict(
    annotations: Annotations, golds: Mapping[str, Flags], split: Folds, settings: Settings, progress: Progress
) -> Predictions:
    folds = list(_folds(annotations, split, settings))
    for family in settings.models:
        runs = (fold.checkpoint(family, gold) for fold in folds for gold in golds.values())
        if not family.is_neural or any(run.predictions() is None for run in runs):
            _check(family, settings)
    predictions = {family: {name: np.zeros_like(gold) for name, gold in golds.items()} for family in settings.models}
    for family, by_standard in predictions.items():
        for fold in folds:
            if not family.is_neural:
                progress(f"Training {family}{fold.name} on {len(golds)} standards")
            for standard, gold in golds.items():
                by_standard[standard][fold.held_out] = (
                    _neural(family, fold, gold, f"{family}{fold.name} on {standard}", progress)
                    if family.is_neural
                    else fold.linear.train_and_predict(family, gold[~fold.held_out])
                )
    return predictions


def _folds(annotations: Annotations, split: Folds, settings: Settings) -> Iterator[_Fold]:
    texts = [item.text for item in annotations.items]
    for number, held_out in enumerate(split.tests, start=1):
        name = f" (fold {number} of {len(split.tests)})" if len(split.tests) > 1 else ""
        yield _Fold(name, held_out, list(compress(texts, ~held_out)), list(compress(texts, held_out)), settings)


def _check(family: ModelFamily, settings: Settings) -> None:
    """Whatever would stop a family must do so before the others have trained for an hour."""
    extra, modules = _NEEDS[family]
    require_extra(extra, *modules, feature=f"the {family} model")
    if family is ModelFamily.BERT:
        from smallprint.lab.study.networks import BertClassifier

        BertClassifier(settings.encoder, 1)
    if family.is_neural:
        make_folder(settings.checkpoints)


def _neural(family: ModelFamily, fold: _Fold, gold: Flags, name: str, progress: Progress) -> Flags:
    checkpoint = fold.checkpoint(family, gold)
    if (finished := checkpoint.predictions()) is not None:
        progress(f"Already trained: {name}")
        return finished
    from smallprint.lab.study.neural import train_and_predict

    progress(f"{'Resuming' if checkpoint.state_file.exists() else 'Training'} {name}")
    predicted = train_and_predict(
        family,
        fold.texts,
        gold[~fold.held_out],
        fold.test_texts,
        fold.settings,
        checkpoint.state_file,
        lambda done: progress(f"Training {name}: {done:.0%}"),
    )
    checkpoint.finish(predicted)
    return predicted
