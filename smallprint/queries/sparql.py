"""Checks free SPARQL. Of a query's forms only SERVICE would leave the graph: FROM fetches nothing."""

import difflib
import re
import uuid
from collections.abc import Callable, Collection, Iterator

from smallprint.kg import rdf
from smallprint.kg.schema import EDGES, KEY, NODES
from smallprint.plumbing.errors import SmallprintError

_SERVICE = re.compile(r"service(\s*silent)?", re.IGNORECASE)
_WITHIN_SERVICE = re.compile("(?<=ser)(?=vice)", re.IGNORECASE)
_ASCII_ESCAPE = re.compile(r"\\(?:u00|U000000)[0-7]")
_SCHEMA_NAME = re.compile(rf"""(?:\bsp:|<{rdf.PREFIXES["sp"]})(\w+)|"[^"\n]*"|'[^'\n]*'|<[^<>\s]*>|#.*""")
_PARAMETER = re.compile(r"\bparam:(\w+)\s*\(")


def checked_sparql(text: str, given: Collection[str]) -> str:
    """What can be checked without the engine, whose parser may crash on a hostile query."""
    if not text.strip():
        raise SmallprintError("the query is empty")
    if _ASCII_ESCAPE.search(text):
        raise SmallprintError("a free query cannot spell ASCII characters as \\u escapes; write them out")
    if unused := sorted(set(given) - set(_PARAMETER.findall(text))):
        raise SmallprintError(f"the query has no param:{unused[0]}()")
    return text


def unknown_names(text: str) -> Iterator[str]:
    """To SPARQL a misspelt class or property is no error: it just matches nothing."""
    properties = [KEY, *(one for node in NODES.values() for one in node.properties)]
    properties += (one for edge in EDGES.values() for one in edge.properties)
    known = {f"sp:{label}" for label in NODES} | {rdf.edge_class(link) for link in EDGES if EDGES[link].properties}
    known |= set(map(rdf.property_name, ("from", "to", *(one.name for one in properties))))
    known |= {rdf.property_name(link) for link in EDGES if not EDGES[link].deniable}
    for name in sorted({f"sp:{name}" for name in _SCHEMA_NAME.findall(text) if name} - known):
        near = "".join(f"did you mean {one}? " for one in difflib.get_close_matches(name, known, n=1, cutoff=0.75))
        yield f"the graph has no {name}; {near}`smallprint query --schema` lists its names"


def refuse_service(text: str, parse: Callable[[str], object]) -> None:
    """Let the engine's own parser tell the keyword from the same letters in a string, IRI, name or comment.

    Its grammar needs no space around a keyword, and `<` may open an IRI or compare, so a lexer of ours could be
    misled. With the word broken up everywhere, a query still parses only if none of them was the keyword.
    """
    broken, count = _WITHIN_SERVICE.subn(uuid.uuid4().hex, text)
    if not count:
        return
    try:
        parse(broken)
    except SyntaxError:
        # Where the query is unsound with GRAPH in the keyword's place too, that fault is the one to report.
        parse(_SERVICE.sub(lambda keyword: "GRAPH".ljust(len(keyword[0])), text))
        raise SmallprintError("a free query only reads the graph, so it cannot use SERVICE") from None
