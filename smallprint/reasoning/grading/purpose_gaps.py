"""Purposes: the policy's against the label's, and against what an SDK is known to do."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from smallprint.facts.base import ConceptRef
from smallprint.facts.claim import SURE, Claim, ClaimPurpose, Scope
from smallprint.facts.finding import Finding, Rule, Severity, Step
from smallprint.facts.flow import Flow
from smallprint.facts.label import Declaration, Practice
from smallprint.kg.claim_readings import ClaimReading
from smallprint.kg.vocabulary import (
    ADVERTISING,
    DONE,
    in_form_order,
    listed,
    play_ids,
    play_name,
    play_names,
    play_ref,
    sentence_case,
)
from smallprint.queries.rule_runner import Row
from smallprint.reasoning import proofs
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, doubt, finding, grouped
from smallprint.reasoning.grouping import group
from smallprint.reasoning.policy_index import PolicyIndex
from smallprint.reasoning.purpose_metrics import practice_of

_HEADING_REACH = 6  # statements

_Stated = dict[str, tuple[Claim | None, ClaimPurpose]]


def understated(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    """A purpose in whose place the policy gives others is a diluted one, and no second finding."""
    is_diluted = {(row["id"], row["purpose"]) for row in case.rows[Rule.DILUTED_PURPOSE] if row["source"] == "label"}
    rows = [row for row in rows if (row["row"], row["purpose"]) not in is_diluted]
    for (purpose,), matches in grouped(rows, "purpose"):
        declared = [case.label.declarations[row["row"]] for row in matches]
        for own in _by_cause(declared, purpose, case.policy):
            told = proofs.claim_steps(case.disclosures[own[0].play].named, own[0].play)
            yield _missing(Rule.UNDERSTATED_PURPOSE, case, own, purpose, told)


def diluted(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    for (source, purpose), matches in grouped(rows, "source", "purpose"):
        if source == "code":
            yield from (_diluted_flow(case, flow) for flow in case.flows(matches, "id"))
            continue
        for own in _by_cause([case.label.declarations[row["id"]] for row in matches], purpose, case.policy):
            others: _Stated = {}
            for row in own:
                stated = _stated(case.disclosures[row.play].named, case.policy.policy.general_purposes)
                others |= {play: source for play, source in stated.items() if play not in row.purposes}
            yield _missing(Rule.DILUTED_PURPOSE, case, own, purpose, _steps(case, others), others=play_names(others))


def _by_cause(rows: Sequence[Declaration], purpose: str, policy: PolicyIndex) -> list[list[Declaration]]:
    """A purpose that the policy gives for nothing at all is one fault, however many types the label has it for."""
    is_given = any(purpose in one.play for reading in policy.affirmed for one in reading.claim.purposes)
    return [[row] for row in rows] if is_given or len({row.play for row in rows}) == 1 else [list(rows)]


def _missing(
    rule: Rule, case: Case, rows: Sequence[Declaration], purpose: str, told: Iterable[Step], **more_words: str
) -> Finding:
    plays = in_form_order(row.play for row in rows)
    words = {
        "data": play_names(plays),
        "done": listed(DONE[row.practice] for row in rows),
        "purpose": play_name(purpose),
    }
    return finding(
        rule,
        words | more_words,
        [*map(proofs.declaration_step, rows), *told],
        _unread_purpose(purpose, plays, case.policy),
        severity=None if purpose == ADVERTISING else Severity.LOW,
        kind="several" if len(rows) > 1 else None,
        data=ConceptRef(concept=None, play=plays) if len(rows) > 1 else play_ref(plays[0]),
        purpose=play_ref(purpose),
        practice=None if len(rows) > 1 else rows[0].practice,
    )


def _diluted_flow(case: Case, flow: Flow) -> Finding:
    recipient = case.recipient(flow)
    stated = _stated([one for one in case.policy.affirmed if flow.data.concept in one.covers])
    words = {
        "Flow": sentence_case(proofs.flow_phrase(flow, recipient)),
        "others": play_names(stated),
        "name": recipient.name,
        "purpose": play_name(ADVERTISING),
    }
    return finding(
        Rule.DILUTED_PURPOSE,
        words,
        [*case.flow_steps(flow), *_steps(case, stated)],
        kind="code",
        data=flow.data,
        entity=recipient.ref,
        purpose=play_ref(ADVERTISING),
        practice=Practice.SHARE,
    )


def _stated(readings: Iterable[ClaimReading], general: Iterable[ClaimPurpose] = ()) -> _Stated:
    """Each Play purpose that is given, where it is given most directly."""
    pairs = [(reading.claim, purpose) for reading in readings for purpose in reading.claim.purposes]
    pairs.sort(key=lambda pair: list(Scope).index(pair[1].scope))
    stated: _Stated = {}
    for claim, purpose in (*pairs, *((None, one) for one in general)):
        for play in purpose.play:
            stated.setdefault(play, (claim, purpose))
    return stated


def _steps(case: Case, stated: _Stated) -> list[Step]:
    steps: dict[int, Step] = {}
    for claim, purpose in stated.values():
        steps.setdefault(purpose.statement, proofs.purpose_step(case.policy.document, claim, purpose))
    return list(steps.values())[: proofs.MOST_SENTENCES]


def _unread_purpose(purpose: str, types: Collection[str], policy: PolicyIndex) -> Iterator[Caveat]:
    """A sentence that words the purpose, and that was not read as being about other data."""
    of_other_data = {one.claim.statement for one in policy.affirmed if one.claim.data.play and not one.is_general}
    of_other_data -= {reading.claim.statement for play in types for reading in policy.naming(play)}
    for mention in policy.policy.mentions:
        statement, gives_it = mention.statement, purpose in play_ids(mention.concept) and not mention.negated
        if gives_it and statement not in of_other_data and (mention.likely or policy.may_tell_of_data(statement)):
            text = "The nearest sentence speaks of this purpose, but was not read as giving it for this data"
            yield doubt(text, proofs.statement_step(policy.document, statement))
            return


def overstated(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    declared = case.label.declarations
    for (scope, play), matches in grouped(rows, "scope", "purpose"):
        if scope == Scope.LOCAL:
            # A type with two rows is one finding, under the row of the claim's own practice.
            ranked = sorted(matches, key=lambda row: _weakness(case, row))
            for best, *_ in group(ranked, lambda row: declared[row["row"]].play).values():
                yield _overstated(declared[best["row"]], play, case.policy.readings[best["claim"]])
        else:
            yield _overstated_at_large(case, play, list(dict.fromkeys(declared[row["row"]] for row in matches)))


def _weakness(case: Case, row: Row) -> tuple[bool, bool]:
    reading = case.policy.readings[row["claim"]]
    is_unsure = _surest(reading.local_purposes, row["purpose"]).confidence < SURE
    return is_unsure, practice_of(reading.claim) is not case.label.declarations[row["row"]].practice


def _surest(purposes: Iterable[ClaimPurpose], play: str) -> ClaimPurpose:
    return max((one for one in purposes if play in one.play), key=lambda one: one.confidence)


def _unsure(purpose: ClaimPurpose) -> list[Caveat]:
    return [doubt(f'"{purpose.text}" may be another kind of purpose')] if purpose.confidence < SURE else []


def _overstated(row: Declaration, play: str, reading: ClaimReading) -> Finding:
    purpose = _surest(reading.local_purposes, play)
    far = doubt("Only a heading gives the purpose, and the sentence stands far below it")
    return finding(
        Rule.OVERSTATED_PURPOSE,
        {"data": play_name(row.play), "done": DONE[row.practice], "purpose": play_name(play)},
        [proofs.purpose_step(reading.document, reading.claim, purpose), proofs.declaration_step(row)],
        [far] if _is_far_below_its_heading(reading, purpose) else _unsure(purpose),
        severity=None if play == ADVERTISING else Severity.LOW,
        data=play_ref(row.play),
        purpose=play_ref(play),
        practice=row.practice,
    )


def _is_far_below_its_heading(reading: ClaimReading, purpose: ClaimPurpose) -> bool:
    """Where a heading was missed, the section before it runs on over other matters."""
    document, section = reading.document, reading.claim.section
    if purpose.span is None or purpose.span[0] >= document.sections[section].end:
        return False
    above = reading.claim.statement - _HEADING_REACH
    return above >= 0 and document.statements[above].section == section


def _overstated_at_large(case: Case, play: str, rows: Sequence[Declaration]) -> Finding:
    purpose = _surest(case.policy.policy.general_purposes, play)
    return finding(
        Rule.OVERSTATED_PURPOSE,
        {"purpose": play_name(play)},
        [proofs.purpose_step(case.policy.document, None, purpose), *map(proofs.declaration_step, rows)],
        _unsure(purpose),
        severity=Severity.LOW,
        kind="global",
        data=ConceptRef(concept=None, play=in_form_order(row.play for row in rows)),
        purpose=play_ref(play),
    )
