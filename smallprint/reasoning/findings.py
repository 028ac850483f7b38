"""Making findings: their identity, what lowers them, and their order."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

from smallprint.facts.base import ConceptRef
from smallprint.facts.finding import EntityRef, Finding, Rule, Severity, Status, Step
from smallprint.facts.label import Practice
from smallprint.facts.review import ID_LENGTH
from smallprint.queries.rule_runner import Row
from smallprint.queries.rulebook import built_in
from smallprint.reasoning.grouping import group
from smallprint.reasoning.proofs import reason_step


@dataclass(frozen=True, slots=True)
class Caveat:
    """A reason to take a finding less seriously. It always shows in the proof."""

    text: str
    at_most: Severity = Severity.HIGH
    needs_review: bool = False
    evidence: tuple[Step, ...] = ()


def doubt(text: str, *evidence: Step, at_most: Severity = Severity.LOW) -> Caveat:
    """A caveat that leaves the finding for a person to judge."""
    return Caveat(text, at_most, True, evidence)


def finding(
    rule: Rule,
    words: Mapping[str, object],
    proof: Iterable[Step],
    caveats: Iterable[Caveat] = (),
    *,
    severity: Severity | None = None,
    kind: str | None = None,
    form: str | None = None,
    data: ConceptRef | None = None,
    entity: EntityRef | None = None,
    purpose: ConceptRef | None = None,
    practice: Practice | None = None,
) -> Finding:
    """`words` fill the blanks of the rule's header, in its wording for the `form` or else the `kind`."""
    header = built_in(rule)
    message, fix, title = (header.words(field, form or kind, words) for field in ("message", "fix", "group"))
    data_id, entity_id, purpose_id = (part.concept if part else None for part in (data, entity, purpose))
    found = Finding(
        id=finding_id(rule, kind, data_id, entity_id, practice, purpose_id),
        rule=rule,
        kind=kind,
        severity=severity or header.severity,
        status=Status.OPEN,
        data=data,
        entity=entity,
        purpose=purpose,
        practice=practice,
        message=message,
        fix=fix,
        proof=tuple(proof),
        group=title,
        bears_on=header.bears_on(form or kind),
    )
    return reduce(lowered, caveats, found)


def lowered(found: Finding, caveat: Caveat) -> Finding:
    severity = min(found.severity, caveat.at_most, key=lambda level: level.rank)
    status = Status.NEEDS_REVIEW if caveat.needs_review else found.status
    proof = (*found.proof, reason_step(caveat.text, *caveat.evidence))
    return found.model_copy(update={"severity": severity, "status": status, "proof": proof})


def finding_id(*identity: str | None) -> str:
    return hashlib.sha256("|".join(part or "" for part in identity).encode()).hexdigest()[:ID_LENGTH]


def grouped(rows: Iterable[Row], *columns: str) -> Iterable[tuple[tuple[Any, ...], list[Row]]]:
    return group(rows, lambda row: tuple(row[column] for column in columns)).items()


def ranked(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Most serious first. Findings with one identity become the most serious of them, with the proofs of all."""
    merged: dict[str, Finding] = {}
    for found in sorted(findings, key=_seriousness):
        first = merged.setdefault(found.id, found)
        if first is not found:
            merged[found.id] = first.model_copy(update={"proof": tuple(dict.fromkeys(first.proof + found.proof))})
    return tuple(merged.values())


_RULE_ORDER: dict[str, int] = {rule: position for position, rule in enumerate(Rule)}


def _seriousness(found: Finding) -> tuple[int, bool, int, str, str]:
    order = _RULE_ORDER.get(found.rule, len(_RULE_ORDER))
    return (-found.severity.rank, found.status is not Status.OPEN, order, found.group, found.message)
