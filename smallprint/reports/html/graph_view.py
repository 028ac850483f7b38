"""The data behind the page's graph. Terms of one concept share a node, or a long policy's would be unreadable."""

from typing import Any

from smallprint.facts.claim import ClaimPurpose
from smallprint.facts.report import Report
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import play_ref, sentence_case
from smallprint.ontology import Kind
from smallprint.reports.escaping import plain


class _Nodes:
    def __init__(self) -> None:
        self.nodes: list[dict[str, Any]] = []
        self._indexes: dict[tuple[Kind, bool, str], int] = {}

    def add(self, kind: Kind, text: str, concept: str | None) -> int:
        index = self._indexes.setdefault((kind, concept is None, concept or text.lower()), len(self.nodes))
        if index == len(self.nodes):
            name = sentence_case(entity_name(concept)) if concept else f"“{plain(text)}”"
            self.nodes.append({"kind": kind.value, "name": name, "known": concept is not None, "words": []})
        if plain(text) not in self.nodes[index]["words"]:
            self.nodes[index]["words"].append(plain(text))
        return index


def _purpose_class(purpose: ClaimPurpose) -> str | None:
    """One of Play's seven, or the rest together."""
    return play_ref(purpose.play[0]).concept if purpose.play else "other_purpose"


def graph_data(report: Report) -> dict[str, Any]:
    nodes = _Nodes()
    claims = [
        {
            "entity": nodes.add(Kind.ENTITY, claim.entity.text, claim.entity.concept),
            "data": nodes.add(Kind.DATA, claim.data.text, claim.data.concept),
            "party": claim.party.value,
            "denied": claim.negated,
            "statement": claim.statement,
            "purposes": [
                [nodes.add(Kind.PURPOSE, purpose.text, _purpose_class(purpose)), purpose.scope.value]
                for purpose in claim.purposes
                if purpose.concept
            ],
        }
        for claim in report.counted_claims
    ]
    concepts = {(term.kind, term.text): term.concept for term in report.terms}
    subsumes = {
        tuple(nodes.add(edge.kind, text, concepts.get((edge.kind, text))) for text in (edge.broader, edge.narrower))
        for edge in report.subsumptions
        if edge.kind is not Kind.PURPOSE
    }
    return {"nodes": nodes.nodes, "claims": claims, "subsumes": sorted(pair for pair in subsumes if pair[0] != pair[1])}
