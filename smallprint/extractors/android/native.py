"""What the strings of native libraries show: the Android APIs that they look up, and their hosts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.android.archive import BuildFiles
from smallprint.extractors.android.archive.contents import file_name
from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.frameworks.script import find_addresses
from smallprint.extractors.android.owners import Owner, OwnerKind, Owners
from smallprint.ontology.sources import SourceApi, load_apis

_CLASS = re.compile(rb"android/[\w/$]{1,100}")


class NativeLibrary(NamedTuple):
    name: str
    owner: Owner
    content: bytes

    def addresses(self) -> Iterator[str]:
        return (address for start, address in find_addresses(self.content) if self.content[start - 1] == 0)

    def reads(self) -> Iterator[tuple[SourceApi, str]]:
        """JNI asks for a method by its class's name and its own, and both stay in the file as strings."""
        classes = {name.decode().replace("/", ".") for name in _CLASS.findall(self.content)}
        for source in load_apis().sources:
            texts = [argument for argument in source.arguments if isinstance(argument, str)]
            is_plain = not (source.beside or source.in_class or source.last_resort_with)
            for class_name, _, name in (method.rpartition(".") for method in source.methods if is_plain):
                if class_name in classes and self._has(name) and (not source.arguments or any(map(self._has, texts))):
                    yield source, f"{class_name}.{name}"
            yield from ((source, text) for text in source.native_strings if self._has(text))

    def _has(self, text: str) -> bool:
        return b"\0%b\0" % text.encode() in self.content


def native_libraries(build: BuildFiles, program: Program, owners: Owners) -> Iterator[NativeLibrary]:
    """A library belongs to whoever loads it. A neutral library's are left out."""
    for path, content in sorted(build.native.items()):
        name = file_name(path)
        asking = program.methods_using_string(name.removeprefix("lib").removesuffix(".so"))
        loading = [at for at in asking if any(program.name_of(one) == "loadLibrary" for one in program.callees(at))]
        loaders = {owners.of(program.class_of(method)) for method in loading}
        owner = loaders.pop() if len(loaders) == 1 else None
        if owner is None or owner.kind is OwnerKind.UNKNOWN:
            owner = Owner(OwnerKind.UNKNOWN, name)
        if owner.kind is not OwnerKind.LIBRARY:
            yield NativeLibrary(name, owner, content)
