"""The places where the app's code reads sensitive data, by the one table of sources and the plugins that wrap it."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.codebase import Codebase, Spot
from smallprint.extractors.project.code.file import CodeFile
from smallprint.extractors.project.code_tables import code_tables
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.plugins import Plugin, load_plugins
from smallprint.ontology.sources import SourceApi, load_apis

_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+")
_MAX_USES = 200  # of one name in one file
_TELLING_HUMPS = 3  # a name of so many words, such as getLastKnownLocation, needs no receiver to be known by


class Read(NamedTuple):
    source: SourceApi
    spot: Spot  # the expression that yields the data
    api: str
    argument: str | None = None


def plugin_reads(code: Codebase, plugin: Plugin, importers: set[CodeFile]) -> Iterator[Read]:
    """A file that does not import the plugin may still be handed its objects, so there a telling name counts."""
    written = {name for wrapped in plugin.wraps for name in wrapped.calls}
    for name in sorted(written):
        receiver, _, last = name.rpartition(".")
        is_telling = bool(receiver) or len(_HUMP.findall(last)) >= (_TELLING_HUMPS if importers else 2)
        for file in code.holding(last):
            if not (plugin.names_in(file.ecosystem) or plugin.built_into is file.ecosystem):
                continue
            is_loose = file not in importers
            if is_loose and not (is_telling and receiver.split(".")[-1] in {"", *file.words}):
                continue
            for use in file.uses(last):
                node = syntax.call_of(use) or syntax.expression_of(use)
                is_run = node != use or plugin.built_into or (use.parent and use.parent.type in syntax.MEMBERS)
                names = [*syntax.chain(node)[:-1], last]
                if is_run and not (is_loose and code.callees(file, names)):
                    for source in _narrowed(last, node, plugin.sources_of(".".join(names))):
                        yield Read(source, Spot(file, node), ".".join(names[-2:]))


def file_fields(code: Codebase) -> Iterator[Read]:
    for name in (name for rule in code_tables().narrowings if rule.only for name in rule.calls):
        for file in (one for one in code.holding(name) if one.ecosystem is Ecosystem.NPM and "file" in one.words):
            for field in (
                call for call in map(syntax.call_of, file.uses(name)) if call and call.type in syntax.ELEMENTS
            ):
                yield from (Read(one, Spot(file, field), '<input type="file">') for one in _narrowed(name, field, ()))


def _narrowed(name: str, call: Node, sources: Iterable[SourceApi]) -> Iterable[SourceApi]:
    for rule in (rule for rule in code_tables().narrowings if name in rule.calls and (sources or rule.only)):
        written = syntax.text(call).partition(name)[2]
        asked = [key for key, pattern in rule.sources.items() if re.search(pattern, written)]
        return [source for source in load_apis().sources if source.id in asked] or sources
    return sources


def plugins_imported(code: Codebase) -> dict[Plugin, set[CodeFile]]:
    found: dict[Plugin, set[CodeFile]] = {}
    for (ecosystem, name), importers in code.importers.items():
        plugins = (load_plugins().by_dependency(ecosystem, one) for one in package_names(ecosystem, name))
        if plugin := next(filter(None, plugins), None):
            found.setdefault(plugin, set()).update(file for file, one in importers if file.is_code(one.offset))
    return {plugin: files for plugin, files in found.items() if files}


def package_names(ecosystem: Ecosystem, imported: str) -> list[str]:
    """An import, then the packages or namespaces that it may lie in."""
    mark = "." if ecosystem is Ecosystem.UNITY else "/"
    pieces = imported.split(mark)
    return [mark.join(pieces[:end]) for end in range(len(pieces), 0, -1)]


def android_reads(code: Codebase, sources: Iterable[SourceApi]) -> Iterator[Read]:
    """In Kotlin and Java. Where one call matches several sources, those with `arguments` win."""
    files = [file for file in code.files if file.ecosystem is Ecosystem.MAVEN]
    vocabulary = frozenset[str]().union(*(file.words for file in files))
    found: dict[Spot, list[Read]] = {}
    for source in (source for source in sources if files and not source.last_resort_with):
        for read in _SourceFinder(code, source, vocabulary).reads():
            found.setdefault(read.spot, []).append(read)
    for reads in found.values():
        yield from [read for read in reads if read.argument] or reads


class _SourceFinder:
    def __init__(self, code: Codebase, source: SourceApi, vocabulary: frozenset[str]) -> None:
        self._code, self._source, self._vocabulary = code, source, vocabulary

    def reads(self) -> Iterator[Read]:
        source = self._source
        for spot, api in (*self._members(), *self._strings(), *self._overrides()):
            passed = (_first_held(one, source.arguments) for one in syntax.arguments_of(spot.node))
            argument = next(filter(None, passed), None) if source.arguments else None
            function = syntax.enclosing_function(spot.node) or spot.file.root
            if source.beside and not _first_held(function, source.beside):
                continue
            if source.in_class and not _first_held(spot.file.root, source.in_class):
                continue
            if argument or not source.arguments:
                yield Read(source, spot, api, argument)

    def _files(self, word: str) -> list[CodeFile]:
        holders = self._code.holding(word) if word in self._vocabulary else ()
        return [file for file in holders if file.ecosystem is Ecosystem.MAVEN]

    def _members(self) -> Iterator[tuple[Spot, str]]:
        for member in (*self._source.methods, *self._source.fields):
            holder, _, name = member.rpartition(".")
            package, _, nested = holder.rpartition(".")
            classes = [one for one in nested.split("$") if one != "Companion"]
            for word in self._spellings(classes[-1] if name == "<init>" else name):
                for file in (file for file in self._files(word) if _may_hold(file, package, classes)):
                    for use in islice(file.uses(word), _MAX_USES) if _is_spelt_in(file, word, name) else ():
                        node = syntax.call_of(use) or syntax.expression_of(use)
                        if self._is_member(file, use, node, member, classes):
                            yield Spot(file, node), f"{holder}.{word if name.endswith('*') else name}"

    def _spellings(self, name: str) -> list[str]:
        """Kotlin reads `getLastLocation()` as `lastLocation`."""
        spellings = [name]
        if getter := re.fullmatch(r"get([A-Z]+(?![a-z])|[A-Z])(.*)", name):
            spellings.append(getter[1].lower() + getter[2])
        if not name.endswith("*"):
            return spellings
        starts = tuple(one[:-1] for one in spellings)
        return sorted(word for word in self._vocabulary if word.startswith(starts))

    def _is_member(self, file: CodeFile, use: Node, node: Node, member: str, classes: list[str]) -> bool:
        name, is_call = member.rpartition(".")[2], node.type in syntax.CALLS
        receivers = syntax.chain(node)[:-1]
        if name == "<init>":
            return is_call
        if member in self._source.fields:
            return _ends_alike(receivers, classes) and not _is_only_written(node)
        is_property = not syntax.text(use).startswith(name.rstrip("*"))
        if not receivers:
            return is_call and classes[-1] in file.words and _is_telling(name) and not self._code.callees(file, [name])
        if is_call == is_property:
            return False
        if len(classes) > 1 and receivers[-1][0].isupper():  # a static member
            return _ends_alike(receivers, classes)
        if len(classes) > 1:
            return _is_of(file, receivers[-1], classes[-1]) or classes[-1] in receivers
        return _is_telling(name) or bool(self._source.arguments) or _is_of(file, receivers[-1], classes[0])

    def _strings(self) -> Iterator[tuple[Spot, str]]:
        for text in (*self._source.strings, *self._source.uris):
            last, is_uri = re.findall(r"\w+", text)[-1], text not in self._source.strings
            for file in self._files(last):
                held = (one for one in file.strings(text) if not (is_uri and _is_only_written(one)))
                yield from ((Spot(file, one), text) for one in held)
            for file in () if is_uri else self._files(f"ACTION_{last}"):
                yield from ((Spot(file, one), text) for one in file.uses(f"ACTION_{last}"))

    def _overrides(self) -> Iterator[tuple[Spot, str]]:
        for member in self._source.overrides:
            *_, holder, name = member.split(".")
            for file in (file for file in self._files(name) if holder in file.words):
                for parameter, function in file.first_parameters(name):
                    for use in file.names(syntax.text(parameter), function):
                        if use != parameter and syntax.callee(syntax.enclosing_call(use)) != name:
                            yield Spot(file, use), member


def _is_spelt_in(file: CodeFile, word: str, name: str) -> bool:
    """Java has no properties."""
    return name == "<init>" or word.startswith(name.rstrip("*")) or file.path.endswith(".kt")


def _ends_alike(receivers: list[str], classes: list[str]) -> bool:
    return bool(receivers) and all(ours == theirs for ours, theirs in zip(receivers[::-1], classes[::-1], strict=False))


def _is_telling(name: str) -> bool:
    return len(_HUMP.findall(name)) >= _TELLING_HUMPS


def _may_hold(file: CodeFile, package: str, classes: list[str]) -> bool:
    """With inferred types, a file may name a class only as a property, such as `packageManager`, or not at all."""
    if package.startswith(("android.", "java.")):
        return classes[0].lower() in file.lower_words or f"get{classes[0]}" in file.words
    return f"{package}.".encode() in file.source


def _is_of(file: CodeFile, receiver: str, class_name: str) -> bool:
    """Whether a receiver is named after a class, as `currentUser` is after `FirebaseUser`, or declared with it."""
    ours, theirs = ([hump.lower() for hump in _HUMP.findall(name)] for name in (receiver, class_name))
    telling = 2 if theirs[-1] in ("manager", "client", "info", "token") else 1
    if ours[-telling:] == theirs[-telling:]:
        return True
    return class_name in file.words and (receiver == "getInstance" or receiver in file.variables_of(class_name))


def _first_held(within: Node, wanted: Iterable[str | int]) -> str | None:
    """The first of these constants that some code holds, as a literal or by its name."""
    written = syntax.text(within)
    for value in map(str, wanted):
        constant = code_tables().constants.get(value)
        if f'"{value}"' in written or written == value or (constant and re.search(rf"\b{constant}\b", written)):
            return value
    return None


def _is_only_written(uri: Node) -> bool:
    call = syntax.enclosing_call(uri)
    if call and syntax.callee(call) in ("parse", "withAppendedPath", "withAppendedId"):
        call = syntax.enclosing_call(call)
    name = syntax.callee(call)
    writers = (member.removesuffix(".<init>").rpartition(".")[2] for member in load_apis().platform.uri_writers)
    is_picked = call is not None and "ACTION_PICK" in syntax.text(call)
    return not is_picked and any(one != "*" and fnmatchcase(name, one) for one in writers)
