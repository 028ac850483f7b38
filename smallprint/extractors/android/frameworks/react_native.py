"""React Native: the strings of a Hermes bundle, or a plain one."""

import struct
from collections.abc import Mapping

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.script import (
    FrameworkCode,
    bundled,
    find_addresses,
    has_word,
    quoted_addresses,
)
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import load_plugins

HERMES_MAGIC = bytes.fromhex("c61fbc03c103191f")
HEADER_SIZE = 128
COUNTS = struct.Struct("<40x6I")  # functions, runs of string kinds, identifiers, strings, long strings, their bytes
FUNCTION_HEADER_SIZES = (16, 12)  # up to bytecode version 96, and later
LONG_STRING = 0xFF
MAX_STRINGS_BYTES = 64 * 2**20


def read_react_native(framework: str, code: Mapping[str, bytes], _build: BuildFiles, program: Program) -> FrameworkCode:
    file, bundle = next(iter(code.items()), ("the app's native modules", b""))
    if bundle.startswith(HERMES_MAGIC):
        text = b"\n".join(hermes_strings(bundle))
        addresses = [address for start, address in find_addresses(text) if text[start - 1 : start] in (b"\n", b"")]
    else:
        text, addresses = bundle, list(quoted_addresses(bundle))
    # A bundle holds the whole of each package that it imports, so no name in it shows a call.
    plugins = [plugin for plugin in load_plugins().all if plugin.modules]
    if text:
        plugins = [plugin for plugin in plugins if any(has_word(text, name) for name in plugin.modules)]
    else:
        packages = {name.rpartition(".")[0] for name in program.class_sizes}
        plugins = [plugin for plugin in plugins if packages.intersection(plugin.packages)]
    return FrameworkCode(
        framework=framework,
        ecosystem=Ecosystem.NPM,
        file=file,
        text=text,
        addresses=tuple(addresses),
        packages=tuple(plugin.name for plugin in plugins),
        uses=tuple(bundled(plugins)),
    )


def hermes_strings(bundle: bytes) -> list[bytes]:
    """They overlap in storage, so only the table tells them apart. Empty where it is not understood."""
    try:
        functions, runs, identifiers, count, long_count, size = COUNTS.unpack_from(bundle)
        for header_size in FUNCTION_HEADER_SIZES:
            kinds = HEADER_SIZE + functions * header_size
            if sum(run & 0x7FFFFFFF for run in struct.unpack_from(f"<{runs}I", bundle, kinds)) == count:
                return _strings(bundle, kinds + 4 * (runs + identifiers), count, long_count, size)
    except (struct.error, IndexError):
        pass
    return []


def _strings(bundle: bytes, table: int, count: int, long_count: int, size: int) -> list[bytes]:
    long = struct.unpack_from(f"<{2 * long_count}I", bundle, table + 4 * count)
    storage = bundle[table + 4 * count + 8 * long_count :][:size]
    places = [
        (entry >> 1 & 0x7FFFFF, entry >> 24)
        for entry in struct.unpack_from(f"<{count}I", bundle, table)
        if not entry & 1
    ]
    places = [(long[2 * at], long[2 * at + 1]) if length == LONG_STRING else (at, length) for at, length in places]
    if sum(length for _, length in places) > MAX_STRINGS_BYTES:
        return []
    return [storage[at : at + length] for at, length in places]
