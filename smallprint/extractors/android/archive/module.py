"""One APK, or one module of an app bundle: the same things in two layouts and two encodings."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from smallprint.extractors.android.archive.zip_reader import MB, DamagedEntryError, Zip
from smallprint.extractors.android.dex.paging import DexBytes, on_disk
from smallprint.extractors.android.manifest import AndroidManifest, FormatError, axml, protobuf, read_manifest
from smallprint.extractors.android.manifest.tree import Element, Reference, Value
from smallprint.plumbing.errors import InputError

MAX_XML_BYTES = 4 * MB
MAX_RESOURCE_TABLE_BYTES = 256 * MB
MAX_DEX_BYTES = 128 * MB
BASE_MODULE = "base/"

ResourceTable = axml.ArscTable | protobuf.ProtobufTable


class DexBlob(NamedTuple):
    name: str  # classes2.dex; in a split or feature module, camera/classes.dex
    data: DexBytes


@dataclass(frozen=True, slots=True)
class Packaging:
    manifest: str
    resource_table: str
    dex: re.Pattern[str]
    read_xml: Callable[[bytes], Element]
    read_table: Callable[[bytes], ResourceTable]


APK = Packaging(
    "AndroidManifest.xml", "resources.arsc", re.compile(r"classes(\d{0,9})\.dex"), axml.read_xml, axml.ArscTable
)
BUNDLE = Packaging(
    "manifest/AndroidManifest.xml",
    "resources.pb",
    re.compile(r"dex/classes(\d{0,9})\.dex"),
    protobuf.read_xml,
    protobuf.ProtobufTable,
)


class Module:
    def __init__(self, archive: Zip, packaging: Packaging, origin: str, folder: str = "") -> None:
        self.archive = archive
        self.packaging = packaging
        self.origin = origin  # the file that the user gave
        self.folder = folder
        self.unreadable_resources = False

    @cached_property
    def paths(self) -> list[str]:
        inside = (name for name in self.archive.entries if name.startswith(self.folder) and not name.endswith("/"))
        return [name.removeprefix(self.folder) for name in inside]

    @cached_property
    def manifest(self) -> AndroidManifest:
        try:
            root = self.packaging.read_xml(self.read(self.packaging.manifest, MAX_XML_BYTES))
            manifest = read_manifest(root, self._resource_values)
        except FormatError as error:
            cause = f"{self.folder}{self.packaging.manifest} cannot be read: {error}"
            raise InputError(self.archive.name, cause) from error
        # In a bundle the folder names the split; the manifest need not.
        return manifest if self.folder in ("", BASE_MODULE) else replace(manifest, split=self.folder.rstrip("/"))

    @cached_property
    def dex_paths(self) -> list[str]:
        """In the order in which Android loads them."""
        matches = filter(None, map(self.packaging.dex.fullmatch, self.paths))
        return [match[0] for match in sorted(matches, key=lambda match: int(match[1] or 1))]

    def dex_checksums(self) -> list[int]:
        return [self.archive.entries[self.folder + path].crc for path in self.dex_paths]

    def size(self, path: str) -> int:
        return self.archive.entries[self.folder + path].size

    def read(self, path: str, limit: int) -> bytes:
        return self.archive.read(self.folder + path, limit)

    def read_dex(self, path: str, build_size: int) -> DexBlob:
        prefix = f"{self.manifest.split}/" if self.manifest.split else ""
        return DexBlob(prefix + path.removeprefix("dex/"), on_disk(self.read(path, MAX_DEX_BYTES), build_size))

    def installed_paths(self) -> Iterator[str]:
        """Its files, where an APK would have them."""
        if self.packaging is APK:
            return iter(self.paths)
        return (re.sub(r"^(root|dex|manifest)/", "", path) for path in self.paths)

    def _resource_values(self, reference: Reference) -> list[Value]:
        """A damaged table costs a version name or a switch, which is no reason to refuse the build."""
        if self.unreadable_resources:
            return []
        try:
            return self._resources.values(reference) if self._resources else []
        except (FormatError, DamagedEntryError):
            self.unreadable_resources = True
            return []

    @cached_property
    def _resources(self) -> ResourceTable | None:
        if self.packaging.resource_table not in self.paths:
            return None
        return self.packaging.read_table(self.read(self.packaging.resource_table, MAX_RESOURCE_TABLE_BYTES))
