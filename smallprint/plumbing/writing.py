"""The one way in which the package writes a file: whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from smallprint.plumbing.errors import InputError


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the file's place, with its mode, once the block ends well. Missing folders are made."""
    if path.exists() and not path.is_file():  # a pipe or device must not be replaced
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".smallprint-{os.urandom(16).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def naming_write_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(str(path), f"cannot be written ({error.strerror})") from error


def write_file(path: Path, content: bytes) -> None:
    """For a file of the user's, whose faults are theirs to mend."""
    with naming_write_faults(path), atomic_write(path) as stream:
        stream.write(content)
