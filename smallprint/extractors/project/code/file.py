"""One file of code. It is parsed only when a word in it matters, which for most files is never."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple, cast

import tree_sitter_c_sharp
import tree_sitter_dart
import tree_sitter_java
import tree_sitter_kotlin
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from smallprint.extractors.project.code import syntax
from smallprint.extractors.project.code.dart import DartNode
from smallprint.extractors.project.code_tables import code_tables
from smallprint.extractors.project.declared import FileLine
from smallprint.extractors.project.files import printable
from smallprint.ontology.dependencies import Ecosystem

_GRAMMARS = {
    "kt": tree_sitter_kotlin.language,
    "java": tree_sitter_java.language,
    "dart": tree_sitter_dart.language,
    "cs": tree_sitter_c_sharp.language,
    "ts": tree_sitter_typescript.language_typescript,
    "tsx": tree_sitter_typescript.language_tsx,  # also reads JavaScript
}
_ECOSYSTEMS = {"kt": Ecosystem.MAVEN, "java": Ecosystem.MAVEN, "dart": Ecosystem.PUB, "cs": Ecosystem.UNITY}
_IMPORTS = {
    Ecosystem.MAVEN: re.compile(rb"import (?:static )?([a-z][\w.]+)"),
    Ecosystem.PUB: re.compile(rb"port ['\"]package:(\w+)/"),
    Ecosystem.UNITY: re.compile(rb"using (?:static |\w+ = )?([\w.]+);"),
    Ecosystem.NPM: re.compile(rb"(?:from|import|require)[ (]*['\"]([@\w][^'\"\s]*)['\"]"),
}
_PAGES = ("html", "vue", "svelte")
_MARKUP = re.compile(r"<!--.*?-->|<script\b([^>]*)>(.*?)</script>|(<input\b[^<>]*)>", re.DOTALL | re.IGNORECASE)
_FROM_A_CDN = re.compile(r"(?:/npm/|unpkg\.com/|esm\.sh/|esm\.run/|skypack\.dev/)((?:@[\w.-]+/)?[\w.-]+)")
_FIREBASE_SCRIPT = re.compile(r"firebasejs/.*firebase-([a-z-]+?)(?:-compat)?\.js")
_LINE = 160
_WORD_BYTES = re.sub(rb"\W", b" ", bytes(range(256)))


class Import(NamedTuple):
    name: str
    offset: int


@cache
def _parser(grammar: str) -> Parser:
    return Parser(Language(_GRAMMARS[grammar]()))


class CodeFile:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self._ending = path.rpartition(".")[2]
        self.ecosystem = _ECOSYSTEMS.get(self._ending, Ecosystem.NPM)
        self.source = (_scripts(text) if self._ending in _PAGES else text).encode(errors="replace")
        self.words = frozenset(self.source.translate(_WORD_BYTES).decode().split())
        self.variables_of = cache(self._variables_of)
        self.key = re.sub(r"[\W_]", "", path.rpartition("/")[2]).lower()
        names = re.sub(r"(?:/index)?\.\w+$", "", path).rpartition("/")[2]
        self.title = frozenset(re.findall(r"\w+", names))  # what another file writes to use this one

    @cached_property
    def root(self) -> Node:
        root = _parser(self._ending if self._ending in _GRAMMARS else "tsx").parse(self.source).root_node
        return cast(Node, DartNode(self.source, root)) if self._ending == "dart" else root

    @cached_property
    def imports(self) -> list[Import]:
        """Some may be commented out: ask `is_code` of those that matter."""
        found = _IMPORTS[self.ecosystem].finditer(self.source)
        return [Import(_package(one[1].decode(errors="replace")), one.start()) for one in found]

    @cached_property
    def lower_words(self) -> frozenset[str]:
        return frozenset(map(str.lower, self.words))

    def is_code(self, offset: int) -> bool:
        """Of an import: neither in a comment, nor of types alone."""
        before = self.source[self.source.rfind(b"\n", 0, offset) + 1 : offset]
        if before.startswith(b"import type "):
            return False
        is_plain = b"/" not in before and self.source.rfind(b"/*", 0, offset) <= self.source.rfind(b"*/", 0, offset)
        if is_plain and b"require" not in self.source[offset : offset + 7]:
            return True
        node = self.node_at(offset, 1)
        return node is not None and not node.is_extra and "comment" not in node.type and is_released(node)

    def place(self, offset: int) -> FileLine:
        return FileLine(printable(self.path), self.source.count(b"\n", 0, offset) + 1)

    def node_at(self, offset: int, length: int) -> Node | None:
        return self.root.named_descendant_for_byte_range(offset, offset + length)

    def offsets(self, word: str, within: Node | None = None) -> Iterator[int]:
        """Of a whole word, found without parsing."""
        start, end = (within.start_byte, within.end_byte) if within else (0, len(self.source))
        wanted, source = word.encode(), self.source
        while (start := source.find(wanted, start, end)) >= 0:
            around = source[max(start - 1, 0) : start] + source[start + len(wanted) : start + len(wanted) + 1]
            if not around.translate(_WORD_BYTES).strip():
                yield start
            start += len(wanted)

    def names(self, word: str, within: Node | None = None) -> Iterator[Node]:
        """Where code uses or defines a name, in Kotlin's `"$name"` too."""
        for offset in self.offsets(word, within) if word in self.words else ():
            node = self.node_at(offset, len(word))
            is_template = self._ending == "kt" and self.source[offset - 1 : offset] == b"$"
            if node and (node.type in syntax.NAMES or (is_template and node.type in syntax.STRING_PARTS)):
                yield node

    def undotted(self, word: str) -> Iterator[Node]:
        """The names that may be definitions. A file in which every one follows a dot is not parsed."""
        for offset in self.offsets(word):
            if self.source[offset - 1 : offset] != b"." and (node := self.node_at(offset, len(word))):
                yield node

    def uses(self, word: str) -> Iterator[Node]:
        """Where a release runs a name: no import, definition or debug-only branch. An import may rename it."""
        for name in self.names(word):
            if name.parent and (alias := name.parent.child_by_field_name("alias")) and syntax.text(alias) != word:
                yield from filter(_is_use, self.names(syntax.text(alias)))
            elif _is_use(name):
                yield name

    def _variables_of(self, class_name: str) -> set[str]:
        """Those that a line declares with a class, or sets to something of it."""
        declared = re.compile(rf"(\w+)\s*(?::\s*|=.*\b){class_name}\b|\b{class_name}\s+(\w+)")
        starts = (max(self.source.rfind(b"\n", 0, at), at - _LINE, 0) for at in self.offsets(class_name))
        lines = (self.source[start : start + 2 * _LINE].decode(errors="replace") for start in starts)
        return {one[1] or one[2] for line in lines for one in declared.finditer(line)}

    def first_parameters(self, name: str) -> Iterator[tuple[Node, Node]]:
        """Of the functions that have this name, each with its function."""
        for function in filter(None, map(syntax.function_named, self.names(name))):
            yield from ((parameter, function) for parameter in syntax.parameters_of(function)[:1])

    def string_at(self, offset: int) -> Node | None:
        node = self.node_at(offset, 1)
        return node if node and node.type in syntax.STRING_PARTS and is_released(node) else None

    def strings(self, text: str) -> Iterator[Node]:
        """The literals that hold a text."""
        found = re.finditer(re.escape(text.encode()), self.source)
        return filter(None, (self.string_at(one.start()) for one in found))


