"""Runs a command, and turns what it raises into a message and an exit code."""

import gc
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

from smallprint.cli import EXIT_BAD_INPUT, EXIT_OUR_FAULT, output, streams
from smallprint.facts.errors import SmallprintError
from smallprint.facts.extras import MissingExtraError

if TYPE_CHECKING:
    import typer


@cache
def _load_commands() -> "typer.Typer":
    """What is imported here stays to the end, and walking it for garbage would be a third of the time of --help."""
    gc.disable()
    from smallprint.cli.commands import app

    gc.freeze()
    gc.enable()
    return app


def run() -> None:
    # Our matrices are small, and BLAS's idle threads spin: on a busy machine they cost as much as the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    app = _load_commands()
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
