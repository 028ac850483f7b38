"""Keeping the neural models' work on disk, under a hash of all that it depends on."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np

from smallprint.lab.study.annotations import Flags
from smallprint.lab.study.settings import ModelFamily, Settings
from smallprint.plumbing.errors import InputError
from smallprint.plumbing.writing import atomic_write

_RECIPE = 1  # raise it when the networks or their training change


class Checkpoint:
    """Of one model, on one standard and fold."""

    def __init__(
        self, family: ModelFamily, texts: Sequence[str], gold: Flags, test_texts: Sequence[str], settings: Settings
    ) -> None:
        encoder = _identity(settings.encoder) if family is ModelFamily.BERT else None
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
        with replacing(self._predictions_file) as file:
            np.save(file, predictions)
        self.state_file.unlink(missing_ok=True)


def check_folder(folder: Path) -> None:
    """Refuse before the training, not after it."""
    with replacing(folder / "writable"):
        pass
    (folder / "writable").unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    try:
        with atomic_write(path) as file:
            yield file
    except OSError as error:
        raise InputError(str(path.parent), f"cannot hold the checkpoints ({error.strerror})") from error


def _identity(encoder: str) -> object:
    """A model in a folder may be trained again under the same name."""
    if not os.path.isdir(encoder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return encoder
    files = sorted(file for file in Path(encoder).iterdir() if file.is_file())
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
