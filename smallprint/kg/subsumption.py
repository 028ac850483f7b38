"""What lies under what: in the ontology and the SDK catalogue, and by one policy's own words."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import TypeVar

from smallprint.facts.claim import Policy, Subsumption
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.sdks import load_catalogue

Node = TypeVar("Node", bound=Hashable)
# A concept that a term covers, with the policy's own SUBSUME edges that lead to it; none for the term's own concept.
Senses = Mapping[str, tuple[Subsumption, ...]]

ANY_DATA = "information"


def _shortest_paths(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> dict[Node, tuple[Node, ...]]:
    """Ours, since importing networkx for this one search would cost every command 0.17 s."""
    paths: dict[Node, tuple[Node, ...]] = {start: (start,)}
    queue = [start]
    for node in queue:
        for neighbour in neighbours(node):
            if neighbour not in paths:
                paths[neighbour] = (*paths[node], neighbour)
                queue.append(neighbour)
    return paths


def _parents(concept: str) -> Iterable[str]:
    if concept in load_ontology():
        return load_ontology()[concept].parents
    return load_catalogue().parents(concept) if concept in load_catalogue().entries else ()


@cache
def lineage(concept: str) -> Mapping[str, tuple[str, ...]]:
    """The concept and each one above it, with the shortest chain from there down to the concept."""
    return {broader: path[::-1] for broader, path in _shortest_paths(concept, _parents).items()}


class TermGraph:
    """One policy's terms. Nothing here outlives the release, so no definition can reach another's answers."""

    def __init__(self, policy: Policy) -> None:
        self._concepts = {(term.kind, term.text): term.concept for term in policy.terms}
        self._synonyms: dict[str | None, list[str]] = defaultdict(list)
        for term in policy.terms:
            self._synonyms[term.concept].append(term.text)
        self._edges: dict[tuple[Kind, str], dict[str, Subsumption]] = defaultdict(dict)
        for edge in reversed(policy.subsumptions):  # of two equal edges the first is quoted
            self._edges[edge.kind, edge.broader][edge.narrower] = edge
        self._senses: dict[tuple[Kind, str, str | None], Senses] = {}

    def senses(self, kind: Kind, text: str, concept: str | None) -> Senses:
        """The term's own concept, then those of its definitions and examples."""
        key = (kind, text, concept)
        if key not in self._senses:
            found: dict[str, tuple[Subsumption, ...]] = {concept: ()} if concept else {}
            for wording in self._wordings(text, concept):
                for narrower, edges in self._below(kind, wording):
                    found.setdefault(narrower, edges)
            self._senses[key] = found
        return self._senses[key]

    def defined_under(self, concept: str) -> frozenset[str]:
        """The data concepts that the policy puts under any of its wordings of this one."""
        return frozenset(below for text in self._synonyms[concept] for below, _ in self._below(Kind.DATA, text))

    def _wordings(self, text: str, concept: str | None) -> list[str]:
        # Policies define "Personal Data" and go on to write "personal information".
        return [text, *self._synonyms[concept]] if concept == "personal_information" else [text]

    def _below(self, kind: Kind, text: str) -> list[tuple[str, tuple[Subsumption, ...]]]:
        return [
            (concept, tuple(self._edges[kind, broader][narrower] for broader, narrower in pairwise(path)))
            for term, path in _shortest_paths(text, lambda term: self._edges.get((kind, term), ())).items()
            if (concept := self._concepts.get((kind, term))) and concept != ANY_DATA and len(path) > 1
        ]