def _is_use(name: Node) -> bool:
    return not syntax.function_named(name) and is_released(name, unless_in=syntax.IMPORTS)


def is_released(node: Node, unless_in: frozenset[str] = frozenset()) -> bool:
    """False under a condition such as `if (BuildConfig.DEBUG)`."""
    for outer in syntax.above(node):
        if outer.type in unless_in:
            return False
        if outer.type in ("if_statement", "if_expression") and len(children := syntax.parts(outer)) > 1:
            is_guard = code_tables().patterns["not_on_a_release"].match(syntax.text(children[0]))
            if is_guard and syntax.holds(children[1], node):
                return False
    return True


def _package(name: str) -> str:
    """A page with no bundler loads npm's packages by address."""
    if "://" not in name:
        return name
    if found := _FIREBASE_SCRIPT.search(name):
        return f"firebase/{found[1]}"
    return found[1] if (found := _FROM_A_CDN.search(name)) else name


def _scripts(page: str) -> str:
    """A page's scripts and input fields, as JavaScript on the same lines."""
    pieces, end = [], 0
    for found in _MARKUP.finditer(page):
        address = re.search(r"""\bsrc=["']([^"'\n]+)""", found[1] or "")
        code = f'import "{address[1]}";' if address else f"{found[2] or ''};"
        if found[3]:
            kept = re.findall(r"""\b(?:type|accept)=["'][^"'\n]*["']""", found[3])
            code = f"<input {' '.join(kept)} />;"
        before = "\n" * page.count("\n", end, found.start(2) if found[2] else found.start())
        pieces += [before, code]
        end = found.end(2) if found[2] and not address else found.start(2) if found[2] else found.start()
    return "".join(pieces)
