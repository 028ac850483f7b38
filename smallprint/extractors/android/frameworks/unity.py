"""Unity: the literals, names and linked assemblies in IL2CPP's metadata, or the assemblies of a Mono build."""

import struct
from collections.abc import Mapping
from itertools import pairwise

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.script import FrameworkCode, bundled, called, find_addresses
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import load_plugins

MAGIC = 0xFAB11BAF
NO_LENGTHS_SINCE = 35  # a literal then ends where the next one starts
COUNTED_SECTIONS_SINCE = 38
MAX_LITERALS_BYTES = 64 * 2**20
MONO_FOLDER = "assets/bin/Data/Managed/"


def read_unity(framework: str, code: Mapping[str, bytes], build: BuildFiles, _program: Program) -> FrameworkCode:
    file, metadata = next(iter(code.items()), (MONO_FOLDER, b""))
    literals, names = metadata_strings(metadata)
    files = [*names, *(path.removeprefix(MONO_FOLDER) for path in build.files if path.startswith(MONO_FOLDER))]
    assemblies = tuple(sorted({name.removesuffix(".dll") for name in files if name.endswith(".dll")}))

    def is_kept(call: str) -> bool:
        """The linker strips the engine's classes and members that no script uses."""
        *classes, member = call.split(".")
        return all(name[0].isupper() and name in names for name in classes) and bool({member, f"get_{member}"} & names)

    plugins = load_plugins()
    added = dict.fromkeys(filter(None, (plugins.by_dependency(Ecosystem.UNITY, name) for name in assemblies)))
    text = b"\n".join(literals)
    return FrameworkCode(
        framework=framework,
        ecosystem=Ecosystem.UNITY,
        file=file,
        text=b"\n".join([*literals, *(name.removesuffix("Async").encode() for name in names)]),
        addresses=tuple(address for start, address in find_addresses(text) if text[start - 1 : start] in (b"\n", b"")),
        packages=assemblies,
        uses=(*(use for one in plugins.built_into(Ecosystem.UNITY) for use in called(one, is_kept)), *bundled(added)),
    )


def metadata_strings(metadata: bytes) -> tuple[list[bytes], set[str]]:
    """The literals, and the names of assemblies, classes and members. Both are empty where the file is encrypted."""
    try:
        magic, version = struct.unpack_from("<2I", metadata)
        if magic != MAGIC:
            return [], set()
        step = 12 if version >= COUNTED_SECTIONS_SINCE else 8
        sections = (struct.unpack_from("<2I", metadata, 8 + number * step) for number in range(3))
        table, data, names = (metadata[start : start + size] for start, size in sections)
        if version >= NO_LENGTHS_SINCE:
            places = list(pairwise([*(start for (start,) in struct.iter_unpack("<I", table)), len(data)]))
        else:
            places = [(start, start + length) for length, start in struct.iter_unpack("<2I", table)]
    except struct.error:
        return [], set()
    if sum(abs(end - start) for start, end in places) > MAX_LITERALS_BYTES:
        return [], set()
    return [data[start:end] for start, end in places], set(names.decode(errors="replace").split("\0"))
