"""How a project or a build names what it depends on, and what it calls."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from smallprint.ontology.fields import Texts


class Ecosystem(StrEnum):
    MAVEN = "maven"
    NPM = "npm"
    PUB = "pub"
    UNITY = "unity"


@dataclass(frozen=True, kw_only=True)
class Distributed:
    """The names under which something is added to an app. A name may end in `*`."""

    maven: Texts = ()  # group:artifact
    npm: Texts = ()  # packages, Cordova plugin ids, and imports such as firebase/auth
    pub: Texts = ()
    unity: Texts = ()  # packages, and assemblies, namespaces or folders under Assets

    def names_in(self, ecosystem: Ecosystem) -> tuple[str, ...]:
        names: tuple[str, ...] = getattr(self, ecosystem)
        return names


T = TypeVar("T", bound=Distributed)


class DependencyIndex(Generic[T]):
    def __init__(self, entries: Iterable[T]) -> None:
        self._exact: dict[tuple[Ecosystem, str], list[T]] = defaultdict(list)
        self._prefixes: dict[Ecosystem, list[tuple[str, T]]] = defaultdict(list)
        for entry in entries:
            for ecosystem in Ecosystem:
                for name in entry.names_in(ecosystem):
                    if name.endswith("*"):
                        self._prefixes[ecosystem].append((name[:-1], entry))
                    else:
                        self._exact[ecosystem, name].append(entry)

    def find(self, ecosystem: Ecosystem, name: str) -> tuple[T, ...]:
        """Maven coordinates may carry a version."""
        if ecosystem is Ecosystem.MAVEN:
            name = ":".join(name.split(":")[:2])
        wide = (entry for prefix, entry in self._prefixes[ecosystem] if name.startswith(prefix))
        return tuple({id(entry): entry for entry in (*self._exact.get((ecosystem, name), ()), *wide)}.values())


def call_key(name: str) -> str:
    """One spelling of a method for every language: C#'s `SetUserIdAsync` is Kotlin's `setUserId`."""
    return name.rpartition(".")[2].casefold().removesuffix("async")
