"""Matching the catalogue's member patterns against a program's methods."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from smallprint.extractors.android.dex import Program
from smallprint.extractors.android.dex.arrays import NONE
from smallprint.extractors.android.hierarchy import Hierarchy
from smallprint.extractors.android.signs import any_of

ANY_PLATFORM_CLASS = "*"
Item = TypeVar("Item")


def matches_any(text: str, patterns: tuple[str, ...]) -> bool:
    return any_of(patterns).match(text) is not None


def name_matches(name: str, pattern: str) -> bool:
    return name.startswith(pattern[:-1]) if pattern.endswith("*") else name == pattern


class MethodTable(Generic[Item]):
    """Items by method pattern. A method matches also where it is named through a subclass that inherits it."""

    def __init__(self, program: Program, hierarchy: Hierarchy, patterns: Iterable[tuple[str, Item]]) -> None:
        self._program = program
        self._hierarchy = hierarchy
        self._by_class: dict[str, list[tuple[str, Item]]] = defaultdict(list)
        self._found: dict[int, list[tuple[str, Item]]] = {}
        for pattern, item in patterns:
            class_name, _, name = pattern.rpartition(".")
            self._by_class[class_name].append((name, item))

    def __getitem__(self, method: int) -> list[tuple[str, Item]]:
        """Each item that matches, with the method's name as the class that documents it has it."""
        if method not in self._found:
            name = self._program.name_of(method)
            self._found[method] = [
                (f"{shown}.{name}", item)
                for class_name, shown in self._classes(method)
                for pattern, item in self._by_class.get(class_name, ())
                if name_matches(name, pattern)
            ]
        return self._found[method]

    def named(self, class_name: str | None, name: str) -> list[tuple[str, Item]]:
        """The same for a method known by name alone; with no class, in any class."""
        classes = self._by_class if class_name is None else [class_name]
        return [
            (f"{owner}.{name}", item)
            for owner in classes
            for pattern, item in self._by_class.get(owner, ())
            if name_matches(name, pattern)
        ]

    def methods(self) -> list[int]:
        """Every method of the program that matches a pattern with a named class."""
        program, found = self._program, set()
        for type_id in (program.type_ids[name] for name in self._by_class if name in program.type_ids):
            patterns = {pattern for pattern, _ in self._by_class[program.types[type_id]]}
            for subclass in (type_id, *self._hierarchy.ancestors.inverse[type_id]):
                for method in program.methods_of(subclass):
                    name = program.name_of(method)
                    if any(name_matches(name, pattern) for pattern in patterns) and self[method]:
                        found.add(method)
        return sorted(found)

    def _classes(self, method: int) -> Iterator[tuple[str, str]]:
        program, hierarchy = self._program, self._hierarchy
        named, definition = int(program.method_class[method]), hierarchy.definition[method]
        yield program.types[named], program.types[named]
        if program.name_of(method) == "<init>":
            return
        ancestors = hierarchy.ancestors[named]
        for ancestor in ancestors:
            # Where the app overrides a method, a call runs the app's code and not the API.
            if definition == NONE or hierarchy.is_a(ancestor, int(program.method_class[definition])):
                yield program.types[ancestor], program.types[ancestor]
        if definition == NONE or program.types[program.method_class[definition]].startswith(("androidx.", "android.")):
            yield ANY_PLATFORM_CLASS, hierarchy.platform_class(named)
