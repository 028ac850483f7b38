"""The code that layouts and menus name, which Android calls although nothing in the dex does."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from smallprint.extractors.android.archive.module import Module
from smallprint.extractors.android.archive.zip_reader import MB, DamagedEntryError
from smallprint.extractors.android.manifest import FormatError
from smallprint.extractors.android.manifest.tree import Reference

MAX_LAYOUT_BYTES = 1 * MB
MAX_TOTAL_BYTES = 32 * MB

# Resource shrinkers flatten and rename the folders, so the rule says what to leave out.
_XML_RESOURCE = re.compile(r"(res|r)/(?!(anim|animator|color|drawable|font|interpolator|mipmap|raw)[-/]).*\.xml")
_DOTTED_NAME = re.compile(rb"(?<![a-z.])([a-z]\w{0,80}(?:\.[\w$]{1,120}){1,20})")
_MARKS = ((0x0101026F).to_bytes(4, "little"), b"onClick", (0x01010220).to_bytes(4, "little"), b"inputType")


class LayoutCode(NamedTuple):
    click_handlers: frozenset[str]
    classes: frozenset[str]  # may hold other dotted names too
    text_fields: frozenset[tuple[int, int]]  # each one's view id and input type


def read_layouts(modules: Iterable[Module]) -> LayoutCode:
    handlers: set[str] = set()
    classes: set[bytes] = set()
    text_fields: set[tuple[int, int]] = set()
    allowance = MAX_TOTAL_BYTES
    for module in modules:
        for path in filter(_XML_RESOURCE.fullmatch, module.paths):
            if module.size(path) > min(MAX_LAYOUT_BYTES, allowance):
                continue
            allowance -= module.size(path)
            with suppress(FormatError, DamagedEntryError):  # protected apps hold decoys that Android never opens
                data = module.read(path, MAX_LAYOUT_BYTES)
                classes |= _dotted_names(data)
                for element in module.packaging.read_xml(data).walk() if any(map(data.__contains__, _MARKS)) else ():
                    handler, view, kind = map(element.attributes.get, ("onClick", "id", "inputType"))
                    if isinstance(handler, str):
                        handlers.add(handler)
                    if isinstance(view, Reference) and isinstance(kind, int):
                        text_fields.add((view.package << 24 | view.type << 16 | view.entry, kind))
    return LayoutCode(frozenset(handlers), frozenset(name.decode() for name in classes), frozenset(text_fields))


def _dotted_names(data: bytes) -> set[bytes]:
    """Searching the bytes, as UTF-8 or UTF-16, is many times faster than parsing hundreds of files."""
    text = data[::2] if b"a\0n\0d\0r\0o\0i\0d\0" in data else data
    return set(_DOTTED_NAME.findall(text))
