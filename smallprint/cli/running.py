"""Runs a command, and turns what it raises into a message and an exit code."""

import atexit
import gc
import os
import sys

from smallprint.cli import EXIT_BAD_INPUT, EXIT_OUR_FAULT, output, streams
from smallprint.plumbing.errors import SmallprintError
from smallprint.plumbing.extras import MissingExtraError
from smallprint.plumbing.tuning import ALLOCATIONS_PER_COLLECTION


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # never starting them is cheaper than limiting them later
    gc.set_threshold(ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)  # or Python looks for garbage in every library before it exits
    from smallprint.cli.commands import app

    streams.prepare()
    try:
        app(prog_name="smallprint")
    except MissingExtraError as error:
        output.error(f"error: {error.cause}")
        print(f"  {error.command}", file=sys.stderr)
        sys.exit(EXIT_BAD_INPUT)
    except SmallprintError as error:
        output.error(f"error: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except Exception as error:
        if os.environ.get("SMALLPRINT_DEBUG"):
            import traceback

            traceback.print_exc()
        output.error(f"internal error: {error!r}")
        output.note("This is a fault in Smallprint. Set SMALLPRINT_DEBUG=1 to see where.")
        sys.exit(EXIT_OUR_FAULT)
