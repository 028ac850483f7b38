"""What each of the three accounts says is done with data, as DPV processes. A denial is never one."""

from collections.abc import Iterable, Iterator

from smallprint.facts.claim import Action, Claim, Party, Scope, Subject
from smallprint.facts.flow import Evidence, Flow
from smallprint.facts.label import Declaration, Practice
from smallprint.facts.report import Report
from smallprint.kg.graph import Graph, Node, fit, key_of
from smallprint.kg.rdf import Triple, describe, literal, resource, term
from smallprint.kg.schema import TERMS, EdgeName, NodeLabel
from smallprint.kg.shared_graph import shared_nodes
from smallprint.ontology.play import play_purposes
from smallprint.reports.rdf.concepts import in_dpv

ACCOUNTS = {NodeLabel.CLAIM: "policy", NodeLabel.FLOW: "code", NodeLabel.DECLARATION: "label"}
PERSON = "person"  # the account of a flow that a reviewer states

_PROCESSING = {
    Action.ACCESS: "dpv:Access",
    Action.COLLECT: "dpv:Collect",
    Action.USE: "dpv:Use",
    Action.STORE: "dpv:Store",
    Action.SHARE: "dpv:Share",
    Action.SELL: "sp:Sell",  # DPV has selling only as a purpose
}

Pair = tuple[str, str | None]


def process_triples(report: Report, graph: Graph) -> Iterator[Triple]:
    processes = _Processes(graph)
    for claim in report.counted_claims:
        yield from processes.of_claim(claim)
    for flow in report.flows:
        yield from processes.of_flow(flow)
    for declaration in report.declarations:
        yield from processes.of_declaration(declaration)
    for document in graph.labelled(NodeLabel.DOCUMENT):
        yield resource(document.key), term("rdf:type"), term("dpv:PrivacyNotice")
        yield processes.release, term("dpv:hasNotice"), resource(document.key)


def concepts_named(report: Report) -> Iterator[str]:
    """Concepts that processes use, though no edge of the graph need lead to them."""
    yield "first_party"
    for flow in report.flows:
        yield from flow.purposes
    for row in report.declarations:
        yield from _declared_purposes(row)


class _Processes:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.release = resource(graph.labelled(NodeLabel.RELEASE)[0].key)
        self._meanings = {edge.source.key: edge.target for edge in graph.edges if edge.link is EdgeName.MEANS}
        self._recipients = {edge.source.key: edge.target for edge in graph.edges if edge.link is EdgeName.SENT_TO}
        self._terms = {
            (label, node.properties.get("text", "")): node for label in TERMS for node in graph.labelled(label)
        }

    def of_claim(self, claim: Claim) -> Iterator[Triple]:
        node = self._node(NodeLabel.CLAIM, claim.id)
        if claim.negated:
            yield resource(node.key), term("rdf:type"), term("sp:Denial")
            return
        stays = claim.action is Action.ACCESS
        # A floating purpose is stated of no data at all, so it is not asserted of this process.
        purposes = [purpose.text for purpose in claim.purposes if purpose.scope is not Scope.FLOATING]
        yield from self._process(
            node,
            ("dpv:hasPersonalData", self._worded(NodeLabel.DATA_ITEM, claim.data.text)),
            ("dpv:hasProcessing", term(_PROCESSING[claim.action])),
            (
                "dpv:isImplementedByEntity" if stays else "dpv:hasRecipient",
                self._worded(NodeLabel.ENTITY, claim.entity.text),
            ),
            ("dpv:hasDataSubject", term("dpv:Child" if claim.subject is Subject.CHILDREN else "dpv:User")),
            *(("dpv:hasPurpose", self._worded(NodeLabel.PURPOSE, text)) for text in purposes),
        )

    def of_flow(self, flow: Flow) -> Iterator[Triple]:
        """Code that is not shown to send data has only accessed it, and has no recipient."""
        node = self._node(NodeLabel.FLOW, flow.id)
        party = shared_nodes()["first_party"] if flow.party is Party.FIRST else self._recipients.get(node.key)
        yield from self._process(
            node,
            ("dpv:hasPersonalData", self._meant(node)),
            ("dpv:hasProcessing", term("dpv:Transmit" if flow.leaves_device else "dpv:Access")),
            ("dpv:hasRecipient" if flow.leaves_device else "dpv:isImplementedByEntity", party and in_dpv(party)),
            *_purposes(flow.purposes),
        )

    def of_declaration(self, row: Declaration) -> Iterator[Triple]:
        node = self._node(NodeLabel.DECLARATION, row.id)
        is_shared = row.practice is Practice.SHARE
        necessity = None if row.optional is None else term("dpv:Optional" if row.optional else "dpv:Required")
        yield from self._process(
            node,
            ("dpv:hasPersonalData", self._meant(node)),
            ("dpv:hasProcessing", term("dpv:Share" if is_shared else "dpv:Collect")),
            ("dpv:hasRecipient", term("dpv:ThirdParty") if is_shared else None),
            ("dpv:hasNecessity", necessity),
            *_purposes(_declared_purposes(row)),
        )

    def _process(self, basis: Node, *pairs: Pair) -> Iterator[Triple]:
        process = resource(f"{basis.key}/process")
        yield self.release, term("dpv:hasProcess"), process
        yield from describe(
            process,
            ("rdf:type", term("dpv:Process")),
            ("sp:account", literal(PERSON if is_stated(basis) else ACCOUNTS[basis.label])),
            ("prov:wasDerivedFrom", resource(basis.key)),
            *pairs,
        )

    def _node(self, label: NodeLabel, number: int) -> Node:
        return self._graph.nodes[key_of(label, number, self._graph.scope)]

    def _worded(self, label: NodeLabel, text: str) -> str:
        return self._meant(self._terms[label, fit(text)])

    def _meant(self, node: Node) -> str:
        """A node with no concept stands for itself."""
        return in_dpv(self._meanings.get(node.key, node))


def is_stated(node: Node) -> bool:
    return node.properties.get("evidence") == Evidence.STATED


def _declared_purposes(row: Declaration) -> list[str]:
    return [play_purposes()[name].concept for name in row.purposes if name in play_purposes()]


def _purposes(concepts: Iterable[str]) -> list[Pair]:
    return [("dpv:hasPurpose", in_dpv(shared_nodes()[name])) for name in concepts if name in shared_nodes()]
