"""Results go to standard output or a file, and everything else to standard error."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.plumbing.writing import atomic_write, naming_write_faults
from smallprint.reports.escaping import plain

if TYPE_CHECKING:
    from smallprint.facts.base import Notice

NARROWEST, WIDEST = 40, 100


def width() -> int:
    return max(NARROWEST, min(WIDEST, shutil.get_terminal_size((80, 24)).columns))


def wants_colour(output: Path | None = None) -> bool:
    return (
        output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def emit(text: str, output: Path | None = None) -> None:
    """Print a result, or write it to a file whole or not at all."""
    emit_pieces([text if text.endswith("\n") else text + "\n"], output)


def emit_pieces(pieces: Iterable[str], output: Path | None = None) -> None:
    """As `emit`, for a result that is too large to hold."""
    if output is None:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
        return
    with naming_write_faults(output), atomic_write(output) as stream:
        stream.writelines(piece.encode() for piece in pieces)


def note(message: str) -> None:
    lines = textwrap.wrap(
        plain(message), width(), subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    print(*lines, sep="\n", file=sys.stderr)


def error(message: str) -> None:
    """Wrapped for a person; in a log it stays one line, to be searched for."""
    if sys.stderr.isatty():
        note(message)
    else:
        print(plain(message), file=sys.stderr)


def warn(notices: Iterable["Notice"]) -> None:
    for notice in notices:
        note(f"warning: {notice.message}")
