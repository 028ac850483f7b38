"""What the names in a user's query tell: which inputs it needs, and whether it could ever match."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from smallprint.facts.release import InputKind
from smallprint.kg.rdf import PREFIXES
from smallprint.kg.schema import EDGES, NODES, NodeLabel
from smallprint.ontology.play import play_purposes, play_types

_POLICY, _BUILD, _LABEL = InputKind.POLICY, InputKind.APK, InputKind.LABEL
_OF_A_POLICY = ("Document", "Section", "Statement", "Claim", "Entity", "DataItem", "Purpose")
_SOURCES = {NodeLabel(name): _POLICY for name in _OF_A_POLICY} | {NodeLabel.FLOW: _BUILD, NodeLabel.DECLARATION: _LABEL}
# Where the nodes that hold a name do not tell its input.
_ALSO = {
    _POLICY: ("Statement", "sentence", "verdict", "in_use", "general_purposes", "is_site_policy"),
    _BUILD: ("BUNDLES", "permissions"),
    _LABEL: ("encrypted", "deletable"),
}
_UNSEEN = (NodeLabel.FINDING, NodeLabel.CONTEST, NodeLabel.TAG)

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_ASIDE = re.compile(rf"({_STRING}|<[^<>\s]*>)|(?:#|//).*")
_NAME = re.compile(r"(?:[:|]\s*|[.#])`?(\w+)|[{,]\s*(\w+)\s*:")
_COMPARED = re.compile(r"""(?:\bsp:|\.|[{,]\s*)(\w+)\s*[=:]?\s*["']([^"']*)["']""")


def bare(query: str) -> str:
    """Without its comments and strings."""
    return re.sub(_STRING, '""', _without_comments(query))


def inputs_named(query: str) -> list[InputKind]:
    """Those without which some node, edge or property that it names cannot be in the graph."""
    needed = {kind for name in _names(query) for kind in _inputs().get(_folded(name), ())}
    return [kind for kind in InputKind if kind in needed]


def never_matching(query: str) -> Iterator[tuple[int, str]]:
    """Slips that are no error to an engine, and that a gate would take for an all-clear, by line."""
    for number, line in enumerate(map(_without_comments, query.splitlines()), 1):
        for name in (name for name in _names(line) if name in _UNSEEN):
            yield number, f"the graph that a rule sees has no {name} nodes"
        if re.search(rf"(?i:PREFIX)\s+sp:\s*<(?!{PREFIXES['sp']}>)", line):
            yield number, f"sp: is <{PREFIXES['sp']}>, and needs no PREFIX"
        for play in re.findall(r"""["'](PSL_\w+)["']""", line):
            if not any(play in known for known in (*play_types(), *play_purposes())):
                yield number, f"{play} is none of Play's data types or purposes"
        for name, value in _COMPARED.findall(line):
            if (choices := _choices().get(_folded(name))) and value not in choices:
                yield number, f"{name} is never '{value}', but one of {', '.join(choices)}"


def _without_comments(query: str) -> str:
    return _ASIDE.sub(lambda aside: aside[1] or "", query)


def _names(query: str) -> list[str]:
    return [after or before for after, before in _NAME.findall(bare(query))]


def _folded(name: str) -> str:
    """Alike in both languages: DENIED_BY, sp:deniedBy and sp:DeniedByEdge."""
    return name.lower().replace("_", "").removesuffix("edge")


@cache
def _inputs() -> dict[str, set[InputKind]]:
    uses: list[tuple[str, tuple[NodeLabel, ...]]] = []
    for label, node in NODES.items():
        uses += ((name, (label,)) for name in (label, *(one.name for one in node.properties)))
    for link, edge in EDGES.items():
        uses += ((name, ends) for name in (link, *(one.name for one in edge.properties)) for ends in edge.ends)
    inputs: dict[str, set[InputKind]] = {}
    for name, labels in uses:
        if not {*labels} & {*_UNSEEN}:
            kinds = {_SOURCES[label] for label in labels if label in _SOURCES}
            inputs[_folded(name)] = inputs.get(_folded(name), kinds) & kinds
    for kind, names in _ALSO.items():
        for name in names:
            inputs[_folded(name)].add(kind)
    return inputs


@cache
def _choices() -> dict[str, list[str]]:
    """Of the properties that have a closed list of values wherever they stand."""
    held = defaultdict(list)
    for properties in (*(node.properties for node in NODES.values()), *(edge.properties for edge in EDGES.values())):
        for one in properties:
            held[_folded(one.name)].append(one.choices)
    return {name: sorted({one for each in lists for one in each}) for name, lists in held.items() if all(lists)}
