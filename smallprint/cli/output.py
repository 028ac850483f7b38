"""Results go to standard output or a file, and everything else to standard error."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from smallprint.facts.errors import InputError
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
    text = text if text.endswith("\n") else text + "\n"
    if output is not None:
        write_atomically(output, text.encode())
        return
    sys.stdout.write(text)
    sys.stdout.flush()


def emit_pieces(pieces: Iterable[str], output: Path | None = None) -> None:
    """As `emit`, for a result that is too large to hold."""
    if output is not None:
        write_atomically(output, (piece.encode() for piece in pieces))
        return
    sys.stdout.writelines(pieces)
    sys.stdout.flush()


def write_atomically(path: Path, content: bytes | Iterable[bytes]) -> None:
    def write(file: Path) -> None:
        with file.open("wb") as stream:
            stream.writelines([content] if isinstance(content, bytes) else content)

    with naming_write_faults(path):
        if path.exists() and not path.is_file():
            write(path)  # a pipe or device must not be replaced
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".smallprint-{os.urandom(16).hex()}.tmp")
        try:
            write(draft)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def naming_write_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(str(path), f"cannot be written ({error.strerror})") from error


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
