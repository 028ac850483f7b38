"""A sentence's vector, by the reader's own encoder."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from smallprint.extractors.policy.model import load_model, model_folder

if TYPE_CHECKING:
    from tokenizers import Tokenizer


def embed(text: str) -> NDArray[np.float32]:
    """The lexicon's columns stay empty, as loading it would take longer than most comparisons."""
    from smallprint.extractors.policy.model.tokens import EDGE, TOKEN

    encoder, tokens = load_model().encoder, _wordpiece(model_folder()).encode(text).ids
    rows = np.zeros((len(tokens), EDGE + 1), np.int64)
    rows[:, TOKEN] = tokens
    mean: NDArray[np.float32] = encoder.states(rows).mean(0)
    return mean


@cache
def _wordpiece(folder: Path) -> "Tokenizer":
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / "tokenizer.json"))
