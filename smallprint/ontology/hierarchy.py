"""The concept hierarchies: one DAG each for data, purposes and entities."""

from collections.abc import Iterable, Iterator
from functools import cache
from graphlib import TopologicalSorter
from itertools import chain
from typing import Any

from smallprint.ontology.concept import Concept, Kind
from smallprint.ontology.files import ROOT, fingerprint, read_yaml
from smallprint.ontology.phrase_forms import WORDING_FILE, expand

FILES = {
    Kind.DATA: sorted((ROOT / "concepts" / "data").glob("*.yaml")),
    Kind.PURPOSE: sorted((ROOT / "concepts" / "purposes").glob("*.yaml")),
    Kind.ENTITY: [ROOT / "concepts" / "entities.yaml"],
}


class Ontology:
    def __init__(self, concepts: Iterable[Concept]) -> None:
        self._concepts: dict[str, Concept] = {}
        for concept in concepts:
            if self._concepts.setdefault(concept.id, concept) is not concept:
                raise ValueError(f"concept {concept.id} is defined twice")
        self._ancestors: dict[str, frozenset[str]] = {}
        for name in TopologicalSorter({concept.id: concept.parents for concept in self}).static_order():
            parents = self[name].parents
            self._ancestors[name] = frozenset(parents).union(*(self._ancestors[parent] for parent in parents))

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._concepts.values())

    def __contains__(self, name: object) -> bool:
        return name in self._concepts

    def __getitem__(self, name: str) -> Concept:
        return self._concepts[name]

    def of_kind(self, kind: Kind) -> list[Concept]:
        return [concept for concept in self if concept.kind is kind]

    def ancestors(self, name: str) -> frozenset[str]:
        """Empty for an id from outside, such as an SDK of a user's own catalogue."""
        return self._ancestors.get(name, frozenset())

    def subsumes(self, broader: str, narrower: str) -> bool:
        """True also where the two are the same."""
        return broader == narrower or broader in self.ancestors(narrower)


def _concept(kind: Kind, name: str, entry: dict[str, Any]) -> Concept:
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    fields |= {group: expand(entry.get(group, [])) for group in ("phrases", "context_phrases")}
    return Concept(id=name, kind=kind, **fields)


@cache
def load_ontology() -> Ontology:
    return Ontology(
        _concept(kind, name, entry)
        for kind, paths in FILES.items()
        for path in paths
        for name, entry in read_yaml(path).items()
    )


def ontology_version() -> str:
    return fingerprint(chain([WORDING_FILE], *FILES.values()))
