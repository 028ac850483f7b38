"""What a user chooses. The command's help reads this, so it imports nothing heavy."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

_LEAST_EXAMPLES_SEEN, _MOST_EPOCHS = 1500, 40


class ModelFamily(StrEnum):
    SVM = "svm"
    NB = "nb"
    BILSTM = "bilstm"
    BERT = "bert"

    @property
    def is_neural(self) -> bool:
        return self in (ModelFamily.BILSTM, ModelFamily.BERT)


class Unit(StrEnum):
    SENTENCE = "sentence"
    SEGMENT = "segment"


class Missing(StrEnum):
    """What it means when a table has no row for a text from one of its document's annotators."""

    NO_LABEL = "no-label"
    UNREAD = "unread"


@dataclass(frozen=True)
class Settings:
    models: tuple[ModelFamily, ...] = (ModelFamily.SVM, ModelFamily.NB)
    unit: Unit | None = None
    missing: Missing | None = None
    seed: int = 0
    cross_validate: bool | None = None  # by default, only where there are few documents
    encoder: str = "google/bert_uncased_L-2_H-128_A-2"
    epochs: int | None = None
    learning_rate: float | None = None
    threads: int = 1
    checkpoints: Path = Path("checkpoints/study")
    contested: int = 10

    def epochs_for(self, family: ModelFamily) -> int:
        return self.epochs or (3 if family is ModelFamily.BERT else 5)

    def suited_to(self, texts: int) -> "Settings":
        """The usual epochs of a small table are too few steps for a network to learn anything."""
        epochs = min(_MOST_EPOCHS, _LEAST_EXAMPLES_SEEN // texts)
        return self if self.epochs or epochs < self.epochs_for(ModelFamily.BILSTM) else replace(self, epochs=epochs)
