"""Recipients and definitions that a policy gained or lost."""

from collections import defaultdict
from collections.abc import Iterator

from smallprint.facts.change import Change, ChangeKind, Direction
from smallprint.facts.claim import Claim, Party
from smallprint.facts.finding import EntityRef
from smallprint.kg.recipients import entity_name
from smallprint.kg.vocabulary import sentence_case
from smallprint.ontology import Kind
from smallprint.reasoning.diff.passages import Edits
from smallprint.reasoning.diff.shared import data_names, group, is_specific, one_sided, quotes

# Data concepts, each with the edited sentences, if any, that tie it to a recipient or put it under a term.
Members = dict[str, tuple[str, ...]]


def recipient_changes(old: Edits, new: Edits) -> Iterator[Change]:
    before, after = _recipients(old), _recipients(new)
    # Data that nobody got before, or nobody gets now, is already a change of claim.
    always_shared = set().union(*before.values()) & set().union(*after.values())
    for direction, word, having, lacking in (
        (Direction.ADDED, "now", after, before),
        (Direction.REMOVED, "no longer", before, after),
    ):
        for recipient, members in sorted(having.items()):
            is_known = recipient.islower()
            name = entity_name(recipient) if is_known else recipient
            gained = _only_in(members, lacking.get(recipient, {}))
            data = [item for item in gained if is_specific(item)]
            if recipient in lacking:
                gained = data = [item for item in data if item in always_shared]
                news = f"gives {data_names(data)} to {name}"
            else:
                news = f"lists {name} among its recipients" + (f", for {data_names(data)}" if data else "")
            if gained:
                evidence = (quote for item in data or gained for quote in members[item])
                change = one_sided(ChangeKind.RECIPIENT, direction, f"The policy {word} {news}.", data, evidence)
                yield change.model_copy(
                    update={"entity": EntityRef(concept=recipient if is_known else None, name=name)}
                )


def _recipients(edits: Edits) -> dict[str, Members]:
    found: dict[str, Members] = defaultdict(dict)
    shared = [claim for claim in edits.report.claims if claim.party is Party.THIRD and not claim.negated]
    for (entity, data), claims in group(shared, lambda claim: (_recipient(claim), claim.data.concept)).items():
        if entity:
            found[entity][data or "information"] = quotes(edits.report, edits.among(claims))
    for mention in edits.report.mentions:
        if mention.kind is Kind.ENTITY and mention.in_use and not mention.negated:
            _add(found[mention.concept], "information", mention.statement, edits)
    return found


def _recipient(claim: Claim) -> str | None:
    """A concept that says more than "third parties", or a proper name that the catalogue lacks."""
    entity = claim.entity
    if entity.concept:
        return entity.concept if is_specific(entity.concept) and entity.concept != "third_party" else None
    return entity.text.title() if all(word[0].isupper() for word in entity.text.split()) else None


def definition_changes(old: Edits, new: Edits) -> Iterator[Change]:
    before, after = _definitions(old), _definitions(new)
    defined = {edge.broader for edge in new.report.subsumptions}
    wordings = {term.concept or term.text.lower(): term.text for term in new.report.terms if term.text in defined}
    for direction, word, having, lacking in (
        (Direction.WIDENED, "now", after, before),
        (Direction.NARROWED, "no longer", before, after),
    ):
        for term in sorted(having.keys() & lacking.keys()):
            if data := _only_in(having[term], lacking[term]):
                message = f'"{sentence_case(wordings[term])}" {word} includes {data_names(data)}.'
                evidence = (quote for item in data for quote in having[term][item])
                yield one_sided(ChangeKind.DEFINITION, direction, message, data, evidence)


def _definitions(edits: Edits) -> dict[str, Members]:
    """What the policy puts under each data term, keyed by the term's concept if it has one."""
    concepts = {term.text: term.concept for term in edits.report.terms if term.kind is Kind.DATA}
    found: dict[str, Members] = defaultdict(dict)
    for edge in edits.report.subsumptions:
        broader, narrower = concepts.get(edge.broader), concepts.get(edge.narrower)
        if edge.kind is Kind.DATA and narrower and narrower != broader and is_specific(narrower):
            _add(found[broader or edge.broader.lower()], narrower, edge.statement, edits)
    return found


def _add(members: Members, concept: str, statement: int, edits: Edits) -> None:
    members.setdefault(concept, (edits.sentence(statement),) if edits.touch([statement]) else ())


def _only_in(having: Members, lacking: Members) -> list[str]:
    return sorted(concept for concept, sentences in having.items() if sentences and concept not in lacking)
