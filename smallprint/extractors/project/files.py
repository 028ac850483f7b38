"""A project's files. Every read goes through here, so that none leaves the folder."""

import hashlib
import json
import os
import posixpath
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

import yaml

from smallprint.plumbing.decoding import decode_text
from smallprint.plumbing.errors import InputError

MAX_FILES = 200_000
MAX_FILE_BYTES = 5_000_000
MAX_DEPTH = 40

_NEVER_OURS = {"node_modules", "bower_components", "Pods", "__MACOSX", "__pycache__", "site-packages"}
_OUTPUT = {"build", "Build", "Builds", "Library", "Temp", "obj", "coverage", "platforms", "ios", "macos"}
_HOLDS_CODE = {"src", "lib", "Assets"}  # below these, a folder named like an output is a package
_Parsed = TypeVar("_Parsed")
_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")


class Files:
    """Paths are relative to the root, with forward slashes. The root itself is the empty path."""

    def __init__(self, root: Path, name: str) -> None:
        self.name = name
        if not root.is_dir():
            raise InputError(name, "is a file, not a project's folder" if root.exists() else "no such folder")
        self.root = root.resolve()
        self.unread: dict[str, str] = {}  # with the cause
        self._hashes: dict[str, str] = {}
        self._linked: set[Path] = set()
        self.paths: dict[str, None] = {}
        for path in self._walk(""):
            self.paths[path] = None
            if len(self.paths) > MAX_FILES:
                raise InputError(name, f"holds over {MAX_FILES:,} files; name the app's own folder")

    def __contains__(self, path: str) -> bool:
        return path in self.paths

    def below(self, folder: str, *endings: str) -> list[str]:
        start = f"{folder}/" if folder else ""
        return [path for path in self.paths if path.startswith(start) and path.endswith(endings or "")]

    def named(self, *names: str) -> list[str]:
        return [path for path in self.paths if path.rpartition("/")[2] in names]

    def first(self, folder: str, *names: str) -> str | None:
        return next((path for name in names if (path := join(folder, name)) in self.paths), None)

    def holds(self, path: str) -> bool:
        """Also of a file in a folder that is not listed, such as node_modules."""
        real = os.path.realpath(self.root / path) if "\0" not in path else ""
        return os.path.isfile(real) and Path(real).is_relative_to(self.root)  # noqa: PTH113  # false for any odd name

    def shown(self, path: str) -> str:
        return printable(posixpath.join(self.name, path))

    def content(self, path: str) -> bytes:
        try:
            with (self.root / path).open("rb") as file:
                content = file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES) + 1)
        except OSError as error:
            raise InputError(self.shown(path), f"cannot be read ({error.strerror})") from error
        if len(content) > MAX_FILE_BYTES:
            raise InputError(self.shown(path), f"is over the limit of {MAX_FILE_BYTES // 1_000_000} MB")
        if content.startswith(b"version https://git-lfs."):
            raise InputError(self.shown(path), "is a Git LFS pointer; run git lfs pull")
        return content

    def text(self, path: str) -> str:
        text = decode_text(self.content(path), self.shown(path))
        self._hashes[path] = hashlib.sha256(text.encode(errors="replace")).hexdigest()
        return text

    def texts(self, paths: Iterable[str]) -> dict[str, str]:
        texts = {}
        for path in paths:
            with self.sparing(path):
                texts[path] = self.text(path)
        return texts

    @contextmanager
    def sparing(self, path: str) -> Iterator[None]:
        """One file of code, or of a vendor's, that cannot be read is noted, and does not stop the audit."""
        try:
            yield
        except InputError as error:
            self.unread[path] = error.cause

    def json(self, path: str) -> dict[str, Any]:
        return mapping(self._parsed(path, "JSON", json.loads))

    def yaml(self, path: str) -> dict[str, Any]:
        return mapping(self._parsed(path, "YAML", yaml.safe_load))

    def toml(self, path: str) -> dict[str, Any]:
        return mapping(self._parsed(path, "TOML", tomllib.loads))

    def xml(self, path: str) -> ElementTree.Element:
        return self._parsed(path, "XML", lambda text: ElementTree.fromstring(_XML_DECLARATION.sub("", text)))

    @property
    def read_so_far(self) -> list[str]:
        return [str(self.root / path) for path in self._hashes]

    @property
    def fingerprint(self) -> str:
        """Of the files read so far, so that a report or a store written into the folder changes nothing."""
        return hashlib.sha256(ascii(sorted(self._hashes.items())).encode()).hexdigest()

    def _parsed(self, path: str, form: str, parse: Callable[[str], _Parsed]) -> _Parsed:
        text = self.text(path)
        try:
            return parse(text)
        except (ValueError, SyntaxError, RecursionError, yaml.YAMLError) as error:
            # A parser's own message quotes the file, which may hold a key.
            where = "".join(f" at {line}" for line in re.findall(r"\bline \d+", str(error))[-1:])
            raise InputError(self.shown(path), f"is not valid {form}{where}") from None

    def _walk(self, folder: str) -> Iterator[str]:
        try:
            with os.scandir(self.root / folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            self.unread[folder] = f"cannot be read ({error.strerror})"
            return
        parts = folder.split("/")
        for entry in entries:
            path = f"{folder}/{entry.name}" if folder else entry.name
            is_output = entry.name in _OUTPUT and _HOLDS_CODE.isdisjoint(parts)
            if entry.name.startswith(".") or entry.name in _NEVER_OURS or is_output:
                continue
            if entry.is_symlink() and not self._may_follow(path):
                continue
            if entry.is_file():
                yield path
            elif entry.is_dir() and len(parts) >= MAX_DEPTH:
                self.unread[path] = f"lies over {MAX_DEPTH} folders deep"
            elif entry.is_dir():
                yield from self._walk(path)

    def _may_follow(self, path: str) -> bool:
        target = Path(os.path.realpath(self.root / path))
        if not target.is_relative_to(self.root):
            self.unread[path] = "is a link that leads out of the project"
            return False
        is_new = target not in self._linked and not (self.root / path).parent.resolve().is_relative_to(target)
        self._linked.add(target)
        return os.path.isfile(target) or (is_new and os.path.isdir(target))  # noqa: PTH112, PTH113  # a loop is neither


def join(folder: str, *names: str) -> str:
    path = posixpath.normpath(posixpath.join(folder, *names))
    return "" if path == "." else path


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def ancestors(folder: str) -> Iterator[str]:
    """The folder itself first, and the root last."""
    while folder:
        yield folder
        folder = parent(folder)
    yield ""


def is_within(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder}/")


def relative(path: str, folder: str) -> str:
    return path.removeprefix(f"{folder}/") if folder else path


def printable(path: str) -> str:
    return os.fsencode(path).decode(errors="replace")


def mapping(value: Any, *keys: str) -> dict[str, Any]:
    """What lies under these keys of a parsed file, or nothing where the file has another shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return {str(key): item for key, item in value.items()} if isinstance(value, dict) else {}
