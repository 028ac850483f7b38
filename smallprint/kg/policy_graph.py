"""The policy's part of a release's graph: its outline, terms and claims."""

from collections import defaultdict
from collections.abc import Sequence

from smallprint.facts.claim import Action, Claim, Party, Scope
from smallprint.facts.document import Document
from smallprint.facts.report import Exemption, Report
from smallprint.kg.builder import Builder
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.graph import Node
from smallprint.kg.recipients import is_independent, purposes_of_entity
from smallprint.kg.schema import EdgeName, NodeLabel
from smallprint.kg.subsumption import TermGraph, lineage
from smallprint.kg.vocabulary import play_ids
from smallprint.ontology import Kind
from smallprint.ontology.sdks import load_catalogue

TERM_LABELS = {Kind.DATA: NodeLabel.DATA_ITEM, Kind.ENTITY: NodeLabel.ENTITY, Kind.PURPOSE: NodeLabel.PURPOSE}

TermName = tuple[Kind, str]


def add_policy(builder: Builder, report: Report, release: Node, readings: Sequence[ClaimReading]) -> None:
    if report.document:
        _add_outline(builder, report, report.document, release)
    set_aside, exemptions = set(report.set_aside), {one.claim: one.exemption for one in report.exemptions}
    for reading in (one for one in readings if one.claim.id not in set_aside):
        _add_claim(builder, reading, exemptions.get(reading.claim.id))
    mentions = ((each.statement, each.kind, each.concept, each.negated, each.in_use) for each in report.mentions)
    for statement, kind, concept, negated, in_use in dict.fromkeys(mentions):
        sentence = builder.find(NodeLabel.STATEMENT, statement)
        builder.link(EdgeName.MENTIONS, sentence, builder.meaning(concept, kind), negated=negated, in_use=in_use)


def add_wording(builder: Builder, report: Report) -> None:
    """The policy's own terms, with the edges that tie its claims to them and to the ontology."""
    terms = _add_terms(builder, report)
    _add_hierarchy(builder, report, terms)
    linked: set[tuple[object, ...]] = set()
    for claim in report.counted_claims:
        node = builder.find(NodeLabel.CLAIM, claim.id)
        entity, data = terms[Kind.ENTITY, claim.entity.text], terms[Kind.DATA, claim.data.text]
        builder.link(EdgeName.ABOUT, node, entity)
        builder.link(EdgeName.ABOUT, node, data)
        builder.link(EdgeName.COLLECT, entity, data, action=claim.action, negated=claim.negated, claim=claim.id)
        _add_purposes(builder, claim, node, terms, linked)


def _add_outline(builder: Builder, report: Report, document: Document, release: Node) -> None:
    files = [
        builder.add(NodeLabel.DOCUMENT, number, name=part.name, format=part.format, date=str(part.date or ""))
        for number, part in enumerate(document.parts)
    ]
    for file in files:
        builder.link(EdgeName.CONTAINS, release, file)
    # Each file has one root section, in the same order.
    holders = iter(files)
    for section in report.sections or document.sections:
        node = builder.add(
            NodeLabel.SECTION,
            section.id,
            id=section.id,
            heading=section.heading,
            path=" > ".join(document.heading_path(section.id)),
            level=section.level,
            practice=section.practice,
            intent=section.intent,
        )
        parent = next(holders, None) if section.parent is None else builder.find(NodeLabel.SECTION, section.parent)
        builder.link(EdgeName.CONTAINS, parent, node)
    topics = defaultdict(list)
    for remark in report.remarks:
        topics[remark.statement, remark.negated].append(remark.topic)
    for statement in document.statements:
        node = builder.add(
            NodeLabel.STATEMENT,
            statement.id,
            id=statement.id,
            sentence=document.sentence(statement.id),
            start_offset=statement.start,
            end_offset=statement.end,
            agreement=statement.agreement,
            topics=topics[statement.id, False],
            denied_topics=topics[statement.id, True],
        )
        builder.link(EdgeName.CONTAINS, builder.find(NodeLabel.SECTION, statement.section), node)


