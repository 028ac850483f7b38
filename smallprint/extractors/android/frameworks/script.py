"""What each framework's reader gives."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import Plugin
from smallprint.ontology.sources import SourceApi

MAX_ADDRESSES = 20_000
MAX_HOST_LENGTH = 80
# A host with no scheme counts only where it is named as an API's, which also makes it quick to find.
_ANCHORS = (re.compile(rb"://"), re.compile(rb"api(?:s\.com|\.)"))
_START = re.compile(rb"[\w.-]*\Z")
_REST = re.compile(rb"[\w.:/@%?=&~+-]{0,300}")


class PluginUse(NamedTuple):
    plugin: Plugin
    source: SourceApi
    call: str | None  # None where the code holds the plugin, and does not show its calls


@dataclass(frozen=True, slots=True, kw_only=True)
class FrameworkCode:
    framework: str
    ecosystem: Ecosystem
    file: str  # where the app's own code is, for a proof
    text: bytes = b""  # its strings and names; empty where they could not be read
    addresses: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()  # those that the build holds
    unused: tuple[str, ...] = ()  # those that the app's code is seen not to use
    uses: tuple[PluginUse, ...] = ()
    is_shaken: bool = False  # the compiler dropped what the app does not use, so a method's name shows a call


def has_word(text: bytes, word: str) -> bool:
    for match in re.finditer(re.escape(word.encode()), text):
        before, after = text[max(match.start() - 1, 0) : match.start()], text[match.end() : match.end() + 1]
        starts = word.startswith(".") or not _is_word(before)
        if starts and (not _is_word(after) or dart_length(before) == len(word)):
            return True
    return False


def _is_word(byte: bytes) -> bool:
    return byte.isalnum() or byte == b"_"


def dart_length(byte: bytes) -> int | None:
    """A Dart snapshot ends no string: one byte before a short one gives its length."""
    return (byte[0] - 0x80) // 2 if byte >= b"\x80" else None


def find_addresses(text: bytes) -> Iterator[tuple[int, str]]:
    """URLs and API hosts, each with its offset."""
    for anchor in _ANCHORS:
        for _, match in zip(range(MAX_ADDRESSES), anchor.finditer(text), strict=False):
            start = next(_START.finditer(text, max(match.start() - MAX_HOST_LENGTH, 0), match.start())).start()
            if text[start - 1 : start] not in (b"/", b"@"):
                yield start, next(_REST.finditer(text, start))[0].decode()


def quoted_addresses(source: bytes) -> Iterator[str]:
    """Those of JavaScript's and HTML's that start a string, outside a line of comment."""
    for start, address in find_addresses(source):
        line = source[max(start - 200, 0) : start].rpartition(b"\n")
        is_comment = (line[1] or start <= 200) and line[2].lstrip().startswith((b"//", b"*", b"<!--"))
        if line[2].endswith((b'"', b"'", b"`")) and not is_comment:
            yield address


def called(plugin: Plugin, is_called: Callable[[str], bool]) -> list[PluginUse]:
    """Each of its sources for which the code holds a call."""
    first_calls = ((one.source, next(filter(is_called, one.calls), None)) for one in plugin.wraps)
    return [PluginUse(plugin, source, call) for source, call in first_calls if call]


def bundled(plugins: Iterable[Plugin]) -> list[PluginUse]:
    """Where calls do not show, a plugin is taken to serve its main use."""
    return [PluginUse(plugin, plugin.wraps[0].source, None) for plugin in plugins if plugin.wraps]


def last_name(call: str) -> str:
    return call.rpartition(".")[2]
