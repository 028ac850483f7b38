"""What lies under what: in the ontology and the SDK catalogue, and by one policy's own words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

import networkx

from smallprint.facts.claim import Subsumption, Term
from smallprint.ontology import Kind, load_ontology
from smallprint.ontology.sdks import load_catalogue

# A concept that a term covers, with the policy's own SUBSUME edges that lead to it; none for the term's own concept.
Senses = Mapping[str, tuple[Subsumption, ...]]

ANY_DATA = "information"


@cache
def _upward() -> "networkx.DiGraph[str]":
    ontology, catalogue = load_ontology(), load_catalogue()
    edges = [(concept.id, parent) for concept in ontology for parent in concept.parents]
    edges += ((one, parent) for one in catalogue.entries for parent in catalogue.parents(one))
    return networkx.DiGraph(edges)


@cache
def lineage(concept: str) -> Mapping[str, tuple[str, ...]]:
    """The concept and each one above it, with the shortest chain from there down to the concept."""
    paths = networkx.single_source_shortest_path(_upward(), concept) if concept in _upward() else {concept: [concept]}
    return {broader: tuple(reversed(path)) for broader, path in paths.items()}


class TermGraph:
    """One policy's terms. Nothing here outlives the release, so no definition can reach another's answers."""

    def __init__(self, terms: Sequence[Term], definitions: Sequence[Subsumption]) -> None:
        self._concepts = {(term.kind, term.text): term.concept for term in terms}
        self._synonyms: dict[str | None, list[str]] = defaultdict(list)
        for term in terms:
            self._synonyms[term.concept].append(term.text)
        self._graph: networkx.DiGraph[tuple[Kind, str]] = networkx.DiGraph()
        for edge in reversed(definitions):  # of two equal edges the first is quoted
            self._graph.add_edge((edge.kind, edge.broader), (edge.kind, edge.narrower), definition=edge)
        self.senses = cache(self._senses)

    def _senses(self, kind: Kind, text: str, concept: str | None) -> Senses:
        """The term's own concept, then those of its definitions and examples."""
        # Policies define "Personal Data" and go on to write "personal information".
        wordings = [text, *self._synonyms[concept]] if concept == "personal_information" else [text]
        found: dict[str, tuple[Subsumption, ...]] = {concept: ()} if concept else {}
        for narrower, edges in (below for wording in wordings for below in self._below(kind, wording)):
            found.setdefault(narrower, edges)
        return found

    def included(self, kind: Kind, text: str) -> list[str]:
        """The term, and each term under it."""
        return [term for _, term in self._paths(kind, text)]

    def defined_under(self, concept: str) -> frozenset[str]:
        """The data concepts that the policy puts under any of its wordings of this one."""
        return frozenset(below for text in self._synonyms[concept] for below, _ in self._below(Kind.DATA, text))

    def _paths(self, kind: Kind, text: str) -> Mapping[tuple[Kind, str], Sequence[tuple[Kind, str]]]:
        start = (kind, text)
        return networkx.single_source_shortest_path(self._graph, start) if start in self._graph else {start: [start]}

    def _below(self, kind: Kind, text: str) -> list[tuple[str, tuple[Subsumption, ...]]]:
        return [
            (concept, tuple(self._graph.edges[step]["definition"] for step in pairwise(path)))
            for term, path in self._paths(kind, text).items()
            if (concept := self._concepts.get(term)) and concept != ANY_DATA and len(path) > 1
        ]
