"""The files, URLs and standard input that a user names."""

import hashlib
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from smallprint.facts.release import InputKind
from smallprint.plumbing.errors import InputError, SmallprintError
from smallprint.plumbing.urls import without_secrets

Location = str | os.PathLike[str]
Locations = Location | Sequence[Location] | None

STANDARD_INPUT = "-"
MAX_BYTES = {InputKind.POLICY: 50_000_000, InputKind.LABEL: 20_000_000}  # their readers' limits
_MAX_OTHER_BYTES = 100_000_000  # only so that no file is read without end
_URL = re.compile(r"https?://", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


@dataclass(frozen=True)
class BuildFile:
    """A build is too large to hold in memory, so it is read from where it lies."""

    name: str
    path: str
    sha256: str | None = None  # where it is already known


def is_url(location: str) -> bool:
    return _URL.match(location) is not None


def as_names(locations: Location | Sequence[Location] | None) -> list[str]:
    """One location or several, each once."""
    if locations is None:
        return []
    several = [locations] if isinstance(locations, str | os.PathLike) else locations
    names = list(dict.fromkeys(os.fspath(location) for location in several))
    if "" in names:  # as an unset variable gives; Path would take it for the working folder
        raise SmallprintError("a file's name is empty")
    return names


def load_policy(location: str) -> Source:
    if is_url(location):
        from smallprint.extractors.document.fetch import fetch_url

        keep_secrets_out_of_logs()
        return Source(display_name(location), fetch_url(location))
    return load_file(location, MAX_BYTES[InputKind.POLICY])


def keep_secrets_out_of_logs() -> None:
    """httpx logs each request's whole URL."""
    logging.getLogger("httpx").addFilter(_hide_secrets)


def _hide_secrets(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(without_secrets(str(value)) if is_url(str(value)) else value for value in record.args)
    return True


def local_name(location: str) -> str:
    if is_url(location):
        raise InputError(display_name(location), "only a policy is fetched from a URL; save this one to a file")
    return display_name(location)


def load_file(location: str, limit: int = _MAX_OTHER_BYTES) -> Source:
    name = local_name(location)
    with naming_faults(name):
        if location == STANDARD_INPUT:
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(location).open("rb") as file:
                content = file.read(limit + 1)
    if len(content) > limit:
        raise InputError(name, f"is over the limit of {limit // 1_000_000} MB")
    return Source(name, content)


def hash_build(location: str) -> str:
    """A file's SHA-256; for a folder of splits, that of its APKs' sorted hashes."""
    path = Path(location)
    with naming_faults(location):
        if path.is_dir():
            parts = sorted(hash_build(str(file)) for file in path.rglob("*") if _is_apk(file))
            return hashlib.sha256("".join(parts).encode()).hexdigest()
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def display_name(location: str) -> str:
    """A name that can be stored and shown, even if the file system's is not valid text, or the URL holds a secret."""
    return "stdin" if location == STANDARD_INPUT else without_secrets(os.fsencode(location).decode(errors="replace"))


@contextmanager
def naming_faults(name: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(name, "no such file") from error
    except IsADirectoryError as error:
        raise InputError(name, "is a folder, not a file") from error
    except OSError as error:
        raise InputError(name, f"cannot be read ({error.strerror})") from error


def _is_apk(path: Path) -> bool:
    return path.suffix.lower() == ".apk" and path.is_file()
