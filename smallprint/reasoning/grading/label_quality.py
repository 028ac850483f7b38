"""Faults of the label in itself: forms that Play refuses, and implausible answers."""

from collections.abc import Iterator, Sequence

from smallprint.facts.base import ConceptRef
from smallprint.facts.finding import Finding, Rule, Severity, Step, StepKind
from smallprint.facts.flow import Flow
from smallprint.kg.vocabulary import DEVICE_ID, concept_name, in_form_order, listed, play_names, play_ref
from smallprint.ontology.form import console_questions
from smallprint.queries.rule_runner import Row
from smallprint.reasoning import proofs
from smallprint.reasoning.case import Case
from smallprint.reasoning.findings import Caveat, finding, grouped
from smallprint.reasoning.grouping import group

AD_ID_PERMISSION = "ad-id-permission"
ADS_NOT_SHARED = "ads-not-shared"
MISSING_ANSWER = "answer-missing"


def faults(case: Case, rows: Sequence[Row]) -> Iterator[Finding]:
    summary = case.label.summary
    for (kind,), matches in grouped(rows, "kind"):
        if kind == MISSING_ANSWER:
            yield _refused(kind, summary.missing_answers, "No valid answer")
        elif kind == "answer-not-asked":
            yield _refused(kind, summary.unasked_answers, "Answered, but not asked")
        elif kind == AD_ID_PERMISSION:
            held = Step(kind=StepKind.CODE, text="The manifest asks for com.google.android.gms.permission.AD_ID")
            doubt = Caveat("A permission shows that the ID can be read, and not that it is sent", needs_review=True)
            proof = [held, proofs.missing_row_step(case.label, [DEVICE_ID])]
            yield finding(Rule.LABEL_QUALITY, {}, proof, [doubt], kind=kind, data=play_ref(DEVICE_ID))
        elif kind == "families-ad-id":
            for flows in group(case.flows(matches, "id"), lambda flow: flow.sdk).values():
                yield _families(case, kind, flows)
        else:
            yield _implausible(case, kind, [row["id"] for row in matches if row["id"] is not None])


def _refused(kind: str, ids: Sequence[str], fault: str) -> Finding:
    wording = {question.id: question.wording for question in console_questions()}
    proof = [proofs.label_step(f"{fault}: {wording.get(one, '')} ({one})") for one in ids]
    names = (one.removeprefix("PSL_DATA_USAGE_RESPONSES:") for one in ids)
    return finding(Rule.LABEL_QUALITY, {"questions": listed(names, most=3)}, proof, kind=kind)


def _implausible(case: Case, kind: str, numbers: Sequence[int]) -> Finding:
    rows = [case.label.declarations[number] for number in numbers]
    plays = in_form_order(row.play for row in rows)
    proof = [*map(proofs.declaration_step, rows)]
    if kind == ADS_NOT_SHARED:
        proof.append(proofs.label_step("The label declares no data as shared"))
    elif case.label.summary.has_accounts:
        proof.append(proofs.label_step("The label says that users can create an account"))
    data = ConceptRef(concept=None, play=plays) if plays else None
    return finding(Rule.LABEL_QUALITY, {"data": play_names(plays)}, proof, severity=Severity.LOW, kind=kind, data=data)


def _families(case: Case, kind: str, flows: Sequence[Flow]) -> Finding:
    recipient = case.recipient(flows[0])
    return finding(
        Rule.LABEL_QUALITY,
        {"name": recipient.name, "data": listed(f"the {concept_name(flow.data.concept)}" for flow in flows)},
        [proofs.label_step("The label commits to Play's Families policy"), *case.flow_steps(*flows)],
        [Caveat("The SDK may be told at run time which users are children, and that was not seen", needs_review=True)],
        kind=kind,
        data=play_ref(DEVICE_ID),
        entity=recipient.ref,
    )
