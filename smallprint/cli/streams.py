"""Standard output and error, made safe for whatever writes to them: commands, help and usage errors alike."""

import io
import sys
from typing import TYPE_CHECKING, TextIO

from smallprint.plumbing.errors import InputError

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Outlet(io.FileIO):
    """Drops what can no longer be written, so that the work goes on and the exit code still tells the result."""

    holds_results = False

    def write(self, content: "ReadableBuffer", /) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if self.holds_results and not isinstance(error, BrokenPipeError):
                self.holds_results = False  # said once; the flush at exit must not say it again
                raise InputError("standard output", f"cannot be written ({error.strerror})") from error
            return memoryview(content).nbytes


def prepare() -> None:
    sys.stdout = _prepared(sys.stdout, holds_results=True)
    sys.stderr = _prepared(sys.stderr, holds_results=False)


def _prepared(stream: TextIO | None, *, holds_results: bool) -> TextIO:
    if stream is None:  # closed before the start
        return io.StringIO()
    if not stream.isatty() and id(stream) in (id(sys.__stdout__), id(sys.__stderr__)):
        outlet = _Outlet(stream.fileno(), "w", closefd=False)
        outlet.holds_results = holds_results
        stream = io.TextIOWrapper(io.BufferedWriter(outlet), line_buffering=not holds_results)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace")
    return stream
