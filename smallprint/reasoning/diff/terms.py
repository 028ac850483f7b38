"""Recipients and definitions that a policy gained or lost."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from smallprint.extractors.versions.wording import stems_of
from smallprint.facts.change import Change, ChangeKind, Direction, Edge
from smallprint.facts.claim import Claim, Party
from smallprint.facts.finding import EntityRef, Severity
from smallprint.kg.recipients import entity_name, is_independent
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import concept_name, is_sensitive, is_under, listed, sentence_case
from smallprint.ontology import Kind, load_ontology
from smallprint.reasoning.diff.claims import is_stated
from smallprint.reasoning.diff.meanings import ANY_DATA, takes_in
from smallprint.reasoning.diff.passages import Statements, Version, basis
from smallprint.reasoning.diff.shared import data_names, data_refs, group, is_specific

# These say so little that they cover no kind of recipient, and "employers" under one of them is known by its words.
_ANYBODY = (None, "anyone", "third_party", "partner", "user_chosen_recipient")


class Gift(NamedTuple):
    """Data that goes to a recipient, or a recipient that is only named."""

    recipient: EntityRef
    data: str | None
    statements: Statements


def recipient_changes(version: Version) -> Iterator[Change]:
    known = Recipients(version.other)
    named, given = [], []
    for claim in filter(_is_sharing, version.edited_claims):
        entity, data = claim.entity, claim.data.concept if is_specific(claim.data.concept) else None
        gift = Gift(_ref(entity.concept, entity.text), data, basis(claim))
        if known.lacks(entity.concept, entity.text):
            rivals = ((one.statement, one.entity.text) for one in version.rivals(claim.statement) if _is_sharing(one))
            is_worded = entity.concept in _ANYBODY and entity.text.islower()
            if (
                version.is_additional(entity.text, gift.statements, rivals)
                if is_worded
                else version.brings(entity.text, gift.statements)
            ):
                named.append(gift)
        elif data and entity.concept not in _ANYBODY and is_stated(claim, version):
            # Data that nobody got in the other version is already a change of claim.
            given += [gift] * (known.gets(None, data) and not known.gets(entity.concept, data))
    for one in version.report.mentions:
        if (
            one.kind is Kind.ENTITY
            and one.in_use
            and version.edits([one.statement])
            and known.lacks(one.concept, one.text)
        ):
            named += [Gift(_ref(one.concept, one.text), None, [one.statement])] * version.brings(
                one.text, [one.statement]
            )
    for gifts, is_named in ((named, True), (given, False)):
        by_recipient = group(gifts, lambda gift: gift.recipient).values()
        for together in group(by_recipient, lambda own: version.origin(own[0].statements[0])).values():
            yield _recipient_change(version, [gift for own in together for gift in own], is_named)


def _recipient_change(version: Version, gifts: list[Gift], is_named: bool) -> Change:
    names, data = listed((gift.recipient.name or "" for gift in gifts), most=8), [one.data for one in gifts if one.data]
    news = f"lists {names} among its recipients" + (f", for {data_names(data)}" if data else "")
    is_grave = any(map(is_sensitive, data)) or any(is_independent(gift.recipient.concept) for gift in gifts)
    edges = (
        Edge(
            source=one.recipient.name,
            relation="COLLECT",
            target=concept_name(one.data or ANY_DATA),
            added=version.is_new,
        )
        for one in gifts
    )
    return version.change(
        ChangeKind.RECIPIENT,
        version.direction,
        Severity.LOW if not version.is_new else Severity.HIGH if is_grave and data else Severity.MEDIUM,
        f"The policy {version.now} {news if is_named else f'gives {data_names(data)} to {names}'}.",
        (gift.statements for gift in gifts),
        data=data_refs(data),
        entity=gifts[0].recipient,
        edges=tuple(dict.fromkeys(edges)),
    )


class Recipients:
    """Who gets what in one version."""

    def __init__(self, version: Version) -> None:
        self._data: dict[str | None, set[str]] = defaultdict(set)
        claims = list(filter(_is_sharing, version.report.claims))
        for concept, text, data in {(one.entity.concept, one.data.text, one.data.concept) for one in claims}:
            for key in (None, *lineage(concept or "third_party")):
                self._data[key].update(version.terms.senses(Kind.DATA, text, data))
        mentions = (one for one in version.report.mentions if one.kind is Kind.ENTITY and not one.negated)
        self._concepts = {claim.entity.concept for claim in claims} | {one.concept for one in mentions}
        lines = version.lines([statement for claim in claims for statement in basis(claim)])
        self._stems = frozenset().union(*(version.side.lines[line].stems for line in lines))

    def lacks(self, concept: str | None, text: str) -> bool:
        """Whether no recipient here has that name, is of that kind, or is of a kind that takes it in."""
        if concept in _ANYBODY or concept is None:
            return bool(stems_of(text) - self._stems - stems_of("third parties, partners, companies"))
        above = lineage(concept) if concept in load_ontology() else ()
        is_known = concept in self._concepts or concept in self._data
        return not is_known and self._concepts.isdisjoint(set(above).difference(_ANYBODY))

    def gets(self, recipient: str | None, data: str) -> bool:
        given = filter(is_specific, self._data.get(recipient, ()))
        return any(takes_in(one, data) or takes_in(data, one) for one in given)


def _is_sharing(claim: Claim) -> bool:
    return claim.party is Party.THIRD and not claim.negated


def _ref(concept: str | None, text: str) -> EntityRef:
    return EntityRef(concept=concept, name=text if concept is None or concept in _ANYBODY else entity_name(concept))


def definition_changes(version: Version) -> Iterator[Change]:
    """For terms that both versions spell out."""
    ours, theirs = _definitions(version), _definitions(version.other)
    for term in sorted(ours.keys() & theirs.keys()):
        known = {concept for concept, *_ in theirs[term]}
        members = [
            (concept, statement, broader)
            for concept, statement, broader, text in ours[term]
            if version.edits([statement]) and version.brings(text, [statement]) and not is_under(concept, *known)
        ]
        if members:
            data, statements, (name, *_) = zip(*members, strict=True)
            yield version.change(
                ChangeKind.DEFINITION,
                Direction.WIDENED if version.is_new else Direction.NARROWED,
                Severity.MEDIUM if version.is_new else Severity.LOW,
                f'"{sentence_case(name)}" {version.now} includes {data_names(data)}.',
                ([statement] for statement in statements),
                data=data_refs(data),
                edges=[
                    Edge(source=f'"{name}"', relation="SUBSUME", target=concept_name(one), added=version.is_new)
                    for one in dict.fromkeys(data)
                ],
            )


def _definitions(version: Version) -> dict[str, list[tuple[str, int, str, str]]]:
    """What the policy puts under each data term, keyed by the term's concept if it has one."""
    concepts = {term.text: term.concept for term in version.report.terms if term.kind is Kind.DATA}
    found = defaultdict(list)
    for edge in version.report.subsumptions:
        broader, narrower = concepts.get(edge.broader), concepts.get(edge.narrower)
        if edge.kind is Kind.DATA and narrower and narrower != broader and is_specific(narrower):
            found[broader or edge.broader.lower()].append((narrower, edge.statement, edge.broader, edge.narrower))
    return found
