"""The two ONNX graphs of a model: tokens to vectors, and vectors to the scores of phrases and their pairs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from smallprint.extractors.policy.model.tokens import Integers
from smallprint.plumbing.errors import InputError

Floats = NDArray[np.float32]

WINDOW = 320  # tokens, with the two markers; only symbols or another script fill it
_MARGIN = 32  # tokens that a piece shares with each neighbour, read only as context


class Scores(NamedTuple):
    """Logits, with a row for each phrase; `links` has one for each pair."""

    real: Floats
    concepts: Floats
    sides: Floats
    verbs: Floats  # for each side
    traits: Floats  # for each side
    links: Floats


class Encoder:
    """Reads one text at a time on one thread. Int8 scales are taken from the input, so a batch would change them."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        self._encoder, self._scorer = _session(folder / "encoder.onnx"), _session(folder / "scorer.onnx")

    def states(self, rows: Integers) -> Floats:
        """More tokens than the window holds are read in overlapping pieces."""
        if len(rows) <= WINDOW:
            return self._run(rows)
        body, stride = rows[1:-1], WINDOW - 2 - 2 * _MARGIN
        states = []
        for start in range(0, len(body), stride):
            before = min(start, _MARGIN)
            piece = self._run(np.vstack([rows[0], body[start - before : start + stride + _MARGIN], rows[-1]]))
            if start == 0:
                states.append(piece[:1])
            states.append(piece[1:-1][before : before + stride])
        return np.concatenate([*states, piece[-1:]])

    def scores(self, states: Floats, phrases: Integers, pairs: Integers) -> Scores:
        padded = np.vstack([pairs, [[0, 0]]])  # onnxruntime cannot quantise an empty matrix
        scores = Scores(*self._scorer.run(None, {"states": states, "phrases": phrases, "pairs": padded}))
        return scores._replace(links=scores.links[:-1])

    def _run(self, rows: Integers) -> Floats:
        states: Floats = self._encoder.run(None, {"rows": rows})[0]
        return states


def _session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    with reading(path):
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


@contextmanager
def reading(path: Path) -> Iterator[Path]:
    """Blames a model's file for any failure to load it; onnxruntime and tokenizers raise nothing narrower."""
    try:
        yield path
    except Exception as error:
        raise InputError(str(path), "is damaged; install or train the model again") from error
