"""All of an app's own code, with the look-ups that cross files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

from tree_sitter import Node

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.file import CodeFile, Import
from smallprint.extractors.project.declared import FileLine
from smallprint.ontology.dependencies import Ecosystem
from smallprint.ontology.sdks import Catalogue, Sdk

_RARE_IN = 8  # files; a name that is in no more than these is taken for one function wherever it is called
_MAX_CALLS = 20  # of one function in one file
_MAX_CALLERS = 12  # files
_HEAD = 80  # bytes before a function, which hold its annotations
_CALLED_BY_A_FRAMEWORK = ("build", "initState", "didChangeDependencies", "call", "invoke", "toJson")
_PACKAGE = re.compile(r"^package ([\w.]+)", re.MULTILINE)


class Spot(NamedTuple):
    file: CodeFile
    node: Node

    @property
    def place(self) -> FileLine:
        return self.file.place(self.node.start_byte)


class Codebase:
    def __init__(self, texts: Mapping[str, str], catalogue: Catalogue, package: str) -> None:
        self._catalogue = catalogue
        self.files: list[CodeFile] = []
        self.copied: dict[str, FileLine] = {}  # the SDKs whose own source lies in the project
        for path, text in texts.items():
            owner = self._owner(path, text, package)
            if isinstance(owner, Sdk):
                self.copied.setdefault(owner.id, FileLine(path, 1))
            elif owner is None:
                self.files.append(CodeFile(path, text))
        # Each codebase has caches of its own, which go with it.
        self.holding, self.has_class = cache(self._holding), cache(self._has_class)
        self._callees, self._defined = cache(self._find_callees), cache(_defined)
        self.importers: dict[tuple[Ecosystem, str], list[tuple[CodeFile, Import]]] = defaultdict(list)
        for file in self.files:
            for one in file.imports:
                self.importers[file.ecosystem, one.name].append((file, one))

    def _owner(self, path: str, text: str, package: str) -> object:
        """The SDK or library that a file was copied from."""
        if path.endswith(".cs"):
            folders = path.rpartition("Assets/")[2].split("/")[:-1][:2]
            return next((sdk for one in folders for sdk in self._catalogue.by_dependency(Ecosystem.UNITY, one)), None)
        declared = _PACKAGE.search(text) if path.endswith((".kt", ".java")) else None
        if not declared or declared[1].split(".")[:2] == package.split(".")[:2]:
            return None
        return (self._catalogue.by_prefix(declared[1]) or (None, None))[1]

    def _holding(self, word: str) -> list[CodeFile]:
        return [file for file in self.files if word in file.words]

    def _has_class(self, name: str) -> bool:
        return any(f"class {name}".encode() in file.source for file in self.holding(name))

    def uses(self, word: str) -> Iterator[Spot]:
        return (Spot(file, name) for file in self.holding(word) for name in file.uses(word))

    def is_unused(self, spot: Spot) -> bool:
        """In a function that no code names. Where pages, scenes or a framework may call it, that shows nothing."""
        function = syntax.enclosing_function(spot.node)
        name = syntax.text(syntax.function_name(function)) if function else ""
        if function is None or not name or name == "main" or not spot.file.path.endswith((".dart", ".kt")):
            return False
        before = spot.file.source[max(function.start_byte - _HEAD, 0) : function.start_byte].rpartition(b"}")[2]
        head = before + (function.text or b"").partition(name.encode())[0]
        if re.search(rb"@|override|operator", head) or name in _CALLED_BY_A_FRAMEWORK or len(self.holding(name)) > 1:
            return False
        return all(function.start_byte <= at < function.end_byte for at in spot.file.offsets(name))

    def callees(self, file: CodeFile, names: list[str]) -> list[Spot]:
        """The app's own functions that a call by these names may run. Types are not known, so names decide."""
        *receivers, name = names
        receiver = receivers[-1].strip("_$").lower() if receivers and receivers[-1] != "this" else ""
        return self._callees(file, receiver, name)

    def _find_callees(self, file: CodeFile, receiver: str, name: str) -> list[Spot]:
        if not receiver and (here := self._defined(file, name)):
            return here
        if not receiver and file.path.endswith((".java", ".cs")):  # there it can only be an inherited one
            return []
        is_rare = self._is_rare(name)
        known = (other for other in self.holding(name) if is_rare or other.title <= file.words)
        others = [other for other in known if other is not file and other.ecosystem is file.ecosystem]
        alike = [other for other in others if receiver and receiver in other.key]
        # `list.add` and `map.update` are no calls of the app's own `add` and `update`.
        likely = alike or (others if not receiver or _is_compound(name) else [])
        return [spot for other in likely[:_RARE_IN] for spot in self._defined(other, name)]

    def callers(self, function: Spot) -> Iterator[Spot]:
        """Each call's expression."""
        name = syntax.text(syntax.function_name(function.node))
        holders = self.holding(name) if name else ()
        is_rare, title = self._is_rare(name), function.file.title
        users = [file for file in holders if is_rare or file is function.file or title <= file.words]
        for file in sorted(users, key=lambda file: file is not function.file)[:_MAX_CALLERS]:
            for call in filter(None, map(syntax.call_of, islice(file.uses(name), _MAX_CALLS))):
                names = syntax.chain(call)
                is_here = file is function.file and (names[:-1] in ([], ["this"]) or name.startswith("to"))
                if is_here or (names and function in self.callees(file, names)):
                    yield Spot(file, call)

    def _is_rare(self, name: str) -> bool:
        return len(self.holding(name)) <= _RARE_IN and _is_compound(name) and not name.startswith(("_", "to"))


def _defined(file: CodeFile, name: str) -> list[Spot]:
    return [Spot(file, function) for function in map(syntax.function_named, file.undotted(name)) if function]


def _is_compound(name: str) -> bool:
    return re.search(r"[a-z][A-Z]", name) is not None or name.lower() in ("login", "register", "signup", "upload")
