"""Replies on disk, so that nothing is paid for twice. Threads and processes may share the folder."""

import hashlib
import json
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import diskcache  # type: ignore[import-untyped]

from smallprint.extractors.policy.llm.endpoint import EndpointError

VARIABLE = "SMALLPRINT_LLM_CACHE"


class _TextOnly(diskcache.Disk):  # type: ignore[misc]
    """Never unpickles, whatever the folder holds."""

    def fetch(self, mode: int, filename: str | None, value: object, read: bool) -> str | None:
        return value if isinstance(value, str) else None


class ReplyCache:
    """A question is anything that JSON can hold. Only its hash is kept."""

    def __init__(self) -> None:
        default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "smallprint" / "llm"
        chosen = os.environ.get(VARIABLE)
        self._folder = None if chosen == "off" else Path(chosen or default).expanduser()
        self._cache: diskcache.Cache | None = None

    def get(self, question: object) -> str | None:
        with self._opened() as cache:
            return cache.get(_key(question))

    def put(self, question: object, reply: str) -> None:
        with self._opened() as cache:
            cache[_key(question)] = reply

    @contextmanager
    def _opened(self) -> Iterator[dict[str, str]]:
        if self._folder is None:
            yield {}
            return
        try:
            if self._cache is None:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._cache = diskcache.Cache(
                    self._folder, disk=_TextOnly, disk_min_file_size=sys.maxsize, eviction_policy="none"
                )
            with self._cache:
                yield self._cache
        except (OSError, sqlite3.Error) as error:
            cause = f"cannot hold the model's replies ({error}); set {VARIABLE} to another folder, or to off"
            raise EndpointError(str(self._folder), cause) from error


def _key(question: object) -> str:
    return hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
