"""What a class's name alone says about its owner."""

import re
from enum import StrEnum
from typing import NamedTuple

from smallprint.extractors.android.manifest import AndroidManifest, ComponentKind
from smallprint.ontology.sdks import Catalogue, Library, Sdk


class OwnerKind(StrEnum):
    FIRST = "first"
    SDK = "sdk"
    LIBRARY = "library"
    UNKNOWN = "unknown"


class Owner(NamedTuple):
    kind: OwnerKind
    name: str  # the app's id, a catalogue id, or the unknown package


RENAMED = Owner(OwnerKind.UNKNOWN, "(renamed classes)")

# Parts of a package name that many unrelated authors share. Country codes and other short parts count too.
SHARED_PARTS = frozenset(
    "air android app apps appspot biz bitbucket blogspot com dev edu firebaseapp github gitlab gmail googlecode gov "  # noqa: SIM905
    "info mobi name net org pro sourceforge tech web wordpress www xyz".split()
)
# What ProGuard and R8 count with: a, b, ... aa, a0, A0; and three letters once a package holds thousands.
_SHORT_PART = re.compile(r"[A-Za-z][A-Za-z0-9]?\d?")
_SHORT_CLASS = re.compile(r"[a-z][A-Za-z0-9]{0,2}|[A-Z][A-Za-z0-9]?\d?")


def owner_of(entry: Sdk | Library) -> Owner:
    return Owner(OwnerKind.SDK if isinstance(entry, Sdk) else OwnerKind.LIBRARY, entry.id)


def package_of(class_name: str) -> str:
    return class_name.rpartition(".")[0]


def outer_name(class_name: str) -> str:
    return class_name.rpartition(".")[2].partition("$")[0]


def is_within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")


def has_short_name(class_name: str) -> bool:
    name = outer_name(class_name)
    return name != "R" and _SHORT_CLASS.fullmatch(name) is not None


def has_short_package(class_name: str) -> bool:
    return _SHORT_PART.fullmatch(package_of(class_name).rpartition(".")[2]) is not None


def is_generated(class_name: str) -> bool:
    """The build writes these for every library, whether or not any of its code is kept."""
    return outer_name(class_name) in ("R", "BuildConfig", "AndroidManifest")


def organisation(package: str) -> str | None:
    """A package up to the first part that names its author: `uk.co.acme` of `uk.co.acme.notes.ui`."""
    parts = package.split(".")
    for count, part in enumerate(parts, 1):
        if part and part not in SHARED_PARTS and not _SHORT_PART.fullmatch(part):
            return ".".join(parts[:count])
    return None


class NameRules:
    def __init__(self, manifest: AndroidManifest, catalogue: Catalogue) -> None:
        self.first_party = Owner(OwnerKind.FIRST, manifest.package)
        self._catalogue = catalogue
        launchers = {component.name for component in manifest.components if component.launcher}
        self._launchers = {name for name in launchers if not catalogue.by_class(name)}
        self._own_packages = self._find_own_packages(manifest, launchers)
        self._own_organisations = {organisation(package) for package in self._own_packages} - {None}
        self._mixed_packages = {package_of(name) for name in catalogue.packages if outer_name(name)[:1].isupper()}
        self._by_package: dict[str, Owner] = {}

    def _find_own_packages(self, manifest: AndroidManifest, launchers: set[str]) -> set[str]:
        """The app id, and where the app really starts: an id such as `com.acme.free` often holds no class."""
        own = {manifest.package}
        for name in launchers:
            listed = self._catalogue.by_class(name)
            # An SDK maker's own app may lie inside the SDK's package.
            if listed is None or (is_within(manifest.package, package_of(name)) and package_of(name) != listed[0]):
                own.add(package_of(name))
        if not launchers:
            # A keyboard or a wallpaper has no launcher. With one, this class may as well be a packer's.
            applications = (found.name for found in manifest.components if found.kind is ComponentKind.APPLICATION)
            own.update(package_of(name) for name in applications if not self._catalogue.by_class(name))
        # A launcher that is itself in a shrinker's package, such as `a`, says nothing of its neighbours.
        return {package for package in own if package == manifest.package or organisation(package)}

    def of(self, class_name: str) -> Owner:
        package = package_of(class_name)
        if class_name in self._launchers:
            return self.first_party
        if package in self._mixed_packages:
            return self._owner(class_name)
        if package not in self._by_package:
            self._by_package[package] = self._owner(class_name)
        return self._by_package[package]

    def _is_namesake(self, prefix: str, entry: Sdk | Library) -> bool:
        """A signature from Exodus's list that is wide enough to hold the app itself has met another maker's name."""
        is_exodus = isinstance(entry, Sdk) and not (entry.checked or entry.example)
        return is_exodus and any(is_within(package, prefix) for package in self._own_packages)

    def _owner(self, class_name: str) -> Owner:
        """The longest prefix decides between the app and the catalogue, and the app wins a tie."""
        package = package_of(class_name)
        own = max((len(prefix) for prefix in self._own_packages if is_within(package, prefix)), default=0)
        listed = self._catalogue.by_class(class_name)
        if listed and self._is_namesake(*listed):
            return self.first_party
        if listed and len(listed[0]) > own:
            return owner_of(listed[1])
        author = organisation(package)
        if own or author in self._own_organisations:
            return self.first_party
        if author is None:
            return RENAMED
        product = package.removeprefix(author).split(".")[1:2]
        return Owner(OwnerKind.UNKNOWN, ".".join([author, *(p for p in product if not _SHORT_PART.fullmatch(p))]))
