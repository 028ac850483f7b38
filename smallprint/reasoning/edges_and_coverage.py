"""What reasoning adds to the graph: the inferred edges, and each Play type across the three accounts."""

from collections.abc import Iterator, Sequence

from smallprint.facts.finding import Finding, Rule
from smallprint.facts.flow import Flow, Verdict
from smallprint.facts.report import Coverage, Inference, Relation
from smallprint.ontology.play import play_types
from smallprint.reasoning.case import Case


def inferred_edges(case: Case, flows: Sequence[Flow]) -> Iterator[Inference]:
    for name, relation in (("disclosed-by", Relation.DISCLOSED_BY), ("denied-by", Relation.DENIED_BY)):
        for flow, claim in case.inferred[name]:
            yield Inference(relation=relation, flow=flow, claim=claim, verdict=flows[flow].verdict)
    for flow, row in case.inferred["declared-by"]:
        yield Inference(relation=Relation.DECLARED_BY, flow=flow, declaration=row)
    if case.has_label and case.has_policy:
        yield from _row_edges(case)


def _row_edges(case: Case) -> Iterator[Inference]:
    for row in case.label.declarations:
        disclosure = case.disclosures[row.play]
        denials = [match["claim"] for match in case.rows[Rule.LABEL_DENIED_BY_POLICY] if match["row"] == row.id]
        supporting = [one.claim.id for one in disclosure.named or disclosure.implied]
        verdict = Verdict.INCORRECT if denials else Verdict.CLEAR if disclosure.named else Verdict.VAGUE
        relation = Relation.DENIED_BY if denials else Relation.DISCLOSED_BY
        for claim in denials or supporting:
            yield Inference(relation=relation, declaration=row.id, claim=claim, verdict=verdict)


def coverage(case: Case, flows: Sequence[Flow], findings: Sequence[Finding]) -> Iterator[Coverage]:
    """The types that any account gives. A general denial alone would bring in all 38, so it brings in none."""
    with_finding = {play for finding in findings if finding.data for play in finding.data.play}
    for play in play_types():
        grade, readings = case.disclosures[play].graded if case.has_policy else (None, [])
        rows = tuple(row.id for row in case.label.declarations if row.play == play) if case.has_label else ()
        seen = tuple(flow.id for flow in flows if play in flow.data.play)
        if rows or seen or (readings and (grade != "denied" or not readings[0].is_general)):
            claims = tuple(reading.claim.id for reading in readings)
            row = Coverage(play=play, policy=grade, claims=claims, declarations=rows, flows=seen)
            reasons = () if play in with_finding else tuple(dict.fromkeys(case.reasons[play] or _standing(case, row)))
            yield row.model_copy(update={"reasons": reasons})


def _standing(case: Case, row: Coverage) -> Iterator[str]:
    """Differences that no rule matches, as Play's form allows them."""
    if case.has_label and not row.declarations:
        if row.policy == "implied":
            yield "The policy only implies this, which is no ground to fault the label"
        elif row.policy == "on-device":
            yield "Data that stays on the device needs no row"
        elif row.policy == "named" or row.flows:
            yield "Precise location takes in approximate, in the policy and in the label"
    if case.release.build and row.declarations and not row.flows:
        yield "A label covers every version, and servers and forms do not show in code"
