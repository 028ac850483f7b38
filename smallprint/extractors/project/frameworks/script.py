"""Text in a language of braces, such as a Gradle script, read by its blocks and assignments alone.

Tree-sitter's Groovy grammar fails on most real build scripts, and none can be run.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.project.declared import FileLine
from smallprint.extractors.project.files import Files

STRING = r""""(?:\$\{[^{}\n]{0,200}\}|\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_TOKEN = re.compile(rf"""\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|{STRING}|(//[^\n]*|/\*[\s\S]*?(?:\*/|\Z))""")
_BRACE = re.compile(rf"{STRING}|[{{}}]")
_TITLE = re.compile(r"""(?:(\w+)\s*\(\s*["']([\w-]+)["']\s*\)|val (\w+) by \w+|([\w.]+))(?:\.\w+)?[\s:]*\Z""")
_TITLE_LENGTH = 80


class Braces(NamedTuple):
    name: str  # `play` for `play {` and for `create("play") {`
    start: int
    end: int
    outer: tuple[str, ...]


class Script:
    def __init__(self, files: Files, path: str) -> None:
        self.path, text = path, files.text(path).replace("\N{NO-BREAK SPACE}", " ")
        self.text = _TOKEN.sub(lambda token: re.sub(r"[^\n]", " ", token[0]) if token[1] else token[0], text)
        self.blocks = sorted(self._blocks(), key=lambda block: block.start)

    def place(self, offset: int) -> FileLine:
        return FileLine.at(self.path, self.text, offset)

    def around(self, offset: int) -> list[str]:
        """The names of the blocks that hold an offset, outermost first."""
        return [block.name for block in self.blocks if block.start <= offset < block.end]

    def inside(self, name: str) -> list[Braces]:
        return [block for block in self.blocks if block.outer[-1:] == (name,)]

    def body(self, block: Braces) -> str:
        return self.text[block.start : block.end]

    def _blocks(self) -> Iterator[Braces]:
        opened: list[tuple[str, int]] = []
        for brace in _BRACE.finditer(self.text):
            if brace[0] == "{":
                before = self.text[max(0, brace.start() - _TITLE_LENGTH) : brace.start()]
                title = _TITLE.search(before)
                opened.append((title[title.lastindex or 0] if title else "", brace.end()))
            elif brace[0] == "}" and opened:
                name, start = opened.pop()
                yield Braces(name, start, brace.start(), tuple(name for name, _ in opened[-1:]))
