"""Reads Cypher far enough to refuse all but one statement that only reads the graph.

An engine's read-only mode is not enough: ladybug's still runs LOAD FROM, COPY TO, EXPORT and INSTALL, and Neo4j's
still runs LOAD CSV. Text that the engines might split into other tokens than we do is refused too.
"""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from smallprint.plumbing.errors import SmallprintError

SCOPE = "scope"  # the parameter that holds the prefix of the keys asked about

_TOKEN = re.compile(
    r"""(?P<space>\s+ | //[^\r\n]* | /\*.*?\*/)
      | (?P<string>'(?:[^'\\]|\\.)*+' | "(?:[^"\\]|\\.)*+")
      | (?P<quoted>(?:`[^`]*+`)+)
      | (?P<word>[A-Za-z_][A-Za-z0-9_]*+)
      | (?P<number>[0-9]++(?:\.[0-9]++)?+(?:[eE][-+]?[0-9]++)?+(?![A-Za-z_]))
      | (?P<mark>(?!/\*)[-+*/%^=<>!~&|:;,.?$(){}\[\]])""",
    re.VERBOSE | re.DOTALL,
)
# Neo4j decodes these before it reads anything else, so that one could close a string or spell a keyword.
_ASCII_ESCAPE = re.compile(r"\\(?:u+00|U000000)[0-7]")
# ladybug's Python client splices the parameter's value in place of this, even within a string.
_SPLICED = re.compile(r"to_json\(\s*\$", re.IGNORECASE)
_OPENINGS = ("MATCH", "OPTIONAL", "UNWIND", "WITH", "RETURN", "CALL")
# Every other command, such as COPY, EXPORT, INSTALL or DROP, can only open a statement.
_CLAUSES = {"CALL", "CREATE", "DELETE", "DETACH", "FOREACH", "INSERT", "LOAD", "MERGE", "REMOVE", "SET", "USE"}
_BUILT_IN_NAMESPACES = {"date", "datetime", "duration", "localdatetime", "localtime", "point", "time", "vector"}


class Token(NamedTuple):
    kind: str
    text: str

    @property
    def name(self) -> str | None:
        return self.text.strip("`") if self.kind in ("word", "quoted") else None


def tokens(text: str) -> Iterator[Token]:
    position = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if not match:
            raise SmallprintError(f"cannot read the query from here on: {text[position : position + 30]}")
        yield Token(str(match.lastgroup), match.group())
        position = match.end()


def parameters_in(text: str) -> set[str]:
    return {token.name or token.text for before, token in pairwise(_code(text)) if before.text == "$"}


def checked_cypher(text: str, given: Collection[str]) -> str:
    """The query without its comments, so that the engine reads just what was checked."""
    if _ASCII_ESCAPE.search(text):
        raise SmallprintError("a free query cannot spell ASCII characters as \\u escapes; write them out")
    code = _code(text)
    if code and code[-1].text == ";":
        code.pop()
    if not code:
        raise SmallprintError("the query is empty")
    if any(token.text == ";" for token in code):
        raise SmallprintError("a free query is one statement; run the others apart")
    _refuse_clauses(code)
    if code[0].text.upper() not in _OPENINGS:
        raise SmallprintError(
            f"a free query only reads the graph, so it starts with MATCH, UNWIND, WITH or RETURN, not {code[0].text}"
        )
    _refuse_plugin_functions(code)
    _match_parameters(parameters_in(text), given)
    bare = "".join(re.sub(r"[^\n]", " ", token.text) if token.kind == "space" else token.text for token in tokens(text))
    if _SPLICED.search(bare):
        raise SmallprintError("a free query cannot pass a parameter to to_json")
    return bare


def _code(text: str) -> list[Token]:
    return [token for token in tokens(text) if token.kind != "space"]


def _refuse_clauses(code: list[Token]) -> None:
    for token, following in zip(code, [*code[1:], None], strict=True):
        word = token.text.upper()
        opens_subquery = word == "CALL" and following and following.text in ("{", "(")
        if word in _CLAUSES and not opens_subquery:
            raise SmallprintError(
                f"a free query only reads the graph, so it cannot use {word} (for a name, write `{token.text}`)"
            )


def _refuse_plugin_functions(code: list[Token]) -> None:
    """A Neo4j plugin's function, such as apoc.cypher.runFirstColumn, can do whatever a procedure can."""
    dotted = ""
    for token in code:
        if token.text == "(" and "." in dotted.strip(".") and dotted.split(".")[0].lower() not in _BUILT_IN_NAMESPACES:
            raise SmallprintError(f"a free query cannot call {dotted}, which is no part of Cypher")
        if token.name is not None:
            dotted = dotted + token.name if dotted.endswith(".") else token.name
        else:
            dotted = dotted + "." if token.text == "." else ""


def _match_parameters(used: set[str], given: Collection[str]) -> None:
    if SCOPE in given:
        raise SmallprintError(f"${SCOPE} follows from the app asked about, and cannot be given")
    if missing := sorted(used - {SCOPE, *given}):
        raise SmallprintError(f"the query needs a value for ${missing[0]}")
    if unused := sorted(set(given) - used):
        raise SmallprintError(f"the query has no ${unused[0]}")
