"""An APK's binary XML and resources.arsc, through androguard's parsers."""

import importlib.util
import io
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from smallprint.extractors.android.manifest.tree import MAX_DEPTH, Element, FormatError, Reference, Value

_NO_INDEX = 0xFFFFFFFF
_REFERENCES, _STRING, _NUMBERS, _BOOLEAN = (0x01, 0x07), 0x03, (0x10, 0x11), 0x12


@cache
def _import_axml() -> Any:
    from androguard.core import resources
    from loguru import logger

    # Half of the import would go on a table of attribute names that we never ask for, so it loads on first use.
    name = f"{resources.__name__}.public"
    if name not in sys.modules and (spec := importlib.util.find_spec(name)) and spec.loader:
        spec.loader = importlib.util.LazyLoader(spec.loader)
        resources.public = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(resources.public)
    logger.disable("androguard.core.axml")
    return importlib.import_module("androguard.core.axml")


@contextmanager
def _androguard() -> Iterator[Any]:
    axml = _import_axml()
    try:
        yield axml
    except FormatError:
        raise
    except Exception as error:  # it lets through whatever a bad offset leads to
        raise FormatError("it is damaged") from error


class _Strings:
    def __init__(self, pool: Any) -> None:
        self._pool = pool
        self._seen: set[int] = set()
        self._allowance = 8 * pool.header.size  # overlapping strings could otherwise decode to gigabytes

    def __getitem__(self, index: int) -> str:
        with _androguard():
            text: str = self._pool[index]
        self._allowance -= 0 if index in self._seen else len(text)
        self._seen.add(index)
        if self._allowance < 0:
            raise FormatError("its strings overlap")
        return text

    def value(self, kind: int, data: int) -> Value:
        if kind == _STRING:
            return self[data]
        if kind in _REFERENCES:
            return Reference.of(data)
        if kind == _BOOLEAN:
            return data != 0
        return data if kind in _NUMBERS else None


def read_xml(data: bytes) -> Element:
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<?xml", b"<manifest")):
        raise FormatError("it is text, not compiled XML")
    open_elements = [document := Element("")]
    with _androguard() as axml:
        parser = axml.AXMLParser(_untampered(data, axml))
        strings = _Strings(parser.sb)
        while (event := next(parser)) != axml.END_DOCUMENT:
            if not parser.is_valid():
                raise FormatError("it is damaged")
            if event == axml.START_TAG:
                if len(open_elements) > MAX_DEPTH:
                    raise FormatError(f"elements are nested more than {MAX_DEPTH} deep")
                open_elements[-1].children.append(element := _element(parser, strings))
                open_elements.append(element)
            elif event == axml.END_TAG and len(open_elements) > 1:
                open_elements.pop()
                if len(open_elements) == 1:
                    break  # Android reads nothing after the root element
    if not document.children:
        raise FormatError("it holds no element")
    return document.children[0]


def _untampered(data: bytes, axml: Any) -> bytes:
    """Packers pad the headers of elements, which Android allows. androguard would drop or misread those in silence."""
    file = io.BufferedReader(io.BytesIO(data))
    outer = axml.ARSCHeader(file)
    position, chunks = outer.header_size, []
    while position + 8 <= outer.size:
        file.seek(position)
        header = axml.ARSCHeader(file)
        if header.end > min(outer.size, len(data)):
            raise FormatError("it is cut short")
        head, body = data[position : position + 8], data[position + header.header_size : header.end]
        if header.type == axml.RES_XML_START_ELEMENT_TYPE:
            body = body[:20] + body[int.from_bytes(body[8:10], "little") :]
        if header.type in (axml.RES_XML_START_ELEMENT_TYPE, axml.RES_XML_END_ELEMENT_TYPE):
            chunks.append(head[:2] + b"\x10\0" + (16 + len(body)).to_bytes(4, "little") + bytes(8) + body)
        elif header.type in (axml.RES_STRING_POOL_TYPE, axml.RES_XML_RESOURCE_MAP_TYPE):
            chunks.append(data[position : header.end])
        position = header.end
    return b"\x03\0\x08\0" + (8 + sum(map(len, chunks))).to_bytes(4, "little") + b"".join(chunks)


def _element(parser: Any, strings: _Strings) -> Element:
    """From the parser's numbers, since its own accessors trust the names and raw texts that obfuscators alter."""
    if parser.m_attributes and parser.at_size < 20:
        raise FormatError("attributes overlap")
    element, ids = Element(strings[parser.m_name]), parser.m_resourceIDs
    for start in range(0, len(parser.m_attributes), 5):
        _, name, raw, kind, data = parser.m_attributes[start : start + 5]
        if name < len(ids) and ids[name]:
            element.set("", ids[name], strings.value(kind, data))
        else:  # Android reads `package` and `split` from the raw text, whatever the typed value says
            element.set(strings[name], 0, strings.value(kind, data) if raw == _NO_INDEX else strings[raw])
    return element


class ArscTable:
    def __init__(self, data: bytes) -> None:
        self._options: defaultdict[Reference, list[tuple[int, int]]] = defaultdict(list)
        # `get_res_configs` would first format every resource, which doubles the time.
        with _androguard() as axml:
            table = axml.ARSCParser(data)
            self._strings = _Strings(table.stringpool_main)
            for part in (part for package in table.packages.values() for part in package):
                if isinstance(part, axml.ARSCResType):
                    is_default = part.config.is_default()
                elif isinstance(part, axml.ARSCResTableEntry) and not part.is_complex():
                    option = (part.datatype, part.data) if part.is_compact() else (part.key.data_type, part.key.data)
                    options = self._options[Reference.of(part.mResId)]
                    options.insert(0 if is_default else len(options), option)

    def values(self, reference: Reference) -> list[Value]:
        """One for each configuration that defines it, the default configuration's first."""
        return [self._strings.value(*option) for option in self._options.get(reference, ())]
