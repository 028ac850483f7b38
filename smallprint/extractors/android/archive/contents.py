"""The files beside the dex whose strings are read: a framework's code, native libraries and a bundle's dependencies."""

import re
from collections.abc import Sequence
from contextlib import suppress

from smallprint.extractors.android.archive.module import BUNDLE, Module
from smallprint.extractors.android.archive.zip_reader import MB, DamagedEntryError
from smallprint.extractors.android.manifest import FormatError
from smallprint.extractors.android.manifest.protobuf import Protobuf
from smallprint.extractors.android.signs import load_signs

MAX_CODE_BYTES = 128 * MB
MAX_NATIVE_BYTES = 16 * MB
MAX_DEPENDENCIES_BYTES = 4 * MB
NATIVE_LIBRARY = re.compile(r"lib/[^/]+/([^/]+\.so)")
DEPENDENCIES = "BUNDLE-METADATA/com.android.tools.build.libraries/dependencies.pb"
# Field numbers of bundletool's app_dependencies.proto.
LIBRARY, MAVEN_LIBRARY, COORDINATES = 1, 1, (1, 2, 5)


def read_code(modules: Sequence[Module]) -> dict[str, bytes]:
    """The files that hold a framework app's own code."""
    homes = _homes(modules)
    wanted = {path for sign in load_signs()["frameworks"] for path in sign.code_among(homes)}
    return _read({path: homes[path] for path in wanted}, MAX_CODE_BYTES)


def read_native(modules: Sequence[Module]) -> dict[str, bytes]:
    """The native libraries that are no engine's, packer's or AndroidX's."""
    homes = {path: module for path, module in _homes(modules).items() if NATIVE_LIBRARY.fullmatch(path)}
    known = {path for signs in load_signs().values() for sign in signs for path in sign.files_among(homes)}
    return _read({path: module for path, module in homes.items() if path not in known}, MAX_NATIVE_BYTES)


def read_dependencies(base: Module) -> tuple[str, ...]:
    """Maven coordinates with versions. An APK has this list too, but encrypted for Google Play."""
    entry = base.archive.entries.get(DEPENDENCIES)
    if base.packaging is BUNDLE and entry and entry.size <= MAX_DEPENDENCIES_BYTES:
        with suppress(FormatError, DamagedEntryError):  # the dex still shows the SDKs
            listing = Protobuf(memoryview(base.archive.read(DEPENDENCIES, MAX_DEPENDENCIES_BYTES)))
            libraries = (library.message(MAVEN_LIBRARY) for library in listing.messages(LIBRARY))
            return tuple(":".join(map(library.text, COORDINATES)) for library in libraries if library.data)
    return ()


def _homes(modules: Sequence[Module]) -> dict[str, Module]:
    return {path: module for module in modules for path in module.paths if path.startswith(("lib/", "assets/"))}


def _read(homes: dict[str, Module], allowance: int) -> dict[str, bytes]:
    """Smallest first, and one processor's copy of a library. What is left unread gets a warning by its absence."""
    contents: dict[str, bytes] = {}
    seen: set[str] = set()
    for size, path in sorted((module.size(path), path) for path, module in homes.items()):
        if (name := file_name(path)) not in seen and size <= allowance:
            allowance -= size
            with suppress(DamagedEntryError):
                contents[path] = homes[path].read(path, size)
                seen.add(name)
    return contents


def file_name(path: str) -> str:
    """The same for each processor's copy of a native library."""
    return library[1] if (library := NATIVE_LIBRARY.fullmatch(path)) else path