def _add_terms(builder: Builder, report: Report) -> dict[TermName, Node]:
    """The report's terms, and any that only a claim or a definition names."""
    terms: dict[TermName, Node] = {}

    def add(kind: Kind, text: str, concept: str | None, confidence: float = 1.0) -> None:
        if (kind, text) not in terms:
            node = builder.add(TERM_LABELS[kind], len(terms), text=text, concept=concept, confidence=confidence)
            builder.link(EdgeName.MEANS, node, builder.meaning(concept, kind))
            terms[kind, text] = node

    for term in report.terms:
        add(term.kind, term.text, term.concept, term.confidence)
    for claim in report.claims:
        add(Kind.ENTITY, claim.entity.text, claim.entity.concept)
        add(Kind.DATA, claim.data.text, claim.data.concept)
        for purpose in claim.purposes:
            add(Kind.PURPOSE, purpose.text, purpose.concept)
    for definition in report.subsumptions:
        add(definition.kind, definition.broader, None)
        add(definition.kind, definition.narrower, None)
    return terms


def _add_hierarchy(builder: Builder, report: Report, terms: dict[TermName, Node]) -> None:
    for definition in dict.fromkeys(report.subsumptions):
        broader, narrower = (definition.kind, definition.broader), (definition.kind, definition.narrower)
        sentence = report.document.sentence(definition.statement) if report.document else None
        builder.link(
            EdgeName.SUBSUME, terms[broader], terms[narrower], statement=definition.statement, sentence=sentence
        )
    # Written out, because a policy's definitions may run in circles, and Cypher's paths need a bound on their length.
    hierarchy = TermGraph(report.terms, report.subsumptions)
    for (kind, text), node in terms.items():
        for included in hierarchy.included(kind, text):
            builder.link(EdgeName.INCLUDES, node, terms[kind, included])


def _add_claim(builder: Builder, reading: ClaimReading, exemption: Exemption | None) -> None:
    claim, serves = reading.claim, [purpose.concept for purpose in reading.local_purposes if purpose.concept]
    node = builder.add(
        NodeLabel.CLAIM,
        claim.id,
        id=claim.id,
        action=claim.action,
        party=claim.party,
        negated=claim.negated,
        subject=claim.subject,
        entity=claim.entity.text,
        data=claim.data.text,
        play=claim.data.play,
        implies=claim.data.implies,
        conditions=[f"{condition.kind}: {condition.text}" for condition in claim.conditions],
        sentence=claim.sentence,
        confidence=claim.confidence,
        statement=claim.statement,
        channel=claim.channel,
        place=claim.place,
        role=claim.entity.role,
        condition_kinds=reading.conditions,
        is_hedged=claim.hedged,
        is_partial=claim.partial,
        is_by_user=claim.by_user,
        is_anonymised=claim.data.anonymised,
        is_general=reading.is_general,
        is_worded=reading.is_worded,
        is_binding=reading.is_binding,
        is_independent=is_independent(claim.entity.concept),
        concept=claim.data.concept,
        own_play=play_ids(claim.data.concept),
        covers=reading.covers,
        covers_exactly=(concept for concept, cover in reading.covers.items() if cover.is_exact),
        recipient=claim.entity.concept,
        recipients=reading.entities,
        recipient_kinds=lineage(claim.entity.concept) if claim.entity.concept else (),
        makers=filter(None, map(load_catalogue().company_of, reading.entities)),
        serves=serves,
        purpose_kinds=(kind for concept in serves for kind in lineage(concept)),
        local_purposes=(play for purpose in reading.local_purposes for play in purpose.play),
        purposes=(play for purpose in claim.purposes for play in purpose.play),
        role_purposes=purposes_of_entity(claim.entity.concept),
        exemption=exemption,
        corrected_by=claim.corrected_by,
    )
    builder.link(EdgeName.CONTAINS, builder.find(NodeLabel.STATEMENT, claim.statement), node)


def _add_purposes(
    builder: Builder, claim: Claim, node: Node | None, terms: dict[TermName, Node], linked: set[tuple[object, ...]]
) -> None:
    """Global and floating purposes are a cross product with the items, so each concept is linked only once."""
    data, practice = terms[Kind.DATA, claim.data.text], _practice(claim)
    for purpose in claim.purposes:
        is_local = purpose.scope is Scope.LOCAL
        what = (claim.id, purpose.text) if is_local else (purpose.scope, purpose.concept or purpose.text)
        if (identity := (data.key, practice, claim.negated, *what)) in linked:
            continue
        linked.add(identity)
        term = terms[Kind.PURPOSE, purpose.text]
        builder.link(
            EdgeName.PURPOSE, data, term, scope=purpose.scope, practice=practice, negated=claim.negated, claim=claim.id
        )
        if is_local:
            builder.link(EdgeName.ABOUT, node, term)


def _practice(claim: Claim) -> str:
    if claim.action is Action.ACCESS:
        return "access"
    return "share" if claim.party is Party.THIRD else "collect"
