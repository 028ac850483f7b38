"""Keeping the neural models' work on disk, under a hash of all that it depends on."""

import hashlib
import json
from collections.abc import Sequence

import numpy as np

from smallprint.lab.resuming import model_identity
from smallprint.lab.study.annotations import Flags
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.plumbing.writing import atomic_write, naming_write_faults

_RECIPE = 1  # raise it when the networks or their training change


class Checkpoint:
    """Of one model, on one standard and fold."""

    def __init__(
        self, family: ModelFamily, texts: Sequence[str], gold: Flags, test_texts: Sequence[str], settings: Settings
    ) -> None:
        encoder = model_identity(settings.encoder) if family is ModelFamily.BERT else None
        recipe = [_RECIPE, encoder, settings.seed, settings.epochs_for(family), settings.learning_rate]
        key = hashlib.sha256(json.dumps([recipe, texts, test_texts]).encode() + gold.tobytes()).hexdigest()[:20]
        self.state_file = settings.checkpoints / f"{family}-{key}.pt"
        self._predictions_file = self.state_file.with_suffix(".npy")
        self._shape = (len(test_texts), gold.shape[1])

    def predictions(self) -> Flags | None:
        """None unless the run was finished, and its file is sound."""
        try:
            found: Flags = np.load(self._predictions_file)
        except (OSError, ValueError, EOFError):
            return None
        return found if found.shape == self._shape else None

    def finish(self, predictions: Flags) -> None:
        with naming_write_faults(self._predictions_file), atomic_write(self._predictions_file) as file:
            np.save(file, predictions)
        self.state_file.unlink(missing_ok=True)
