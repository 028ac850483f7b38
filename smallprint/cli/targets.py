"""The one guard of every command that writes a file."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from smallprint.plumbing.errors import InputError
from smallprint.plumbing.writing import naming_write_faults

# Builds, workbooks and stores: none of these is an earlier output.
_NEVER_OURS = (b"PK\x03\x04", b"SQLite format 3")


def check_target(
    target: Path | None, inputs: Iterable[str | Path] = (), *, db: Path | None = None, config: Path | None = None
) -> None:
    """Refuse, before any work, a target that cannot be written, or is an input of this run or of any stored one."""
    if target is None:
        return
    from smallprint.api.config import DEFAULT_PATH
    from smallprint.store import Store

    store = Store(db).path
    with naming_write_faults(target):
        with suppress(FileNotFoundError, NotADirectoryError):
            target.stat()  # from Python 3.14, exists() hides a name that is too long, or a folder that is shut
        if target.is_dir():
            raise InputError(str(target), "is a folder; --output needs a file")
        is_ours = target.resolve() in {path.resolve() for path in (store, config or DEFAULT_PATH)}
        if is_ours or (target.is_file() and _is_input(target, inputs, store, config)):
            raise InputError(str(target), "is an input or a store; write the output to another file")
        folder = next(parent for parent in target.resolve().parents if parent.exists())
        if not (target.exists() or (folder.is_dir() and os.access(folder, os.W_OK))):
            raise InputError(str(target), f"cannot be written: {folder} is no writable folder")


def _is_input(target: Path, inputs: Iterable[str | Path], store: Path, config: Path | None) -> bool:
    from smallprint.api.config import load_config
    from smallprint.api.sources import STANDARD_INPUT
    from smallprint.queries.rulebook import SUFFIXES
    from smallprint.reports.pdf import is_report
    from smallprint.store.input_places import is_input

    if target.suffix.lower() in SUFFIXES:  # a rule, or a saved query
        return True
    for name in chain(inputs, load_config(config).catalogues):
        with suppress(OSError, ValueError):  # a missing input is reported when it is read
            if target.samefile("/dev/stdin" if name == STANDARD_INPUT else name):
                return True
    with target.open("rb") as file:
        start = file.read(16)
        file.seek(0)
        if start.startswith(_NEVER_OURS) or (start.startswith(b"%PDF") and not is_report(target)):
            return True
        return is_input(store, target, hashlib.file_digest(file, "sha256").hexdigest() if start else None)
