"""How well estimated chances match what came true."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import mean_squared_error

_BANDS = 10


def calibration_error(estimates: Sequence[float], observed: Sequence[float]) -> float:
    """The mean gap between estimate and outcome over ten equal bands of the estimate, each weighed by its cases."""
    bands = np.minimum((np.array(estimates) * _BANDS + 1e-4).astype(int), _BANDS - 1)
    return float(np.abs(np.bincount(bands, np.subtract(estimates, observed))).sum() / len(estimates))


def measures(estimates: Sequence[float], observed: Sequence[float]) -> dict[str, float]:
    """The constant is the best one for these very cases, which flatters it."""
    return {
        "calibration error": calibration_error(estimates, observed),
        "Brier score": mean_squared_error(observed, estimates),
        "Brier score of a constant": float(np.var(observed)),
    }
