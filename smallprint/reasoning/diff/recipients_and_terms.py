"""Recipients and definitions that a policy gained or lost."""

from collections import defaultdict
from collections.abc import Iterator

from smallprint.extractors.versions.comparable_words import stems_of
from smallprint.facts.change import Change, ChangeKind
from smallprint.facts.claim import Claim, Party
from smallprint.facts.finding import EntityRef, Severity
from smallprint.kg.recipients import entity_name, is_independent
from smallprint.kg.subsumption import lineage
from smallprint.kg.vocabulary import concept_name, is_sensitive, is_specific, is_under, sentence_case
from smallprint.ontology import Kind, load_ontology
from smallprint.reasoning.diff.changes import data_names, data_refs
from smallprint.reasoning.diff.claims import is_stated
from smallprint.reasoning.diff.edited_version import Statements, Version, basis
from smallprint.reasoning.diff.meanings import GENERAL_DATA, takes_in

# These say so little that they cover no kind of recipient, and "employers" under one of them is known by its words.
_ANYBODY = (None, "anyone", "third_party", "partner", "user_chosen_recipient")


def recipient_changes(version: Version) -> Iterator[Change]:
    known = Recipients(version.other)
    # By recipient, and whether the other version lacks it altogether: the data that it gets, if any, and where.
    found: dict[tuple[EntityRef, bool], list[tuple[str | None, Statements]]] = defaultdict(list)
    for claim in filter(_is_sharing, version.edited_claims):
        concept, text = claim.entity.concept, claim.entity.text
        data = claim.data.concept if is_specific(claim.data.concept) else None
        if is_lacking := known.lacks(concept, text):
            is_news = _is_named_anew(claim, version)
        else:  # data that nobody got in the other version is already a change of claim
            is_rerouted = data and concept not in _ANYBODY and known.gets(None, data) and not known.gets(concept, data)
            is_news = bool(is_rerouted) and is_stated(claim, version)
        if is_news:
            found[_ref(concept, text), is_lacking].append((data, basis(claim)))
    for one in (one for one in version.report.mentions if one.kind is Kind.ENTITY and one.in_use):
        is_brought = version.edits([one.statement]) and version.brings(one.text, [one.statement])
        if is_brought and known.lacks(one.concept, one.text):
            found[_ref(one.concept, one.text), True].append((None, [one.statement]))
    for (recipient, is_lacking), places in found.items():
        name, given = recipient.name or "", list(dict.fromkeys(data for data, _ in places if data))
        news = f"lists {name} among its recipients" + (f", for {data_names(given)}" if given else "")
        is_grave = any(is_sensitive(data) or is_independent(recipient.concept) for data in given)
        yield version.change(
            ChangeKind.RECIPIENT,
            version.direction,
            f"The policy {version.now} {news if is_lacking else f'gives {data_names(given)} to {name}'}.",
            (statements for _, statements in places),
            data=data_refs(given),
            entity=recipient,
            importance=Severity.LOW if not version.is_new else Severity.HIGH if is_grave else Severity.MEDIUM,
            edges=version.edges("COLLECT", ((name, concept_name(data)) for data in given or [GENERAL_DATA])),
        )


def _is_named_anew(claim: Claim, version: Version) -> bool:
    """One common noun for another, as "sellers" for "merchants", is a rewording."""
    if claim.entity.concept in _ANYBODY and claim.entity.text.islower():
        rivals = ((one.statement, one.entity.text) for one in version.rivals(claim.statement) if _is_sharing(one))
        return version.is_additional(claim.entity.text, basis(claim), rivals)
    return version.brings(claim.entity.text, basis(claim))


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
        if concept is None or concept in _ANYBODY:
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
        # The examples of "information" or "personal data" are spread all over a policy, and define nothing.
        places = {statement for _, statement, *_ in theirs[term]}
        members = [
            (concept, statement, broader)
            for concept, statement, broader, text in ours[term]
            if version.edits([statement]) and version.brings(text, [statement]) and not is_under(concept, *known)
            if (term in load_ontology() and is_specific(term)) or places.intersection(version.counterparts(statement))
        ]
        if members:
            data, statements, (name, *_) = zip(*members, strict=True)
            message = f'"{sentence_case(name)}" {version.now} includes {data_names(data)}.'
            quoted = ([statement] for statement in statements)
            edges = version.edges("SUBSUME", ((f'"{name}"', concept_name(one)) for one in dict.fromkeys(data)))
            yield version.change(
                ChangeKind.DEFINITION, version.scope, message, quoted, data=data_refs(data), edges=edges
            )


def _definitions(version: Version) -> dict[str, list[tuple[str, int, str, str]]]:
    """What the policy puts under each data term, keyed by its concept, or its words if that is a general one."""
    concepts = {term.text: term.concept for term in version.report.terms if term.kind is Kind.DATA}
    found = defaultdict(list)
    for edge in version.report.subsumptions:
        broader, narrower = concepts.get(edge.broader), concepts.get(edge.narrower)
        if edge.kind is Kind.DATA and narrower and narrower != broader and is_specific(narrower):
            term = broader if broader and is_specific(broader) else edge.broader.lower()
            found[term].append((narrower, edge.statement, edge.broader, edge.narrower))
    return found
