"""A person's word as facts: corrected readings of sentences, and flows that no code shows."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate

from smallprint.facts.base import Notice
from smallprint.facts.claim import (
    ROLES,
    Action,
    Claim,
    ClaimData,
    ClaimEntity,
    ClaimPurpose,
    Mention,
    Party,
    Policy,
    Role,
)
from smallprint.facts.document import Document
from smallprint.facts.flow import Evidence, Flow, data_ref
from smallprint.facts.review import LAPSED, AppliedCorrection, Correction, Says, StatedFlow
from smallprint.kg.recipients import entity_name
from smallprint.kg.subsumption import TermGraph, lineage
from smallprint.kg.vocabulary import concept_name, implied_ids, listed, play_ids
from smallprint.ontology import Kind
from smallprint.ontology.sdks import load_catalogue


def letters(text: str) -> str:
    """What is left of a sentence whatever its file's format, its wrapping and its quotation marks."""
    return "".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def located(document: Document, corrections: Sequence[Correction]) -> Iterator[AppliedCorrection]:
    """Another format may split a sentence in several, but one that has gained a word is another sentence."""
    sentences = [letters(document.sentence(one.id)) for one in document.statements] if corrections else []
    text, starts = "".join(sentences), list(accumulate(map(len, sentences), initial=0))
    firsts = {start: number for number, start in enumerate(starts)}
    for one in corrections:
        places = re.finditer(f"(?={letters(one.sentence)})", text)
        ends = ((place.start(), place.start() + len(letters(one.sentence))) for place in places)
        runs = [range(firsts[start], firsts[end]) for start, end in ends if start in firsts and end in firsts]
        held = (run for run in runs if not one.under or letters(one.under) in map(letters, _above(document, run[0])))
        yield AppliedCorrection(correction=one, text=_in_words(one), statements=tuple(n for run in held for n in run))


def stands_under(document: Document, statement: int) -> str | None:
    """The words on which a list's item, a table's cell or a repeated sentence depends for its sense."""
    own, block = document.statements[statement], document.blocks[document.statements[statement].block]
    alike = sum(letters(document.sentence(one.id)) == letters(document.sentence(own.id)) for one in document.statements)
    depends = block.lead_in is not None or block.cell or block.depth or alike > 1
    return next(filter(letters, _above(document, statement)), None) if depends else None


def _above(document: Document, statement: int) -> list[str]:
    """Nearest first. Where a format shows no lead-in, any earlier sentence of the section may be it."""
    own = document.statements[statement]
    block, earlier = document.blocks[own.block], document.statements[:statement][::-1]
    column, headings = [block.cell.column_header] if block.cell else [], document.heading_path(own.section)[::-1]
    if block.lead_in is None:
        return [*column, *headings, *(document.sentence(one.id) for one in earlier if one.section == own.section)]
    return [*column, *(document.sentence(one.id) for one in earlier if one.block == block.lead_in), *headings]


def lapses(document: Document, applied: Sequence[AppliedCorrection]) -> Iterator[Notice]:
    for one in (one.correction for one in applied if not one.statements):
        sentences = [document.sentence(statement.id) for statement in document.statements]
        near = "".join(f' The nearest is "{text}"' for text in difflib.get_close_matches(one.sentence, sentences, 1))
        place = f' under "{one.under}"' if one.under else ""
        message = f'a correction has lapsed, as the policy has no sentence "{one.sentence}"{place}.{near}'
        yield Notice(code=LAPSED, message=message)


def _in_words(one: Correction) -> str:
    data = listed(map(concept_name, one.data))
    purposes = f" for {listed(map(concept_name, one.purposes))}" if one.purposes else ""
    reading = {
        Says.COLLECTED: f"disclosing that the developer collects {data}{purposes}",
        Says.SHARED: f"disclosing that {data} is shared with {_recipient(one.recipient)[1]}{purposes}",
        Says.WEBSITE: "being about a website and not the app" + f", as to {data}" * bool(data),
        Says.NOTHING: f"saying nothing of {data or 'what is done with data'}",
    }
    return f"Corrected by {one.author} to read as {reading[one.says]}" + f": {one.note}" * bool(one.note)


def corrected(policy: Policy, applied: Sequence[AppliedCorrection]) -> Policy:
    """What is taken out goes first, so that the order of the corrections does not matter."""
    for one in (one for one in applied if one.correction.says in (Says.WEBSITE, Says.NOTHING)):
        policy = _without(policy, one.statements, one.correction.data)
    for one in (one for one in applied if one.correction.says in (Says.COLLECTED, Says.SHARED)):
        for statement in one.statements:
            policy = _with(policy, statement, one.correction)
    claims = tuple(claim.model_copy(update={"id": number}) for number, claim in enumerate(policy.claims))
    other = policy.default_reading
    other = other and corrected(other, list(located(other.document, [one.correction for one in applied])))
    return policy.model_copy(update={"claims": claims, "default_reading": other})


