"""Names first; then, for renamed classes, what the code around them shows."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.manifest import AndroidManifest
from smallprint.extractors.android.owners.names import (
    RENAMED,
    NameRules,
    Owner,
    OwnerKind,
    has_short_name,
    is_generated,
    owner_of,
    package_of,
)
from smallprint.extractors.android.owners.renamed import infer_owners
from smallprint.ontology.sdks import Catalogue, Library, Sdk

MIN_REPACKAGED_CLASSES = 100


class Owners:
    def __init__(self, manifest: AndroidManifest, program: Program, catalogue: Catalogue) -> None:
        self._program = program
        self._catalogue = catalogue
        self._rules = NameRules(manifest, catalogue)
        self._declared = {component.name for component in manifest.components}

    def of(self, class_name: str) -> Owner:
        owner = self.by_name.get(class_name) or self._rules.of(class_name)
        if owner.kind is OwnerKind.UNKNOWN and class_name in self._renamed:
            return self._inferred.get(class_name, owner)
        return owner

    def label(self, owner: Owner) -> str:
        """How a message names an owner."""
        if owner.kind is OwnerKind.UNKNOWN:
            return owner.name
        return "the app" if owner.kind is OwnerKind.FIRST else self._catalogue.entries[owner.name].name

    def unknown_packages(self, but: Callable[[str], object] = lambda _: False) -> tuple[str, ...]:
        """Named packages with code that neither the app nor the catalogue accounts for."""
        sizes = self._program.class_sizes
        names = {
            owner.name
            for name, owner in self.by_name.items()
            if owner.kind is OwnerKind.UNKNOWN
            and owner != RENAMED
            and sizes[name]
            and not is_generated(name)
            and not but(name)
        }
        return tuple(sorted(names))

    @cached_property
    def by_name(self) -> dict[str, Owner]:
        """Each defined class's owner as far as its name can be trusted."""
        owners = {name: self._rules.of(name) for name in self._program.class_sizes}
        for name in self._repackaged(owners):
            owners[name] = RENAMED
        return owners

    @cached_property
    def marked(self) -> dict[str, set[Owner]]:
        """The classes that load a string of the catalogue, with the owners of those strings."""
        marks: dict[str, set[Owner]] = defaultdict(set)
        entries: list[Sdk | Library] = [*self._catalogue.sdks.values(), *self._catalogue.libraries.values()]
        for entry in entries:
            for text in filter(self._program.string_ids.__contains__, entry.strings):
                for name in self._program.classes_using_string(text):
                    marks[name].add(owner_of(entry))
        return dict(marks)

    def _repackaged(self, owners: dict[str, Owner]) -> list[str]:
        """R8 can be told to move every renamed class into one package, even the app's own or an SDK's.

        No app or SDK has its own copy of AndroidX, so a renamed AndroidX class gives such a package away.
        """
        androidx = Owner(OwnerKind.LIBRARY, "androidx")
        suspects = {
            package_of(name)
            for name, marks in self.marked.items()
            if androidx in marks and has_short_name(name) and owners[name] not in (androidx, RENAMED)
        }
        members: dict[str, list[str]] = defaultdict(list)
        for name in owners if suspects else ():
            if package_of(name) in suspects and has_short_name(name) and name not in self._declared:
                members[package_of(name)].append(name)
        return [name for names in members.values() if len(names) >= MIN_REPACKAGED_CLASSES for name in names]

    @cached_property
    def _renamed(self) -> set[str]:
        return {
            name
            for name, owner in self.by_name.items()
            if owner == RENAMED or (owner.kind is OwnerKind.UNKNOWN and has_short_name(name))
        }

    @cached_property
    def _inferred(self) -> dict[str, Owner]:
        named = {name: owner for name, owner in self.by_name.items() if name not in self._renamed}
        return infer_owners(self._program, named, self.marked)
