"""Two defaults of the runtime that do not suit this work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# What libraries and readers allocate mostly stays, so looking for garbage at Python's pace is a tenth of an audit.
ALLOCATIONS_PER_COLLECTION = 200_000


@contextmanager
def tuned() -> Iterator[None]:
    """Our matrices are small, and BLAS's idle threads spin: on a busy machine they cost as much as the encoder."""
    import numpy  # noqa: F401 - only a library that is loaded can be limited
    from threadpoolctl import threadpool_limits

    thresholds = gc.get_threshold()
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    try:
        with threadpool_limits(1, "blas"):
            yield
    finally:
        gc.set_threshold(*thresholds)
