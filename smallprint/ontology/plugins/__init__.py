"""Plugins through which Dart, JavaScript and C# code reads what Android's own APIs give.

A plugin that brings an SDK is listed with that SDK, under `pub`, `npm` or `unity`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from smallprint.ontology.dependencies import DependencyIndex, Distributed, Ecosystem, call_key
from smallprint.ontology.fields import full_permission
from smallprint.ontology.files import read_yaml
from smallprint.ontology.sources import SourceApi, load_apis

FILES = tuple(sorted(Path(__file__).parent.glob("*.yaml")))


@dataclass(frozen=True, slots=True)
class Wrapped:
    source: SourceApi
    calls: tuple[str, ...]  # as the app's code writes them; with a receiver where the name alone is too common


@dataclass(frozen=True, slots=True, kw_only=True)
class Plugin(Distributed):
    id: str
    wraps: tuple[Wrapped, ...] = ()  # first what it is mostly used for; empty if it reads nothing personal
    packages: tuple[str, ...] = ()  # of its Java or Kotlin half
    modules: tuple[str, ...] = ()  # the names by which a JavaScript bundle asks for that half
    permissions: tuple[str, ...] = ()  # those that it adds to the manifest by itself
    built_into: Ecosystem | None = None  # part of the browser or the engine, so no dependency names it
    example: str = ""  # a line of the app's code that calls the first source

    @property
    def name(self) -> str:
        return next(iter((*self.pub, *self.npm, *self.unity)), self.id.replace("_", " "))

    def sources_of(self, call: str) -> tuple[SourceApi, ...]:
        """What a call reads. `call` is its name, after as much of its receiver as is known: `Input.location.Start`."""
        return tuple(one.source for one in self.wraps if any(_is_call(call, name) for name in one.calls))


def _is_call(call: str, name: str) -> bool:
    receiver = name.rpartition(".")[0].casefold()
    has_receiver = f".{call.rpartition('.')[0].casefold()}".endswith(f".{receiver}")
    return call_key(call) == call_key(name) and (not receiver or has_receiver)


class Plugins:
    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.all = tuple(plugins)
        self._index = DependencyIndex(self.all)
        self._packages = {package: plugin for plugin in self.all for package in plugin.packages}

    def by_dependency(self, ecosystem: Ecosystem, name: str) -> Plugin | None:
        return next(iter(self._index.find(ecosystem, name)), None)

    def built_into(self, ecosystem: Ecosystem) -> tuple[Plugin, ...]:
        return tuple(plugin for plugin in self.all if plugin.built_into is ecosystem)

    def by_class(self, name: str) -> Plugin | None:
        while name and name not in self._packages:
            name = name.rpartition(".")[0]
        return self._packages.get(name)


@cache
def load_plugins() -> Plugins:
    sources = {source.id: source for source in load_apis().sources}
    return Plugins(_plugin(name, entry, sources) for path in FILES for name, entry in read_yaml(path).items())


def _plugin(name: str, entry: dict[str, Any], sources: dict[str, SourceApi]) -> Plugin:
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    fields["wraps"] = tuple(Wrapped(sources[key], tuple(calls)) for key, calls in entry.get("wraps", {}).items())
    fields["permissions"] = tuple(map(full_permission, entry.get("permissions", ())))
    fields["built_into"] = Ecosystem(entry["built_into"]) if "built_into" in entry else None
    return Plugin(id=name, **fields)
