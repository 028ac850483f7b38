"""The `smallprint` command: thin over the library, and quick to start, so commands import their work when run."""

import sys

EXIT_FINDINGS, EXIT_BAD_INPUT, EXIT_OUR_FAULT, EXIT_INTERRUPTED = 1, 2, 3, 130


def main() -> None:
    try:
        from smallprint.cli.running import run  # here, so that Ctrl-C is caught while the program loads too

        run()
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