def _without(policy: Policy, statements: Collection[int], data: Collection[str]) -> Policy:
    """A lead-in takes its list with it."""
    hit = {*statements, *(one.statement for one in policy.claims if not set(statements).isdisjoint(one.context))}
    concepts = {(term.kind, term.text): term.concept for term in policy.terms}

    def stays(statement: int, concept: str | None = None) -> bool:
        return statement not in hit or (bool(data) and concept not in data)

    definitions = tuple(
        one for one in policy.subsumptions if stays(one.statement, concepts.get((one.kind, one.narrower)))
    )
    before, after = TermGraph(policy.terms, policy.subsumptions), TermGraph(policy.terms, definitions)

    def narrowed(claim: Claim) -> Claim:
        """A term no longer names the Play types that only a dropped definition gave it."""
        was, now = (graph.senses(Kind.DATA, claim.data.text, claim.data.concept) for graph in (before, after))
        types = {}
        for field, of in (("play", play_ids), ("implies", implied_ids)):
            lost = {play for sense in was for play in of(sense)} - {play for sense in now for play in of(sense)}
            types[field] = tuple(play for play in getattr(claim.data, field) if play not in lost)
        purposes = tuple(one for one in claim.purposes if stays(one.statement))
        return claim.model_copy(update={"data": claim.data.model_copy(update=types), "purposes": purposes})

    left = {
        "claims": tuple(narrowed(one) for one in policy.claims if stays(one.statement, one.data.concept)),
        "subsumptions": definitions,
        "mentions": tuple(one for one in policy.mentions if stays(one.statement, one.concept)),
        "remarks": tuple(one for one in policy.remarks if stays(one.statement)),
        "general_purposes": tuple(one for one in policy.general_purposes if stays(one.statement)),
    }
    return policy.model_copy(update=left)


def _with(policy: Policy, statement: int, said: Correction) -> Policy:
    """It takes the place of a denial of the same data there, and of a weaker reading, whose purposes it keeps."""
    document, is_shared = policy.document, said.says is Says.SHARED
    party, place = Party.THIRD if is_shared else Party.FIRST, document.statements[statement]
    who, name = _recipient(said.recipient) if is_shared else ("first_party", "we")
    role = next((role for concept, role in ROLES.items() if concept in lineage(who)), Role.COMPANY)
    given = [
        ClaimPurpose(text=concept_name(one), concept=one, play=play_ids(one), statement=statement)
        for one in said.purposes
    ]
    claims = list(policy.claims)
    for data in said.data:
        alike = [one for one in claims if (one.statement, one.party, one.data.concept) == (statement, party, data)]
        replaced = [one for one in alike if one.negated or one.entity.concept == who]
        kept = (purpose for one in replaced if not one.negated for purpose in one.purposes)
        types = {"play": play_ids(data), "implies": implied_ids(data)}
        claim = Claim(
            id=0,
            sentence=document.sentence(statement),
            statement=statement,
            section=place.section,
            action=Action.SHARE if is_shared else Action.COLLECT,
            party=party,
            entity=ClaimEntity(text=name, concept=who, role=role),
            data=ClaimData(text=concept_name(data), concept=data, span=(place.start, place.end), **types),
            purposes=tuple(dict.fromkeys((*given, *kept))),
            corrected_by=said.author,
        )
        claims = [*(one for one in claims if one not in replaced), claim]
    mentions = [Mention(kind=Kind.ENTITY, text=name, concept=who, statement=statement, in_use=True)]
    named = mentions if load_catalogue().company_of(who) and not set(mentions) & set(policy.mentions) else []
    return policy.model_copy(update={"claims": tuple(claims), "mentions": (*policy.mentions, *named)})


def _recipient(given: str | None) -> tuple[str, str]:
    """An id and a name. A company that no list holds is known by its letters."""
    given = given or "third_party"
    is_listed = given == "third_party" or len(lineage(given)) > 1
    return (given, entity_name(given)) if is_listed else (f"named_{letters(given)}", given)


def stated_flows(stated: Sequence[StatedFlow], first_id: int) -> Iterator[Flow]:
    pairs = ((one, data) for one in stated for data in one.data)
    for number, (one, data) in enumerate(pairs, first_id):
        sdk, name = (None, None) if one.recipient in (None, "first_party") else _recipient(one.recipient)
        yield Flow(
            id=number,
            data=data_ref(data),
            party=Party.THIRD if sdk else Party.FIRST,
            sdk=sdk,
            sdk_name=name,
            evidence=Evidence.STATED,
            leaves_device=True,
            purposes=one.purposes,
            shared=one.shared,
            basis=f"Stated by {one.author}" + f": {one.note}" * bool(one.note),
        )
